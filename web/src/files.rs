//! The page's side of the commands that take a FILE.

use crate::Page;
use afterglow_console::{Artifact, Files};
use afterglow_machine::{Medium, Refusal};

/// For the exhibit's own scripts and buttons.
pub struct PageFiles {
    /// The exhibit's own tapes, by name.
    pub tapes: Vec<(String, Medium)>,
    pub page: Page,
}

impl Files for PageFiles {
    fn read(&mut self, name: &str) -> Result<Vec<u8>, Refusal> {
        let tape = self.tapes.iter().find(|(known, _)| known == name);
        tape.map(|(_, tape)| tape.bytes().into())
            .ok_or_else(no_files)
    }

    fn read_game(&mut self, name: &str) -> Result<Medium, Refusal> {
        self.read(name).map(|game| Medium::new(&game))
    }

    fn write(&mut self, name: &str, artifact: Artifact) -> Result<(), Refusal> {
        match artifact {
            Artifact::Tape([]) => return Err(Refusal("nothing has been punched yet".into())),
            Artifact::Tape(bytes) | Artifact::Recording(bytes) => self.page.save(name, bytes),
            Artifact::Screenshot(..) | Artifact::Display(..) => return Err(no_files()),
        }
        Ok(())
    }
}

/// For an embedder's commands, which must not start downloads.
pub struct NoFiles;

impl Files for NoFiles {
    fn read(&mut self, _: &str) -> Result<Vec<u8>, Refusal> {
        Err(no_files())
    }

    fn read_game(&mut self, _: &str) -> Result<Medium, Refusal> {
        Err(no_files())
    }

    fn write(&mut self, _: &str, _: Artifact) -> Result<(), Refusal> {
        Err(no_files())
    }
}

fn no_files() -> Refusal {
    Refusal("a page has no files: use the exhibit's load and save buttons".into())
}
