//! MENACE's wasm module. TypeScript calls [`switch_on`], and drives the [`Menace`] it gives.
//!
//! Rust paints nothing here. The page's parts draw the boxes from what `sights` works out, and
//! play by giving commands to the host.
#![warn(missing_docs)]

mod driver;
mod sights;

use afterglow_console::Console;
use afterglow_web_host::{
    Host, Listener, Runner, Settings, Shared,
    js::{to_js, to_untyped_js},
};
use driver::MenaceDriver;
use js_sys::Uint8Array;
use sights::{Risk, Sight};
use std::rc::Rc;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// Sets out new boxes, and boots them. They take no media.
#[wasm_bindgen(js_name = switchOn)]
pub fn switch_on(
    settings: &Ts<Settings>,
    media: Vec<Uint8Array>,
    listener: Listener,
) -> Result<Menace, JsError> {
    let shared = Shared::switch_on(settings, &media, listener, |_| MenaceDriver::default())?;
    Ok(Menace { shared })
}

/// Michie's matchboxes.
#[wasm_bindgen]
pub struct Menace {
    shared: Rc<Shared<Runner<MenaceDriver>>>,
}

impl Menace {
    fn read<T>(&self, look: impl FnOnce(&afterglow_menace::Menace) -> T) -> T {
        look(self.shared.runner().console.machine())
    }
}

#[wasm_bindgen]
impl Menace {
    /// What every machine can do. Each call gives another handle, which must also be freed.
    pub fn host(&self) -> Host {
        Host::new(self.shared.clone())
    }

    /// The game in hand.
    pub fn sight(&self) -> Ts<Sight> {
        to_js(&self.read(Sight::of))
    }

    /// A side's boxes: 0 is the opener, and 1 the second player.
    #[wasm_bindgen(unchecked_return_type = "Matchbox[]")]
    pub fn boxes(&self, side: usize) -> JsValue {
        to_untyped_js(&self.read(|menace| sights::boxes(menace, side % 2)))
    }

    /// A number that changes when any beads do.
    pub fn digest(&self) -> u32 {
        self.read(sights::digest)
    }

    /// A byte a game: its outcome (win, draw, loss), plus four times its opponent (person, random,
    /// perfect, menace).
    pub fn ledger(&self) -> Vec<u8> {
        self.read(|menace| menace.ledger().into())
    }

    /// The ledger of another machine with the same settings, after so many games.
    pub fn trial(&self, seed: u32, games: u32) -> Vec<u8> {
        self.read(|menace| menace.trial(seed.into(), games).ledger().into())
    }

    /// Whether it can still be beaten, and how.
    pub fn risk(&self) -> Ts<Risk> {
        to_js(&self.read(Risk::of))
    }
}
