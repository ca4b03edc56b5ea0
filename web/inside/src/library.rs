//! The programs that may be in the machine, and which of them is.

use crate::{program::Program, twin::Twin};
use afterglow_computer::Symbols;
use afterglow_web_source::Source;
use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

/// A memory with more than this share of a program's words holds it. Running changes the rest.
const LEAST_LIKENESS: f64 = 0.6;
/// How many of a visitor's edits are kept, for a rewind to go back to.
const MOST_EDITS: usize = 12;

/// A source's model, main file and files.
type SourceKey = (String, String, BTreeMap<String, String>);

thread_local! {
    static ASSEMBLED: RefCell<BTreeMap<SourceKey, Option<Rc<Program>>>> = RefCell::default();
}

/// For the museum's own sources: every machine in a page has the same ones, and they are long.
pub fn assemble_once(source: Source) -> Option<Rc<Program>> {
    let key = (
        source.model.clone(),
        source.main.clone(),
        source.files.clone(),
    );
    let assemble = || Program::assemble(source).map(Rc::new);
    ASSEMBLED.with_borrow_mut(|assembled| assembled.entry(key).or_insert_with(assemble).clone())
}

struct Entry {
    program: Rc<Program>,
    is_edit: bool,
    has_been_in_memory: bool,
}

#[derive(Default)]
pub struct Library {
    /// The exhibit's own program first, and the newest edit last.
    entries: Vec<Entry>,
    in_memory: Option<usize>,
}

impl Library {
    /// An edit takes the place of any earlier one that was typed and never run.
    pub fn add(&mut self, program: Rc<Program>, is_edit: bool) {
        self.in_memory = None;
        self.entries
            .retain(|entry| !entry.is_edit || entry.has_been_in_memory);
        let edits = self.entries.iter().filter(|entry| entry.is_edit).count();
        let oldest_edit = self.entries.iter().position(|entry| entry.is_edit);
        if let Some(oldest) = oldest_edit.filter(|_| edits >= MOST_EDITS) {
            self.entries.remove(oldest);
        }
        self.entries.push(Entry {
            program,
            is_edit,
            has_been_in_memory: false,
        });
    }

    /// Finds the program that a machine's memory is most like. Of equals, the newest.
    pub fn recognise(&mut self, twin: &Twin) {
        let likenesses = self
            .entries
            .iter()
            .map(|entry| entry.program.likeness(twin));
        let best = likenesses.enumerate().max_by(|a, b| a.1.total_cmp(&b.1));
        let held = best.filter(|&(_, likeness)| likeness > LEAST_LIKENESS);
        self.in_memory = held.map(|(index, _)| index);
        if let Some(index) = self.in_memory {
            self.entries[index].has_been_in_memory = true;
        }
    }

    /// The one that was last recognised.
    pub fn in_memory(&self) -> Option<&Program> {
        Some(&self.entries[self.in_memory?].program)
    }

    /// The value of `1750` or `table+3`. While no program is known, the symbols are the exhibit's own.
    pub fn evaluate(&self, text: &str) -> Option<u32> {
        let own = self.entries.first().map(|entry| &*entry.program);
        match self.in_memory().or(own) {
            Some(program) => program.symbols.evaluate(text).ok(),
            None => Symbols::default().evaluate(text).ok(),
        }
    }
}
