//! The toy machine's wasm module. The host gives it frames, scripts, rewind and recordings.
#![warn(missing_docs)]

use afterglow_console::Console;
use afterglow_toy::CounterConsole;
use afterglow_web_host::{Driver, Host, Listener, Runner, Settings, Shared};
use js_sys::Uint8Array;
use std::rc::Rc;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// Its part paints its canvas, and it has no sound, so it keeps all the defaults.
struct ToyDriver;

impl Driver for ToyDriver {
    type Console = CounterConsole;
}

/// Switches a counter on and boots it. Its model is `toy`, and it takes no media.
#[wasm_bindgen(js_name = switchOn)]
pub fn switch_on(
    settings: &Ts<Settings>,
    media: Vec<Uint8Array>,
    listener: Listener,
) -> Result<Toy, JsError> {
    let shared = Shared::switch_on(settings, &media, listener, |_| ToyDriver)?;
    Ok(Toy { shared })
}

/// What only this machine can do.
#[wasm_bindgen]
pub struct Toy {
    shared: Rc<Shared<Runner<ToyDriver>>>,
}

#[wasm_bindgen]
impl Toy {
    /// What every machine can do.
    pub fn host(&self) -> Host {
        Host::new(self.shared.clone())
    }

    /// What the counter shows.
    pub fn count(&self) -> f64 {
        self.shared.runner().console.machine().count() as f64
    }
}
