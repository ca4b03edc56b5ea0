//! The debugger's questions. It stops a machine by finding a time, to which the page then goes.

use crate::stepping::{end_of, follow, run_to_count, run_to_time};
use afterglow_devices::computer::Computer;
use afterglow_machine::{Micros, SECOND, Session};
use serde::Serialize;
use std::ops::ControlFlow;
use tsify::Tsify;

/// Every register that any computer has, with the fewest octal digits that it is written in.
const REGISTERS: [(&str, u8); 7] = [
    ("pc", 4),
    ("ac", 6),
    ("io", 6),
    ("lr", 6),
    ("xr", 6),
    ("ov", 1),
    ("pf", 1),
];

/// A step that takes longer than this is waiting for something that will not come.
const LONGEST_STEP: Micros = 10 * SECOND;

/// One of the processor's registers.
#[derive(Serialize, Tsify)]
pub struct Register {
    name: &'static str,
    word: u32,
    /// The fewest octal digits that it is written in.
    digits: u8,
}

/// All that the workbench shows of a machine at one instant.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Look {
    model: &'static str,
    /// Such as `running` or `halted`.
    state: &'static str,
    /// A tape is going in.
    is_reading: bool,
    /// How many have been carried out.
    instructions: u64,
    /// Where the next instruction is, unless one is under way or a tape is being read in.
    next_address: Option<u32>,
    program_counter: u32,
    registers: Vec<Register>,
    memory: Vec<u32>,
}

/// A breakpoint that was reached, or a watched word that changed.
#[derive(Serialize, Tsify)]
pub struct Hit {
    time: u64,
    /// The address of the watched word, if it was one.
    changed: Option<u32>,
}

fn run_to_end<C: Computer>(session: &mut Session<C>) {
    let end = end_of(session);
    run_to_time(session, end);
}

/// The machine at the recording's end.
pub fn look<C: Computer>(mut session: Session<C>) -> Look {
    run_to_end(&mut session);
    let machine = session.machine();
    let status = machine.status();
    let registers = REGISTERS.into_iter().filter_map(|(name, digits)| {
        let word = machine.examine(name).ok()?;
        Some(Register { name, word, digits })
    });
    let memory = (0..).map_while(|address| machine.fetch(address).ok());
    Look {
        model: machine.model(),
        state: status.state.name(),
        is_reading: status.reading && !machine.peripherals().reader.unread().is_empty(),
        instructions: status.instructions,
        next_address: status.next_address,
        program_counter: machine.examine("pc").unwrap_or_default(),
        registers: registers.collect(),
        memory: memory.collect(),
    }
}

/// When the count of instructions comes to `count`, if it does so by `until`.
fn time_of_count<C: Computer>(
    mut session: Session<C>,
    count: u64,
    until: Micros,
) -> Option<Micros> {
    run_to_count(&mut session, count, until);
    let machine = session.machine();
    (machine.status().instructions == count).then(|| machine.now())
}

/// When the instruction after the recording's end will have ended.
pub fn next_step<C: Computer>(mut session: Session<C>) -> Option<Micros> {
    run_to_end(&mut session);
    let count = session.machine().status().instructions + 1;
    let until = session.machine().now() + LONGEST_STEP;
    time_of_count(session, count, until)
}

/// When the count of instructions came to `count`, if that is within the recording.
pub fn time_of_step<C: Computer>(session: Session<C>, count: u64) -> Option<Micros> {
    if session.machine().status().instructions >= count {
        return None;
    }
    let end = end_of(&session);
    time_of_count(session, count, end)
}

/// The first stop that is met after `from`.
pub fn first_hit<C: Computer>(
    mut session: Session<C>,
    from: Micros,
    breakpoints: &[u32],
    watched: &[u32],
) -> Option<Hit> {
    run_to_time(&mut session, from);
    let word_at = |machine: &C, address: u32| machine.fetch(address).ok();
    let words_before: Vec<_> = watched
        .iter()
        .map(|&address| word_at(session.machine(), address))
        .collect();
    let end = end_of(&session);
    follow(&mut session, from..end, |machine, stretch| {
        let changed = watched
            .iter()
            .zip(&words_before)
            .find(|&(&address, &before)| word_at(machine, address) != before)
            .map(|(&address, _)| address);
        let next = machine.status().next_address;
        let has_run = stretch.address.is_some();
        let is_at_breakpoint = has_run && next.is_some_and(|next| breakpoints.contains(&next));
        if changed.is_none() && !is_at_breakpoint {
            return ControlFlow::Continue(());
        }
        let time = machine.now();
        ControlFlow::Break(Hit { time, changed })
    })
}
