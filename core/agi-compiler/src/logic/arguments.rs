//! Arguments, each checked against the kind that its command wants.

use super::{
    Compiler,
    tokens::{Token, Value},
};
use crate::{pack::push_word, source::Error, vocabulary::as_parsed};
use afterglow_agi::text;
use alloc::format;

impl Compiler<'_> {
    /// `kind` is a letter of [`afterglow_agi::opcodes`]; or `#`, for a variable or its number.
    pub(super) fn argument(&mut self, Token { value, span }: Token, kind: u8) -> Result<(), Error> {
        let kind = kind.to_ascii_lowercase();
        let byte = match (value, kind) {
            (Value::Number(number @ ..=255), b'n') => number as u8,
            (Value::Number(number @ 0..=255), b'#') => number as u8,
            (Value::Numbered(b'v', number), b'#') => number,
            (Value::Numbered(given, number), _) if given == kind => number,
            (Value::Text(text), b'm') => {
                let known = self
                    .messages
                    .iter()
                    .find(|(_, message)| **message == text)
                    .map(|(number, _)| *number);
                let number = known.or((1..=255).find(|number| !self.messages.contains_key(number)));
                let number = number.ok_or_else(|| {
                    span.error("a logic has 255 messages at most: move some to another")
                })?;
                self.messages.insert(number, text);
                number
            }
            (Value::Text(name), b'i') => self
                .context
                .items
                .number_of(&name)
                .map_err(|problem| span.error(problem))?,
            (Value::Name(name), _) => {
                return Err(span.error(format!(
                    "`{name}` is not defined: check the spelling, or #define it above"
                )));
            }
            _ => {
                let wanted = match kind {
                    b'n' => "a number up to 255",
                    b'v' | b'#' => "a variable, such as v30",
                    b'f' => "a flag, such as f30",
                    b'o' => "an animated object, such as o1",
                    b'i' => "an item: its name in quotes, or i1",
                    b'm' => "a message: text in quotes, or m1",
                    b's' => "a string, such as s1",
                    _ => "a controller, such as c1",
                };
                return Err(span.error(format!("this must be {wanted}")));
            }
        };
        self.code.push(byte);
        Ok(())
    }

    /// In brackets, with commas between.
    pub(super) fn arguments(&mut self, kinds: &str) -> Result<(), Error> {
        let name = self.last;
        let miscounted =
            || name.error(format!("`{}` takes {} arguments", name.text(), kinds.len()));
        self.expect("(")?;
        for (index, kind) in kinds.bytes().enumerate() {
            if self.eat(")") {
                return Err(miscounted());
            }
            if index > 0 {
                self.expect(",")?;
            }
            let token = self.next()?;
            self.argument(token, kind)?;
        }
        if self.eat(")") {
            Ok(())
        } else {
            Err(miscounted())
        }
    }

    /// The arguments of `said`.
    pub(super) fn words(&mut self) -> Result<(), Error> {
        let count_at = self.code.len();
        self.code.push(0);
        self.expect("(")?;
        loop {
            let Token { value, span } = self.next()?;
            let group = match value {
                Value::Number(group) => Some(group as u16),
                Value::Text(word) => self
                    .context
                    .words
                    .0
                    .get(&as_parsed(&text::decode(&word)))
                    .copied()
                    .filter(|group| *group != 0),
                _ => None,
            };
            push_word(
                &mut self.code,
                group
                    .ok_or_else(|| {
                        span.error(
                            "this must be a word of words.txt, in quotes, that is not ignored",
                        )
                    })?
                    .into(),
            );
            self.code[count_at] += 1;
            if self.code[count_at] == 10 || !self.eat(",") {
                return self.expect(")");
            }
        }
    }
}
