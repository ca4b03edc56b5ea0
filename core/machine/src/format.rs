//! The envelope of everything stored: four letters, a version, then a postcard body.
//!
//! Declare a [`Format`] for each kind of file, and a struct for each [`Version`] of its body. Then
//! [`Format::write`] and [`Format::read`] look after the header, and migrate older versions.
//! `docs/formats.md` lists the formats.

use crate::{MediumId, Refusal};
use alloc::{string::String, vec::Vec};
use serde::{Serialize, de::DeserializeOwned};

/// The most bytes in a stored file.
pub const MAX_BYTES: usize = 16 << 20;

/// Why a stored file cannot be opened. A `&str` in it is the format's [name](Format::name).
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// It does not begin with this format's four letters.
    #[error("this is not an Afterglow {0}: choose a file that Afterglow saved")]
    WrongKind(&'static str),
    /// Its version is later than any that this release knows.
    #[error("this {0} was made by a newer Afterglow: update to open it")]
    Newer(&'static str),
    /// It cannot be decoded, or holds a state that no machine could be in.
    #[error("this {0} is cut off or damaged: save or download it again")]
    Damaged(&'static str),
    /// It is over one of the limits that keep a bad file from taking all the memory or time.
    #[error(
        "this {0} is over a limit (16 MiB, 1,000 hours, 2,500,000 inputs, 10,000 tapes, 1,000 fresh starts a second): make a shorter one"
    )]
    TooBig(&'static str),
    /// It is for the model of this name.
    #[error("this was made on a different machine ({0}): open it there")]
    OtherMachine(String),
    /// It names a tape or disk that is not among the session's media.
    #[error(
        "this needs a tape or game that is not here (sha256 {0}): load that first, in the exhibit that made this"
    )]
    MissingMedium(MediumId),
    /// The refusal says why, and that may be a newer save as well as damage.
    #[error("the machine refused one of this recording's inputs: {0}")]
    Refused(#[from] Refusal),
}

/// One version of a format's body: a struct of its own, which no release may change.
///
/// Each names the one before it, so a format's versions make a chain back to its [`FirstVersion`].
pub trait Version: Serialize + DeserializeOwned {
    /// The version byte: one more than the previous version's.
    const NUMBER: u8 = Self::Previous::NUMBER + 1;

    /// The version before this one.
    type Previous: Version;

    /// Migrates an older body.
    fn from_previous(previous: Self::Previous) -> Self;

    /// The same in the previous version; `None` if that cannot hold all of it.
    fn to_previous(&self) -> Option<Self::Previous>;
}

/// Version 1 of a format's body.
pub trait FirstVersion: Serialize + DeserializeOwned {}

impl<T: FirstVersion> Version for T {
    const NUMBER: u8 = 1;

    type Previous = Self;

    fn from_previous(same: Self) -> Self {
        same
    }

    fn to_previous(&self) -> Option<Self> {
        None
    }
}

/// One kind of stored file.
pub struct Format {
    /// What users call it.
    pub name: &'static str,
    /// The four letters with which it begins.
    pub magic: [u8; 4],
}

/// A stored file whose header has been checked.
pub struct Envelope<'a> {
    /// From 1 to the newest that the reader knows.
    pub version: u8,
    /// All that follows the header.
    pub body: &'a [u8],
}

impl Format {
    /// Whether a file begins with this format's four letters.
    pub fn recognises(&self, bytes: &[u8]) -> bool {
        bytes.starts_with(&self.magic)
    }

    /// Writes the oldest version that can hold the body, so that released checksums hold.
    pub fn write<T: Version>(&self, body: &T) -> Vec<u8> {
        if T::NUMBER > 1
            && let Some(previous) = body.to_previous()
        {
            return self.write(&previous);
        }
        let mut header = Vec::from(self.magic);
        header.push(T::NUMBER);
        let mut bytes = postcard::to_extend(body, header)
            .unwrap_or_else(|_| unreachable!("a Vec always has room"));
        bytes.shrink_to_fit();
        bytes
    }

    /// Reads the whole body as `T`, the newest version. An older one is migrated step by step.
    pub fn read<T: Version>(&self, bytes: &[u8]) -> Result<T, Error> {
        let version = self.open(bytes, T::NUMBER)?.version;
        if T::NUMBER > 1 && version < T::NUMBER {
            let previous = self.read(bytes)?;
            return Ok(T::from_previous(previous));
        }
        match self.read_start(bytes, T::NUMBER)? {
            (body, []) => Ok(body),
            _ => Err(self.damaged()),
        }
    }

    /// Reads fields with which every version up to `newest` begins, and gives the bytes after them.
    pub fn read_start<'a, T: DeserializeOwned>(
        &self,
        bytes: &'a [u8],
        newest: u8,
    ) -> Result<(T, &'a [u8]), Error> {
        let body = self.open(bytes, newest)?.body;
        postcard::take_from_bytes(body).map_err(|_| self.damaged())
    }

    /// Checks the header, and gives the version and the body. `newest` is the last version known.
    pub fn open<'a>(&self, bytes: &'a [u8], newest: u8) -> Result<Envelope<'a>, Error> {
        match bytes.strip_prefix(&self.magic) {
            None => Err(Error::WrongKind(self.name)),
            // A newer release may also have a higher limit.
            Some([version, ..]) if *version > newest => Err(Error::Newer(self.name)),
            Some(_) if bytes.len() > MAX_BYTES => Err(Error::TooBig(self.name)),
            Some([version @ 1..=u8::MAX, body @ ..]) => Ok(Envelope {
                version: *version,
                body,
            }),
            Some(_) => Err(self.damaged()),
        }
    }

    /// The error for a body that decodes, but makes no sense.
    pub fn damaged(&self) -> Error {
        Error::Damaged(self.name)
    }
}

/// An item's place in a list, which is how a snapshot stores one of a few states.
pub fn number_in<T: PartialEq>(list: &[T], item: T) -> u8 {
    let place = list.iter().position(|listed| *listed == item);
    place.unwrap_or(list.len()) as u8
}
