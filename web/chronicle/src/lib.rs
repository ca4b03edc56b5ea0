//! The chronicle's wasm module: how MENACE's boxes came to be as they are.
//!
//! It plays the visit's recording again on boxes of its own, so a page that shows only the table pays
//! nothing for it. `web/parts/menace-curve` and `web/parts/menace-lesson` draw what it finds.
#![warn(missing_docs)]

mod curve;
mod lesson;

use afterglow_machine::Recording;
use afterglow_menace::chronicle::{Chronicle, Scope};
use curve::Curve;
use lesson::Lesson;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// Follows one machine. Aim it, have it work until it has arrived, and then ask.
#[wasm_bindgen]
pub struct Chronicler {
    chronicle: Chronicle,
}

#[wasm_bindgen]
impl Chronicler {
    /// It is aimed at the end of this recording. It goes faster if no curve is wanted.
    #[wasm_bindgen(constructor)]
    pub fn new(recording: &[u8], wants_curve: bool) -> Result<Self, JsError> {
        let scope = if wants_curve {
            Scope::LessonsAndCurve
        } else {
            Scope::Lessons
        };
        let chronicle = Chronicle::new(&Recording::from_bytes(recording)?, scope)?;
        Ok(Self { chronicle })
    }

    /// Aims it at the end of another recording. It keeps whatever still holds.
    pub fn aim(&mut self, recording: &[u8]) -> Result<(), JsError> {
        Ok(self.chronicle.aim_at(&Recording::from_bytes(recording)?)?)
    }

    /// Works for a moment, and tells whether it has arrived.
    pub fn work(&mut self) -> Result<bool, JsError> {
        Ok(self.chronicle.work()?)
    }

    /// How often it has lost, beside how often new boxes would.
    pub fn curve(&mut self) -> Result<Ts<Curve>, JsError> {
        Ok(Ts::from_rust(&Curve::of(&mut self.chronicle))?)
    }

    /// What a game did to one of the opener's boxes: that with this index, or else the last one used.
    pub fn lesson(&self, pinned: Option<usize>) -> Result<Ts<Lesson>, JsError> {
        let lesson = Lesson::of(&self.chronicle, pinned);
        let lesson = lesson.ok_or_else(|| JsError::new("the boxes are numbered from 1 to 304"))?;
        Ok(Ts::from_rust(&lesson)?)
    }
}
