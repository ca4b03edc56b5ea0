//! What each command does.

use crate::{
    Console, Wait,
    command::{self, Command},
    syntax::as_json,
    wait::Goal,
};
use afterglow_devices::{
    computer::{Computer, Input},
    peripherals::check_length,
    phosphor::Phosphor,
};
use afterglow_machine::{Medium, Micros, Refusal};
use alloc::{format, string::String, vec::Vec};
use core::fmt::Write;

/// Something that a command saves.
pub enum Artifact<'a> {
    Tape(&'a [u8]),
    Recording(&'a [u8]),
    /// The scope, to be developed at this time and at a size that the host chooses.
    Screenshot(&'a mut Phosphor, Micros),
    /// AGI's display: a colour for each pixel, and the red, green and blue of each colour.
    Display(&'a [u8], &'a [[u8; 3]; 256]),
}

/// The host's side of the commands that take a FILE.
pub trait Files {
    fn read(&mut self, name: &str) -> Result<Vec<u8>, Refusal>;
    fn write(&mut self, name: &str, artifact: Artifact) -> Result<(), Refusal>;

    /// An AGI game. A host that has folders, or that has no room for zips, does otherwise.
    fn read_game(&mut self, name: &str) -> Result<Medium, Refusal> {
        afterglow_agi::game::find::from_archive(&self.read(name)?)
    }
}

pub enum Outcome<W = Wait> {
    /// What it prints: whole lines, or nothing.
    Done(String),
    /// Time must pass: see [`Console::pursue`].
    Waiting(W),
}

impl<C: Computer> Console<C> {
    /// Carries out a command to its end, and gives what it prints.
    pub fn execute(&mut self, line: &str, files: &mut dyn Files) -> Result<String, Refusal> {
        match self.begin(line, files)? {
            Outcome::Done(printed) => Ok(printed),
            Outcome::Waiting(mut wait) => {
                self.pursue(&mut wait, Micros::MAX).map(|_| String::new())
            }
        }
    }

    /// Carries out as much of a command as takes no emulated time.
    pub fn begin(&mut self, line: &str, files: &mut dyn Files) -> Result<Outcome, Refusal> {
        let mut printed = String::new();
        let mut print = |line: core::fmt::Arguments| {
            let _ = writeln!(printed, "{line}");
        };
        let (now, status) = (self.machine().now(), self.machine().status());
        match command::parse(line)? {
            Command::Nothing => {}
            Command::Input(input) => {
                if matches!(&input, Input::Press(key) if key == "read-in") {
                    let unread = self.machine().peripherals().reader.unread();
                    self.warning = self.machine().check_tape(unread).err().map(|fault| fault.0);
                }
                self.input(input)?;
            }
            Command::Examine(name) => print(format_args!("{:06o}", self.machine().examine(&name)?)),
            Command::ExamineRange(first, last) if last < first => {
                return Err(Refusal(format!(
                    "that range runs backwards: write {last:o}-{first:o}"
                )));
            }
            Command::ExamineRange(first, last) => {
                self.machine().fetch(last)?;
                for address in first..=last {
                    print(format_args!("{:06o}", self.machine().fetch(address)?));
                }
            }
            Command::Mount(name) => self.mount(&files.read(&name)?)?,
            Command::Step(count) => {
                return self.wait_for(Goal::Instructions(status.instructions + count));
            }
            Command::Run(time) => return self.wait_for(Goal::Time(now + time)),
            Command::RunPoints(count) => {
                return self.wait_for(Goal::Points(self.machine().peripherals().points() + count));
            }
            Command::RunTo(address) => {
                self.machine().fetch(address)?;
                return self.wait_for(Goal::Address(address));
            }
            Command::Status => {
                print(format_args!(
                    "{} {} {}",
                    status.state.name(),
                    status.elapsed,
                    status.instructions
                ));
            }
            Command::Type(text) => self.type_text(&text)?,
            Command::Typed => {
                let typed: String = self.typed.drain(..).collect();
                print(format_args!("{}", as_json(&typed)));
            }
            Command::Points => self
                .points
                .drain(..)
                .for_each(|at| print(format_args!("{} {}", at.x, at.y))),
            Command::Screenshot(name) => {
                files.write(&name, Artifact::Screenshot(&mut self.phosphor, now))?
            }
            Command::Punched(name) => files.write(&name, Artifact::Tape(&self.punched))?,
            Command::Tear => self.punched.clear(),
            Command::Checksum => print(format_args!("{}", self.machine().checksum())),
            Command::Record(name) => {
                files.write(
                    &name,
                    Artifact::Recording(&self.session.recording().to_bytes()),
                )?;
            }
            Command::Echo(text) => print(format_args!("{text}")),
        }
        Ok(Outcome::Done(printed))
    }

    /// Puts a tape in the reader, at its start.
    pub fn mount(&mut self, lines: &[u8]) -> Result<(), Refusal> {
        check_length(lines)?;
        let id = self.session.media.bring(Medium::new(lines));
        self.input(Input::Mount(id))
    }

    /// Queues the keys for a text, with its case shifts.
    pub fn type_text(&mut self, text: &str) -> Result<(), Refusal> {
        let codes = C::CHARSET.encode(text);
        let codes = codes.map_err(|key| {
            Refusal(format!(
                "the typewriter has no key for `{key}`: leave it out"
            ))
        })?;
        self.input(Input::Strike(codes))
    }
}
