//! The sheet in the typewriter.
//!
//! The host gives it each [`Impression`] that the machine puts out, and shows its
//! [lines](Paper::lines) whenever its [revision](Paper::revision) has changed.

use crate::typewriter::Impression;
use alloc::{collections::VecDeque, vec::Vec};

const COLUMNS: usize = 72;
const TAB_STOP: usize = 8;
/// Older lines roll off the top.
const LINES: usize = 500;
const BACKSPACE: char = '\x08';

/// What stands in one column of a line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Mark {
    /// A space, if nothing has been typed there.
    pub character: char,
    /// A combining character, such as an overbar, that was typed in the same place.
    pub overstrike: Option<char>,
    /// It was typed with the red half of the ribbon.
    pub red: bool,
}

const BLANK: Mark = Mark {
    character: ' ',
    overstrike: None,
    red: false,
};

/// The last 500 lines that were typed.
#[derive(Debug, Default)]
pub struct Paper {
    finished: VecDeque<Vec<Mark>>,
    line: Vec<Mark>,
    column: usize,
    revision: usize,
}

impl Paper {
    /// Types a character, or moves the carriage.
    pub fn take(&mut self, impression: Impression) {
        self.revision += 1;
        match impression.character {
            '\n' => self.feed(),
            BACKSPACE => self.column = self.column.saturating_sub(1),
            '\t' => self.advance_to((self.column + 1).next_multiple_of(TAB_STOP)),
            ' ' => self.advance_to(self.column + 1),
            _ => self.print(impression),
        }
    }

    fn advance_to(&mut self, column: usize) {
        self.column = column.min(COLUMNS);
    }

    fn print(&mut self, impression: Impression) {
        if self.column == COLUMNS {
            self.feed();
        }
        if self.line.len() <= self.column {
            self.line.resize(self.column + 1, BLANK);
        }
        let mark = &mut self.line[self.column];
        mark.red = impression.red;
        if impression.overstrike.is_some() {
            mark.overstrike = impression.overstrike;
        } else {
            mark.character = impression.character;
            self.column += 1;
        }
    }

    fn feed(&mut self) {
        if self.finished.len() == LINES {
            self.finished.pop_front();
        }
        self.finished.push_back(core::mem::take(&mut self.line));
        self.column = 0;
    }

    /// Rolls in a clean sheet.
    pub fn change(&mut self) {
        *self = Self {
            revision: self.revision + 1,
            ..Self::default()
        };
    }

    /// The lines still on the sheet, the one under the type bars last.
    pub fn lines(&self) -> impl DoubleEndedIterator<Item = &[Mark]> {
        self.finished.iter().chain([&self.line]).map(Vec::as_slice)
    }

    /// Differs after every change, so that a view knows when to redraw.
    pub fn revision(&self) -> usize {
        self.revision
    }
}
