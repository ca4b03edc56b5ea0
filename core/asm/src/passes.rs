//! The two passes over a program, and the files that they read.

use crate::{
    assembler::{Assembler, Pass},
    cursor::Cursor,
    diagnostic::{Diagnostics, Outcome, Severity, error, fatal},
    dialect::Dialect,
    layout::Layout,
    listing::PlacedWord,
    part::Part,
    source::{Includer, MAX_SOURCE_BYTES, Source, Span},
};
use afterglow_devices::word::Word;
use alloc::{collections::BTreeMap, format, string::String, vec::Vec};

/// How much text a pass may read, counting a macro's body at each call.
const MAX_EXPANDED_BYTES: usize = 16 << 20;
/// Each reading counts for this much more, so that there is a limit to repeating nothing.
const BYTES_A_READING: usize = 16;

/// What the second pass leaves.
pub struct Assembly {
    pub parts: Vec<Part>,
    pub symbols: BTreeMap<String, Word>,
    pub warnings: Diagnostics,
    pub placed: Vec<PlacedWord>,
}

pub fn run(
    dialect: &'static Dialect,
    source: Source,
    includer: &mut dyn Includer,
) -> Result<Assembly, Diagnostics> {
    let mut assembler = Assembler::new(dialect, includer);
    if let Err(fatal) = assembler.run_both_passes(source) {
        assembler.diagnostics.push(fatal);
    }
    let mut diagnostics = Diagnostics {
        list: assembler.diagnostics,
        files: assembler.files,
    };
    let mut severities = diagnostics.list.iter().map(|each| each.severity);
    if severities.any(|severity| severity != Severity::Warning) {
        return Err(diagnostics);
    }
    if assembler.pass.parts.is_empty() {
        let message = "there is nothing to assemble";
        let help = "the first line is a title; write the program below it";
        diagnostics.list.push(error(Span::START, message, help));
        return Err(diagnostics);
    }
    Ok(Assembly {
        parts: assembler.pass.parts,
        symbols: assembler.symbols.into_own(),
        warnings: diagnostics,
        placed: assembler.pass.placed,
    })
}

impl Assembler<'_> {
    fn run_both_passes(&mut self, source: Source) -> Outcome {
        let main = self.add_file(source, Span::START)?;
        for is_second in [false, true] {
            self.begin_pass(is_second);
            self.read_file(main, Span::START)?;
            // A program need not end with `start`.
            if !self.pass.part.words.is_empty() {
                self.end_part(None, Span::START)?;
            }
        }
        Ok(())
    }

    fn begin_pass(&mut self, is_second: bool) {
        self.pass = Pass {
            is_second,
            location: self.dialect.origin,
            wants_title: true,
            ..Pass::default()
        };
        self.symbols.long_names = false;
        self.symbols.add_built_in(self.dialect);
        self.constants.rewind();
        self.variables.rewind();
    }

    /// Gives the file's index. `cause` is the statement that named it.
    fn add_file(&mut self, source: Source, cause: Span) -> Outcome<usize> {
        let is_binary = source.looks_binary();
        self.layouts.push(Layout::of(&source.text));
        self.files.push(source);
        let total_bytes: usize = self.files.iter().map(|file| file.text.len()).sum();
        if total_bytes > MAX_SOURCE_BYTES {
            let message = "the source is over the limit of 4 MiB";
            return Err(fatal(cause, message, "is this the right file?"));
        }
        if is_binary {
            let message = "this is not a text file";
            return Err(fatal(cause, message, "give the source, not a tape"));
        }
        Ok(self.files.len() - 1)
    }

    /// Assembles the file that is named at `at`. The includer is asked for it only once.
    pub fn include(&mut self, name: &str, at: Span) -> Outcome {
        let key = (at.file, String::from(name));
        if let Some(&file) = self.included.get(&key) {
            return self.read_file(file, at);
        }
        let found = self.includer.include(&self.files[at.file].name, name);
        let source = found.map_err(|why| fatal(at, format!("cannot include `{name}`"), why))?;
        let file = self.add_file(source, at)?;
        self.included.insert(key, file);
        self.read_file(file, at)
    }

    fn read_file(&mut self, file: usize, cause: Span) -> Outcome {
        let cursor = Cursor::new(self.files[file].text.clone(), file);
        self.read(cursor, cause)
    }

    /// Assembles a stretch of text, on behalf of the statement at `cause`.
    /// After an error it goes on at the next line.
    pub fn read(&mut self, mut cursor: Cursor, cause: Span) -> Outcome {
        self.pass.expanded_bytes += cursor.rest().len() + BYTES_A_READING;
        if self.pass.expanded_bytes > MAX_EXPANDED_BYTES {
            let message = "macros and repeats expand to more than the limit of 16 MiB";
            let help = "repeat less, or call fewer macros from macros";
            return Err(self.with_call(fatal(cause, message, help)));
        }
        self.nested(cause, |assembler| {
            while cursor.peek().is_some() {
                if let Err(diagnostic) = assembler.statement(&mut cursor) {
                    assembler.report(diagnostic)?;
                    cursor.take_line();
                }
            }
            Ok(())
        })
    }
}
