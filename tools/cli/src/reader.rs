//! The files that `afterglow console` mounts in a computer's paper tape reader.
//!
//! A tape image is mounted as it is. A text file is first punched in that computer's own character code.
//! A tape of ours brings its program's symbols.

use crate::files::Disk;
use afterglow_computer::{Symbol, Symbols};
use afterglow_console::{Artifact, Files};
use afterglow_devices::{peripherals::check_length, tape::Fault};
use afterglow_intake::{punch_text, wrong_computer};
use afterglow_machine::Refusal;
use afterglow_tapes::Tape;

/// The user's files, as tapes for one model of computer.
pub struct Reader<'a> {
    model: &'a str,
    /// Why the file that was mounted last is no program for this computer, if that is known.
    why_no_program: Option<String>,
    /// The file that was mounted last, if it is ours and has yet to give its symbols.
    own_tape: Option<&'static Tape>,
}

impl<'a> Reader<'a> {
    /// `model` is the computer's name, such as `pdp1`.
    pub fn new(model: &'a str) -> Self {
        Self {
            model,
            why_no_program: None,
            own_tape: None,
        }
    }

    /// If one of our tapes has just been mounted, adds its symbols in place of their namesakes.
    pub fn give_symbols(&mut self, Symbols(symbols): &mut Symbols) {
        let Some(tape) = self.own_tape.take() else {
            return;
        };
        symbols.retain(|symbol| tape.symbol(&symbol.name).is_none());
        for &(name, value) in tape.symbols {
            let name = name.into();
            symbols.push(Symbol { name, value });
        }
    }

    /// What to tell the user when Read In warns: why the file is no program if that is known, or else
    /// the warning itself.
    pub fn explain(&self, warning: String) -> String {
        self.why_no_program.clone().unwrap_or(warning)
    }
}

impl Files for Reader<'_> {
    fn read(&mut self, name: &str) -> Result<Vec<u8>, Refusal> {
        let file = Disk.read(name)?;
        check_length(&file)?;
        self.own_tape = afterglow_tapes::ALL.iter().find(|tape| tape.lines == file);
        if let Some(tape) = punch_text(self.model, &file)? {
            self.why_no_program = Some(Fault::Text.to_string());
            return Ok(tape);
        }
        self.why_no_program = wrong_computer(self.model, &file);
        Ok(file)
    }

    fn write(&mut self, name: &str, artifact: Artifact) -> Result<(), Refusal> {
        Disk.write(name, artifact)
    }
}
