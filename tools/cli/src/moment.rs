//! A moment from the time machine, taken apart. `docs/formats.md` describes it.

use afterglow_machine::format::{Format, MAX_BYTES};
use anyhow::{Context, Result};
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

const FORMAT: Format = Format {
    name: "moment",
    magic: *b"AGmo",
};
const NEWEST: u8 = 2;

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
        if !FORMAT.recognises(&bytes) {
            return Ok(Self {
                history: bytes,
                state: None,
                game: None,
            });
        }
        let (version, packed) = FORMAT.open(&bytes, NEWEST)?;
        Self::unpack(version, packed)
            .context("this moment is cut off, damaged or over 16 MiB unpacked: save it again")
    }

    fn unpack(version: u8, packed: &[u8]) -> Option<Self> {
        let body = decompress_to_vec_zlib_with_limit(packed, MAX_BYTES).ok()?;
        let mut parts = body.splitn(2, |byte| *byte == b'\n');
        let json = parts.next()?;
        let recordings = parts.next()?;
        let fields: serde_json::Value = serde_json::from_slice(json).ok()?;
        let game = fields["notes"]["game"].as_str().map(String::from);
        if version == 1 {
            return Some(Self {
                history: recordings.into(),
                state: None,
                game,
            });
        }
        let state_bytes = usize::try_from(fields["stateBytes"].as_u64()?).ok()?;
        let (history, state) = recordings.split_at(recordings.len().checked_sub(state_bytes)?);
        Some(Self {
            history: history.into(),
            state: Some(state.into()),
            game,
        })
    }
}
