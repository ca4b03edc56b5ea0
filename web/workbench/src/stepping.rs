//! Moves a replay on: flat out, or an instruction at a time.

use afterglow_devices::{
    computer::{Breakpoint, Computer, State},
    scope::Flash,
};
use afterglow_machine::{Micros, SECOND, Session};
use std::ops::{ControlFlow, Range};

/// One instruction's time, or as much of it as lay between two inputs.
pub struct Stretch<'a> {
    /// Of the instruction. There is none while the machine stands still, or is reading a tape in.
    pub address: Option<u32>,
    /// How long it took.
    pub time: Micros,
    /// The points that it lit.
    pub flashes: &'a [Flash],
}

/// The time at which the session's recording ends.
pub fn end_of<C: Computer>(session: &Session<C>) -> Micros {
    session.span().end
}

/// Lets time pass until `until`, or until the count of instructions comes to `count`.
pub fn run_to_count<C: Computer>(session: &mut Session<C>, count: u64, until: Micros) {
    let breakpoint = Breakpoint::Instructions(count);
    session.machine_mut().set_breakpoint(breakpoint);
    while session.machine().now() < until && session.machine().status().instructions < count {
        // Nobody takes the output, so it is thrown away every second.
        session.machine_mut().peripherals_mut().output = Default::default();
        session.run(until.min(session.machine().now() + SECOND));
    }
}

/// Lets time pass until `until`.
pub fn run_to_time<C: Computer>(session: &mut Session<C>, until: Micros) {
    run_to_count(session, u64::MAX, until);
}

/// Shows `visit` each stretch within `times`, with the machine after it, until it breaks off.
pub fn follow<C: Computer, T>(
    session: &mut Session<C>,
    times: Range<Micros>,
    mut visit: impl FnMut(&C, Stretch) -> ControlFlow<T>,
) -> Option<T> {
    run_to_time(session, times.start);
    let mut address = None;
    while session.machine().now() < times.end {
        let machine = session.machine_mut();
        let began = machine.now();
        let before = machine.status();
        // An instruction that an input has interrupted is still the last one that began.
        address = before.next_address.or(address);
        machine.set_breakpoint(Breakpoint::Instructions(before.instructions + 1));
        machine.peripherals_mut().output.flashes.clear();
        session.run(times.end);

        let machine = session.machine();
        let was_running = matches!(before.state, State::Running | State::Waiting);
        let stretch = Stretch {
            address: address.filter(|_| was_running),
            time: machine.now() - began,
            flashes: &machine.peripherals().output.flashes,
        };
        if let ControlFlow::Break(found) = visit(machine, stretch) {
            return Some(found);
        }
    }
    None
}
