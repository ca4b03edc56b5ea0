//! The operator's place at the matchboxes, and MENACE's verbs in the command language.
//!
//! A [`MenaceConsole`] is driven through [`Console`], as any machine's is.
#![warn(missing_docs)]

mod verbs;

use crate::{Menace, Stage};
use afterglow_console::{Console, Files, Line, Outcome, State, Status};
use afterglow_machine::{Machine, Micros, Refusal, Session};

/// At most so many beats pass in one call, so that the host can look at its clock.
const SLICE_BEATS: Micros = 20_000;

/// What a `step` or a `run` is waiting for.
pub enum Wait {
    /// This time.
    Until(Micros),
    /// So many more moves, or until it rests.
    Moves(u64),
    /// The end of all the games that it has been asked to play.
    Rest,
}

/// MENACE needs nothing beside its session.
pub struct MenaceConsole {
    /// The matchboxes, with the log of their inputs.
    pub session: Session<Menace>,
}

impl Console for MenaceConsole {
    type Machine = Menace;
    type Wait = Wait;

    const FORMS: &'static [&'static str] = verbs::FORMS;

    fn new(session: Session<Menace>) -> Self {
        Self { session }
    }

    fn session(&self) -> &Session<Menace> {
        &self.session
    }

    fn session_mut(&mut self) -> &mut Session<Menace> {
        &mut self.session
    }

    fn status(&self) -> Status {
        let menace = self.machine();
        Status {
            state: match menace.game().stage {
                Stage::Asking => State::Waiting,
                _ if !menace.is_resting() => State::Running,
                _ if menace.has_died() => State::Halted,
                _ => State::Stopped,
            },
            elapsed: menace.now(),
            count: menace.ledger().len() as u64,
        }
    }

    fn begin_verb(&mut self, line: &Line, _: &mut dyn Files) -> Result<Outcome<Wait>, Refusal> {
        verbs::begin(self, line)
    }

    fn pursue(&mut self, wait: &mut Wait, until: Micros) -> Result<bool, Refusal> {
        let menace = self.machine();
        let next_stage = menace.game().due.max(menace.now()) + 1;
        match wait {
            Wait::Until(time) if menace.now() >= *time => return Ok(true),
            Wait::Until(time) => self.run_slice(until.min(*time)),
            Wait::Moves(0) => return Ok(true),
            _ if menace.is_resting() => return Ok(true),
            _ if until < next_stage => self.session.run(until),
            Wait::Moves(moves) => {
                self.session.run(next_stage);
                if self.machine().game().stage == Stage::Marked {
                    *moves -= 1;
                }
            }
            Wait::Rest => self.session.run(next_stage),
        }
        Ok(false)
    }

    fn run_slice(&mut self, until: Micros) {
        let menace = self.machine();
        if menace.now() >= until {
            return;
        }
        let slice_end = if menace.is_resting() {
            until
        } else {
            menace.now() + SLICE_BEATS * menace.beat()
        };
        self.session.run(until.min(slice_end));
    }
}
