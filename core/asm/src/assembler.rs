//! What the assembler keeps as it reads, and how it puts out words and faults.
//!
//! The other modules each add a part of the language to [`Assembler`].

use crate::{
    diagnostic::{Diagnostic, Outcome, Severity, fatal, warning},
    dialect::Dialect,
    gap::Habits,
    layout::Layout,
    listing::PlacedWord,
    macros::{Call, Macro},
    part::Part,
    pools::{Constants, Variables},
    source::{Includer, Source, Span},
    symbols::{Symbols, Value},
};
use afterglow_devices::word::Word;
use alloc::{collections::BTreeMap, format, string::String, vec::Vec};

/// How deep macros, repeats, includes and brackets may nest, all together.
const MAX_DEPTH: usize = 64;
/// Enough to fill the largest memory, and few enough for the longest tape.
const MAX_WORDS: usize = 100_000;
const MAX_PARTS: usize = 256;
const MAX_DIAGNOSTICS: usize = 50;

/// What starts afresh with each pass.
#[derive(Default)]
pub struct Pass {
    pub is_second: bool,
    /// The address of the next word.
    pub location: u32,
    /// `decimal` is in force.
    pub decimal: bool,
    /// The next line that is not blank is a title.
    pub wants_title: bool,
    pub macros: BTreeMap<String, Macro>,
    /// The calls that are under way, the outermost first.
    pub calls: Vec<Call>,
    /// The part that is being assembled, and those that are finished.
    pub part: Part,
    pub parts: Vec<Part>,
    pub placed: Vec<PlacedWord>,
    /// What follows the spaces that last stood for a tab.
    pub after_lost_tab: Option<Span>,
    /// How deeply the present text is nested.
    pub depth: usize,
    /// How much text has been read, counting a macro's body at each call.
    pub expanded_bytes: usize,
}

/// All but `pass` lasts from the first pass into the second.
pub struct Assembler<'a> {
    pub dialect: &'static Dialect,
    pub pass: Pass,
    pub symbols: Symbols,
    pub constants: Constants,
    pub variables: Variables,
    pub habits: Habits,
    pub includer: &'a mut dyn Includer,
    pub files: Vec<Source>,
    /// One for each file.
    pub layouts: Vec<Layout>,
    /// Which file an `include` led to, by the including file and the name written there.
    pub included: BTreeMap<(usize, String), usize>,
    pub diagnostics: Vec<Diagnostic>,
}

impl<'a> Assembler<'a> {
    pub fn new(dialect: &'static Dialect, includer: &'a mut dyn Includer) -> Self {
        Self {
            dialect,
            pass: Pass::default(),
            symbols: Symbols::default(),
            constants: Constants::default(),
            variables: Variables::default(),
            habits: Habits::default(),
            includer,
            files: Vec::new(),
            layouts: Vec::new(),
            included: BTreeMap::new(),
            diagnostics: Vec::new(),
        }
    }

    /// The value of a dummy of the innermost call, if it has one of this name.
    pub fn dummy(&self, key: &str) -> Option<Value> {
        self.pass.calls.last()?.dummy(key)
    }

    /// Does something one level deeper, unless that is too deep.
    pub fn nested<T>(
        &mut self,
        at: Span,
        inner: impl FnOnce(&mut Self) -> Outcome<T>,
    ) -> Outcome<T> {
        if self.pass.depth > MAX_DEPTH {
            let message = "macros, repeats, includes or brackets nest deeper than the limit of 64";
            return Err(fatal(at, message, "does this call or include itself?"));
        }
        self.pass.depth += 1;
        let result = inner(self);
        self.pass.depth -= 1;
        result
    }

    /// Where the outermost macro call stands, which is the line that its reader can see.
    fn call_site(&self) -> Option<Span> {
        self.pass.calls.first().map(|call| call.site)
    }

    /// Adds the macro call that led to a fault, unless the fault is in the call itself.
    pub fn with_call(&self, mut diagnostic: Diagnostic) -> Diagnostic {
        let call = diagnostic.call.or(self.call_site());
        diagnostic.call = call.filter(|call| *call != diagnostic.span);
        diagnostic
    }

    /// Notes a fault and goes on, unless it is fatal. Only the second pass knows enough to judge.
    pub fn report(&mut self, diagnostic: Diagnostic) -> Outcome {
        let mut diagnostic = self.with_call(diagnostic);
        if diagnostic.severity == Severity::Fatal {
            return Err(diagnostic);
        }
        let is_same_place = |known: &Diagnostic| known.span == diagnostic.span;
        if !self.pass.is_second || self.diagnostics.iter().any(is_same_place) {
            return Ok(());
        }
        if self.diagnostics.len() < MAX_DIAGNOSTICS {
            self.diagnostics.push(diagnostic);
        } else if diagnostic.severity == Severity::Error {
            diagnostic.severity = Severity::Fatal;
            return Err(diagnostic);
        }
        Ok(())
    }

    /// Puts a word at the location, and moves on.
    pub fn emit(&mut self, value: Value, at: Span) -> Outcome {
        let address = self.pass.location;
        let word = value.unwrap_or(0);
        self.reserve(1, at)?;
        if self.pass.placed.len() == MAX_WORDS {
            let message = "the program is over the limit of 100,000 words";
            return Err(fatal(at, message, "assemble fewer"));
        }
        let site = self.call_site().unwrap_or(at);
        self.pass.placed.push(PlacedWord {
            file: site.file,
            offset: site.start,
            address,
            word,
        });
        let earlier = self.pass.part.words.insert(address, word);
        if earlier.is_some() {
            let message = format!("address {address:o} is assembled twice");
            self.report(warning(at, message, "this word replaces the earlier one"))?;
        }
        Ok(())
    }

    /// Moves the location on by so many words, and puts nothing in them.
    pub fn reserve(&mut self, words: usize, at: Span) -> Outcome {
        let last = self.dialect.last_address;
        if self.pass.location as usize + words > last as usize + 1 {
            let message = format!("the program runs past the end of memory, at {last:o}");
            return Err(fatal(at, message, "shorten it, or set a lower location"));
        }
        self.pass.location += words as u32;
        Ok(())
    }

    /// Finishes the part, and begins another. `noinput` carries over to that.
    pub fn end_part(&mut self, start: Option<Word>, at: Span) -> Outcome {
        if self.pass.parts.len() == MAX_PARTS {
            let message = "the program is over the limit of 256 parts";
            return Err(fatal(at, message, "use `start` less often"));
        }
        let mut finished = core::mem::take(&mut self.pass.part);
        finished.start = start;
        self.pass.part.no_input = finished.no_input;
        self.pass.parts.push(finished);
        self.pass.wants_title = true;
        Ok(())
    }
}
