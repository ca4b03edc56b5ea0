//! Arguments, each checked against the kind that its command wants.
//!
//! A kind is one of the letters of [`afterglow_agi::opcodes`], or `#` for a variable or its number.

use super::{
    compiler::Compiler,
    tokens::{Token, Value},
};
use crate::source::Error;
use afterglow_agi::{resource::words::MAX_WORDS_IN_LINE, text};
use alloc::{format, vec::Vec};

impl Compiler<'_> {
    /// In brackets, with commas between. The command's name has just been taken.
    pub(super) fn arguments(&mut self, kinds: &str) -> Result<(), Error> {
        let name = self.last;
        let miscounted =
            || name.error(format!("`{}` takes {} arguments", name.text(), kinds.len()));
        self.expect("(")?;
        for (index, kind) in kinds.bytes().enumerate() {
            if self.accept(")") {
                return Err(miscounted());
            }
            if index > 0 {
                self.expect(",")?;
            }
            let token = self.take()?;
            self.argument(token, kind)?;
        }
        if !self.accept(")") {
            return Err(miscounted());
        }
        Ok(())
    }

    /// Those that stood on either side of a sign.
    pub(super) fn two_arguments(
        &mut self,
        kinds: &str,
        left: Token,
        right: Token,
    ) -> Result<(), Error> {
        for (token, kind) in [left, right].into_iter().zip(kinds.bytes()) {
            self.argument(token, kind)?;
        }
        Ok(())
    }

    pub(super) fn argument(&mut self, token: Token, kind: u8) -> Result<(), Error> {
        let kind = kind.to_ascii_lowercase();
        let span = token.span;
        let byte = match (token.value, kind) {
            // A negative number is stored as a signed byte.
            (Value::Number(number @ ..=255), b'n') => number as u8,
            (Value::Number(number @ 0..=255), b'#') => number as u8,
            (
                Value::Numbered {
                    letter: b'v',
                    number,
                },
                b'#',
            ) => number,
            (Value::Numbered { letter, number }, _) if letter == kind => number,
            (Value::Text(text), b'm') => {
                let number = self.message_number(text);
                number.map_err(|problem| span.error(problem))?
            }
            (Value::Text(name), b'i') => {
                let number = self.context.items.number_of(&name);
                number.map_err(|problem| span.error(problem))?
            }
            (Value::Name(name), _) => {
                return Err(span.error(format!(
                    "`{name}` is not defined: check the spelling, or #define it above"
                )));
            }
            _ => return Err(span.error(format!("this must be {}", describe(kind)))),
        };
        self.code.push(byte);
        Ok(())
    }

    /// The message that has this text already, or else the first that is free.
    fn message_number(&mut self, text: Vec<u8>) -> Result<u8, &'static str> {
        for (number, known) in &self.messages {
            if *known == text {
                return Ok(*number);
            }
        }
        let free = (1..=u8::MAX).find(|number| !self.messages.contains_key(number));
        let number = free.ok_or("a logic has 255 messages at most: move some to another")?;
        self.messages.insert(number, text);
        Ok(number)
    }

    /// They are stored as a count, and then each word's group.
    pub(super) fn said_arguments(&mut self) -> Result<(), Error> {
        self.expect("(")?;
        let mut groups = Vec::from([self.word_group()?]);
        while groups.len() < MAX_WORDS_IN_LINE && self.accept(",") {
            groups.push(self.word_group()?);
        }
        self.code.push(groups.len() as u8);
        for group in groups {
            self.code.extend(group.to_le_bytes());
        }
        self.expect(")")
    }

    fn word_group(&mut self) -> Result<u16, Error> {
        let group = match self.take()?.value {
            Value::Number(group) => Some(group as u16),
            Value::Text(word) => self.context.words.group_of(&text::decode(&word)),
            _ => None,
        };
        match group {
            Some(group) => Ok(group),
            None => self.fail("this must be a word of words.txt, in quotes, that is not ignored"),
        }
    }
}

fn describe(kind: u8) -> &'static str {
    match kind {
        b'n' => "a number up to 255",
        b'v' | b'#' => "a variable, such as v30",
        b'f' => "a flag, such as f30",
        b'o' => "an animated object, such as o1",
        b'i' => "an item: its name in quotes, or i1",
        b'm' => "a message: text in quotes, or m1",
        b's' => "a string, such as s1",
        _ => "a controller, such as c1",
    }
}
