//! The sheet in the typewriter.

use crate::typewriter::Impression;
use alloc::{collections::VecDeque, vec::Vec};

const COLUMNS: usize = 72;
const TAB_STOP: usize = 8;
/// Older lines roll off the top.
const LINES: usize = 500;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Mark {
    pub character: char,
    /// A combining character.
    pub overstrike: Option<char>,
    pub red: bool,
}

const BLANK: Mark = Mark {
    character: ' ',
    overstrike: None,
    red: false,
};

#[derive(Debug, Default)]
pub struct Paper {
    finished: VecDeque<Vec<Mark>>,
    line: Vec<Mark>,
    column: usize,
    strokes: usize,
}

impl Paper {
    pub fn take(
        &mut self,
        Impression {
            character,
            overstrike,
            red,
            ..
        }: Impression,
    ) {
        self.strokes += 1;
        match character {
            '\n' => self.feed(),
            '\x08' => self.column = self.column.saturating_sub(1),
            '\t' => self.column = COLUMNS.min((self.column / TAB_STOP + 1) * TAB_STOP),
            ' ' => self.column = COLUMNS.min(self.column + 1),
            _ => {
                if self.column == COLUMNS {
                    self.feed();
                }
                if self.line.len() <= self.column {
                    self.line.resize(self.column + 1, BLANK);
                }
                let mark = &mut self.line[self.column];
                if overstrike.is_some() {
                    *mark = Mark {
                        overstrike,
                        red,
                        ..*mark
                    };
                } else {
                    *mark = Mark {
                        character,
                        red,
                        ..*mark
                    };
                    self.column += 1;
                }
            }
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
            strokes: self.strokes + 1,
            ..Self::default()
        };
    }

    /// The lines still on the sheet, the one under the type bars last.
    pub fn lines(&self) -> impl DoubleEndedIterator<Item = &[Mark]> {
        self.finished.iter().chain([&self.line]).map(Vec::as_slice)
    }

    /// Differs after every change, so that a view knows when to redraw.
    pub fn revision(&self) -> usize {
        self.strokes
    }
}
