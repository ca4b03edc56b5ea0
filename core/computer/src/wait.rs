//! The commands that let time pass, in a form that can be broken off and taken up again.

use crate::ComputerConsole;
use afterglow_console::Console;
use afterglow_devices::computer::{Breakpoint, Computer, Input, State};
use afterglow_machine::{Micros, Refusal, SECOND};
use alloc::format;

/// `step` gives up on an instruction that takes this long.
const STEP_PATIENCE: Micros = 10 * SECOND;
/// `run to` and `run points` give up after this long.
const RUN_PATIENCE: Micros = 600 * SECOND;

/// Each is the value to be reached, and not how much more is wanted.
#[derive(Clone, Copy)]
pub enum Goal {
    Time(Micros),
    Instructions(u64),
    Points(u64),
    Address(u32),
}

impl Goal {
    fn breakpoint(self) -> Breakpoint {
        match self {
            Self::Time(_) => Breakpoint::None,
            Self::Instructions(count) => Breakpoint::Instructions(count),
            Self::Points(count) => Breakpoint::Points(count),
            Self::Address(address) => Breakpoint::Address(address),
        }
    }

    fn is_step(self) -> bool {
        matches!(self, Self::Instructions(_))
    }

    fn patience(self) -> Micros {
        if self.is_step() {
            STEP_PATIENCE
        } else {
            RUN_PATIENCE
        }
    }
}

/// A `step` or a `run` that is under way.
pub struct Wait {
    goal: Goal,
    deadline: Micros,
    /// Time still passes for a machine that had halted before the command.
    began_halted: bool,
}

impl Wait {
    pub(crate) fn begin<C: Computer>(
        console: &mut ComputerConsole<C>,
        goal: Goal,
    ) -> Result<Self, Refusal> {
        if goal.is_step() {
            console.input(Input::Press(C::RESUME_KEY.into()))?;
        }
        let machine = console.machine();
        let deadline = match goal {
            Goal::Time(end) => end,
            _ => machine.now() + goal.patience(),
        };
        Ok(Self {
            goal,
            deadline,
            began_halted: machine.status().state == State::Halted,
        })
    }

    pub(crate) fn pursue<C: Computer>(
        &mut self,
        console: &mut ComputerConsole<C>,
        until: Micros,
    ) -> Result<bool, Refusal> {
        let breakpoint = self.goal.breakpoint();
        console.session.machine_mut().set_breakpoint(breakpoint);
        let mut ending = self.has_ended(console.machine());
        while ending == Ok(false) && console.machine().now() < until {
            let instructions_before = console.machine().status().instructions;
            console.run_slice(until.min(self.deadline));
            let machine = console.machine();
            if self.goal.is_step() && machine.status().instructions > instructions_before {
                self.deadline = machine.now() + STEP_PATIENCE;
            }
            ending = self.has_ended(machine);
        }
        let machine = console.session.machine_mut();
        machine.set_breakpoint(Breakpoint::None);
        if ending != Ok(false) && self.goal.is_step() {
            console.input(Input::Press("stop".into()))?;
        }
        ending
    }

    fn has_ended<C: Computer>(&self, machine: &C) -> Result<bool, Refusal> {
        let status = machine.status();
        let is_halted = status.state == State::Halted;
        let is_stopped = status.state == State::Stopped;
        let is_late = machine.now() >= self.deadline;
        let is_reached = match self.goal {
            Goal::Time(_) => return Ok(is_late || (is_halted && !self.began_halted)),
            Goal::Instructions(count) => status.instructions >= count || is_stopped,
            Goal::Points(count) => machine.peripherals().points() >= count,
            Goal::Address(address) => status.next_address == Some(address),
        };
        if is_reached || is_halted {
            return Ok(true);
        }
        if is_stopped {
            let key = C::RESUME_KEY;
            return Err(Refusal(format!(
                "the machine is stopped, so that will never happen: press {key} first"
            )));
        }
        if !is_late {
            return Ok(false);
        }
        let seconds = self.goal.patience() / SECOND;
        let cause = match status.state {
            _ if status.reading => "the reader is waiting for tape, so mount one",
            State::Waiting => "the machine is waiting for a device",
            _ => "the program did not get there",
        };
        Err(Refusal(format!(
            "gave up after {seconds} emulated seconds: {cause}"
        )))
    }
}
