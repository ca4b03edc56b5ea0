//! Where a file has its tabs, and where it might have had them.

use crate::source::Span;
use alloc::vec::Vec;

pub struct Layout {
    /// Each line's offset, and whether it has a tab.
    lines: Vec<(usize, bool)>,
    pub has_tabs: bool,
    /// The least indentation by spaces, which is what one tab would have become.
    tab_width: Option<usize>,
}

/// The spaces before an instruction. Those before a comment or a number are often by hand.
fn indentation(line: &str) -> Option<usize> {
    let statement = line.trim_start_matches(' ');
    statement
        .starts_with(char::is_alphabetic)
        .then_some(line.len() - statement.len())
}

impl Layout {
    pub fn of(text: &str) -> Self {
        let mut lines = Vec::new();
        let mut offset = 0;
        for line in text.split('\n') {
            lines.push((offset, line.contains('\t')));
            offset += line.len() + 1;
        }
        let has_tabs = text.contains('\t');
        let indentations = text.lines().filter_map(indentation);
        let least = indentations.filter(|spaces| *spaces > 0).min();
        Self {
            lines,
            has_tabs,
            tab_width: if has_tabs { least } else { least.or(Some(1)) },
        }
    }

    fn line_at(&self, offset: usize) -> (usize, bool) {
        self.lines[self.lines.partition_point(|(start, _)| *start <= offset) - 1]
    }

    pub fn line_has_tab(&self, offset: usize) -> bool {
        self.line_at(offset).1
    }

    /// Whether several spaces are just what an editor would have made of tabs.
    pub fn fits_tabs(&self, spaces: Span) -> bool {
        let length = spaces.end - spaces.start;
        self.tab_width
            .filter(|width| *width > 1)
            .is_some_and(|width| {
                self.is_tab_stop(spaces.end) || (length > 2 && length.is_multiple_of(width))
            })
    }

    pub fn is_tab_stop(&self, offset: usize) -> bool {
        let column = offset - self.line_at(offset).0;
        self.tab_width
            .is_some_and(|width| column.is_multiple_of(width))
    }
}
