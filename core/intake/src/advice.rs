//! Why a tape halts at once or waits for ever, and what would cure it.

use crate::trial::Trial;
use afterglow_devices::{
    computer::{Breakpoint, Computer, Input, State, Status},
    word::Word,
};
use afterglow_machine::{Media, SECOND};
use alloc::{format, string::String, vec, vec::Vec};

const IOT: Word = 0o72;
const NOP: Word = 0o760000;
/// `lch`, `dch`, `tad` and the special operate group.
const PDP1D_CODES: [Word; 4] = [0o12, 0o14, 0o36, 0o74];
const MOST_MEMORY: u32 = 65536;
/// A loop that only asks a device whether it is ready is no longer than this.
const LONGEST_POLL: u64 = 8;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Advice {
    pub cause: String,
    pub cure: Option<Cure>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Cure {
    /// Commands to give before the tape is loaded again.
    Refit {
        label: &'static str,
        commands: Vec<String>,
    },
    /// Commands to give once the machine has stuck.
    GoOn {
        label: &'static str,
        commands: Vec<String>,
    },
    AnotherTape,
}

/// Tries the tape on copies of a machine on which Read In has just been pressed.
/// Also gives the status by which the trouble is plain to see.
pub fn advise<C: Computer + Clone>(machine: &C) -> Option<(Advice, Status)> {
    let mut trial = Trial::of(machine.clone());
    let status = trial.machine.status();
    Some((judge(machine, &mut trial)?, status))
}

fn judge<C: Computer + Clone>(machine: &C, trial: &mut Trial<C>) -> Option<Advice> {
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
        let cause = "this program has read to the end of its tape, and waits for more".into();
        return Some(Advice {
            cause,
            cure: Some(Cure::AnotherTape),
        });
    }
    (status.state == State::Halted && !trial.has_written).then(|| plain_halt(&trial.machine))
}

fn register(machine: &impl Computer, name: &str) -> Word {
    machine.examine(name).unwrap_or(0)
}

/// The address of the instruction that halted or waits.
fn last_address(machine: &impl Computer) -> Word {
    let pc = register(machine, "pc");
    pc & !0o7777 | pc.wrapping_sub(1) & 0o7777
}

/// A PDP-1 instruction's code, without its indirect bit.
fn code_of(word: Word) -> Word {
    word >> 12 & 0o76
}

/// Finds an option with which the tape does better.
fn missing_option<C: Computer + Clone>(machine: &C, trial: &Trial<C>) -> Option<Advice> {
    let has_muldiv = register(machine, "muldiv") == 1;
    let (cause, label, command) = match has_muldiv {
        true => (
            "the multiply and divide steps",
            "Take out multiply and divide",
            "set muldiv off",
        ),
        false => (
            "automatic multiply and divide",
            "Fit multiply and divide",
            "set muldiv on",
        ),
    };
    let muldiv = ("muldiv", u32::from(!has_muldiv));
    let memory = ("memory", MOST_MEMORY);
    let more_memory = "set memory 65536";
    let both = format!("more memory, and {cause}");
    let refits = [
        (&[muldiv][..], cause, label, &[command][..]),
        (&[memory], "more memory", "Fit more memory", &[more_memory]),
        (
            &[muldiv, memory],
            &both,
            "Change both",
            &[command, more_memory],
        ),
    ];
    let better = refits
        .into_iter()
        .filter_map(|(options, need, label, commands)| {
            let other = Trial::of(refitted(machine, options)?);
            does_better(&other, trial).then_some((other.is_stuck(), need, label, commands))
        });
    // The least change that sets it running; or else the least that gets it further.
    let (_, need, label, commands) = better.min_by_key(|(is_stuck, ..)| *is_stuck)?;
    let symptom = match trial.machine.status().state {
        State::Halted => "halts at once",
        _ => "gets nowhere",
    };
    Some(Advice {
        cause: format!("this program {symptom}: it seems to need {need}"),
        cure: Some(Cure::Refit {
            label,
            commands: commands.iter().map(|&line| line.into()).collect(),
        }),
    })
}

fn refitted<C: Computer + Clone>(machine: &C, options: &[(&str, u32)]) -> Option<C> {
    let mut machine = machine.clone();
    for &(option, value) in options {
        machine
            .apply(
                &Input::Set {
                    option: option.into(),
                    value,
                },
                &Media::default(),
            )
            .ok()?;
    }
    Some(machine)
}

fn does_better<C: Computer>(other: &Trial<C>, trial: &Trial<C>) -> bool {
    let gets_further = match (trial.is_stuck(), other.is_stuck()) {
        (true, false) => true,
        (true, true) => {
            let is_elsewhere = last_address(&other.machine) != last_address(&trial.machine);
            // With the wrong kind of divide, a program that has done its work strays into a trap.
            is_elsewhere && !trial.has_written && is_trapped(&trial.machine)
        }
        (false, _) => false,
    };
    gets_further || (other.has_shown && !trial.has_shown)
}

/// Whether it has stopped in empty memory, or on the `hlt` that a `div` would have skipped.
fn is_trapped(machine: &impl Computer) -> bool {
    const DIV: Word = 0o56;
    let address = last_address(machine);
    let word_at = |address| machine.fetch(address).unwrap_or(0);
    let follows_divide = code_of(word_at(address.wrapping_sub(1))) == DIV;
    code_of(word_at(address)) == 0 || (follows_divide && register(machine, "muldiv") == 0)
}

fn is_for_missing_device(word: Word) -> bool {
    code_of(word) == IOT && !afterglow_pdp1::DEVICES.contains(&(word & 0o77))
}

/// Finds an instruction or a device that this PDP-1 lacks.
fn missing_part<C: Computer>(trial: &mut Trial<C>) -> Option<Advice> {
    if !trial.is_stuck() {
        return polls_missing_device(&mut trial.machine);
    }
    let address = last_address(&trial.machine);
    let word = trial.machine.fetch(address).unwrap_or(0);
    let cause = match code_of(word) {
        code if PDP1D_CODES.contains(&code) => format!(
            "this program halts at {address:o} on {word:06o}, an instruction of the later PDP-1D that is not fitted"
        ),
        _ if is_for_missing_device(word) => waits_for(word, address),
        0 => {
            let cause = format!(
                "this program runs into {address:o}, where there is no instruction. It may need another tape loaded first, or a start at another address"
            );
            return Some(Advice { cause, cure: None });
        }
        _ => return None,
    };
    let commands = vec![
        format!("deposit {address:o} {NOP:o}"),
        format!("deposit pc {address:o}"),
        "press continue".into(),
    ];
    Some(Advice {
        cause,
        cure: Some(Cure::GoOn {
            label: "Go on without it",
            commands,
        }),
    })
}

fn waits_for(word: Word, address: Word) -> String {
    format!(
        "this program waits at {address:o} for device {:02o}, which is not fitted",
        word & 0o77
    )
}

/// Follows a program that shows nothing once round its loop. The cure is to drop the jump back.
fn polls_missing_device<C: Computer>(machine: &mut C) -> Option<Advice> {
    let mut visited = Vec::new();
    for _ in 0..2 * LONGEST_POLL {
        machine.set_breakpoint(Breakpoint::Instructions(machine.status().instructions + 1));
        machine.run(machine.now() + SECOND);
        visited.push(machine.status().next_address?);
    }
    let (first, last) = (*visited.iter().min()?, *visited.iter().max()?);
    let words: Vec<Word> = (first..=last)
        .map_while(|address| machine.fetch(address).ok())
        .collect();
    if words.len() as u64 > LONGEST_POLL {
        return None;
    }
    let (address, word) = (first..)
        .zip(words)
        .find(|(_, word)| is_for_missing_device(*word))?;
    let commands = vec![format!("deposit {last:o} {NOP:o}")];
    let cure = Cure::GoOn {
        label: "Go on without it",
        commands,
    };
    Some(Advice {
        cause: waits_for(word, address),
        cure: Some(cure),
    })
}

fn plain_halt<C: Computer>(machine: &C) -> Advice {
    let address = last_address(machine);
    let cause = format!(
        "this program halts at {address:o}. It may have finished, or be waiting for you to set its switches"
    );
    let label = if C::RESUME_KEY == "restart" {
        "Restart"
    } else {
        "Continue"
    };
    let commands = vec![format!("press {}", C::RESUME_KEY)];
    Advice {
        cause,
        cure: Some(Cure::GoOn { label, commands }),
    }
}
