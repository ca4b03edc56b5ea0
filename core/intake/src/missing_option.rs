//! Finds an option with which a PDP-1 tape does better, by trying it again with each.

use crate::{
    advice::{Advice, Cure},
    trial::Trial,
};
use afterglow_devices::computer::{Computer, Input, State};
use afterglow_machine::Media;
use afterglow_pdp1::order_code::{DIS, code_of};
use alloc::{format, string::String, vec, vec::Vec};

const MOST_MEMORY: u32 = 65536;

/// A change to the machine's options.
struct Refit {
    /// What the program seems to need, if this helps.
    need: String,
    label: &'static str,
    /// The change as inputs for a trial, and as console commands for the host.
    inputs: Vec<Input>,
    commands: Vec<String>,
}

fn set(option: &str, value: u32) -> Input {
    Input::Set {
        option: option.into(),
        value,
    }
}

impl Refit {
    fn other_arithmetic(machine: &impl Computer) -> Self {
        if has_muldiv(machine) {
            Self {
                need: "the multiply and divide steps".into(),
                label: "Take out multiply and divide",
                inputs: vec![set("muldiv", 0)],
                commands: vec!["set muldiv off".into()],
            }
        } else {
            Self {
                need: "automatic multiply and divide".into(),
                label: "Fit multiply and divide",
                inputs: vec![set("muldiv", 1)],
                commands: vec!["set muldiv on".into()],
            }
        }
    }

    fn more_memory() -> Self {
        Self {
            need: "more memory".into(),
            label: "Fit more memory",
            inputs: vec![set("memory", MOST_MEMORY)],
            commands: vec![format!("set memory {MOST_MEMORY}")],
        }
    }

    fn both(machine: &impl Computer) -> Self {
        let memory = Self::more_memory();
        let mut both = Self::other_arithmetic(machine);
        both.need = format!("{}, and {}", memory.need, both.need);
        both.label = "Change both";
        both.inputs.extend(memory.inputs);
        both.commands.extend(memory.commands);
        both
    }

    /// A trial on a copy of the machine that has this change.
    fn try_on<C: Computer + Clone>(&self, machine: &C) -> Option<Trial<C>> {
        let mut machine = machine.clone();
        for input in &self.inputs {
            machine.apply(input, &Media::default()).ok()?;
        }
        Some(Trial::of(machine))
    }
}

/// `machine` has just begun to read the tape, and `trial` is what came of that.
pub fn missing_option<C: Computer + Clone>(machine: &C, trial: &Trial<C>) -> Option<Advice> {
    let refit = best_refit(machine, trial)?;
    let symptom = match trial.machine.status().state {
        State::Halted => "halts at once",
        _ => "gets nowhere",
    };
    Some(Advice {
        cause: format!("this program {symptom}: it seems to need {}", refit.need),
        cure: Some(Cure::Refit {
            label: refit.label,
            commands: refit.commands,
        }),
    })
}

/// The least change that sets it running; or else the least that gets it further.
fn best_refit<C: Computer + Clone>(machine: &C, trial: &Trial<C>) -> Option<Refit> {
    let mut gets_further = None;
    for refit in [
        Refit::other_arithmetic(machine),
        Refit::more_memory(),
        Refit::both(machine),
    ] {
        let Some(other) = refit.try_on(machine) else {
            continue;
        };
        if !does_better(&other, trial) {
            continue;
        }
        if !other.is_stuck() {
            return Some(refit);
        }
        gets_further.get_or_insert(refit);
    }
    gets_further
}

fn does_better<C: Computer>(other: &Trial<C>, trial: &Trial<C>) -> bool {
    if other.has_shown && !trial.has_shown {
        return true;
    }
    if !trial.is_stuck() {
        return false;
    }
    if !other.is_stuck() {
        return true;
    }
    // Both stick. With the wrong kind of divide, a program strays into a trap before its own end.
    let is_elsewhere = other.stuck_address() != trial.stuck_address();
    is_elsewhere && !trial.has_written && is_trapped(trial)
}

/// Whether it has stopped in empty memory, or on the `hlt` that a `div` would have skipped.
fn is_trapped<C: Computer>(trial: &Trial<C>) -> bool {
    let address = trial.stuck_address();
    let is_in_empty_memory = code_of(trial.word_at(address)) == 0;
    let follows_divide = code_of(trial.word_at(address.wrapping_sub(1))) == DIS;
    is_in_empty_memory || (follows_divide && !has_muldiv(&trial.machine))
}

fn has_muldiv(machine: &impl Computer) -> bool {
    machine.examine("muldiv") == Ok(1)
}
