//! The player's place at an AGI game, and its verbs in the command language.
//!
//! An [`AgiConsole`] is driven through [`Console`], as any machine's is. As time passes it lets
//! the [`Walker`] steer ego, keeps the [`Diary`], and gathers the texts that come up on the display.

mod arguments;
mod places;
mod player;
mod verbs;
mod wait;

use crate::{
    diary::Diary,
    interpreter::{self, Agi},
    walker::Walker,
};
use afterglow_console::{Console, Files, Line, Outcome, State, Status};
use afterglow_machine::{Micros, Refusal, Session};
use alloc::{collections::VecDeque, string::String, vec::Vec};
use core::mem;

pub use arguments::{keys_of, time_of_day};
pub use places::{Names, Place};
pub use player::AgiConsole;
pub use wait::Wait;

/// Of texts that nobody has asked for, the latest so many are kept.
const MAX_UNREAD: usize = 1000;

impl Console for AgiConsole {
    type Machine = Agi;
    type Wait = Wait;

    const FORMS: &'static [&'static str] = verbs::FORMS;

    fn new(session: Session<Agi>) -> Self {
        Self {
            session,
            walker: Walker::default(),
            diary: Diary::default(),
            names: Names::default(),
            unannounced: VecDeque::new(),
            unread: VecDeque::new(),
            warning: None,
        }
    }

    fn session(&self) -> &Session<Agi> {
        &self.session
    }

    fn session_mut(&mut self) -> &mut Session<Agi> {
        &mut self.session
    }

    fn status(&self) -> Status {
        let agi = self.machine();
        Status {
            state: match agi.state() {
                interpreter::State::Running => State::Running,
                interpreter::State::Waiting => State::Waiting,
                interpreter::State::Ended | interpreter::State::Faulted(_) => State::Halted,
            },
            elapsed: agi.elapsed(),
            count: agi.cycles(),
        }
    }

    fn begin_verb(&mut self, line: &Line, files: &mut dyn Files) -> Result<Outcome<Wait>, Refusal> {
        verbs::begin(self, line, files)
    }

    fn pursue(&mut self, wait: &mut Wait, until: Micros) -> Result<bool, Refusal> {
        wait.pursue(self, until)
    }

    /// It also returns at the end of a cycle.
    fn run_slice(&mut self, until: Micros) {
        if let Some(input) = self.walker.steer(self.session.machine()) {
            let _ = self.session.input(input);
        }
        self.diary.run(&mut self.session, until);
        for text in self.session.machine_mut().output.texts.drain(..) {
            keep_unread(&mut self.unread, text.clone());
            keep_unread(&mut self.unannounced, text);
        }
    }

    /// The names stay, for the game may be the same.
    fn replace(&mut self, session: Session<Agi>) {
        let names = mem::take(&mut self.names);
        *self = Self::new(session);
        self.names = names;
    }

    /// The walker forgets where it was going.
    fn land(&mut self) {
        self.walker = Walker::default();
    }

    fn discard_output(agi: &mut Agi) {
        agi.output = Default::default();
    }

    fn take_warning(&mut self) -> Option<String> {
        self.warning.take().map(String::from)
    }
}

impl AgiConsole {
    /// The texts that have come up since they were last asked for, a line each.
    fn take_texts(&mut self) -> String {
        if self.unread.len() == MAX_UNREAD {
            self.warning = Some("only the last 1,000 texts were kept: ask for `typed` more often");
        }
        Vec::from(mem::take(&mut self.unread)).join("\n")
    }
}

fn keep_unread(texts: &mut VecDeque<String>, text: String) {
    if texts.len() == MAX_UNREAD {
        texts.pop_front();
    }
    texts.push_back(text);
}
