//! Version 2 of the snapshot and of the saved game: version 1, and then the state of the fan
//! patches.

use super::v1;
use afterglow_machine::format::Version;
use serde::{Deserialize, Serialize};

/// What AGIPAL and AGI256 add to a world.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Looks {
    pub palette: Option<u8>,
    pub colours: Option<v1::Runs>,
}

impl Looks {
    fn are_plain(&self) -> bool {
        self.palette.is_none() && self.colours.is_none()
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct Snapshot {
    pub first: v1::Snapshot,
    pub looks: Looks,
    /// AGI Mouse's button, column and row.
    pub mouse: [u8; 3],
}

impl Version for Snapshot {
    type Previous = v1::Snapshot;

    fn from_previous(first: v1::Snapshot) -> Self {
        Self {
            first,
            looks: Looks::default(),
            mouse: [0; 3],
        }
    }

    fn to_previous(&self) -> Option<v1::Snapshot> {
        let uses_no_patch = self.looks.are_plain() && self.mouse == [0; 3];
        uses_no_patch.then(|| self.first.clone())
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct Save {
    pub first: v1::Save,
    pub looks: Looks,
}

impl Version for Save {
    type Previous = v1::Save;

    fn from_previous(first: v1::Save) -> Self {
        Self {
            first,
            looks: Looks::default(),
        }
    }

    fn to_previous(&self) -> Option<v1::Save> {
        self.looks.are_plain().then(|| self.first.clone())
    }
}
