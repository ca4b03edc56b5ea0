//! What the element asks of every machine. Each machine's own module adds more.

use crate::{Active, Page, Settings, host::Host, stage::Stage, thrown};
use afterglow_machine::{Session, format::Error};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen]
pub struct Exhibit(pub(crate) Host<Active>);

#[wasm_bindgen]
impl Exhibit {
    /// `tapes` holds the files that the settings name, in their order.
    #[wasm_bindgen(constructor)]
    pub fn new(
        root: Element,
        settings: Settings,
        tapes: Vec<Uint8Array>,
        page: Page,
    ) -> Result<Self, JsError> {
        // Or the page would be told only “unreachable”.
        std::panic::set_hook(Box::new(|panic| {
            wasm_bindgen::throw_str(&panic.to_string())
        }));
        let files = tapes.iter().map(Uint8Array::to_vec).collect();
        let stage = Active::new(root.clone(), settings, files, page).map_err(thrown)?;
        Ok(Self(Host::new(root, stage)))
    }

    /// Begins a command and gives what it prints; or nothing, if [`Self::work`] must finish it.
    pub fn begin(&self, line: &str) -> Result<Option<String>, JsError> {
        self.0
            .act(|stage| stage.begin_command(line))
            .map_err(thrown)
    }

    /// Works on the command for a moment, and tells whether it has ended.
    pub fn work(&self) -> Result<bool, JsError> {
        self.0.act(Active::work_on_command).map_err(thrown)
    }

    /// Starts a program tape or a zipped game, or plays a recording.
    pub fn load(&self, bytes: &[u8]) -> Result<(), JsError> {
        self.0.act(|stage| stage.load(bytes)).map_err(thrown)
    }

    pub fn recording(&self) -> Vec<u8> {
        self.0.stage().session().recording().to_bytes()
    }

    /// The present alone, as a recording of no length.
    pub fn still(&self) -> Vec<u8> {
        self.0.stage().session().still().to_bytes()
    }

    /// How many inputs the visitor has given since the session opened.
    pub fn given(&self) -> u32 {
        self.0.stage().session().given()
    }

    /// The sha256 of a tape or game that must be published before this recording can play.
    pub fn missing(&self, recording: &[u8]) -> Option<String> {
        let media = self.0.stage().session().media.published();
        match Session::<<Active as Stage>::Machine>::replay(recording, media) {
            Err(Error::MissingMedium(id)) => Some(id.to_string()),
            _ => None,
        }
    }

    #[wasm_bindgen(js_name = isReplaying)]
    pub fn is_replaying(&self) -> bool {
        self.0.stage().session().is_replaying()
    }

    /// Frames are drawn, and time passes, only while the exhibit is active.
    #[wasm_bindgen(js_name = setActive)]
    pub fn set_active(&self, active: bool) {
        self.0.set_active(active);
    }

    #[wasm_bindgen(js_name = setSpeed)]
    pub fn set_speed(&self, times: u32) {
        self.0.stage().set_speed(times.max(1).into());
    }
}
