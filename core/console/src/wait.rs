//! The commands that let time pass, in a form that can be broken off and taken up again.

use crate::{Console, Outcome};
use afterglow_devices::computer::{Breakpoint, Computer, Input, State};
use afterglow_machine::{Micros, Refusal, SECOND};
use alloc::format;

const STEP_PATIENCE: Micros = 10 * SECOND;
const RUN_PATIENCE: Micros = 600 * SECOND;

#[derive(Clone, Copy)]
pub(crate) enum Goal {
    Time(Micros),
    Instructions(u64),
    Points(u64),
    Address(u32),
}

pub struct Wait {
    goal: Goal,
    deadline: Micros,
    /// Time still passes for a machine that had halted before the command.
    began_halted: bool,
}

impl<C: Computer> Console<C> {
    pub(crate) fn wait_for(&mut self, goal: Goal) -> Result<Outcome, Refusal> {
        let now = self.machine().now();
        let deadline = match goal {
            Goal::Time(end) => end,
            Goal::Instructions(_) => {
                self.input(Input::Press(C::RESUME_KEY.into()))?;
                now + STEP_PATIENCE
            }
            Goal::Points(_) | Goal::Address(_) => now + RUN_PATIENCE,
        };
        let began_halted = self.machine().status().state == State::Halted;
        Ok(Outcome::Waiting(Wait {
            goal,
            deadline,
            began_halted,
        }))
    }

    /// Lets time pass for a command, but not beyond `until`. Tells whether the command has ended.
    pub fn pursue(&mut self, wait: &mut Wait, until: Micros) -> Result<bool, Refusal> {
        let breakpoint = match wait.goal {
            Goal::Time(_) => Breakpoint::None,
            Goal::Instructions(count) => Breakpoint::Instructions(count),
            Goal::Points(count) => Breakpoint::Points(count),
            Goal::Address(address) => Breakpoint::Address(address),
        };
        self.session.machine_mut().set_breakpoint(breakpoint);
        let mut ended = self.has_ended(wait);
        while ended == Ok(false) && self.machine().now() < until {
            let before = self.machine().status().instructions;
            self.run_slice(until.min(wait.deadline));
            if matches!(wait.goal, Goal::Instructions(_))
                && self.machine().status().instructions > before
            {
                wait.deadline = self.machine().now() + STEP_PATIENCE;
            }
            ended = self.has_ended(wait);
        }
        self.session.machine_mut().set_breakpoint(Breakpoint::None);
        if ended != Ok(false) && matches!(wait.goal, Goal::Instructions(_)) {
            self.input(Input::Press("stop".into()))?;
        }
        ended
    }

    fn has_ended(&self, wait: &Wait) -> Result<bool, Refusal> {
        let machine = self.machine();
        let status = machine.status();
        let (halted, stopped) = (
            status.state == State::Halted,
            status.state == State::Stopped,
        );
        let late = machine.now() >= wait.deadline;
        let reached = match wait.goal {
            Goal::Time(_) => return Ok(late || (halted && !wait.began_halted)),
            Goal::Instructions(count) => status.instructions >= count || stopped,
            Goal::Points(count) => machine.peripherals().points() >= count,
            Goal::Address(address) => status.next_address == Some(address),
        };
        if reached || halted {
            return Ok(true);
        }
        if stopped {
            let key = C::RESUME_KEY;
            return Err(Refusal(format!(
                "the machine is stopped, so that will never happen: press {key} first"
            )));
        }
        if !late {
            return Ok(false);
        }
        let seconds = if matches!(wait.goal, Goal::Instructions(_)) {
            STEP_PATIENCE
        } else {
            RUN_PATIENCE
        } / SECOND;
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
