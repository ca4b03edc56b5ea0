//! A computer's files: text that is mounted is punched in its own code.

use crate::files::Disk;
use afterglow_console::{Artifact, Files};
use afterglow_devices::{peripherals::check_length, tape::Fault};
use afterglow_intake::{punch_text, wrong_computer};
use afterglow_machine::Refusal;

pub struct Reader<'a> {
    model: &'a str,
    /// Why the file that was mounted last is no program for this computer, if that is known.
    misfit: Option<String>,
}

impl<'a> Reader<'a> {
    pub fn new(model: &'a str) -> Self {
        Self {
            model,
            misfit: None,
        }
    }

    /// Read In's warning, or a better one from what the file was.
    pub fn explain(&self, warning: String) -> String {
        self.misfit.clone().unwrap_or(warning)
    }
}

impl Files for Reader<'_> {
    fn read(&mut self, name: &str) -> Result<Vec<u8>, Refusal> {
        let file = Disk.read(name)?;
        check_length(&file)?;
        let punched = punch_text(self.model, &file)?;
        self.misfit = match punched {
            Some(_) => Some(Fault::Text.to_string()),
            None => wrong_computer(self.model, &file),
        };
        Ok(punched.unwrap_or(file))
    }

    fn write(&mut self, name: &str, artifact: Artifact) -> Result<(), Refusal> {
        Disk.write(name, artifact)
    }
}
