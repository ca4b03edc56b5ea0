//! The browser host. The markup says what each element is for, in `data-` attributes, and this
//! crate binds them to the machine; `docs/architecture.md` lists the attributes.

#[cfg(feature = "agi")]
mod agi;
#[cfg(not(feature = "menace"))]
mod audio;
#[cfg(not(any(feature = "agi", feature = "menace")))]
mod computer;
// Each machine uses only some of it.
#[allow(dead_code)]
mod dom;
mod exhibit;
mod files;
mod host;
#[cfg(feature = "menace")]
mod menace;
mod page;
mod stage;
mod timeline;

#[cfg(feature = "agi")]
use agi::Tandy as Active;
#[cfg(not(any(feature = "agi", feature = "menace")))]
use computer::Desk as Active;
#[cfg(feature = "menace")]
use menace::Table as Active;

use afterglow_machine::{MediumId, Refusal, format};
use page::{Page, Settings};
use wasm_bindgen::prelude::*;

/// Smaller than the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn refusal(error: format::Error) -> Refusal {
    Refusal(error.to_string())
}

fn thrown(refusal: Refusal) -> JsError {
    JsError::new(&refusal.0)
}

/// The browser's own digest is missing from pages that come over plain HTTP.
#[wasm_bindgen]
pub fn sha256(bytes: &[u8]) -> String {
    MediumId::of(bytes).to_string()
}
