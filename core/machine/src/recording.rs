//! The stored form of a visit. `docs/formats.md` describes it field by field.

use crate::{
    Checksum, Micros, SECOND,
    format::{Error, FirstVersion, Format, Version},
};
use alloc::{string::String, vec::Vec};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

const FORMAT: Format = Format {
    name: "recording",
    magic: *b"AGrc",
};
const HOUR: Micros = 3600 * SECOND;
const MAX_DURATION: Micros = 1000 * HOUR;
const MAX_ENCLOSED: usize = 10_000;
const MAX_INPUTS: usize = 2_500_000;
const MAX_FRESH_STARTS_A_SECOND: u32 = 1000;

/// A visit: where it began, what was done and when, and how it must end.
///
/// The order of these fields is the file format.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Recording<Input> {
    /// The machine that it was made on, such as `tx0-1959`.
    pub model: String,
    /// A visitor's own media. Published ones are only named, by the inputs that use them.
    pub enclosed_media: Vec<Vec<u8>>,
    /// Where it begins; `None` is power-on.
    pub snapshot: Option<Vec<u8>>,
    /// Each input, after the time that passed since the one before.
    pub inputs: Vec<(Micros, Input)>,
    /// The time from the last input to the end.
    pub rest: Micros,
    /// That of the machine at the end.
    pub checksum: Checksum,
}

impl<Input: Serialize + DeserializeOwned> FirstVersion for Recording<Input> {}

/// A recording's fields as far as the length of `enclosed_media`.
#[derive(Deserialize)]
struct UpToMedia {
    _model: String,
    media_count: usize,
}

/// A recording's fields as far as the length of `inputs`.
#[derive(Deserialize)]
struct UpToInputs {
    _model: String,
    _enclosed_media: Vec<Vec<u8>>,
    _snapshot: Option<Vec<u8>>,
    input_count: usize,
}

/// What can be asked before the kind of input is known.
impl Recording<()> {
    /// Whether a file claims to be a recording.
    pub fn recognises(bytes: &[u8]) -> bool {
        FORMAT.recognises(bytes)
    }

    /// The model that a recording was made on, which decides how to read the rest.
    pub fn model_of(bytes: &[u8]) -> Result<String, Error> {
        let (model, _) = FORMAT.read_start(bytes, Self::NUMBER)?;
        Ok(model)
    }
}

impl<Input: Serialize + DeserializeOwned> Recording<Input> {
    /// The stored form.
    pub fn to_bytes(&self) -> Vec<u8> {
        FORMAT.write(self)
    }

    /// Reads the stored form, and refuses one that is over a limit.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        Self::check_counts(bytes)?;
        let recording: Self = FORMAT.read(bytes)?;
        if recording.duration() > MAX_DURATION {
            return Err(Error::TooBig(FORMAT.name));
        }
        Ok(recording)
    }

    /// Each list is counted before it is read, for a byte of it can take fifty of memory.
    fn check_counts(bytes: &[u8]) -> Result<(), Error> {
        let (start, _) = FORMAT.read_start::<UpToMedia>(bytes, Self::NUMBER)?;
        if start.media_count > MAX_ENCLOSED {
            return Err(Error::TooBig(FORMAT.name));
        }
        let (start, _) = FORMAT.read_start::<UpToInputs>(bytes, Self::NUMBER)?;
        if start.input_count > MAX_INPUTS {
            return Err(Error::TooBig(FORMAT.name));
        }
        Ok(())
    }

    fn duration(&self) -> Micros {
        let waits = self.inputs.iter().map(|(wait, _)| *wait);
        waits.fold(self.rest, Micros::saturating_add)
    }

    /// Inputs take no emulated time, so a crowd of slow ones would hold up a frame for good.
    pub(crate) fn check_crowding(&self, is_fresh_start: fn(&Input) -> bool) -> Result<(), Error> {
        let mut elapsed = 0;
        let mut fresh_starts = 0;
        for (wait, input) in &self.inputs {
            elapsed += wait;
            if elapsed >= SECOND {
                elapsed = 0;
                fresh_starts = 0;
            }
            if is_fresh_start(input) {
                fresh_starts += 1;
            }
            if fresh_starts > MAX_FRESH_STARTS_A_SECOND {
                return Err(Error::TooBig(FORMAT.name));
            }
        }
        Ok(())
    }
}
