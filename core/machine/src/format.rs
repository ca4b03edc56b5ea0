//! The envelope of everything stored: four letters, a version, then a postcard body.

use crate::{MediumId, Refusal};
use alloc::{string::String, vec::Vec};
use serde::{Serialize, de::DeserializeOwned};

/// The most bytes in a stored file.
pub const MAX_BYTES: usize = 16 << 20;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("this is not an Afterglow {0}: choose a file that Afterglow saved")]
    WrongKind(&'static str),
    #[error("this {0} was made by a newer Afterglow: update to open it")]
    Newer(&'static str),
    #[error("this {0} is cut off or damaged: save or download it again")]
    Damaged(&'static str),
    #[error(
        "this {0} is over a limit (16 MiB, 1,000 hours, 2,500,000 inputs, 10,000 tapes, 1,000 fresh starts a second): make a shorter one"
    )]
    TooBig(&'static str),
    #[error("this was made on a different machine ({0}): open it there")]
    OtherMachine(String),
    #[error(
        "this needs a tape or game that is not here (sha256 {0}): load that first, in the exhibit that made this"
    )]
    MissingMedium(MediumId),
    #[error("this recording is damaged; the machine refused one of its inputs: {0}")]
    Refused(#[from] Refusal),
}

pub struct Format {
    /// What users call it.
    pub name: &'static str,
    pub magic: [u8; 4],
    pub version: u8,
}

impl Format {
    pub fn recognises(&self, bytes: &[u8]) -> bool {
        bytes.starts_with(&self.magic)
    }

    pub fn write(&self, body: &impl Serialize) -> Vec<u8> {
        let mut header = Vec::from(self.magic);
        header.push(self.version);
        let mut bytes = postcard::to_extend(body, header)
            .unwrap_or_else(|_| unreachable!("a Vec always has room"));
        bytes.shrink_to_fit();
        bytes
    }

    /// Reads the whole body.
    pub fn read<T: DeserializeOwned>(&self, bytes: &[u8]) -> Result<T, Error> {
        match self.read_start(bytes)? {
            (body, []) => Ok(body),
            _ => Err(self.damaged()),
        }
    }

    /// Reads the body's first fields, and gives the bytes after them.
    pub fn read_start<'a, T: DeserializeOwned>(
        &self,
        bytes: &'a [u8],
    ) -> Result<(T, &'a [u8]), Error> {
        match bytes.strip_prefix(&self.magic) {
            None => Err(Error::WrongKind(self.name)),
            Some(_) if bytes.len() > MAX_BYTES => Err(Error::TooBig(self.name)),
            Some([version, ..]) if *version > self.version => Err(Error::Newer(self.name)),
            Some([version, body @ ..]) if *version == self.version => {
                postcard::take_from_bytes(body).map_err(|_| self.damaged())
            }
            Some(_) => Err(self.damaged()),
        }
    }

    pub fn damaged(&self) -> Error {
        Error::Damaged(self.name)
    }
}

/// An item's place in a list, which is how a snapshot stores one of a few states.
pub fn number_in<T: PartialEq>(list: &[T], item: T) -> u8 {
    list.iter().take_while(|listed| **listed != item).count() as u8
}
