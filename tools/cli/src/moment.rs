//! What `afterglow replay` takes from a file: a moment from the time machine, or a bare recording.

use anyhow::Result;

/// The parts of a moment that can be replayed.
pub struct Moment {
    /// The recording of what led to it.
    pub history: Vec<u8>,
    /// A recording of no length: the state at which it opens.
    pub state: Option<Vec<u8>>,
    /// The name of the visitor's own AGI game that it was made with.
    pub game: Option<String>,
}

impl Moment {
    /// A bare recording is a history alone.
    pub fn read(bytes: Vec<u8>) -> Result<Self> {
        if !afterglow_moment::Moment::recognises(&bytes) {
            return Ok(Self {
                history: bytes,
                state: None,
                game: None,
            });
        }
        let moment = afterglow_moment::Moment::from_bytes(&bytes)?;
        Ok(Self {
            game: game_named_in(&moment.notes),
            history: moment.recording,
            state: moment.state,
        })
    }
}

fn game_named_in(notes: &afterglow_moment::Notes) -> Option<String> {
    let notes: serde_json::Value = serde_json::from_str(notes.json()).ok()?;
    notes["game"].as_str().map(String::from)
}
