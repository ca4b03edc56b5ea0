//! A reading position in a stretch of source.

use crate::source::Span;
use alloc::rc::Rc;

/// The typewriter's overbar, which marks a variable, is written as either of these.
pub const OVERBARS: [char; 2] = ['\\', '~'];

#[derive(Clone)]
pub struct Cursor {
    text: Rc<str>,
    file: usize,
    pub at: usize,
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
        let width = self
            .peek()
            .filter(|next| *next != '\n')
            .map_or(0, char::len_utf8);
        Span {
            file: self.file,
            start: self.at,
            end: self.at + width,
        }
    }

    pub fn rest(&self) -> &str {
        &self.text[self.at..self.end]
    }

    pub fn peek(&self) -> Option<char> {
        self.rest().chars().next()
    }

    pub fn follows_blank(&self) -> bool {
        self.text[..self.at].ends_with([' ', '\t'])
    }

    pub fn advance(&mut self) -> Option<char> {
        let next = self.peek()?;
        self.at += next.len_utf8();
        Some(next)
    }

    pub fn eat(&mut self, wanted: char) -> bool {
        self.peek() == Some(wanted) && self.advance().is_some()
    }

    pub fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &str {
        let start = self.at;
        self.at += self
            .rest()
            .find(|next| !wanted(next))
            .unwrap_or(self.end - start);
        &self.text[start..self.at]
    }

    /// Tells whether there were any.
    pub fn skip_spaces(&mut self) -> bool {
        !self.take_while(|next| next == ' ').is_empty()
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
}

pub fn is_in_syllable(character: char) -> bool {
    character.is_ascii_alphanumeric() || OVERBARS.contains(&character)
}

pub fn is_name(syllable: &str) -> bool {
    syllable.bytes().any(|byte| byte.is_ascii_alphabetic())
}
