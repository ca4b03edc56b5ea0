//! The TX-0's wasm module. TypeScript calls [`switch_on`], and drives the [`Computer`] it gives.
#![warn(missing_docs)]

use afterglow_devices::tape::tx0::words_of;
use afterglow_tx0::Tx0;
use afterglow_web_computer::Computer;
use afterglow_web_host::{Listener, Settings};
use js_sys::Uint8Array;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// Switches a TX-0 on and boots it. `media` holds the tapes that the settings name, in their order.
#[wasm_bindgen(js_name = switchOn)]
pub fn switch_on(
    settings: &Ts<Settings>,
    media: Vec<Uint8Array>,
    listener: Listener,
) -> Result<Computer, JsError> {
    let has_words = |lines: &[u8]| words_of(lines).next().is_some();
    Computer::switch_on::<Tx0>(settings, &media, listener, has_words)
}
