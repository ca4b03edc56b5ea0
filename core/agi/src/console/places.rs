//! The places that `examine` and `deposit` take, and the names that a game's source gives them.

use super::arguments::byte;
use crate::interpreter::Agi;
use afterglow_machine::MediumId;
use alloc::{string::String, vec::Vec};

/// Something in the interpreter that can be examined.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    /// `v5`.
    Variable(u8),
    /// `f5`.
    Flag(u8),
    /// `s1`.
    String(u8),
    /// `i5`, which stands for that item's room.
    Item(u8),
    /// `o1`.
    Object(u8),
    /// `seed`, the generator's state.
    Seed,
}

impl Place {
    /// From the way that it is written.
    pub fn parse(text: &str) -> Option<Self> {
        if text == "seed" {
            return Some(Self::Seed);
        }
        let (letter, number) = text.split_at_checked(1)?;
        let number = byte(number).ok()?;
        match letter {
            "v" => Some(Self::Variable(number)),
            "f" => Some(Self::Flag(number)),
            "s" => Some(Self::String(number)),
            "i" => Some(Self::Item(number)),
            "o" => Some(Self::Object(number)),
            _ => None,
        }
    }

    /// What it holds, if that is one number.
    pub fn number(self, agi: &Agi) -> Option<u16> {
        match self {
            Self::Variable(number) => Some(agi.var(number).into()),
            Self::Flag(number) => Some(agi.flag(number).into()),
            Self::Item(number) => Some(agi.item_room(number).into()),
            Self::Seed => Some(agi.random().state),
            Self::String(_) | Self::Object(_) => None,
        }
    }
}

/// What one game's source calls its places.
#[derive(Default)]
pub struct Names {
    /// They mean nothing in any other.
    pub game: Option<MediumId>,
    /// Each name, with its place.
    pub places: Vec<(String, Place)>,
}

impl Names {
    /// The place that is written so, or that has this name in the game that is being played.
    pub fn find(&self, agi: &Agi, text: &str) -> Option<Place> {
        let named = self.places.iter().find(|(name, _)| name == text);
        match named {
            Some((_, place)) if agi.medium() == self.game => Some(*place),
            _ => Place::parse(text),
        }
    }
}
