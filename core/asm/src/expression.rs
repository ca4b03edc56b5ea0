//! Expressions: strictly left to right, in ones' complement.

use crate::{
    assembler::{Assembler, Outcome},
    cursor::{Cursor, OVERBARS, is_in_syllable, is_name},
    diagnostic::{Diagnostic, error},
    source::Span,
    spacing::Role,
    symbols::Symbol,
};
use afterglow_devices::word::{self, ONES, Word};
use alloc::{format, string::String, vec::Vec};

/// `None` where it depends on something that is not known yet.
pub type Value = Option<Word>;

fn multiply(a: Word, b: Word) -> Word {
    let product = i64::from(word::signed(18, a)) * i64::from(word::signed(18, b));
    let magnitude = product.unsigned_abs() as Word & ONES;
    if product < 0 {
        word::complement(magnitude)
    } else {
        magnitude
    }
}

fn stray_point(at: Span) -> Diagnostic {
    error(
        at,
        "`.` is the location, and cannot be part of a number or a name",
        "numbers are whole: scale a fraction, and write `decimal` for tens. To add, write `+`",
    )
}

impl Assembler<'_> {
    pub fn ends_expression(&self, next: Option<char>) -> bool {
        next.is_none_or(|next| {
            matches!(next, '\t' | '\n' | ',' | ')' | ']') || self.dialect.is_slash(next)
        })
    }

    pub fn optional_expression(&mut self, cursor: &mut Cursor) -> Outcome<Option<Value>> {
        cursor.skip_spaces();
        if self.ends_expression(cursor.peek()) {
            Ok(None)
        } else {
            self.expression(cursor).map(Some)
        }
    }

    pub fn expression(&mut self, cursor: &mut Cursor) -> Outcome<Value> {
        self.expression_as(Role::Value, cursor)
    }

    /// Leaves any trailing spaces unread: after them, a slash begins a comment.
    pub fn expression_as(&mut self, role: Role, cursor: &mut Cursor) -> Outcome<Value> {
        let start = cursor.at;
        let mut value = self.signed_term(cursor)?;
        loop {
            let end = cursor.at;
            cursor.skip_spaces();
            let operation: fn(Word, Word) -> Word = match cursor.peek() {
                next if self.ends_expression(next) => {
                    cursor.at = end;
                    return Ok(value);
                }
                _ if cursor.eat('*') => multiply,
                _ if cursor.eat('&') => |a, b| a & b,
                _ if cursor.eat('!') => |a, b| a | b,
                _ if self.gap_ends_expression(cursor, start, end, role)? => {
                    self.pass.lost_tab = Some(cursor.here());
                    cursor.at = end;
                    return Ok(value);
                }
                _ => word::add,
            };
            value = value
                .zip(self.signed_term(cursor)?)
                .map(|(a, b)| operation(a, b));
        }
    }

    fn signed_term(&mut self, cursor: &mut Cursor) -> Outcome<Value> {
        let signs = cursor.take_while(|next| matches!(next, ' ' | '+' | '-'));
        let is_negative = signs.matches('-').count() % 2 == 1;
        Ok(self.term(cursor)?.map(|value| {
            if is_negative {
                word::complement(value)
            } else {
                value
            }
        }))
    }

    fn term(&mut self, cursor: &mut Cursor) -> Outcome<Value> {
        let (start, first) = (cursor.at, cursor.here());
        if cursor.eat('.') {
            if cursor
                .peek()
                .is_some_and(|next| next == '.' || is_in_syllable(next))
            {
                return Err(stray_point(first));
            }
            return Ok(Some(self.pass.location));
        }
        if cursor.eat('(') {
            let value = self.nested(first, |assembler| assembler.expression(cursor))?;
            cursor.eat(')');
            return self.constant(value, cursor.span(start));
        }
        if cursor.eat('[') {
            let value = self.nested(first, |assembler| assembler.expression(cursor))?;
            cursor.skip_spaces();
            return if cursor.eat(']') {
                Ok(value)
            } else {
                Err(error(first, "this bracket is never closed", "add `]`"))
            };
        }
        let syllable = String::from(cursor.take_syllable());
        let span = cursor.span(start);
        match syllable.as_str() {
            "" => Err(self.unexpected(cursor)),
            // `jmp.+2` is an order and its address.
            other if cursor.peek() == Some('.') && !self.begins_with_instruction(other) => {
                Err(stray_point(cursor.here()))
            }
            digits if !is_name(digits) && matches!(cursor.peek(), Some('(' | '[')) => Err(error(
                cursor.here(),
                "this would be added to the number before it",
                "to multiply, write `2*[a+b]`; to add, write `+`",
            )),
            name if is_name(name) => self.name(name, span, cursor),
            digits => self.number(digits, span),
        }
    }

    pub fn unexpected(&self, cursor: &Cursor) -> Diagnostic {
        match cursor.peek() {
            None | Some('\t' | '\n') => error(
                cursor.here(),
                "a value is missing here",
                "add a name or a number",
            ),
            Some(next @ (';' | '#')) => error(
                cursor.here(),
                format!("`{next}` has no meaning here"),
                "a comment begins with a tab and `/`",
            ),
            Some(next) => error(
                cursor.here(),
                format!("`{}` has no meaning here", next.escape_debug()),
                "remove it",
            ),
        }
    }

    fn number(&mut self, digits: &str, span: Span) -> Outcome<Value> {
        let radix = if self.pass.decimal { 10 } else { 8 };
        let fault = match Word::from_str_radix(digits, radix) {
            Ok(number @ ..=ONES) => return Ok(Some(number)),
            _ if digits.chars().all(|digit| digit.is_digit(radix)) => error(
                span,
                "this number does not fit in 18 bits",
                "the most is 777777 octal, 262143 decimal",
            ),
            _ => error(
                span,
                "this is not an octal number",
                "write it in octal, or put `decimal` above it",
            ),
        };
        self.report(fault).map(|()| Some(0))
    }

    fn name(&mut self, name: &str, span: Span, cursor: &mut Cursor) -> Outcome<Value> {
        let key = self.symbols.key(name);
        if let Some(value) = self.dummy(&key) {
            return Ok(value);
        }
        let symbol = self.symbols.get(&key);
        if let Some(value) = symbol.and_then(Symbol::value) {
            return Ok(Some(value));
        }
        let is_variable = name.contains(OVERBARS);
        let names = |full: &str| {
            let may_shorten = symbol.is_none() && !is_variable && !self.symbols.long_names;
            name == full
                || (may_shorten && name.get(..3) == full.get(..3) && cursor.peek() == Some(' '))
        };
        if names("flexo") {
            return self.flexo(cursor).map(Some);
        }
        if names("char") {
            return self.character(cursor).map(Some);
        }
        if self.pass.is_second {
            self.report(self.undefined(name, symbol, span))?;
        } else if is_variable && symbol != Some(Symbol::Variable) {
            self.symbols.set(&key, Symbol::Variable);
            self.pools.unplaced_variables.push(key);
        } else if symbol.is_none() {
            self.symbols.set(&key, Symbol::Seen);
        }
        Ok(None)
    }

    fn undefined(&self, name: &str, symbol: Option<Symbol>, span: Span) -> Diagnostic {
        let name: String = name.chars().take(64).collect();
        let lower = name.to_ascii_lowercase();
        let help = if symbol == Some(Symbol::Variable) {
            "add `variables` below this, to give it a place".into()
        } else if self.is_verb(&name) {
            "this can only begin a statement: put a tab or a new line before it".into()
        } else if lower != name
            && (self
                .symbols
                .get(&self.symbols.key(&lower))
                .and_then(Symbol::value)
                .is_some()
                || self.verb(&lower).is_some())
        {
            format!("letter case matters: write `{lower}`")
        } else {
            format!("check the spelling, or define it with `{name},` or `{name}=`")
        };
        error(span, format!("`{name}` is not defined"), help)
    }

    /// One character, in whichever case it is: there is no room for shifts.
    fn key_code(&self, cursor: &mut Cursor) -> Outcome<u8> {
        let (at, charset) = (cursor.here(), self.dialect.charset);
        let code = cursor
            .advance()
            .and_then(|key| charset.code(key, false).or(charset.code(key, true)));
        code.ok_or_else(|| {
            error(
                at,
                "the typewriter has no key for this",
                "write its code in octal",
            )
        })
    }

    fn flexo(&mut self, cursor: &mut Cursor) -> Outcome<Word> {
        cursor.eat(' ');
        let start = cursor.at;
        let mut codes = Vec::new();
        while codes.len() < 3 && !matches!(cursor.peek(), None | Some('\t' | '\n')) {
            codes.push(self.key_code(cursor)?);
        }
        let word = self.dialect.pack(&codes);
        // A tab would have cut it short. That is the same word only if what follows has code 0.
        let mut letters = cursor.since(start);
        let kept = letters.take_while(|next| next != ' ').chars().count();
        if kept > 0 && word != self.dialect.pack(&codes[..kept]) {
            let mut spaces = cursor.clone();
            spaces.at = letters.at;
            spaces.skip_spaces();
            self.check_typed_spaces(spaces.span(letters.at))?;
        }
        Ok(word)
    }

    fn character(&self, cursor: &mut Cursor) -> Outcome<Word> {
        cursor.skip_spaces();
        let Some(place) = ['l', 'm', 'r']
            .into_iter()
            .position(|place| cursor.eat(place))
        else {
            return Err(error(
                cursor.here(),
                "`char` needs a place",
                "write l, m or r, and then the character",
            ));
        };
        let mut codes = [0; 3];
        codes[place] = self.key_code(cursor)?;
        Ok(self.dialect.pack(&codes))
    }
}
