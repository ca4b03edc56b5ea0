//! Stretches of source, and errors that point at them.

use alloc::{format, string::String, vec::Vec};
use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use core::{fmt, ops::Range, str::FromStr};

pub const MAX_SOURCE_BYTES: usize = 1 << 20;
/// A longer line is no source, and is not shown.
const LONGEST_SHOWN: usize = 2000;

/// Displays as a compiler's report, with the source line.
#[derive(Debug, Clone)]
pub struct Error {
    pub path: String,
    /// Counted from 1.
    pub line: usize,
    pub message: String,
    text: String,
    marked: Range<usize>,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let snippet = Snippet::source(self.text.as_str())
            .line_start(self.line)
            .path(self.path.as_str());
        let report = Level::ERROR
            .primary_title(self.message.as_str())
            .element(snippet.annotation(AnnotationKind::Primary.span(self.marked.clone())));
        f.write_str(&Renderer::plain().render(&[report]))
    }
}

impl core::error::Error for Error {}

#[derive(Clone, Copy)]
pub struct Span<'a> {
    pub path: &'a str,
    file: &'a str,
    from: usize,
    to: usize,
}

pub fn span_of<'a>(path: &'a str, text: &'a str) -> Span<'a> {
    let file = text.trim_start_matches('\u{feff}');
    Span {
        path,
        file,
        from: 0,
        to: file.len(),
    }
}

impl<'a> Span<'a> {
    pub fn text(self) -> &'a str {
        &self.file[self.from..self.to]
    }

    /// Offsets count from its own start.
    pub fn part(self, range: Range<usize>) -> Self {
        Self {
            from: self.from + range.start,
            to: self.from + range.end,
            ..self
        }
    }

    pub fn start(self) -> Self {
        self.part(0..0)
    }

    pub fn end(self) -> Self {
        Self {
            from: self.to,
            ..self
        }
    }

    pub fn is(self, word: &str) -> bool {
        self.text().eq_ignore_ascii_case(word)
    }

    /// Its parts between separators, without the empty ones.
    pub fn split(self, is_separator: fn(char) -> bool) -> impl Iterator<Item = Self> {
        let text = self.text();
        text.split(is_separator)
            .filter(|part| !part.is_empty())
            .map(move |part| {
                let at = part.as_ptr() as usize - text.as_ptr() as usize;
                self.part(at..at + part.len())
            })
    }

    /// Each line that has anything before its comment, which begins with a `#` that begins a word.
    pub fn lines(self) -> impl Iterator<Item = Self> {
        let lines = self
            .split(|character| matches!(character, '\n' | '\r'))
            .map(|line| {
                let text = line.text();
                let comment = text
                    .match_indices('#')
                    .find(|(at, _)| !text[..*at].ends_with(|last: char| !last.is_whitespace()));
                let kept = text[..comment.map_or(text.len(), |(at, _)| at)].trim_end();
                line.part(kept.len() - kept.trim_start().len()..kept.len())
            });
        lines.filter(|line| line.from < line.to)
    }

    pub fn words(self) -> Vec<Self> {
        self.split(char::is_whitespace).collect()
    }

    pub fn number<T: FromStr + PartialOrd + fmt::Display>(
        self,
        least: T,
        most: T,
    ) -> Result<T, Error> {
        let number = self
            .text()
            .parse()
            .ok()
            .filter(|number| *number >= least && *number <= most);
        number
            .ok_or_else(|| self.error(format!("write a whole number from {least} to {most} here")))
    }

    /// In the games' own code page.
    pub fn encoded(self, text: &str) -> Result<Vec<u8>, Error> {
        afterglow_agi::text::encode(text).map_err(|missing| {
            self.error(format!(
                "a PC of 1987 has no `{missing}`: use plain quotes and dashes"
            ))
        })
    }

    pub fn error(self, message: impl Into<String>) -> Error {
        let (before, ends) = (&self.file[..self.from], ['\n', '\r']);
        let start = before.rfind(ends).map_or(0, |end| end + 1);
        let text = self.file[start..]
            .split(ends)
            .next()
            .filter(|text| text.len() <= LONGEST_SHOWN)
            .unwrap_or("");
        let within = |offset: usize| (offset - start).min(text.len());
        Error {
            path: self.path.into(),
            line: before.matches(ends).count() - before.matches("\r\n").count() + 1,
            message: message.into(),
            text: text.into(),
            marked: within(self.from)..within(self.to),
        }
    }
}
