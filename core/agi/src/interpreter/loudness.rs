//! How loud a note is: "Sound Resources and Playback", under "Four-channel command output".
//!
//! A note has an attenuation of its own, from 0 for the loudest to 15 for silence. Later versions
//! add an envelope, which lets it fade. The game adds v23.
//!
//! # What a game means by v23
//!
//! A PC's speaker ignores v23, so nobody noticed that the fans' template took it for a volume: it
//! starts at 15, and its `-` key counts down. On a Tandy such a game would be silent. How we tell
//! these games from the others is our own guess.

use super::{agi::Agi, state::playback::Sounding};
use crate::{game::MeaningOfV23, keys::ENTER, profile::Profile, reserved::var};
use afterglow_devices::sn76489::{NOISE, SILENT};
use afterglow_machine::{Micros, SECOND};
use alloc::rc::Rc;

/// What the envelope adds to the attenuation in each tick of a note. The last value lasts.
#[rustfmt::skip]
const ENVELOPE: [i8; 67] = [
    -2, -3, -2, -1, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2,
    2, 2, 3, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5,
    5, 6, 6, 6, 6, 6, 7, 7, 7, 7, 8, 8, 8, 8, 9, 9,
    9, 9, 10, 10, 10, 10, 11, 11, 11, 11, 11, 11, 12, 12, 12, 12,
    12, 12, 13,
];
/// On a Tandy, most versions hold back a note whose attenuation is below this.
const LOUD: u8 = 8;
const EARLY_HOLD_BACK: u8 = 3;
const LATER_HOLD_BACK: u8 = 2;

/// No game means to begin with this much attenuation, or more.
const INAUDIBLE: u8 = 14;
/// A first cycle that goes on longer than this has done its setting up.
const MAX_TRIAL_TIME: Micros = SECOND;
const TRIAL_STEP: Micros = MAX_TRIAL_TIME / 20;

fn envelope(age: u16) -> i8 {
    ENVELOPE[usize::from(age).min(ENVELOPE.len() - 1)]
}

fn held_back(attenuation: u8, amount: u8) -> u8 {
    if attenuation < LOUD {
        attenuation + amount
    } else {
        attenuation
    }
}

impl Agi {
    pub(super) fn attenuation_of(&self, voice: usize, sounding: Sounding) -> u8 {
        let own = sounding.note.attenuation;
        match self.game.profile() {
            Profile::V2089 | Profile::V2230 => held_back(own, EARLY_HOLD_BACK),
            Profile::V2272 => self.with_v23(held_back(own, EARLY_HOLD_BACK)),
            Profile::V2411 | Profile::V2440 => self.with_v23(own),
            _ if voice == NOISE => held_back(self.with_v23(own), LATER_HOLD_BACK),
            _ => {
                let faded = own.saturating_add_signed(envelope(sounding.age));
                held_back(self.with_v23(faded), LATER_HOLD_BACK)
            }
        }
    }

    /// Adds however far the game has turned its sound down.
    fn with_v23(&self, attenuation: u8) -> u8 {
        let setting = self.world.vars[var::ATTENUATION].min(SILENT);
        let meaning = self
            .game
            .meaning_of_v23
            .get_or_init(|| self.find_meaning_of_v23());
        let added = match meaning {
            MeaningOfV23::Attenuation => setting,
            MeaningOfV23::Volume => SILENT - setting,
            MeaningOfV23::Nothing => 0,
        };
        (attenuation + added).min(SILENT)
    }

    fn find_meaning_of_v23(&self) -> MeaningOfV23 {
        if !self.starts_inaudible() {
            MeaningOfV23::Attenuation
        } else if self.game.survey().keeps_own_state_in_v23() {
            MeaningOfV23::Nothing
        } else {
            MeaningOfV23::Volume
        }
    }

    /// Tries the first cycle on a spare machine, so that no snapshot or save need hold the answer.
    fn starts_inaudible(&self) -> bool {
        let mut spare = Self {
            game: Rc::clone(&self.game),
            ..Self::default()
        };
        spare.boot();
        while spare.timing.cycles == 0 && spare.now < MAX_TRIAL_TIME {
            if spare.dialogue.is_some() {
                spare.keys.push_back(ENTER);
            }
            spare.run_until(spare.now + TRIAL_STEP);
        }
        spare.world.vars[var::ATTENUATION] >= INAUDIBLE
    }
}
