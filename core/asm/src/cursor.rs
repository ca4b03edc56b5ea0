//! A reading position in a stretch of source.
//!
//! In MACRO's own term, a syllable is a run of letters and digits: a name or a number.

use crate::{
    diagnostic::{Diagnostic, error},
    source::Span,
};
use alloc::{format, rc::Rc};

/// The typewriter's overbar, which marks a variable, is written as either of these.
pub const OVERBARS: [char; 2] = ['\\', '~'];

#[derive(Clone)]
pub struct Cursor {
    text: Rc<str>,
    file: usize,
    /// The offset of the next character in the file. Set it back to read something again.
    pub at: usize,
    /// Where the stretch ends.
    end: usize,
}

impl Cursor {
    pub fn new(text: Rc<str>, file: usize) -> Self {
        Self {
            end: text.len(),
            text,
            file,
            at: 0,
        }
    }

    /// A cursor over the text from `start` to here.
    pub fn since(&self, start: usize) -> Self {
        Self {
            at: start,
            end: self.at,
            ..self.clone()
        }
    }

    /// From `start` to here.
    pub fn span(&self, start: usize) -> Span {
        Span {
            file: self.file,
            start,
            end: self.at,
        }
    }

    /// The next character's place.
    pub fn here(&self) -> Span {
        let width = match self.peek() {
            None | Some('\n') => 0,
            Some(next) => next.len_utf8(),
        };
        Span {
            file: self.file,
            start: self.at,
            end: self.at + width,
        }
    }

    /// All that has yet to be read.
    pub fn rest(&self) -> &str {
        &self.text[self.at..self.end]
    }

    pub fn peek(&self) -> Option<char> {
        self.rest().chars().next()
    }

    /// Whether a tab, a line end or the end of the text comes next.
    pub fn is_at_statement_end(&self) -> bool {
        matches!(self.peek(), None | Some('\t' | '\n'))
    }

    pub fn follows_blank(&self) -> bool {
        self.text[..self.at].ends_with([' ', '\t'])
    }

    pub fn advance(&mut self) -> Option<char> {
        let next = self.peek()?;
        self.at += next.len_utf8();
        Some(next)
    }

    /// Reads the next character if it is this one, and tells whether it was.
    pub fn eat(&mut self, wanted: char) -> bool {
        let is_there = self.peek() == Some(wanted);
        if is_there {
            self.advance();
        }
        is_there
    }

    pub fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &str {
        let start = self.at;
        let rest = self.rest();
        self.at += rest.find(|next| !wanted(next)).unwrap_or(rest.len());
        &self.text[start..self.at]
    }

    pub fn skip_spaces(&mut self) {
        self.take_while(|next| next == ' ');
    }

    /// Skips any spaces, and gives their place.
    pub fn take_spaces(&mut self) -> Span {
        let start = self.at;
        self.skip_spaces();
        self.span(start)
    }

    /// Spaces, tabs and line ends.
    pub fn skip_blanks(&mut self) {
        self.take_while(|next| matches!(next, ' ' | '\t' | '\n'));
    }

    /// The rest of the line, without its end.
    pub fn take_line(&mut self) -> &str {
        self.take_while(|next| next != '\n')
    }

    /// A name or a number.
    pub fn take_syllable(&mut self) -> &str {
        self.take_while(is_in_syllable)
    }

    /// The error for what comes next, when that makes no sense.
    pub fn unexpected(&self) -> Diagnostic {
        let here = self.here();
        let Some(next) = self.peek().filter(|_| !self.is_at_statement_end()) else {
            return error(here, "a value is missing here", "add a name or a number");
        };
        let message = format!("`{}` has no meaning here", next.escape_debug());
        let help = match next {
            ';' | '#' => "a comment begins with a tab and `/`",
            _ => "remove it",
        };
        error(here, message, help)
    }
}

pub fn is_in_syllable(character: char) -> bool {
    character.is_ascii_alphanumeric() || OVERBARS.contains(&character)
}

/// A syllable with a letter anywhere in it is a name, even `9s`.
pub fn is_name(syllable: &str) -> bool {
    syllable.bytes().any(|byte| byte.is_ascii_alphabetic())
}
