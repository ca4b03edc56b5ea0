//! What goes into the machine, and what comes out of it.

use super::state::{brief_text::BriefText, deeds::Deeds};
use crate::{keys::Key, reserved::var};
use afterglow_machine::{MediumId, Micros};
use alloc::{string::String, vec::Vec};
use serde::{Deserialize, Serialize};

/// Something that is done to the machine.
///
/// Stored in recordings: add variants at the end, and change none.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Input {
    /// Starts a game, with no saves.
    Insert(MediumId),
    /// Starts the game again, as if from DOS. Its saves stay.
    Reboot,
    /// Presses these keys, in order. They wait until the game takes them.
    Keys(Vec<Key>),
    /// A direction key has been let go, which matters only after `hold.key`.
    Release,
    /// Sets the time of day, in microseconds since midnight.
    Clock(Micros),
    /// Sets the random generator's state.
    Seed(u16),
    /// Chooses whether loading takes as long as it would from a floppy.
    Floppy(bool),
    /// Gives the variable with that number a value. In a game for AGI Mouse, v27 to v29 work the
    /// mouse.
    Variable(u8, u8),
    /// Sets or clears the flag with that number.
    Flag(u8, bool),
    /// Puts a save from an earlier visit in a slot, even another game's. No bytes empty the slot.
    Save(u8, Vec<u8>),
}

/// A button of the mouse, by the number that AGI Mouse reports.
#[derive(Clone, Copy)]
pub enum Button {
    /// Also a tap.
    Left = 1,
    /// The other one.
    Right = 2,
}

impl Input {
    /// A click for AGI Mouse, at a column of the picture and a row of the display.
    pub fn click(button: Button, x: u8, y: u8) -> [Self; 3] {
        [
            Self::Variable(var::MOUSE_BUTTON, button as u8),
            Self::Variable(var::MOUSE_X, x),
            Self::Variable(var::MOUSE_Y, y),
        ]
    }
}

/// Something to be heard. A [`crate::mixer::Mixer`] turns these into samples.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Signal {
    /// A write to the Tandy's chip.
    Chip(u8),
    /// What a PC's speaker would play instead: the first voice's divider, or nothing.
    Speaker(Option<u16>),
}

/// A signal, and when the interpreter gave it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TimedSignal {
    /// In emulated time.
    pub time: Micros,
    /// What is to be heard from then on.
    pub signal: Signal,
}

/// What has left the machine since the host last looked. The host clears each field that it uses.
/// It is in no snapshot.
#[derive(Debug, Clone, Default)]
pub struct Output {
    /// The host sets this if it wants `signals`.
    pub listening: bool,
    /// The sound, the oldest signal first.
    pub signals: Vec<TimedSignal>,
    /// New text on the display, for a screen reader or a transcript.
    pub texts: Vec<String>,
    /// The slots that the game has saved to.
    pub saved: Vec<u8>,
    /// The game ran `restart.game`, and it took effect.
    pub restarted: bool,
    /// A save was restored.
    pub restored: bool,
    /// The player chose to restore this slot, whose save is of another game or another build.
    pub foreign_save: Option<u8>,
    /// The display must be shown again.
    pub display_changed: bool,
    /// The host should leave the display as it is for so long, for its text to be read.
    pub reading_time: Micros,
    pub(super) brief_text: BriefText,
    pub(crate) deeds: Deeds,
}
