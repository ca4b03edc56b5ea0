//! The museum's own programs, built from the sources in this folder.
#![no_std]

use afterglow_machine::{Media, Medium};

pub struct Tape {
    /// Its file name in `dist/tapes/`.
    pub name: &'static str,
    /// The lines of a paper tape, or the zip of an AGI game.
    pub lines: &'static [u8],
    pub symbols: &'static [(&'static str, u32)],
}

/// What a tape was assembled from.
pub struct Source {
    pub tape: &'static str,
    pub model: &'static str,
    /// Each file's path and text, the main one first.
    pub files: &'static [(&'static str, &'static str)],
}

/// A tape, a game's zip or a workbench source, kept as a release had it.
pub struct Released {
    /// The first that had it.
    pub release: &'static str,
    pub name: &'static str,
    pub bytes: &'static [u8],
}

/// The oldest release first.
pub static RELEASED: &[Released] = include!(concat!(env!("OUT_DIR"), "/released.rs"));

pub static SOURCES: &[Source] = include!(concat!(env!("OUT_DIR"), "/sources.rs"));

pub static ALL: &[Tape] = include!(concat!(env!("OUT_DIR"), "/tapes.rs"));

/// The rhyme game's travel times, which the build measures by playing it.
pub static RHYMES_SURVEY: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/rhymes.survey"));

pub fn named(name: &str) -> Option<&'static Tape> {
    ALL.iter().find(|tape| tape.name == name)
}

/// The media that a recording may name without enclosing them: today's, and every release's.
pub fn published() -> Media {
    let superseded = RELEASED
        .iter()
        .filter(|file| !file.name.ends_with(".json"))
        .filter(|file| ALL.iter().all(|tape| tape.lines != file.bytes))
        .map(|file| medium_of(file.bytes));
    Media::new(ALL.iter().map(Tape::medium).chain(superseded))
}

/// A zip's medium is the game in it.
pub fn medium_of(file: &[u8]) -> Medium {
    afterglow_agi::game::find::from_archive(file).unwrap_or_else(|_| Medium::new(file))
}

impl Tape {
    pub fn medium(&self) -> Medium {
        medium_of(self.lines)
    }

    pub fn symbol(&self, name: &str) -> Option<u32> {
        self.symbols
            .iter()
            .find(|(symbol, _)| *symbol == name)
            .map(|(_, value)| *value)
    }
}
