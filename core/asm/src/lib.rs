//! MACRO, the assembler of the TX-0 and the PDP-1. `docs/assembler.md` is the manual.
//!
//! Both passes interpret the source text directly: a macro's arguments are values, so a call is
//! no more than a second reading of the body with some names bound.
#![no_std]

extern crate alloc;

mod assembler;
mod cursor;
mod diagnostic;
pub mod dialect;
mod disassembler;
mod expression;
mod layout;
mod listing;
mod macros;
mod pools;
mod source;
mod spacing;
mod statement;
mod symbols;

use afterglow_devices::word::Word;
use alloc::{collections::BTreeMap, string::String, vec::Vec};

pub use diagnostic::{Diagnostic, Diagnostics, Severity};
pub use dialect::Dialect;
pub use source::{Includer, MAX_SOURCE_BYTES, NoIncludes, Source};

/// What one press of Read In loads: everything up to a `start`.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Part {
    pub title: String,
    pub words: BTreeMap<u32, Word>,
    /// The value written after `start`.
    pub start: Option<Word>,
    /// `noinput`: the tape is to have no input routine.
    pub no_input: bool,
}

pub struct Program {
    pub parts: Vec<Part>,
    /// The program's own symbols, without the built-in ones.
    pub symbols: BTreeMap<String, Word>,
    pub warnings: Diagnostics,
    dialect: &'static Dialect,
    placed: Vec<listing::Placed>,
}

impl Program {
    /// Every assembled address. Where one is assembled twice, the later word counts.
    pub fn image(&self) -> BTreeMap<u32, Word> {
        self.parts
            .iter()
            .flat_map(|part| part.words.clone())
            .collect()
    }

    /// A tape image that the machine's Read In key loads, a part for each press.
    pub fn tape(&self) -> Vec<u8> {
        self.parts
            .iter()
            .flat_map(|part| self.tape_of(part))
            .collect()
    }

    /// One part on a tape of its own.
    pub fn tape_of(&self, part: &Part) -> Vec<u8> {
        (self.dialect.punch)(self.dialect, part)
    }

    /// Each word's address, with the file and the line, counted from 1, that made it.
    pub fn lines(&self) -> impl Iterator<Item = (u32, &str, usize)> {
        let files = &self.warnings.files;
        let ends = |file: &Source| file.text.match_indices('\n').map(|(at, _)| at).collect();
        let ends: Vec<Vec<usize>> = files.iter().map(ends).collect();
        self.placed.iter().map(move |word| {
            let line = ends[word.file].partition_point(|end| *end < word.offset) + 1;
            (word.address, files[word.file].name.as_str(), line)
        })
    }

    pub fn listing(&self) -> String {
        listing::write(self)
    }
}

pub fn assemble(
    dialect: &'static Dialect,
    source: Source,
    includer: &mut dyn Includer,
) -> Result<Program, Diagnostics> {
    assembler::Assembler::new(dialect, includer).assemble(source)
}
