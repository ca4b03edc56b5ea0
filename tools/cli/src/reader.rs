//! The files that `afterglow console` mounts in a computer's paper tape reader.
//!
//! A tape image is mounted as it is. A text file is first punched in that computer's own character code.

use crate::files::Disk;
use afterglow_console::{Artifact, Files};
use afterglow_devices::{peripherals::check_length, tape::Fault};
use afterglow_intake::{punch_text, wrong_computer};
use afterglow_machine::Refusal;

/// The user's files, as tapes for one model of computer.
pub struct Reader<'a> {
    model: &'a str,
    /// Why the file that was mounted last is no program for this computer, if that is known.
    why_no_program: Option<String>,
}

impl<'a> Reader<'a> {
    /// `model` is the computer's name, such as `pdp1`.
    pub fn new(model: &'a str) -> Self {
        Self {
            model,
            why_no_program: None,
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
