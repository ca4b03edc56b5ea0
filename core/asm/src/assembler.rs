//! The two passes, and the limits that keep them short.

use crate::{
    Dialect, Includer, MAX_SOURCE_BYTES, Part, Program, Source,
    cursor::Cursor,
    diagnostic::{Diagnostic, Diagnostics, Severity, error},
    layout::Layout,
    listing::Placed,
    macros::{Call, Macro},
    pools::Pools,
    source::Span,
    spacing::Habits,
    symbols::Symbols,
};
use afterglow_devices::word::Word;
use alloc::{collections::BTreeMap, format, string::String, vec::Vec};

/// How deep macros, repeats, includes and brackets may nest, all together.
const MAX_DEPTH: usize = 64;
/// How much text a pass may read, counting a macro's body at each call.
const MAX_EXPANDED_BYTES: usize = 16 << 20;
/// Enough to fill the largest memory, and few enough for the longest tape.
const MAX_WORDS: usize = 100_000;
const MAX_PARTS: usize = 256;
const MAX_DIAGNOSTICS: usize = 50;

pub type Outcome<T = ()> = Result<T, Diagnostic>;

/// What starts afresh with each pass.
#[derive(Default)]
pub struct Pass {
    pub is_second: bool,
    pub location: u32,
    pub decimal: bool,
    pub wants_title: bool,
    pub macros: BTreeMap<String, Macro>,
    pub calls: Vec<Call>,
    pub part: Part,
    /// What follows the spaces that last stood for a tab.
    pub lost_tab: Option<Span>,
    parts: Vec<Part>,
    placed: Vec<Placed>,
    depth: usize,
    expanded_bytes: usize,
}

pub struct Assembler<'a> {
    pub dialect: &'static Dialect,
    pub symbols: Symbols,
    pub pools: Pools,
    pub pass: Pass,
    /// One for each file.
    pub layouts: Vec<Layout>,
    pub habits: Habits,
    includer: &'a mut dyn Includer,
    files: Vec<Source>,
    /// Which file an `include` led to, by the including file and the name written there.
    included: BTreeMap<(usize, String), usize>,
    diagnostics: Vec<Diagnostic>,
}

impl<'a> Assembler<'a> {
    pub fn new(dialect: &'static Dialect, includer: &'a mut dyn Includer) -> Self {
        Self {
            dialect,
            symbols: Symbols::default(),
            pools: Pools::default(),
            pass: Pass::default(),
            layouts: Vec::new(),
            habits: Habits::default(),
            includer,
            files: Vec::new(),
            included: BTreeMap::new(),
            diagnostics: Vec::new(),
        }
    }

    pub fn assemble(mut self, source: Source) -> Result<Program, Diagnostics> {
        let ran = self
            .add_file(source, Span::default())
            .and_then(|_| self.run_pass(false));
        if let Err(fatal) = ran.and_then(|()| self.run_pass(true)) {
            self.diagnostics.push(fatal);
        }
        let failed = self
            .diagnostics
            .iter()
            .any(|diagnostic| diagnostic.severity != Severity::Warning);
        if !failed && self.pass.parts.is_empty() {
            let help = "the first line is a title; write the program below it";
            self.diagnostics
                .push(error(Span::default(), "there is nothing to assemble", help));
        }
        let diagnostics = Diagnostics {
            list: self.diagnostics,
            files: self.files,
        };
        if failed || self.pass.parts.is_empty() {
            return Err(diagnostics);
        }
        Ok(Program {
            parts: self.pass.parts,
            symbols: self.symbols.into_own(),
            warnings: diagnostics,
            dialect: self.dialect,
            placed: self.pass.placed,
        })
    }

    fn add_file(&mut self, source: Source, at: Span) -> Outcome<usize> {
        let is_binary = source
            .text
            .bytes()
            .take(1000)
            .filter(|byte| *byte < 8)
            .count()
            > 8;
        self.layouts.push(Layout::of(&source.text));
        self.files.push(source);
        if self.files.iter().map(|file| file.text.len()).sum::<usize>() > MAX_SOURCE_BYTES {
            return Err(error(
                at,
                "the source is over the limit of 4 MiB",
                "is this the right file?",
            )
            .fatal());
        }
        if is_binary {
            return Err(
                error(at, "this is not a text file", "give the source, not a tape").fatal(),
            );
        }
        Ok(self.files.len() - 1)
    }

    fn run_pass(&mut self, is_second: bool) -> Outcome {
        self.pass = Pass {
            is_second,
            location: self.dialect.origin,
            wants_title: true,
            ..Pass::default()
        };
        self.symbols.long_names = false;
        self.symbols.add_built_in(self.dialect);
        self.pools.rewind();
        self.read(Cursor::new(self.files[0].text.clone(), 0), Span::default())?;
        if !self.pass.part.words.is_empty() {
            self.end_part(None, Span::default())?;
        }
        Ok(())
    }

    /// Assembles a stretch of text, on behalf of the statement at `cause`.
    pub fn read(&mut self, mut cursor: Cursor, cause: Span) -> Outcome {
        self.pass.expanded_bytes += cursor.rest().len() + 16;
        if self.pass.expanded_bytes > MAX_EXPANDED_BYTES {
            let message = "macros and repeats expand to more than the limit of 16 MiB";
            return Err(self
                .in_call(error(
                    cause,
                    message,
                    "repeat less, or call fewer macros from macros",
                ))
                .fatal());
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

    pub fn nested<T>(
        &mut self,
        at: Span,
        inner: impl FnOnce(&mut Self) -> Outcome<T>,
    ) -> Outcome<T> {
        if self.pass.depth > MAX_DEPTH {
            let message = "macros, repeats, includes or brackets nest deeper than the limit of 64";
            return Err(error(at, message, "does this call or include itself?").fatal());
        }
        self.pass.depth += 1;
        let result = inner(self);
        self.pass.depth -= 1;
        result
    }

    pub fn include(&mut self, name: &str, at: Span) -> Outcome {
        let key = (at.file, String::from(name));
        let file = match self.included.get(&key) {
            Some(file) => *file,
            None => {
                let source = self.includer.include(&self.files[at.file].name, name);
                let source = source
                    .map_err(|why| error(at, format!("cannot include `{name}`"), why).fatal())?;
                self.add_file(source, at)?
            }
        };
        self.included.insert(key, file);
        self.read(Cursor::new(self.files[file].text.clone(), file), at)
    }

    fn in_call(&self, diagnostic: Diagnostic) -> Diagnostic {
        let call = diagnostic
            .call
            .or(self.pass.calls.first().map(|call| call.site));
        Diagnostic {
            call: call.filter(|call| *call != diagnostic.span),
            ..diagnostic
        }
    }

    /// Notes a fault and goes on, unless it is fatal. Only the second pass knows enough to judge.
    pub fn report(&mut self, diagnostic: Diagnostic) -> Outcome {
        let diagnostic = self.in_call(diagnostic);
        if diagnostic.severity == Severity::Fatal {
            return Err(diagnostic);
        }
        if !self.pass.is_second
            || self
                .diagnostics
                .iter()
                .any(|known| known.span == diagnostic.span)
        {
            return Ok(());
        }
        match diagnostic.severity {
            _ if self.diagnostics.len() < MAX_DIAGNOSTICS => self.diagnostics.push(diagnostic),
            Severity::Warning => {}
            _ => return Err(diagnostic.fatal()),
        }
        Ok(())
    }

    pub fn emit(&mut self, word: Option<Word>, at: Span) -> Outcome {
        let (address, word) = (self.pass.location, word.unwrap_or(0));
        self.reserve(1, at)?;
        if self.pass.placed.len() == MAX_WORDS {
            return Err(error(
                at,
                "the program is over the limit of 100,000 words",
                "assemble fewer",
            )
            .fatal());
        }
        let site = self.pass.calls.first().map_or(at, |call| call.site);
        self.pass.placed.push(Placed {
            file: site.file,
            offset: site.start,
            address,
            word,
        });
        if self.pass.part.words.insert(address, word).is_some() {
            let message = format!("address {address:o} is assembled twice");
            self.report(error(at, message, "this word replaces the earlier one").warning())?;
        }
        Ok(())
    }

    pub fn reserve(&mut self, words: usize, at: Span) -> Outcome {
        let last = self.dialect.last_address;
        if self.pass.location as usize + words > last as usize + 1 {
            let message = format!("the program runs past the end of memory, at {last:o}");
            return Err(error(at, message, "shorten it, or set a lower location").fatal());
        }
        self.pass.location += words as u32;
        Ok(())
    }

    pub fn end_part(&mut self, start: Option<Word>, at: Span) -> Outcome {
        if self.pass.parts.len() == MAX_PARTS {
            return Err(error(
                at,
                "the program is over the limit of 256 parts",
                "use `start` less often",
            )
            .fatal());
        }
        let no_input = self.pass.part.no_input;
        let part = core::mem::replace(
            &mut self.pass.part,
            Part {
                no_input,
                ..Part::default()
            },
        );
        self.pass.parts.push(Part { start, ..part });
        self.pass.wants_title = true;
        Ok(())
    }
}
