//! Tapes and disks, known by their contents.
//!
//! An input never carries a tape. It names one by its [`MediumId`], and the machine looks that up in
//! the session's [`Media`].

use alloc::{sync::Arc, vec::Vec};
use core::fmt;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// The sha256 of a medium. It displays as 64 hexadecimal digits.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct MediumId(pub [u8; 32]);

impl MediumId {
    /// The id of a medium with these contents.
    pub fn of(bytes: &[u8]) -> Self {
        Self(Sha256::digest(bytes).into())
    }
}

impl fmt::Display for MediumId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}

/// A paper tape or a game's disk. A clone shares its bytes.
#[derive(Debug, Clone)]
pub struct Medium {
    id: MediumId,
    bytes: Arc<[u8]>,
}

impl Medium {
    /// Copies the bytes, and works out their id.
    pub fn new(bytes: &[u8]) -> Self {
        Self {
            id: MediumId::of(bytes),
            bytes: bytes.into(),
        }
    }

    /// The sha256 of its bytes.
    pub fn id(&self) -> MediumId {
        self.id
    }

    /// Its contents.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}

/// The media within a machine's reach.
#[derive(Debug, Clone, Default)]
pub struct Media {
    /// Every copy of the museum has these, so a recording only names them.
    published: Vec<Medium>,
    /// A visitor's own, which travel inside a recording. They are in the order of their ids.
    pub(crate) brought: Vec<Medium>,
}

impl Media {
    /// These published media, and none of a visitor's own.
    pub fn new(published: impl IntoIterator<Item = Medium>) -> Self {
        Self {
            published: published.into_iter().collect(),
            brought: Vec::new(),
        }
    }

    /// The published media alone.
    pub fn published(&self) -> Self {
        Self::new(self.published.iter().cloned())
    }

    /// Adds one that anybody can fetch by its sha256, as from the shelf.
    pub fn publish(&mut self, medium: Medium) {
        self.brought.retain(|brought| brought.id != medium.id);
        if self.get(medium.id).is_none() {
            self.published.push(medium);
        }
    }

    /// Adds one of the visitor's own, unless it is here already, and gives its id.
    pub fn bring(&mut self, medium: Medium) -> MediumId {
        let id = medium.id;
        if self.get(id).is_none() {
            self.brought.insert(self.place_of(id), medium);
        }
        id
    }

    /// The published media, and then the visitor's own.
    pub fn all(&self) -> impl Iterator<Item = &Medium> {
        self.published.iter().chain(&self.brought)
    }

    /// The medium with this id, if it is here.
    pub fn get(&self, id: MediumId) -> Option<&Medium> {
        let brought = self.brought.get(self.place_of(id));
        self.published
            .iter()
            .chain(brought)
            .find(|medium| medium.id == id)
    }

    /// Where a medium with this id is, or would go, in `brought`.
    fn place_of(&self, id: MediumId) -> usize {
        self.brought.partition_point(|medium| medium.id.0 < id.0)
    }
}
