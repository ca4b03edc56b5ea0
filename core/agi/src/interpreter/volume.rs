//! What a game means by v23.
//!
//! To a Tandy it is an attenuation, and 15 is silence. A PC's speaker ignores it, so nobody noticed
//! that the fans' template took it for a volume: it starts at 15, and its `-` key counts down.

use super::{Agi, world::var};
use crate::{game::survey::Survey, keys::ENTER};
use afterglow_devices::sn76489::SILENT;
use afterglow_machine::{Micros, SECOND};

/// No game means to begin with this much attenuation, or more.
const INAUDIBLE: u8 = 14;
/// A first cycle that goes on longer has done its setting up.
const LONGEST_TRIAL: Micros = SECOND;

pub enum MeaningOfV23 {
    Attenuation,
    Volume,
    /// The game has the template, but took the variable for a free one.
    Nothing,
}

impl Agi {
    /// How far the game has turned its sound down, from 0 to 15.
    pub(super) fn added_attenuation(&self) -> u8 {
        let setting = self.world.vars[var::ATTENUATION].min(SILENT);
        match self
            .game
            .meaning_of_v23
            .get_or_init(|| self.find_meaning_of_v23())
        {
            MeaningOfV23::Attenuation => setting,
            MeaningOfV23::Volume => SILENT - setting,
            MeaningOfV23::Nothing => 0,
        }
    }

    fn find_meaning_of_v23(&self) -> MeaningOfV23 {
        if !self.starts_inaudible() {
            MeaningOfV23::Attenuation
        } else if Survey::of(&self.game).keeps_own_state_in_v23() {
            MeaningOfV23::Nothing
        } else {
            MeaningOfV23::Volume
        }
    }

    /// Tries the first cycle on a spare machine, so that no snapshot or save need hold the answer.
    fn starts_inaudible(&self) -> bool {
        let mut spare = Self {
            game: self.game.clone(),
            ..Self::default()
        };
        spare.boot();
        while spare.pace.cycles == 0 && spare.now < LONGEST_TRIAL {
            if spare.dialogue.is_some() {
                spare.keys.push_back(ENTER);
            }
            spare.run_until(spare.now + LONGEST_TRIAL / 20);
        }
        spare.world.vars[var::ATTENUATION] >= INAUDIBLE
    }
}
