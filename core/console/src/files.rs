//! The host's side of the commands that take a FILE.

use afterglow_machine::{Medium, Refusal};
use alloc::vec::Vec;

/// A machine's screen, for the host to encode.
pub struct Picture {
    /// In pixels.
    pub width: usize,
    /// Each pixel has a fourth byte, after its red, green and blue.
    pub has_alpha: bool,
    /// Row by row, from the top left.
    pub bytes: Vec<u8>,
}

/// Something that a command saves.
pub enum Artifact<'a> {
    /// The lines of a paper tape.
    Tape(&'a [u8]),
    /// A recording, as it is stored.
    Recording(&'a [u8]),
    /// Takes a picture of the screen. That may disturb it, so only a host that wants one calls.
    Screenshot(&'a mut dyn FnMut() -> Picture),
}

/// Where a FILE is read from and written to: a disk, a page's own tapes, or nowhere.
pub trait Files {
    /// A file's bytes.
    fn read(&mut self, name: &str) -> Result<Vec<u8>, Refusal>;

    /// Saves what a command has made.
    fn write(&mut self, name: &str, artifact: Artifact) -> Result<(), Refusal>;

    /// A game's files, packed as one medium. A host that takes folders or zips packs them here.
    fn read_game(&mut self, name: &str) -> Result<Medium, Refusal> {
        Ok(Medium::new(&self.read(name)?))
    }
}
