//! The command language: one line parser and one runner, for any machine. `docs/commands.md` is
//! the manual.
//!
//! A machine's crate implements [`Console`], which holds a session and adds the machine's own
//! verbs. The runner does those that every machine has: `status`, `checksum`, `record`, `echo` and
//! `help`.
//!
//! There are two ways to drive a console:
//!
//! - A terminal calls [`Console::execute`], which carries a line out to its end.
//! - A browser must not stand still, so it calls [`Console::begin`]. If the command lets time pass,
//!   that gives back a wait, which [`Console::pursue`] works off frame by frame.
//!
//! Either way the host lends its [`Files`], for the commands that take a FILE.
#![no_std]
#![warn(missing_docs)]

extern crate alloc;

mod common_verbs;
mod files;
mod line;
pub mod syntax;

use afterglow_machine::{Machine, Micros, Refusal, Session};
use alloc::string::String;

pub use afterglow_machine::State;
pub use files::{Artifact, Files, Picture};
pub use line::Line;

/// What `status` prints.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Status {
    /// What the machine is doing.
    pub state: State,
    /// For how long it has run.
    pub elapsed: Micros,
    /// How much it has done, in its own unit: instructions, cycles or games.
    pub count: u64,
}

/// How far a command has got without any time passing.
pub enum Outcome<Wait> {
    /// It has ended, and prints this: whole lines, or nothing.
    Done(String),
    /// Time must pass: see [`Console::pursue`].
    Waiting(Wait),
}

impl<Wait> Outcome<Wait> {
    /// It has ended, and prints nothing.
    pub fn silent() -> Self {
        Self::Done(String::new())
    }

    /// It has ended, and prints this text and a line end.
    pub fn printing(text: String) -> Self {
        Self::Done(text + "\n")
    }
}

/// The operator's place at a machine: a session, and the verbs that work it.
pub trait Console: Sized {
    /// The machine that it works.
    type Machine: Machine;

    /// What a command that lets time pass is waiting for.
    type Wait;

    /// How each of the machine's own verbs is written, such as `pen X Y, or pen off`.
    ///
    /// `help` prints these, and then those of the common verbs that are not among them.
    const FORMS: &'static [&'static str];

    /// Takes charge of a session.
    fn new(session: Session<Self::Machine>) -> Self;

    /// The machine, with the log of its inputs.
    fn session(&self) -> &Session<Self::Machine>;

    /// As [`Self::session`], to change.
    fn session_mut(&mut self) -> &mut Session<Self::Machine>;

    /// What the machine is doing.
    fn status(&self) -> Status;

    /// Begins one of the machine's own verbs. It answers any other line with [`Self::misuse`].
    fn begin_verb(
        &mut self,
        line: &Line,
        files: &mut dyn Files,
    ) -> Result<Outcome<Self::Wait>, Refusal>;

    /// Lets some time pass for a command, but not beyond `until`. Tells whether it has ended.
    fn pursue(&mut self, wait: &mut Self::Wait, until: Micros) -> Result<bool, Refusal>;

    /// Lets a little time pass with no command under way, but not beyond `until`.
    fn run_slice(&mut self, until: Micros) {
        self.session_mut().run(until);
    }

    /// Puts another session in this one's place.
    fn replace(&mut self, session: Session<Self::Machine>) {
        *self = Self::new(session);
    }

    /// Call it after [`Session::leap`], so that what the console holds fits the new time.
    fn land(&mut self) {}

    /// Drops what a machine has put out, for whoever runs a session with no console to gather it.
    fn discard_output(_: &mut Self::Machine) {}

    /// Advice about the last command, which was carried out all the same.
    fn take_warning(&mut self) -> Option<String> {
        None
    }

    /// The machine as it now is.
    fn machine(&self) -> &Self::Machine {
        self.session().machine()
    }

    /// The refusal for a line that fits no verb's form. It tells how to write that verb.
    fn misuse(line: &Line) -> Refusal {
        common_verbs::misuse(line, Self::FORMS)
    }

    /// Carries out as much of a command as takes no emulated time.
    fn begin(&mut self, line: &str, files: &mut dyn Files) -> Result<Outcome<Self::Wait>, Refusal> {
        common_verbs::begin(self, &Line::parse(line), files)
    }

    /// Carries out a command to its end, and gives what it prints.
    fn execute(&mut self, line: &str, files: &mut dyn Files) -> Result<String, Refusal> {
        common_verbs::execute(self, line, files)
    }
}
