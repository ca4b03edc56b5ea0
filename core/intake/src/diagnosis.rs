//! Runs a tape on trial, and looks for the reason if it gets nowhere.

use crate::{
    advice::{Advice, Cure},
    missing_option::missing_option,
    missing_part::missing_part,
    trial::Trial,
};
use afterglow_devices::computer::{Computer, State, Status};
use alloc::{format, vec};

/// What came of a trial that went badly.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Diagnosis {
    /// The cause and the cure.
    pub advice: Advice,
    /// How far the trial got. Once the real machine has got so far, the trouble is plain to see.
    pub status: Status,
}

/// Tries the tape on copies of a machine on which Read In has just been pressed.
/// Gives nothing if the program seems well.
pub fn advise<C: Computer + Clone>(machine: &C) -> Option<Diagnosis> {
    let mut trial = Trial::of(machine.clone());
    let status = trial.machine.status();
    let advice = diagnose(machine, &mut trial)?;
    Some(Diagnosis { advice, status })
}

fn diagnose<C: Computer + Clone>(machine: &C, trial: &mut Trial<C>) -> Option<Advice> {
    if trial.has_shown && !trial.is_stuck() {
        return None;
    }
    if machine.model() == "pdp1" {
        let advice = missing_option(machine, trial).or_else(|| missing_part(trial));
        if advice.is_some() {
            return advice;
        }
    }
    let status = trial.machine.status();
    if status.reading && trial.is_stuck() {
        return Some(Advice {
            cause: "this program has read to the end of its tape, and waits for more".into(),
            cure: Some(Cure::AnotherTape),
        });
    }
    if status.state == State::Halted && !trial.has_written {
        return Some(ordinary_halt(trial));
    }
    None
}

fn ordinary_halt<C: Computer>(trial: &Trial<C>) -> Advice {
    let address = trial.stuck_address();
    let cause = format!(
        "this program halts at {address:o}. It may have finished, or be waiting for you to set its switches"
    );
    let label = match C::RESUME_KEY {
        "restart" => "Restart",
        _ => "Continue",
    };
    let commands = vec![format!("press {}", C::RESUME_KEY)];
    Advice {
        cause,
        cure: Some(Cure::GoOn { label, commands }),
    }
}
