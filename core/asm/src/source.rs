//! Source files, and places in them.

use alloc::{rc::Rc, string::String};

/// The most text in a program, all its files together.
pub const MAX_SOURCE_BYTES: usize = 4 << 20;

#[derive(Debug, Clone)]
pub struct Source {
    pub name: String,
    pub(crate) text: Rc<str>,
}

impl Source {
    pub fn new(name: &str, text: &str) -> Self {
        let text = text
            .trim_start_matches('\u{feff}')
            .replace("\r\n", "\n")
            .replace('\r', "\n");
        // A web page keeps its columns with no-break spaces and their like.
        let is_odd_space = |next: char| next.is_whitespace() && !next.is_ascii();
        Self {
            name: name.into(),
            text: text.replace('\x0c', "").replace(is_odd_space, " ").into(),
        }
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
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Span {
    pub file: usize,
    pub start: usize,
    pub end: usize,
}
