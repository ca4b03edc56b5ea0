//! Where a file has its tabs, and where it might have had them.
//!
//! Tabs become spaces in one of two ways. An editor fills out to the next tab stop, and a search and
//! replace puts the same run of spaces for each. Either way, the least indentation shows the width.

use crate::{cursor::is_in_syllable, source::Span};
use alloc::{collections::BTreeSet, vec::Vec};

/// Labels of so many different lengths are needed to show that a file's columns are ragged.
const RAGGED_LABEL_LENGTHS: usize = 3;

#[derive(Clone, Copy)]
struct Line {
    start: usize,
    has_tab: bool,
}

pub struct Layout {
    lines: Vec<Line>,
    pub has_tabs: bool,
    /// The least indentation by spaces, which is what one tab would have become.
    tab_width: Option<usize>,
    /// Every tab seems to have become the same run of spaces, wherever on its line it stood.
    has_fixed_runs: bool,
}

/// The spaces before an instruction. Those before a comment or a number are often by hand.
fn indentation(line: &str) -> Option<usize> {
    let statement = line.trim_start_matches(' ');
    statement
        .starts_with(char::is_alphabetic)
        .then_some(line.len() - statement.len())
}

/// Whether labels of several lengths are all followed by whole runs of `width` spaces.
///
/// A typist lines the instructions up, so a ragged column is the work of a search and replace.
fn has_ragged_labels(text: &str, width: usize) -> bool {
    let mut lengths = BTreeSet::new();
    for line in text.lines() {
        let Some((label, rest)) = line.split_once(", ") else {
            continue;
        };
        let statement = rest.trim_start_matches(' ');
        if statement.is_empty() || !label.chars().all(is_in_syllable) {
            continue;
        }
        let spaces = line.len() - label.len() - ",".len() - statement.len();
        if !spaces.is_multiple_of(width) {
            return false;
        }
        if spaces == width {
            lengths.insert(label.len());
        }
    }
    lengths.len() >= RAGGED_LABEL_LENGTHS
}

impl Layout {
    pub fn of(text: &str) -> Self {
        let mut lines = Vec::new();
        let mut offset = 0;
        for line in text.split('\n') {
            lines.push(Line {
                start: offset,
                has_tab: line.contains('\t'),
            });
            offset += line.len() + 1;
        }
        let has_tabs = text.contains('\t');
        let indentations = text.lines().filter_map(indentation);
        let least = indentations.filter(|spaces| *spaces > 0).min();
        // With no tab and no indentation, any space may have been a tab.
        let tab_width = if has_tabs { least } else { least.or(Some(1)) };
        let has_fixed_runs = !has_tabs && least.is_some_and(|width| has_ragged_labels(text, width));
        Self {
            lines,
            has_tabs,
            tab_width,
            has_fixed_runs,
        }
    }

    fn line_at(&self, offset: usize) -> Line {
        let begun = self.lines.partition_point(|line| line.start <= offset);
        self.lines[begun - 1]
    }

    pub fn line_has_tab(&self, offset: usize) -> bool {
        self.line_at(offset).has_tab
    }

    /// Whether several spaces are just what an editor would have made of tabs.
    pub fn fits_tabs(&self, spaces: Span) -> bool {
        let length = spaces.len();
        let Some(width) = self.tab_width.filter(|width| *width > 1) else {
            return false;
        };
        // Two spaces are a common slip, so they count only where the labels bear them out.
        let is_run = length.is_multiple_of(width) && (length > 2 || self.has_fixed_runs);
        is_run || self.is_tab_stop(spaces.end)
    }

    pub fn is_tab_stop(&self, offset: usize) -> bool {
        let column = offset - self.line_at(offset).start;
        self.tab_width
            .is_some_and(|width| column.is_multiple_of(width))
    }
}
