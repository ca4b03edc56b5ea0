//! Carries the next instruction out on a twin, and keeps what was seen.

use crate::twin::{Cycle, Twin};
use afterglow_devices::{
    computer::{Input, State},
    peripherals::Output,
};
use afterglow_machine::{Media, Micros, SECOND};

/// An instruction that takes longer than this is waiting for something that will not come.
const PATIENCE: Micros = 10 * SECOND;
/// An instruction of more cycles than this is taken for an endless chain of addresses.
const MOST_CYCLES: usize = 256;

/// Why there is no instruction to show.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hindrance {
    /// The machine's orders come from its tape or its switches, and not from memory.
    NoProgram,
    /// The last instruction never ends.
    Waiting,
    PowerOff,
}

pub struct Trial {
    /// The machine just before the fetch.
    pub before: Twin,
    /// Each memory cycle, with its address. The first is the fetch.
    pub cycles: Vec<(Cycle, u32)>,
    /// The machine at the instruction's end, or when patience ran out.
    pub after: Twin,
    pub has_ended: bool,
    /// A sequence break came first.
    pub follows_break: bool,
    pub output: Output,
}

/// Runs a twin until its instruction ends or a sequence break is taken. Tells whether either was.
fn run_one(twin: &mut Twin, cycles: &mut Vec<(Cycle, u32)>) -> Result<bool, Hindrance> {
    let count = twin.status().instructions;
    let deadline = twin.now() + PATIENCE;
    while twin.now() < deadline && cycles.len() < MOST_CYCLES {
        // As the operator would, and again after each cycle if a switch stops it there.
        if matches!(twin.status().state, State::Stopped | State::Halted) {
            let resume = Input::Press(twin.resume_key().into());
            twin.apply(&resume, &Media::default())
                .map_err(|_| Hindrance::PowerOff)?;
        }
        twin.run_watched(deadline, |cycle, address| cycles.push((cycle, address)));
        if twin.status().instructions > count || is_break(cycles) {
            return Ok(true);
        }
    }
    Ok(false)
}

fn is_break(cycles: &[(Cycle, u32)]) -> bool {
    matches!(cycles.first(), Some((Cycle::Store, _)))
}

impl Trial {
    /// An instruction that is under way is finished first.
    pub fn of_next(present: &Twin) -> Result<Self, Hindrance> {
        if ["read-in", "test"]
            .into_iter()
            .any(|lamp| present.register(lamp) == Some(1))
        {
            return Err(Hindrance::NoProgram);
        }
        let mut twin = present.clone();
        if twin.status().next_address.is_none() && !run_one(&mut twin, &mut Vec::new())? {
            return Err(Hindrance::Waiting);
        }
        let trial = Self::from(twin)?;
        if !is_break(&trial.cycles) {
            return Ok(trial);
        }
        Ok(Self {
            follows_break: true,
            ..Self::from(trial.after)?
        })
    }

    fn from(before: Twin) -> Result<Self, Hindrance> {
        let mut after = before.clone();
        let mut cycles = Vec::new();
        after.take_output();
        let has_ended = run_one(&mut after, &mut cycles)?;
        Ok(Self {
            output: after.take_output(),
            before,
            cycles,
            after,
            has_ended,
            follows_break: false,
        })
    }
}
