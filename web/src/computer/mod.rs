//! The TX-0 or the PDP-1, with its scope and console.

mod boxes;
mod events;
mod panel;
mod paper;
mod pen;
mod readouts;
mod referee;
mod runner;
mod scope;
mod sound;
mod stage;
mod tape;

use crate::{exhibit::Exhibit, thrown};
use afterglow_machine::Medium;
use referee::Standing;
use wasm_bindgen::prelude::*;

pub use stage::Desk;

#[cfg(feature = "pdp1")]
type Computer = afterglow_pdp1::Pdp1;
#[cfg(not(feature = "pdp1"))]
type Computer = afterglow_tx0::Tx0;
type Console = afterglow_console::Console<Computer>;

#[wasm_bindgen]
impl Exhibit {
    /// Only puts a tape in the reader.
    pub fn mount(&self, lines: &[u8]) -> Result<(), JsError> {
        self.0
            .act(|desk| desk.runner.console.mount(lines))
            .map_err(thrown)
    }

    /// Gives scripts a tape to mount by name. Recordings name it by its sha256, and do not hold it.
    pub fn publish(&self, name: String, lines: &[u8]) {
        self.0.stage().runner.publish(name, Medium::new(lines));
    }

    /// Whether the game would score.
    pub fn standing(&self) -> Standing {
        self.0.stage().runner.standing()
    }

    /// Gives a recording that is the visitor's own the standing that it was kept with.
    pub fn vouch(&self, standing: Standing) {
        self.0.act(|desk| desk.runner.vouch(standing));
    }

    /// Switches on a fresh machine, and works it through a script.
    pub fn perform(&self, model: &str, script: String) -> Result<(), JsError> {
        self.0
            .act(|desk| desk.runner.perform(model, script))
            .map_err(thrown)
    }

    /// The scope's width in device pixels.
    pub fn resize(&self, pixels: usize) {
        self.0
            .act(|desk| desk.scope.resize(&mut desk.runner.console, pixels));
    }

    #[wasm_bindgen(js_name = setTrueReaderSpeed)]
    pub fn set_true_reader_speed(&self, on: bool) {
        self.0.stage().runner.true_reader_speed = on;
    }

    #[wasm_bindgen(js_name = setFlicker)]
    pub fn set_flicker(&self, on: bool) {
        self.0.stage().runner.set_flicker(on);
    }

    /// Call it from a gesture of the visitor's, or the browser keeps the sound off.
    #[wasm_bindgen(js_name = setSound)]
    pub fn set_sound(&self, on: bool) -> Result<(), JsValue> {
        self.0.stage().set_sound(on)
    }
}
