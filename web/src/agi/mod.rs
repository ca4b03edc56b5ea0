//! An AGI game, with its monitor, sound and x-ray.

mod controls;
mod screen;
mod sound;
mod stage;
mod xray;

use crate::{exhibit::Exhibit, thrown};
use afterglow_agi::{Input, game::find};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

pub use stage::Tandy;

/// Whether a file of a folder has to be read.
#[wasm_bindgen(js_name = isWanted)]
pub fn is_wanted(path: &str) -> bool {
    find::is_wanted(path)
}

#[wasm_bindgen]
impl Exhibit {
    /// Starts the game in a folder. A file that is not wanted may be given as empty.
    #[wasm_bindgen(js_name = loadFolder)]
    pub fn load_folder(
        &self,
        paths: Vec<String>,
        contents: Vec<Uint8Array>,
    ) -> Result<(), JsError> {
        let files = paths.into_iter().zip(contents.iter().map(Uint8Array::to_vec)).collect();
        self.0.act(|tandy| tandy.start(find::from_files(files)?)).map_err(thrown)
    }

    /// The sha256 of the game, unless a recording is in its place.
    #[wasm_bindgen(js_name = gameId)]
    pub fn game_id(&self) -> Option<String> {
        self.0.stage().own_game().map(|game| game.id().to_string())
    }

    /// The game's files in one, which `load` takes back.
    pub fn game(&self) -> Option<Vec<u8>> {
        self.0.stage().own_game().map(|game| game.bytes().into())
    }

    /// The sha256 of the game that must be loaded before this recording can play.
    #[wasm_bindgen(js_name = missingGame)]
    pub fn missing_game(&self, recording: &[u8]) -> Option<String> {
        self.0.stage().missing_game(recording).map(|id| id.to_string())
    }

    /// The recording was the visitor's own, so its game is theirs again.
    pub fn adopt(&self) {
        self.0.stage().is_recording = false;
    }

    #[wasm_bindgen(js_name = putSave)]
    pub fn put_save(&self, slot: u8, bytes: Vec<u8>) -> Result<(), JsError> {
        self.0.stage().console.input(Input::Save(slot, bytes)).map_err(thrown)
    }
}
