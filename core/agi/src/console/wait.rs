//! The commands that let time pass, in a form that can be broken off and taken up again.

use super::player::AgiConsole;
use crate::interpreter::State;
use afterglow_console::Console;
use afterglow_machine::{Machine, Micros, Refusal, SECOND};
use alloc::format;

/// A command gives up on a goal that it has not reached in this long.
pub const PATIENCE: Micros = 600 * SECOND;
/// The goal is looked for at least this often.
const SLICE: Micros = SECOND / 10;
/// The variable that holds the room's number.
const ROOM: u8 = 0;

#[derive(Clone, Copy)]
pub enum Goal {
    /// The deadline itself.
    Time,
    /// The count of cycles has reached this.
    Cycles(u64),
    Room(u8),
    /// The walker has got there.
    Arrival,
}

/// A `step`, a `run` or a `walk` that is under way.
pub struct Wait {
    pub(super) goal: Goal,
    pub(super) deadline: Micros,
}

impl Wait {
    pub(super) fn pursue(&self, console: &mut AgiConsole, until: Micros) -> Result<bool, Refusal> {
        while !self.has_ended(console)? {
            let now = console.machine().now();
            if now >= until {
                return Ok(false);
            }
            console.run_slice(until.min(self.deadline).min(now + SLICE));
        }
        Ok(true)
    }

    fn has_ended(&self, console: &AgiConsole) -> Result<bool, Refusal> {
        let agi = console.machine();
        let is_late = agi.now() >= self.deadline;
        let wants_key = agi.state() == State::Waiting && !agi.has_keys_waiting();
        let is_reached = match self.goal {
            Goal::Time => is_late,
            Goal::Cycles(count) => agi.cycles() >= count || wants_key,
            Goal::Room(room) => agi.var(ROOM) == room,
            Goal::Arrival => (!console.walker.has_goal() && !agi.has_keys_waiting()) || wants_key,
        };
        match agi.state() {
            State::Faulted(message) => Err(Refusal(format!("the game has stopped at {message}"))),
            State::Ended if agi.medium().is_none() => {
                Err(Refusal("there is no game: mount one".into()))
            }
            State::Ended => Ok(true),
            _ if is_late && !is_reached => Err(Refusal(
                "gave up after 600 emulated seconds: the game did not get there".into(),
            )),
            _ => Ok(is_reached),
        }
    }
}
