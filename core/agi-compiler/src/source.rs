//! Stretches of source, and errors that point at them.
//!
//! Every part of the compiler passes [`Span`]s around in place of strings, so that any word can say
//! which file and line it came from.

use alloc::{format, string::String, vec::Vec};
use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use core::{fmt, ops::Range, str::FromStr};

/// The limit for one file of source.
pub const MAX_SOURCE_BYTES: usize = 1 << 20;
/// A longer line is not source, and an error does not show it.
const MAX_SHOWN_LINE: usize = 2000;
const BYTE_ORDER_MARK: char = '\u{feff}';

/// A mistake in the source. It displays as a compiler's report, with the line that it is in.
#[derive(Debug, Clone)]
pub struct Error {
    /// The file, as [`crate::Sources`] names it.
    pub path: String,
    /// Counted from 1.
    pub line: usize,
    /// What is wrong, and what to do about it.
    pub message: String,
    line_text: String,
    /// The part of `line_text` to underline.
    marked: Range<usize>,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let snippet = Snippet::source(self.line_text.as_str())
            .line_start(self.line)
            .path(self.path.as_str())
            .annotation(AnnotationKind::Primary.span(self.marked.clone()));
        let report = Level::ERROR
            .primary_title(self.message.as_str())
            .element(snippet);
        f.write_str(&Renderer::plain().render(&[report]))
    }
}

impl core::error::Error for Error {}

/// A stretch of one file: all of it, a line, a word or a part of one.
#[derive(Clone, Copy)]
pub(crate) struct Span<'a> {
    pub path: &'a str,
    file: &'a str,
    from: usize,
    to: usize,
}

fn is_line_end(character: char) -> bool {
    matches!(character, '\n' | '\r')
}

impl<'a> Span<'a> {
    pub fn of_file(path: &'a str, text: &'a str) -> Self {
        let file = text.trim_start_matches(BYTE_ORDER_MARK);
        Self {
            path,
            file,
            from: 0,
            to: file.len(),
        }
    }

    pub fn text(self) -> &'a str {
        &self.file[self.from..self.to]
    }

    pub fn lower_case(self) -> String {
        self.text().to_ascii_lowercase()
    }

    /// Letter case does not matter.
    pub fn is(self, word: &str) -> bool {
        self.text().eq_ignore_ascii_case(word)
    }

    /// Offsets count from its own start.
    pub fn part(self, range: Range<usize>) -> Self {
        Self {
            from: self.from + range.start,
            to: self.from + range.end,
            ..self
        }
    }

    /// All but so many bytes at its start.
    pub fn after(self, length: usize) -> Self {
        self.part(length..self.text().len())
    }

    /// The empty span at its start, for an error about a whole file.
    pub fn start(self) -> Self {
        self.part(0..0)
    }

    /// The empty span at its end, for an error about something that is missing.
    pub fn end(self) -> Self {
        self.after(self.text().len())
    }

    /// Its parts between separators, without the empty ones.
    pub fn split(self, is_separator: fn(char) -> bool) -> Vec<Self> {
        let mut parts = Vec::new();
        let mut start = 0;
        for (offset, separator) in self.text().match_indices(is_separator) {
            parts.push(self.part(start..offset));
            start = offset + separator.len();
        }
        parts.push(self.after(start));
        parts.retain(|part| !part.text().is_empty());
        parts
    }

    pub fn words(self) -> Vec<Self> {
        self.split(char::is_whitespace)
    }

    /// Its lines, without their comments and the space around them, and without the empty ones.
    pub fn lines(self) -> impl Iterator<Item = Self> {
        let lines = self.split(is_line_end).into_iter();
        lines.filter_map(Self::without_comment)
    }

    /// A comment begins with a word that begins with `#`. So `f#4` is not one.
    fn without_comment(self) -> Option<Self> {
        let mut words = self.words();
        if let Some(comment) = words.iter().position(|word| word.text().starts_with('#')) {
            words.truncate(comment);
        }
        Some(Self {
            from: words.first()?.from,
            to: words.last()?.to,
            ..self
        })
    }

    pub fn number<T>(self, least: T, most: T) -> Result<T, Error>
    where
        T: FromStr + PartialOrd + fmt::Display,
    {
        match self.text().parse() {
            Ok(number) if least <= number && number <= most => Ok(number),
            _ => Err(self.error(format!("write a whole number from {least} to {most} here"))),
        }
    }

    /// A text that was taken from this span, in the games' own code page.
    pub fn encoded(self, text: &str) -> Result<Vec<u8>, Error> {
        afterglow_agi::text::encode(text).map_err(|missing| {
            self.error(format!(
                "a PC of 1987 has no `{missing}`: use plain quotes and dashes"
            ))
        })
    }

    pub fn error(self, message: impl Into<String>) -> Error {
        let before = &self.file[..self.from];
        let lines_before = before.matches(is_line_end).count() - before.matches("\r\n").count();
        let line_start = before.rfind(is_line_end).map_or(0, |end| end + 1);
        let line_text = match self.file[line_start..].split(is_line_end).next() {
            Some(text) if text.len() <= MAX_SHOWN_LINE => text,
            _ => "",
        };
        let column = |offset: usize| (offset - line_start).min(line_text.len());
        Error {
            path: self.path.into(),
            line: lines_before + 1,
            message: message.into(),
            line_text: line_text.into(),
            marked: column(self.from)..column(self.to),
        }
    }
}
