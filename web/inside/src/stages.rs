//! One instruction as a row of stages, each with a picture and a sentence.
//!
//! Every address and word in them is from a [`Trial`]: the machine itself has carried it out.

use crate::{
    diagram::{Diagram, Holder, Location, held},
    meaning::{self, Meaning},
    outcome::{Outcome, Transfer},
    program::Program,
    traffic::{Register, Traffic},
    trial::{Hindrance, Trial},
    twin::{Cycle, Twin},
    wording::number_and_name,
};
use afterglow_devices::computer::State;
use serde::Serialize;
use tsify::Tsify;

/// Of a longer chain of addresses, only the first links are stages.
const MOST_LINKS: usize = 3;

/// The register that chooses a word of memory, and that word. Both go by their boxes' names.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Tsify)]
pub struct Pointer {
    pub from: String,
    pub to: String,
}

/// The machine when one stage is over.
#[derive(Debug, Serialize, Tsify)]
pub struct Stage {
    /// Such as `Fetch`.
    pub name: &'static str,
    pub sentence: String,
    pub registers: Vec<Holder>,
    pub cells: Vec<Holder>,
    pub pointer: Option<Pointer>,
    /// In the order that they happen.
    pub transfers: Vec<Transfer>,
}

/// The next instruction.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Staging {
    /// The first is from before it begins. If there is no instruction, that is the only one.
    pub stages: Vec<Stage>,
    /// The time at which it ends, if it does.
    pub end: Option<u64>,
    /// The count of instructions then.
    pub count: u64,
    /// The key that would start the machine, if it is stopped or halted.
    pub resume_key: Option<&'static str>,
}

fn stage(
    name: &'static str,
    sentence: String,
    diagram: &Diagram,
    pointer: Option<(Register, u32)>,
    transfers: Vec<Transfer>,
) -> Stage {
    let pointer = pointer.map(|(register, address)| Pointer {
        from: Location::Register(register).name(),
        to: Location::Memory(address).name(),
    });
    Stage {
        name,
        sentence,
        registers: diagram.registers(),
        cells: diagram.cells(),
        pointer,
        transfers,
    }
}

fn at_rest<'a>(twin: &'a Twin, program: Option<&'a Program>) -> Diagram<'a> {
    let pc = held(twin, Register::Pc);
    Diagram {
        program,
        twin,
        pc,
        instruction: None,
        address: None,
        origin: pc,
        used: Vec::new(),
    }
}

impl Staging {
    pub fn of_next(present: &Twin, program: Option<&Program>) -> Self {
        let is_idle = matches!(present.status().state, State::Stopped | State::Halted);
        let mut staging = Self {
            stages: Vec::new(),
            end: None,
            count: present.status().instructions,
            resume_key: is_idle.then(|| present.resume_key()),
        };
        match Trial::of_next(present) {
            Ok(trial) => {
                staging.stages = stages_of(&trial, program);
                staging.end = trial.has_ended.then(|| trial.after.now());
                staging.count = trial.after.status().instructions;
            }
            Err(hindrance) => {
                let why = explain(hindrance).into();
                staging.stages = vec![stage(
                    "Ready",
                    why,
                    &at_rest(present, program),
                    None,
                    vec![],
                )];
            }
        }
        staging
    }
}

fn explain(hindrance: Hindrance) -> &'static str {
    match hindrance {
        Hindrance::NoProgram => {
            "The machine is taking its orders from the tape or the switches, and not from memory."
        }
        Hindrance::Waiting => {
            "The last instruction has not ended: it waits for a device, or goes round a ring of addresses."
        }
        Hindrance::PowerOff => "The power is off.",
    }
}

/// The cycles that touch memory. The TX-0 also reports the end of an instruction with no operand.
fn memory_cycles(trial: &Trial) -> Vec<(Cycle, u32)> {
    let touches_memory = |&(cycle, _): &(Cycle, u32)| match cycle {
        Cycle::Execute(word) => Traffic::of(trial.before.code(), word).has_operand(),
        _ => true,
    };
    trial
        .cycles
        .iter()
        .copied()
        .filter(touches_memory)
        .collect()
}

fn stages_of(trial: &Trial, program: Option<&Program>) -> Vec<Stage> {
    let Trial { before, after, .. } = trial;
    let cycles = memory_cycles(trial);
    let (operand, leading) = match cycles.split_last() {
        Some((&(Cycle::Execute(_), address), leading)) => (Some(address), leading),
        _ => (None, cycles.as_slice()),
    };
    let shown = &leading[..leading.len().min(1 + MOST_LINKS)];

    let mut diagram = at_rest(before, program);
    diagram.used = shown
        .iter()
        .skip(1)
        .chain(&cycles[leading.len()..])
        .copied()
        .collect();
    let mut stages = vec![ready(&diagram, trial.follows_break)];
    for (index, &(cycle, address)) in shown.iter().enumerate() {
        let next = cycles.get(index + 1).map(|&(_, address)| address);
        stages.push(match cycle {
            // With no cycle to come, the address is a jump's.
            Cycle::Defer => defer(
                &mut diagram,
                address,
                next.unwrap_or(held(after, Register::Pc)),
            ),
            _ => fetch(&mut diagram, cycle, address, next),
        });
    }

    let last_fetch = leading.iter().rfind(|&&(cycle, _)| cycle != Cycle::Defer);
    let instruction = before.word(last_fetch.map_or(diagram.origin, |&(_, address)| address));
    let is_by_address = operand.is_some() || matches!(leading.last(), Some((Cycle::Defer, _)));
    let outcome = Outcome {
        trial,
        program,
        instruction,
        operand,
        jumps_by: if is_by_address {
            Register::Address
        } else {
            Register::Instruction
        },
    };
    stages.push(execute(diagram, &outcome, leading.len() - shown.len()));
    stages
}

fn ready(diagram: &Diagram, follows_break: bool) -> Stage {
    let place = number_and_name(diagram.program, diagram.pc);
    let cause = match follows_break {
        true => "A device has broken in, and AC, PC and IO are put by in words 0 to 2. ",
        false => "",
    };
    let sentence = format!("{cause}PC holds {place}, so the word there is the next instruction.");
    stage(
        "Ready",
        sentence,
        diagram,
        Some((Register::Pc, diagram.pc)),
        vec![],
    )
}

/// `next` is the address that the instruction goes on to use, if any.
fn fetch(diagram: &mut Diagram, cycle: Cycle, address: u32, next: Option<u32>) -> Stage {
    let word = diagram.twin.word(address);
    let source = meaning::source(diagram.twin.code(), word, diagram.program);
    let (chooser, mut sentence) = if cycle == Cycle::Fetch {
        diagram.pc = diagram.twin.counter_after_fetch();
        let moved = format!("PC moves on to {:o}", diagram.pc);
        (
            Register::Pc,
            format!("The word at {address:o} is copied into the processor, and {moved}."),
        )
    } else {
        (
            Register::Address,
            format!("The xct brings the word at {address:o} in its own place."),
        )
    };
    sentence += &format!(" It says “{source}”.");
    diagram.instruction = Some(word);
    diagram.address = next;

    let instruction = Location::Register(Register::Instruction);
    let mut transfers = vec![Transfer::of_word(
        Location::Memory(address),
        instruction,
        word,
    )];
    if let Some(next) = next {
        sentence += &format!(" It needs the word at {next:o}.");
        transfers.push(Transfer::of_address(
            instruction,
            Location::Register(Register::Address),
            next,
        ));
    }
    stage(
        "Fetch",
        sentence,
        diagram,
        Some((chooser, address)),
        transfers,
    )
}

fn defer(diagram: &mut Diagram, address: u32, found: u32) -> Stage {
    diagram.address = Some(found);
    let [pointer, target] = [address, found].map(|each| number_and_name(diagram.program, each));
    let sentence = format!(
        "The i bit makes the address indirect: the word at {pointer} only says where to look. It says {target}."
    );
    let transfer = Transfer::of_address(
        Location::Memory(address),
        Location::Register(Register::Address),
        found,
    );
    stage(
        "Defer",
        sentence,
        diagram,
        Some((Register::Address, address)),
        vec![transfer],
    )
}

/// `unshown` is how many links of the chain had no stage.
fn execute<'a>(mut diagram: Diagram<'a>, outcome: &Outcome<'a>, unshown: usize) -> Stage {
    let trial = outcome.trial;
    let gist = Meaning::of(trial.before.code(), outcome.instruction, diagram.program).gist;
    if !trial.has_ended {
        let why = match unshown {
            0 => "The device does not answer, so the machine would go on waiting.",
            _ => "But the addresses lead on and on, so it never gets that far.",
        };
        return stage("Execute", format!("{gist} {why}"), &diagram, None, vec![]);
    }
    let mut told =
        Vec::from_iter((unshown > 0).then(|| format!("The chain has {unshown} more links.")));
    told.push(gist);
    told.extend(outcome.sentences());
    diagram.twin = &trial.after;
    diagram.pc = held(&trial.after, Register::Pc);
    diagram.instruction = Some(outcome.instruction);
    diagram.address = outcome.operand.or(diagram.address);
    let pointer = outcome.operand.map(|address| (Register::Address, address));
    stage(
        "Execute",
        told.join(" "),
        &diagram,
        pointer,
        outcome.transfers(),
    )
}
