//! The wasm module that packs and unpacks moments, with [`afterglow_moment`].
//!
//! It is apart from the machines' modules so that no first picture waits for it.
//! `web/common/moment-format.ts` loads it.
#![warn(missing_docs)]

use afterglow_moment::{Error, Notes};
use js_sys::{JSON, RangeError, Uint8Array};
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A machine's state, the recording that led to it, and notes.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Moment {
    /// The name of the exhibit that it opens in.
    exhibit: String,
    /// The machine's time at which it opens, in emulated microseconds.
    at: f64,
    /// Whatever JSON can hold.
    #[serde(with = "preserve")]
    #[tsify(type = "Record<string, unknown>")]
    notes: JsValue,
    /// What led to it.
    #[tsify(type = "Uint8Array")]
    recording: Bytes,
    /// The machine at `at`, as a recording of no length. It wins, if `recording` leads elsewhere.
    #[serde(default)]
    #[tsify(type = "Uint8Array", optional)]
    state: Option<Bytes>,
}

/// Crosses the boundary as it is. A `Vec` would become an array of numbers.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct Bytes(#[serde(with = "preserve")] Uint8Array);

impl Bytes {
    fn new(bytes: &[u8]) -> Self {
        Self(Uint8Array::from(bytes))
    }

    fn to_vec(&self) -> Vec<u8> {
        self.0.to_vec()
    }
}

/// Gives the bytes of a file, or of a link.
#[wasm_bindgen]
pub fn pack(moment: Ts<Moment>) -> Result<Vec<u8>, JsValue> {
    let moment = moment.to_rust().map_err(JsError::from)?;
    let json = JSON::stringify(&moment.notes)?.as_string();
    let notes = json.as_deref().and_then(Notes::from_json);
    let moment = afterglow_moment::Moment {
        exhibit: moment.exhibit,
        at: moment.at as u64,
        notes: notes.unwrap_or_default(),
        recording: moment.recording.to_vec(),
        state: moment.state.as_ref().map(Bytes::to_vec),
    };
    Ok(moment.to_bytes())
}

/// Throws, in words for a visitor, if the bytes are not a moment that can be opened.
#[wasm_bindgen]
pub fn unpack(bytes: &[u8]) -> Result<Ts<Moment>, JsValue> {
    let moment = afterglow_moment::Moment::from_bytes(bytes).map_err(for_visitor)?;
    let moment = Moment {
        exhibit: moment.exhibit,
        at: moment.at as f64,
        notes: JSON::parse(moment.notes.json())?,
        recording: Bytes::new(&moment.recording),
        state: moment.state.as_deref().map(Bytes::new),
    };
    Ok(moment.into_ts().map_err(JsError::from)?)
}

/// A visitor knows a moment as a link or a file.
fn for_visitor(error: Error) -> JsValue {
    match error {
        Error::Newer => {
            let words = "this link or file was made by a newer Afterglow: \
                         reload, or update the museum";
            JsError::new(words).into()
        }
        Error::Damaged => {
            let words = "this link or file is cut off or damaged: copy or download it again, whole";
            JsError::new(words).into()
        }
        Error::TooBig => {
            let words = "this file is over 16 MiB, too big for a tape, a game or a recording: \
                         choose another";
            RangeError::new(words).into()
        }
    }
}
