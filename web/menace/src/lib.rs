//! MENACE's wasm module. TypeScript calls [`switch_on`], and drives the [`Menace`] it gives.
//!
//! Rust paints nothing here. The page's parts draw the boxes from what `sights` and `learning` work
//! out, and play by giving commands to the host.
#![warn(missing_docs)]

mod driver;
mod learning;
mod sights;

use afterglow_console::Console;
use afterglow_menace::chronicle::Chronicle;
use afterglow_web_host::{
    Host, Listener, Runner, Settings, Shared,
    js::{to_js, to_untyped_js},
};
use driver::MenaceDriver;
use js_sys::Uint8Array;
use learning::{Curve, Lesson};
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

    /// Goes over the boxes' history for a moment, and tells whether it has come to the present.
    /// `curve` and `lesson` hold only straight after it has.
    #[wasm_bindgen(js_name = catchUp)]
    pub fn catch_up(&self) -> Result<bool, JsError> {
        let runner = &mut *self.shared.runner();
        let session = &runner.console.session;
        let mut chronicle = match runner.driver.chronicle.take() {
            Some(chronicle) => chronicle,
            None => Chronicle::new(session)?,
        };
        let has_arrived = chronicle.follow(session)?;
        runner.driver.chronicle = Some(chronicle);
        Ok(has_arrived)
    }

    /// How often it has lost, beside how often new boxes would.
    pub fn curve(&self) -> Option<Ts<Curve>> {
        let runner = &mut *self.shared.runner();
        let chronicle = runner.driver.chronicle.as_mut()?;
        Some(to_js(&Curve::of(runner.console.machine(), chronicle)))
    }

    /// What a game did to one of the opener's boxes: that with this index, or else the last one used.
    pub fn lesson(&self, pinned: Option<usize>) -> Option<Ts<Lesson>> {
        let runner = self.shared.runner();
        let chronicle = runner.driver.chronicle.as_ref()?;
        let lesson = Lesson::of(runner.console.machine(), chronicle, pinned)?;
        Some(to_js(&lesson))
    }
}
