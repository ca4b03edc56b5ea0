//! An AGI game, with its monitor, sound and x-ray.

mod controls;
mod screen;
mod slots;
mod sound;
mod stage;
mod xray;

use crate::{exhibit::Exhibit, thrown};
use afterglow_machine::{Medium, MediumId};
use wasm_bindgen::prelude::*;

pub use stage::Tandy;

#[wasm_bindgen]
impl Exhibit {
    /// The sha256 of the game.
    #[wasm_bindgen(js_name = gameId)]
    pub fn game_id(&self) -> Option<String> {
        self.0
            .stage()
            .console
            .machine()
            .medium()
            .as_ref()
            .map(MediumId::to_string)
    }

    /// The game's files in one, which `load` takes back.
    pub fn game(&self) -> Option<Vec<u8>> {
        let session = &self.0.stage().console.session;
        session
            .media
            .get(session.machine().medium()?)
            .map(|game| game.bytes().into())
    }

    /// Puts a game within reach of the recordings that name it.
    pub fn publish(&self, _name: String, game: &[u8]) {
        self.0
            .stage()
            .console
            .session
            .media
            .publish(Medium::new(game));
    }

    /// What the machine has in a slot.
    #[wasm_bindgen(js_name = saveIn)]
    pub fn save_in(&self, slot: u8) -> Option<Vec<u8>> {
        self.0.stage().console.machine().saved(slot).map(Vec::from)
    }

    /// Has the slot hold this from now on, whatever is rewound. No bytes will empty it.
    #[wasm_bindgen(js_name = offerSave)]
    pub fn offer_save(&self, slot: u8, bytes: Vec<u8>) {
        self.0.stage().slots.offer(slot, bytes);
    }

    /// Starts a game at one of its saves. Nothing is touched unless both are good.
    #[wasm_bindgen(js_name = resumeSave)]
    pub fn resume_save(&self, game: &[u8], save: &[u8]) -> Result<(), JsError> {
        self.0
            .act(|tandy| tandy.resume(Medium::new(game), save))
            .map_err(thrown)
    }
}
