//! A statement: a title, a comment, a label, an assignment, a location or a word.
//!
//! One that begins with a verb goes on to `pseudo_instructions` or `macro_statements`.

use crate::{
    assembler::Assembler,
    cursor::{Cursor, is_name},
    diagnostic::{Outcome, error, warning},
    gap::Role,
    source::Span,
    symbols::{Symbol, Value, known_now},
    verbs::Verb,
};
use afterglow_devices::word::{ONES, without_minus_zero};
use alloc::{format, string::String};

impl Assembler<'_> {
    /// Assembles the next statement, and leaves the cursor after it.
    pub fn statement(&mut self, cursor: &mut Cursor) -> Outcome {
        cursor.skip_blanks();
        if cursor.peek().is_none() {
            return Ok(());
        }
        if self.pass.wants_title {
            return self.title(cursor);
        }
        if self.is_at_slash(cursor) {
            cursor.take_line();
            return Ok(());
        }
        let start = cursor.at;
        let name = String::from(cursor.take_syllable());
        let span = cursor.span(start);
        if is_name(&name) {
            if cursor.eat(',') {
                return self.label(&name, span);
            }
            cursor.skip_spaces();
            if cursor.eat('=') {
                return self.assign(&name, span, cursor);
            }
            cursor.at = span.end;
            match self.verb(&name) {
                Some(Verb::Pseudo(pseudo)) => return self.pseudo_instruction(pseudo, span, cursor),
                Some(Verb::Macro(key)) => return self.call(&key, span, cursor),
                None => {}
            }
        }
        cursor.at = start;
        self.expression_statement(cursor, &name)
    }

    pub fn is_at_slash(&self, cursor: &Cursor) -> bool {
        cursor
            .peek()
            .is_some_and(|next| self.dialect.is_slash(next))
    }

    fn title(&mut self, cursor: &mut Cursor) -> Outcome {
        let start = cursor.at;
        let is_code = self.looks_like_code(cursor.clone());
        self.pass.wants_title = false;
        self.pass.part.title = cursor.take_line().trim_end().into();
        if is_code {
            let message = "this line is taken as the title, and is not assembled";
            self.report(warning(cursor.span(start), message, "put a title above it"))?;
        }
        Ok(())
    }

    /// Whether a line begins with a label or an instruction, or is a location such as `100/`.
    fn looks_like_code(&self, mut line: Cursor) -> bool {
        let first = String::from(line.take_syllable());
        if is_name(&first) {
            let is_label = line.rest().starts_with(",\t") || line.rest().starts_with(",  ");
            return is_label || self.is_instruction(&first);
        }
        !first.is_empty() && self.is_at_slash(&line) && line.take_line().len() == 1
    }

    /// Whether it is a built-in name of three letters.
    fn is_instruction(&self, name: &str) -> bool {
        name.len() == 3 && matches!(self.symbols.get(name), Some(Symbol::BuiltIn(_)))
    }

    /// In a macro's body, a label's value is its offset from the call.
    fn label(&mut self, name: &str, span: Span) -> Outcome {
        let origin = self.pass.calls.last().map_or(0, |call| call.origin);
        let value = self.pass.location.wrapping_sub(origin) & ONES;
        self.define_symbol(name, Symbol::Label(value), span)
    }

    fn assign(&mut self, name: &str, span: Span, cursor: &mut Cursor) -> Outcome {
        let value = self.expression(cursor)?;
        self.end_statement(cursor)?;
        let key = self.symbols.key(name);
        if let Some(call) = self.pass.calls.last_mut()
            && let Some(dummy) = call.dummy_mut(&key)
        {
            *dummy = value;
            return Ok(());
        }
        let symbol = value.map_or(Symbol::Undefined, Symbol::Assigned);
        self.define_symbol(name, symbol, span)
    }

    /// A label or a built-in name may be defined again, but only with the value that it has.
    fn define_symbol(&mut self, name: &str, symbol: Symbol, span: Span) -> Outcome {
        let key = self.symbols.key(name);
        let old_symbol = self.symbols.get(&key);
        let Some(Symbol::BuiltIn(old) | Symbol::Label(old)) = old_symbol else {
            self.symbols.set(&key, symbol);
            return Ok(());
        };
        if symbol.value().is_none_or(|new| new == old) {
            return Ok(());
        }
        let kind = match old_symbol {
            Some(Symbol::Label(_)) => "a label",
            _ => "a built-in name",
        };
        let message = format!("`{key}` is already {kind}, with the value {old:o}");
        let help = if key.len() < name.len() {
            "only six characters count: choose another name, or write `longnames` at the top"
        } else {
            "choose another name"
        };
        self.report(error(span, message, help))
    }

    /// A word, a location (`100/`) or a check of the location (`100,`).
    fn expression_statement(&mut self, cursor: &mut Cursor, first_syllable: &str) -> Outcome {
        let start = cursor.at;
        let value = self.expression_as(Role::Word, cursor)?;
        let span = cursor.span(start);
        if cursor.eat(',') {
            return self.check_location(value, span);
        }
        if !self.is_at_slash(cursor) {
            self.emit(value, span)?;
            self.check_tab_before_address(cursor, start)?;
            return self.end_statement(cursor);
        }
        if self.is_instruction(first_syllable) {
            // It was meant for a word, so later addresses are still right.
            self.emit(value, span)?;
            let message = "this would set the location to an instruction";
            return Err(error(cursor.here(), message, "put a tab before a comment"));
        }
        // As in macro1, where `. 20/ buffer` has a comment.
        let has_comment = cursor.since(start).rest().contains(' ');
        cursor.advance();
        if has_comment {
            cursor.take_line();
        }
        self.set_location(value, span)
    }

    fn check_location(&mut self, value: Value, span: Span) -> Outcome {
        let location = self.pass.location;
        if value.is_none_or(|value| value == location) {
            return Ok(());
        }
        let message = format!("the location here is {location:o}");
        self.report(error(span, message, "this says otherwise"))
    }

    fn set_location(&mut self, value: Value, span: Span) -> Outcome {
        // A difference that comes to nothing is minus zero.
        let location = without_minus_zero(known_now(value, span)?);
        let last = self.dialect.last_address;
        if location > last + 1 {
            let message =
                format!("the location {location:o} is past the end of memory, at {last:o}");
            let help = "set a lower one; or, for a comment, put a tab before the slash";
            return Err(error(span, message, help));
        }
        self.pass.location = location;
        Ok(())
    }

    /// Checks that nothing is left of the statement but, perhaps, a comment.
    pub fn end_statement(&mut self, cursor: &mut Cursor) -> Outcome {
        cursor.skip_spaces();
        if cursor.peek() == Some('/') && !cursor.follows_blank() && self.is_divisor(cursor) {
            let message = "`/` begins a comment here, and does not divide";
            let help = "write the quotient; or, for a comment, put a tab before the slash";
            return Err(error(cursor.here(), message, help));
        }
        let follows_lost_tab = self.pass.after_lost_tab == Some(cursor.here());
        if cursor.is_at_statement_end() || self.is_at_slash(cursor) || follows_lost_tab {
            return Ok(());
        }
        Err(cursor.unexpected())
    }

    /// Whether what follows a slash is one number or known name, as in `half=whole/2`.
    fn is_divisor(&self, slash: &Cursor) -> bool {
        let mut cursor = slash.clone();
        cursor.advance();
        let syllable = cursor.take_syllable();
        let is_value = if is_name(syllable) {
            self.symbols.named(syllable).is_some()
        } else {
            !syllable.is_empty()
        };
        cursor.skip_spaces();
        let begins_prose = cursor.peek().is_some_and(char::is_alphabetic);
        is_value && !begins_prose
    }
}
