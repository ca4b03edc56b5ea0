//! The stored form of a visit. `docs/formats.md` describes it field by field.

use crate::{
    MediumId, Micros, SECOND,
    format::{Error, FirstVersion, Format, Version},
};
use alloc::{string::String, vec::Vec};
use core::fmt;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

const FORMAT: Format = Format {
    name: "recording",
    magic: *b"AGrc",
};
const MAX_DURATION: Micros = 1000 * 3600 * SECOND;
const MAX_ENCLOSED: usize = 10_000;
const MAX_INPUTS: usize = 2_500_000;
const MAX_FRESH_STARTS_A_SECOND: u32 = 1000;

/// The first eight bytes of a snapshot's sha256.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Checksum(pub [u8; 8]);

impl Checksum {
    pub fn of(snapshot: &[u8]) -> Self {
        let digest = MediumId::of(snapshot).0;
        Self(core::array::from_fn(|i| digest[i]))
    }
}

impl fmt::Display for Checksum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", u64::from_be_bytes(self.0))
    }
}

/// The order of these fields is the file format.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Recording<Input> {
    pub model: String,
    /// A visitor's own media. Published ones are only named, by the inputs that use them.
    pub enclosed_media: Vec<Vec<u8>>,
    /// Where it begins; `None` is power-on.
    pub snapshot: Option<Vec<u8>>,
    /// Each input, after the time that passed since the one before.
    pub inputs: Vec<(Micros, Input)>,
    /// The time from the last input to the end.
    pub rest: Micros,
    pub checksum: Checksum,
}

impl<Input: Serialize + DeserializeOwned> FirstVersion for Recording<Input> {}

impl Recording<()> {
    pub fn recognises(bytes: &[u8]) -> bool {
        FORMAT.recognises(bytes)
    }

    /// The model that a recording was made on, which decides how to read the rest.
    pub fn model_of(bytes: &[u8]) -> Result<String, Error> {
        FORMAT
            .read_start(bytes, Self::NUMBER)
            .map(|(model, _)| model)
    }
}

impl<Input: Serialize + DeserializeOwned> Recording<Input> {
    pub fn to_bytes(&self) -> Vec<u8> {
        FORMAT.write(self)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        // Each list is counted before it is read, for a byte of it can take fifty of memory.
        let ((_, enclosed), _) = FORMAT.read_start::<(String, usize)>(bytes, Self::NUMBER)?;
        let inputs = || {
            FORMAT.read_start::<(String, Vec<Vec<u8>>, Option<Vec<u8>>, usize)>(bytes, Self::NUMBER)
        };
        if enclosed > MAX_ENCLOSED || inputs()?.0.3 > MAX_INPUTS {
            return Err(Error::TooBig(FORMAT.name));
        }
        let recording: Self = FORMAT.read(bytes)?;
        let waits = recording.inputs.iter().map(|(wait, _)| *wait);
        if waits.fold(recording.rest, Micros::saturating_add) > MAX_DURATION {
            return Err(Error::TooBig(FORMAT.name));
        }
        Ok(recording)
    }

    /// Inputs take no emulated time, so a crowd of slow ones would hold up a frame for good.
    pub(crate) fn check_crowding(&self, is_fresh_start: fn(&Input) -> bool) -> Result<(), Error> {
        let (mut elapsed, mut starts) = (0, 0);
        for (wait, input) in &self.inputs {
            elapsed += wait;
            if elapsed >= SECOND {
                (elapsed, starts) = (0, 0);
            }
            starts += u32::from(is_fresh_start(input));
            if starts > MAX_FRESH_STARTS_A_SECOND {
                return Err(Error::TooBig(FORMAT.name));
            }
        }
        Ok(())
    }
}
