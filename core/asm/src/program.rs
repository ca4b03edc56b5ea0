//! An assembled program, and what can be made of it.

use crate::{
    diagnostic::Diagnostics,
    dialect::Dialect,
    listing::{self, PlacedWord},
    part::Part,
    passes,
    source::{Includer, NoIncludes, Source},
};
use afterglow_devices::word::Word;
use alloc::{collections::BTreeMap, format, string::String, vec::Vec};

/// A program that assembled with no error.
pub struct Program {
    /// At least one.
    pub parts: Vec<Part>,
    /// The program's own symbols, without the built-in ones.
    pub symbols: BTreeMap<String, Word>,
    /// What was doubtful, but did not stop it.
    pub warnings: Diagnostics,
    dialect: &'static Dialect,
    placed: Vec<PlacedWord>,
}

/// Where in the source a word came from. For a macro's words, that is the call.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct WordOrigin<'a> {
    /// The word's address.
    pub address: u32,
    /// The file's name.
    pub file: &'a str,
    /// Counted from 1.
    pub line: usize,
}

/// Assembles a source for one machine. `includer` finds any other files that it names.
pub fn assemble(
    dialect: &'static Dialect,
    source: Source,
    includer: &mut dyn Includer,
) -> Result<Program, Diagnostics> {
    let assembly = passes::run(dialect, source, includer)?;
    Ok(Program {
        parts: assembly.parts,
        symbols: assembly.symbols,
        warnings: assembly.warnings,
        dialect,
        placed: assembly.placed,
    })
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
        let routine = input_routine(self.dialect);
        (self.dialect.punch)(self.dialect, &routine, part)
    }

    /// The line that made each word, in the order that they were assembled.
    pub fn lines(&self) -> impl Iterator<Item = WordOrigin<'_>> {
        let files = self.files();
        let line_ends: Vec<Vec<usize>> = files.iter().map(Source::line_ends).collect();
        self.placed.iter().map(move |word| {
            let lines_before = line_ends[word.file].partition_point(|end| *end < word.offset);
            WordOrigin {
                address: word.address,
                file: &files[word.file].name,
                line: lines_before + 1,
            }
        })
    }

    /// The source beside the words that it made, and then the symbols.
    pub fn listing(&self) -> String {
        listing::write(self.files(), &self.placed, &self.symbols)
    }

    fn files(&self) -> &[Source] {
        &self.warnings.files
    }
}

/// Assembles the routine that heads a tape. Its source knows the last address as `top`.
fn input_routine(dialect: &'static Dialect) -> Part {
    let top = dialect.last_address;
    let text = format!("input routine\ntop={top:o}\n{}", dialect.input_routine);
    let source = Source::new("input routine", &text);
    match assemble(dialect, source, &mut NoIncludes) {
        Ok(mut routine) => routine.parts.remove(0),
        Err(errors) => unreachable!("{errors}"),
    }
}
