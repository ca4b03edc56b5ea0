//! Finds an AGI game in a visitor's files, and packs it for the machine.
//!
//! This wasm module loads only when somebody brings a game, so that no embed carries the code for
//! zips and disks. A "packed game" is the one file that the interpreter mounts.
#![warn(missing_docs)]

use afterglow_agi::{
    Game,
    game::{editions, find},
};
use afterglow_machine::{Medium, Refusal};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

fn packed(game: Result<Medium, Refusal>) -> Result<Vec<u8>, JsError> {
    match game {
        Ok(game) => Ok(game.bytes().to_vec()),
        Err(Refusal(why)) => Err(JsError::new(&why)),
    }
}

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// Whether a file of a folder has to be read.
#[wasm_bindgen(js_name = isWanted)]
pub fn is_wanted(path: &str, size: f64) -> bool {
    afterglow_unpack::is_wanted(path, size as u64)
}

/// Packs the game that is in one file, such as a zip or a disk's image.
#[wasm_bindgen(js_name = fromFile)]
pub fn from_file(bytes: &[u8]) -> Result<Vec<u8>, JsError> {
    packed(afterglow_unpack::from_file(bytes))
}

/// Packs the game that is among several files. One that is not wanted may be given as empty.
#[wasm_bindgen(js_name = fromFiles)]
pub fn from_files(paths: Vec<String>, contents: Vec<Uint8Array>) -> Result<Vec<u8>, JsError> {
    let contents = contents.iter().map(Uint8Array::to_vec);
    let files = paths.into_iter().zip(contents).collect();
    packed(afterglow_unpack::from_files(files))
}

/// The same packed game, for another version of the interpreter.
#[wasm_bindgen(js_name = withVersion)]
pub fn with_version(game: &[u8], version: &str) -> Result<Vec<u8>, JsError> {
    packed(find::with_version(&Medium::new(game), version))
}

/// The game as release 0.1.0 packed it, if that differs.
#[wasm_bindgen(js_name = earlierEdition)]
pub fn earlier_edition(game: &[u8]) -> Option<Vec<u8>> {
    let earlier = editions(Medium::new(game)).find(|edition| edition.bytes() != game)?;
    Some(earlier.bytes().to_vec())
}

/// The version that a packed game is played with, and then the others that it could be.
#[wasm_bindgen(js_name = versionsFor)]
pub fn versions_for(game: &[u8]) -> Vec<String> {
    Game::open(&Medium::new(game))
        .map(|game| find::versions_for(&game))
        .unwrap_or_default()
}
