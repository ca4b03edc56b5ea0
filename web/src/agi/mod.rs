//! An AGI game, with its monitor, sound and x-ray.

mod controls;
mod screen;
mod sound;
mod stage;
mod xray;

use crate::{Page, Settings, host::Host, thrown};
use afterglow_agi::{Input, game::find};
use js_sys::Uint8Array;
use stage::Tandy;
use wasm_bindgen::prelude::*;
use web_sys::Element;

/// Whether a file of a folder has to be read.
#[wasm_bindgen(js_name = isWanted)]
pub fn is_wanted(path: &str) -> bool {
    find::is_wanted(path)
}

#[wasm_bindgen]
pub struct Exhibit(Host<Tandy>);

#[wasm_bindgen]
impl Exhibit {
    /// `games` holds the zips that the settings name, in their order.
    #[wasm_bindgen(constructor)]
    pub fn new(
        root: Element,
        settings: Settings,
        games: Vec<Uint8Array>,
        page: Page,
    ) -> Result<Self, JsError> {
        console_error_panic_hook::set_once();
        let games =
            games.iter().map(|zip| find::from_archive(&zip.to_vec())).collect::<Result<_, _>>();
        let tandy = games.and_then(|games| Tandy::new(root.clone(), settings, games, page));
        Ok(Self(Host::new(root, tandy.map_err(thrown)?)))
    }

    /// Begins a command and gives what it prints; or nothing, if [`Self::work`] must finish it.
    pub fn begin(&self, line: &str) -> Result<Option<String>, JsError> {
        self.0.act(|tandy| tandy.begin_command(line)).map_err(thrown)
    }

    /// Works on the command for a moment, and tells whether it has ended.
    pub fn work(&self) -> Result<bool, JsError> {
        self.0.act(Tandy::work_on_command).map_err(thrown)
    }

    /// Starts the game in a zip, or plays a recording.
    pub fn load(&self, bytes: &[u8]) -> Result<(), JsError> {
        self.0.act(|tandy| tandy.load(bytes)).map_err(thrown)
    }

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

    #[wasm_bindgen(js_name = putSave)]
    pub fn put_save(&self, slot: u8, bytes: Vec<u8>) -> Result<(), JsError> {
        self.0.stage().console.input(Input::Save(slot, bytes)).map_err(thrown)
    }

    pub fn recording(&self) -> Vec<u8> {
        self.0.stage().console.session.recording().to_bytes()
    }

    #[wasm_bindgen(js_name = isReplaying)]
    pub fn is_replaying(&self) -> bool {
        self.0.stage().console.session.is_replaying()
    }

    /// Frames are drawn, and time passes, only while the exhibit is active.
    #[wasm_bindgen(js_name = setActive)]
    pub fn set_active(&self, active: bool) {
        self.0.set_active(active);
    }

    #[wasm_bindgen(js_name = setSpeed)]
    pub fn set_speed(&self, times: u32) {
        self.0.stage().speed = times.max(1).into();
    }
}
