//! Source files, and places in them.

use alloc::{rc::Rc, string::String, vec::Vec};

/// The most text in a program, all its files together.
pub const MAX_SOURCE_BYTES: usize = 4 << 20;

const BYTE_ORDER_MARK: char = '\u{feff}';
const FORM_FEED: char = '\x0c';

/// A file of source text.
#[derive(Debug, Clone)]
pub struct Source {
    /// What errors and listings call it.
    pub name: String,
    pub(crate) text: Rc<str>,
}

impl Source {
    /// Takes text with line ends of any kind. Form feeds are dropped.
    pub fn new(name: &str, text: &str) -> Self {
        // A web page keeps its columns with no-break spaces and their like.
        let is_odd_space = |next: char| next.is_whitespace() && !next.is_ascii();
        let text = text
            .trim_start_matches(BYTE_ORDER_MARK)
            .replace("\r\n", "\n")
            .replace('\r', "\n")
            .replace(FORM_FEED, "")
            .replace(is_odd_space, " ");
        Self {
            name: name.into(),
            text: text.into(),
        }
    }

    /// Whether it begins as a tape does, with many bytes that are lower than any in a text.
    pub(crate) fn looks_binary(&self) -> bool {
        const SAMPLE_BYTES: usize = 1000;
        const LOWEST_IN_TEXT: u8 = 8;
        const MOST_STRAY_BYTES: usize = 8;
        let sample = self.text.bytes().take(SAMPLE_BYTES);
        sample.filter(|byte| *byte < LOWEST_IN_TEXT).count() > MOST_STRAY_BYTES
    }

    /// The offset of each line end.
    pub(crate) fn line_ends(&self) -> Vec<usize> {
        self.text.match_indices('\n').map(|(at, _)| at).collect()
    }
}

/// Finds the files that `include` names.
pub trait Includer {
    /// The file `name`, as written in the file `from`; or why it cannot be had.
    fn include(&mut self, from: &str, name: &str) -> Result<Source, String>;
}

/// For a program that is all in one text.
pub struct NoIncludes;

impl Includer for NoIncludes {
    fn include(&mut self, _: &str, _: &str) -> Result<Source, String> {
        Err("there are no other files here".into())
    }
}

/// A stretch of bytes in the file with the given index.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Span {
    pub file: usize,
    pub start: usize,
    pub end: usize,
}

impl Span {
    /// The start of the main file, for a fault that has no place of its own.
    pub const START: Self = Self {
        file: 0,
        start: 0,
        end: 0,
    };

    pub fn len(self) -> usize {
        self.end - self.start
    }
}
