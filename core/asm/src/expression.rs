//! Expressions: strictly left to right, in ones' complement.
//!
//! A space adds, as `+` does, and so an instruction is no more than a sum: `lac i x`.

use crate::{
    assembler::Assembler,
    cursor::{Cursor, OVERBARS, is_in_syllable, is_name},
    diagnostic::{Diagnostic, Outcome, error},
    gap::Role,
    source::Span,
    symbols::{LONG_NAME_LENGTH, Symbol, Value},
    verbs::STEM_LENGTH,
};
use afterglow_devices::word::{self, BITS, ONES, Word};
use alloc::{format, string::String};

#[derive(Clone, Copy)]
enum Operator {
    Add,
    Multiply,
    And,
    Or,
}

impl Operator {
    /// Takes one that is written out. `+` and `-` are not among them: they are a term's sign.
    fn take(cursor: &mut Cursor) -> Option<Self> {
        let operator = match cursor.peek()? {
            '*' => Self::Multiply,
            '&' => Self::And,
            '!' => Self::Or,
            _ => return None,
        };
        cursor.advance();
        Some(operator)
    }

    fn apply(self, left: Value, right: Value) -> Value {
        let left = left?;
        let right = right?;
        Some(match self {
            Self::Add => word::add(left, right),
            Self::Multiply => multiply(left, right),
            Self::And => left & right,
            Self::Or => left | right,
        })
    }
}

/// The low 18 bits of the product's magnitude, with its sign.
fn multiply(left: Word, right: Word) -> Word {
    let product = i64::from(word::signed(BITS, left)) * i64::from(word::signed(BITS, right));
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
    pub fn is_at_expression_end(&self, cursor: &Cursor) -> bool {
        cursor.is_at_statement_end()
            || self.is_at_slash(cursor)
            || matches!(cursor.peek(), Some(',' | ')' | ']'))
    }

    /// `None` if no expression is written here.
    pub fn optional_expression(&mut self, cursor: &mut Cursor) -> Outcome<Option<Value>> {
        cursor.skip_spaces();
        if self.is_at_expression_end(cursor) {
            return Ok(None);
        }
        self.expression(cursor).map(Some)
    }

    pub fn expression(&mut self, cursor: &mut Cursor) -> Outcome<Value> {
        self.expression_as(Role::Value, cursor)
    }

    /// Leaves any trailing spaces unread: after them, a slash begins a comment.
    pub fn expression_as(&mut self, role: Role, cursor: &mut Cursor) -> Outcome<Value> {
        let start = cursor.at;
        let mut value = self.signed_term(cursor)?;
        loop {
            let gap = cursor.take_spaces();
            if self.is_at_expression_end(cursor) {
                cursor.at = gap.start;
                return Ok(value);
            }
            let operator = Operator::take(cursor);
            if operator.is_none() && self.gap_ends_expression(gap, cursor, start, role)? {
                self.pass.after_lost_tab = Some(cursor.here());
                cursor.at = gap.start;
                return Ok(value);
            }
            let term = self.signed_term(cursor)?;
            value = operator.unwrap_or(Operator::Add).apply(value, term);
        }
    }

    fn signed_term(&mut self, cursor: &mut Cursor) -> Outcome<Value> {
        let signs = cursor.take_while(|next| matches!(next, ' ' | '+' | '-'));
        let is_negative = signs.matches('-').count() % 2 == 1;
        let value = self.term(cursor)?;
        if is_negative {
            return Ok(value.map(word::complement));
        }
        Ok(value)
    }

    fn term(&mut self, cursor: &mut Cursor) -> Outcome<Value> {
        let first = cursor.here();
        if cursor.eat('.') {
            self.location(first, cursor)
        } else if cursor.eat('(') {
            self.constant(first, cursor)
        } else if cursor.eat('[') {
            self.bracketed(first, cursor)
        } else {
            self.syllable(cursor)
        }
    }

    fn location(&self, point: Span, cursor: &Cursor) -> Outcome<Value> {
        let runs_on = |next: char| next == '.' || is_in_syllable(next);
        if cursor.peek().is_some_and(runs_on) {
            return Err(stray_point(point));
        }
        Ok(Some(self.pass.location))
    }

    /// `(value`: the address of a word that holds the value. The closing parenthesis is optional.
    fn constant(&mut self, opening: Span, cursor: &mut Cursor) -> Outcome<Value> {
        let value = self.nested(opening, |assembler| assembler.expression(cursor))?;
        cursor.eat(')');
        if !self.pass.is_second {
            self.constants.reserve_word();
            return Ok(None);
        }
        let address = self.constants.address_of(value.unwrap_or(0));
        if address.is_none() {
            let span = cursor.span(opening.start);
            let help = "add a line that says `constants` below it";
            self.report(error(span, "this constant has no place", help))?;
        }
        Ok(address)
    }

    fn bracketed(&mut self, opening: Span, cursor: &mut Cursor) -> Outcome<Value> {
        let value = self.nested(opening, |assembler| assembler.expression(cursor))?;
        cursor.skip_spaces();
        if !cursor.eat(']') {
            return Err(error(opening, "this bracket is never closed", "add `]`"));
        }
        Ok(value)
    }

    /// A name or a number.
    fn syllable(&mut self, cursor: &mut Cursor) -> Outcome<Value> {
        let start = cursor.at;
        let syllable = String::from(cursor.take_syllable());
        let span = cursor.span(start);
        if syllable.is_empty() {
            return Err(cursor.unexpected());
        }
        // `jmp.+2` is an order and its address, but `1.6` is a mistake.
        if cursor.peek() == Some('.') && !self.begins_with_instruction(&syllable) {
            return Err(stray_point(cursor.here()));
        }
        if is_name(&syllable) {
            return self.name(&syllable, span, cursor);
        }
        if matches!(cursor.peek(), Some('(' | '[')) {
            let message = "this would be added to the number before it";
            let help = "to multiply, write `2*[a+b]`; to add, write `+`";
            return Err(error(cursor.here(), message, help));
        }
        self.number(&syllable, span)
    }

    /// A bad number is reported, and counts as 0.
    fn number(&mut self, digits: &str, span: Span) -> Outcome<Value> {
        let radix = if self.pass.decimal { 10 } else { 8 };
        if let Ok(number @ ..=ONES) = Word::from_str_radix(digits, radix) {
            return Ok(Some(number));
        }
        let fault = if digits.chars().all(|digit| digit.is_digit(radix)) {
            let help = "the most is 777777 octal, 262143 decimal";
            error(span, "this number does not fit in 18 bits", help)
        } else {
            let help = "write it in octal, or put `decimal` above it";
            error(span, "this is not an octal number", help)
        };
        self.report(fault)?;
        Ok(Some(0))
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
        let may_be_shortened = symbol.is_none()
            && !is_variable
            && !self.symbols.long_names
            && cursor.peek() == Some(' ');
        let stem = name.get(..STEM_LENGTH);
        let means =
            |full: &str| name == full || (may_be_shortened && stem == full.get(..STEM_LENGTH));
        if means("flexo") {
            return self.flexo(cursor).map(Some);
        }
        if means("char") {
            return self.character(cursor).map(Some);
        }

        if self.pass.is_second {
            self.report(self.undefined(name, symbol, span))?;
        } else if is_variable && symbol != Some(Symbol::Variable) {
            self.symbols.set(&key, Symbol::Variable);
            self.variables.unplaced.push(key);
        } else if symbol.is_none() {
            self.symbols.set(&key, Symbol::Undefined);
        }
        Ok(None)
    }

    fn undefined(&self, name: &str, symbol: Option<Symbol>, span: Span) -> Diagnostic {
        let name: String = name.chars().take(LONG_NAME_LENGTH).collect();
        let lower = name.to_ascii_lowercase();
        let help = if symbol == Some(Symbol::Variable) {
            "add `variables` below this, to give it a place".into()
        } else if self.is_verb(&name) {
            "this can only begin a statement: put a tab or a new line before it".into()
        } else if lower != name && self.has_meaning(&lower) {
            format!("letter case matters: write `{lower}`")
        } else {
            format!("check the spelling, or define it with `{name},` or `{name}=`")
        };
        error(span, format!("`{name}` is not defined"), help)
    }

    fn has_meaning(&self, name: &str) -> bool {
        self.symbols.value_of(name).is_some() || self.verb(name).is_some()
    }
}
