//! The museum's own programs, ready to run: paper tapes for the TX-0 and the PDP-1, and AGI games.
//!
//! `build.rs` makes them from the sources in this crate's folder, so an edit to a source reaches every
//! host and test at the next build. Find one by its file name with [`named`].
//!
//! A recording names its tapes by hash. So every version that was ever released is kept too, in
//! [`RELEASED`], and [`published`] has them all.
#![no_std]
#![warn(missing_docs)]

use afterglow_agi::game::find;
use afterglow_machine::{Media, Medium};

/// A built program: a paper tape, or an AGI game.
pub struct Tape {
    /// Its file name in `dist/tapes/`.
    pub name: &'static str,
    /// The lines of a paper tape, or the zip of an AGI game.
    pub lines: &'static [u8],
    /// Each name that its source defines, with the value.
    pub symbols: &'static [(&'static str, u32)],
    /// For an AGI game, each name of a variable, a flag or an item, with its `v5` or the like.
    pub places: &'static [(&'static str, &'static str)],
}

impl Tape {
    /// The program in the form that a machine takes.
    pub fn medium(&self) -> Medium {
        medium_of(self.lines)
    }

    /// The value of one of its [`symbols`](Self::symbols), such as a label's address.
    pub fn symbol(&self, name: &str) -> Option<u32> {
        self.symbols
            .iter()
            .find(|(symbol, _)| *symbol == name)
            .map(|(_, value)| *value)
    }
}

/// What a paper tape was assembled from. The workbench shows it.
pub struct Source {
    /// The tape's file name.
    pub tape: &'static str,
    /// The machine that it is for, such as `pdp1`.
    pub model: &'static str,
    /// Each file's path and text, the main one first.
    pub files: &'static [(&'static str, &'static str)],
}

/// A tape, a game's zip or a workbench source, kept as a release had it.
pub struct Released {
    /// The first release that had it, such as `0.1.0`.
    pub release: &'static str,
    /// Its file name. That of a source ends in `.json`.
    pub name: &'static str,
    /// The file.
    pub bytes: &'static [u8],
}

/// Every program, as this build makes it.
pub static ALL: &[Tape] = include!(concat!(env!("OUT_DIR"), "/tapes.rs"));

/// The source of every assembled program.
pub static SOURCES: &[Source] = include!(concat!(env!("OUT_DIR"), "/sources.rs"));

/// Every released file, the oldest release first.
pub static RELEASED: &[Released] = include!(concat!(env!("OUT_DIR"), "/released.rs"));

/// The rhyme game's travel times, which the build measures by playing it.
pub static RHYMES_SURVEY: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/rhymes.survey"));

/// The program with a file name, such as `mouse.bin`.
pub fn named(name: &str) -> Option<&'static Tape> {
    ALL.iter().find(|tape| tape.name == name)
}

/// The media that a recording may name without enclosing them: this build's, and every release's.
pub fn published() -> Media {
    published_where(|name| !name.ends_with(".json"))
}

/// The same without the games, which take a while to unpack, and which no computer can read.
pub fn published_paper_tapes() -> Media {
    published_where(|name| !name.ends_with(".json") && !name.ends_with(".zip"))
}

fn published_where(is_wanted: fn(&str) -> bool) -> Media {
    let current = ALL.iter().map(|tape| (tape.name, tape.lines));
    let superseded = RELEASED
        .iter()
        .filter(|file| ALL.iter().all(|tape| tape.lines != file.bytes))
        .map(|file| (file.name, file.bytes));
    let wanted = current
        .chain(superseded)
        .filter(|(name, _)| is_wanted(name));
    Media::new(wanted.map(|(_, file)| medium_of(file)))
}

/// The medium in a file: the game if it is a zip, and otherwise the bytes as they are.
pub fn medium_of(file: &[u8]) -> Medium {
    find::from_archive(file).unwrap_or_else(|_| Medium::new(file))
}
