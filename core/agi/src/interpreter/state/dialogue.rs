//! Whatever holds the game up until the player answers, or until a time has come.

use super::display::{Colours, TextPosition};
use afterglow_machine::Micros;
use alloc::vec::Vec;

/// While one is open, no logic runs and no object moves.
#[derive(Clone)]
pub(crate) enum Dialogue {
    /// A message, which Enter or Esc closes.
    Window {
        closes_at: Option<Micros>,
        outcome: Outcome,
    },
    /// `shake.screen`, which takes no keys.
    Shake {
        until: Micros,
    },
    Prompt(Prompt),
    /// `chosen` counts among the items that are carried.
    Inventory {
        chosen: u8,
    },
    Menu,
    /// The list of saves, with the slot that is marked.
    Slots {
        is_saving: bool,
        chosen: u8,
    },
}

/// What Enter does to a window, apart from closing it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outcome {
    Nothing,
    /// The game's clock, which was stopped, goes on.
    Resume,
    Restart,
    Quit,
}

/// A line of text that is being typed in answer to a question.
#[derive(Clone)]
pub(crate) struct Prompt {
    pub purpose: Purpose,
    pub text: Vec<u8>,
    pub max_length: u8,
    pub position: TextPosition,
    pub colours: Colours,
}

/// Where a prompt's answer goes.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    /// Into the string with this number.
    String(u8),
    /// Into the variable with this number.
    Number(u8),
    /// It names a save in this slot.
    NameOfSave(u8),
}

impl Dialogue {
    /// Whether the game's clock, in v11 to v14, stands still while it is open.
    pub fn stops_clock(&self) -> bool {
        match self {
            Self::Window { outcome, .. } => *outcome != Outcome::Nothing,
            Self::Shake { .. } | Self::Prompt(_) => false,
            Self::Inventory { .. } | Self::Menu | Self::Slots { .. } => true,
        }
    }

    pub fn takes_keys(&self) -> bool {
        !matches!(self, Self::Shake { .. })
    }

    /// When it ends by itself, if it does.
    pub fn ends_at(&self) -> Option<Micros> {
        match self {
            Self::Shake { until } => Some(*until),
            Self::Window { closes_at, .. } => *closes_at,
            _ => None,
        }
    }
}
