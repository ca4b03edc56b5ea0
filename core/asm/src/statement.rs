//! Titles, labels, assignments, locations, words and pseudo-instructions.

use crate::{
    assembler::{Assembler, Outcome},
    cursor::{Cursor, is_name},
    diagnostic::error,
    source::Span,
    spacing::Role,
    symbols::Symbol,
};
use afterglow_devices::word::{self, Word};
use alloc::{format, string::String};

/// MACRO's own, which may be shortened to three letters.
const PSEUDO_INSTRUCTIONS: [&str; 11] = [
    "constants",
    "decimal",
    "define",
    "expunge",
    "noinput",
    "octal",
    "repeat",
    "start",
    "terminate",
    "text",
    "variables",
];
/// Ours. They must be written in full, and give way to a program's own names.
const EXTENSIONS: [&str; 2] = ["include", "longnames"];

pub enum Verb {
    Pseudo(&'static str),
    Macro(String),
}

impl Assembler<'_> {
    pub fn statement(&mut self, cursor: &mut Cursor) -> Outcome {
        cursor.skip_blanks();
        let start = cursor.at;
        match cursor.peek() {
            None => return Ok(()),
            Some(_) if self.pass.wants_title => return self.title(cursor),
            Some(first) if self.dialect.is_slash(first) => {
                cursor.take_line();
                return Ok(());
            }
            Some(_) => {}
        }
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

    fn title(&mut self, cursor: &mut Cursor) -> Outcome {
        let start = cursor.at;
        let mut words = cursor.clone();
        self.pass.wants_title = false;
        self.pass.part.title = cursor.take_line().trim_end().into();

        let first = String::from(words.take_syllable());
        let is_code = match is_name(&first) {
            true => {
                words.rest().starts_with(",\t")
                    || words.rest().starts_with(",  ")
                    || self.is_instruction(&first)
            }
            false => {
                !first.is_empty()
                    && words.peek().is_some_and(|next| self.dialect.is_slash(next))
                    && words.take_line().len() == 1
            }
        };
        if is_code {
            let message = "this line is taken as the title, and is not assembled";
            self.report(error(cursor.span(start), message, "put a title above it").warning())?;
        }
        Ok(())
    }

    fn is_instruction(&self, name: &str) -> bool {
        name.len() == 3 && matches!(self.symbols.get(name), Some(Symbol::BuiltIn(_)))
    }

    /// A macro or a pseudo-instruction, written in full.
    pub fn is_verb(&self, name: &str) -> bool {
        self.pass.macros.contains_key(&self.symbols.key(name))
            || PSEUDO_INSTRUCTIONS.contains(&name)
    }

    /// What a name means at the head of a statement, if it is not a symbol.
    pub fn verb(&self, name: &str) -> Option<Verb> {
        let key = self.symbols.key(name);
        if self.dummy(&key).is_some() {
            return None;
        }
        if self.pass.macros.contains_key(&key) {
            return Some(Verb::Macro(key));
        }
        let is_named = |pseudo: &&str| pseudo.starts_with(&key) && self.symbols.key(pseudo) == key;
        if let Some(pseudo) = PSEUDO_INSTRUCTIONS.into_iter().find(is_named) {
            return Some(Verb::Pseudo(pseudo));
        }
        if self.symbols.get(&key).is_some() {
            return None;
        }
        if let Some(extension) = EXTENSIONS.into_iter().find(|extension| *extension == name) {
            return Some(Verb::Pseudo(extension));
        }
        let stem = name.get(..3).filter(|_| !self.symbols.long_names)?;
        let pseudo = PSEUDO_INSTRUCTIONS
            .into_iter()
            .find(|pseudo| pseudo.starts_with(stem));
        let mut macros = self
            .pass
            .macros
            .range(String::from(stem)..)
            .map(|(key, _)| key);
        match macros.next().filter(|key| key.starts_with(stem)) {
            Some(key) if pseudo.is_none_or(|pseudo| key.as_str() < pseudo) => {
                Some(Verb::Macro(key.clone()))
            }
            _ => pseudo.map(Verb::Pseudo),
        }
    }

    fn label(&mut self, name: &str, span: Span) -> Outcome {
        let origin = self.pass.calls.last().map_or(0, |call| call.origin);
        self.define_symbol(
            name,
            Symbol::Label(self.pass.location.wrapping_sub(origin) & word::ONES),
            span,
        )
    }

    fn assign(&mut self, name: &str, span: Span, cursor: &mut Cursor) -> Outcome {
        let value = self.expression(cursor)?;
        self.end_statement(cursor)?;
        let key = self.symbols.key(name);
        if let Some(dummy) = self
            .pass
            .calls
            .last_mut()
            .and_then(|call| call.dummy_mut(&key))
        {
            *dummy = value;
            return Ok(());
        }
        self.define_symbol(name, value.map_or(Symbol::Seen, Symbol::Assigned), span)
    }

    fn define_symbol(&mut self, name: &str, symbol: Symbol, span: Span) -> Outcome {
        let key = self.symbols.key(name);
        let (what, value) = match self.symbols.get(&key) {
            Some(Symbol::BuiltIn(value)) => ("a built-in name", value),
            Some(Symbol::Label(value)) => ("a label", value),
            _ => {
                self.symbols.set(&key, symbol);
                return Ok(());
            }
        };
        if symbol.value().is_none_or(|new| new == value) {
            return Ok(());
        }
        let help = match key.len() < name.len() {
            true => {
                "only six characters count: choose another name, or write `longnames` at the top"
            }
            false => "choose another name",
        };
        self.report(error(
            span,
            format!("`{key}` is already {what}, with the value {value:o}"),
            help,
        ))
    }

    /// A word, a location (`100/`) or a check of the location (`100,`).
    fn expression_statement(&mut self, cursor: &mut Cursor, first_syllable: &str) -> Outcome {
        let start = cursor.at;
        let value = self.expression_as(Role::Word, cursor)?;
        let span = cursor.span(start);
        if cursor
            .peek()
            .is_some_and(|next| self.dialect.is_slash(next))
        {
            if self.is_instruction(first_syllable) {
                let help = "put a tab before a comment";
                self.emit(value, span)?;
                return Err(error(
                    cursor.here(),
                    "this would set the location to an instruction",
                    help,
                ));
            }
            // As in macro1, where `. 20/ buffer` has a comment.
            let has_comment = cursor.since(start).rest().contains(' ');
            cursor.advance();
            if has_comment {
                cursor.take_line();
            }
            return self.set_location(value, span);
        }
        if cursor.eat(',') {
            let location = self.pass.location;
            if value.is_some_and(|value| value != location) {
                self.report(error(
                    span,
                    format!("the location here is {location:o}"),
                    "this says otherwise",
                ))?;
            }
            return Ok(());
        }
        self.emit(value, span)?;
        self.check_tab_before_address(cursor, start)?;
        self.end_statement(cursor)
    }

    fn set_location(&mut self, value: Option<Word>, span: Span) -> Outcome {
        // A difference that comes to nothing is minus zero.
        let location = known(value, span)? % word::ONES;
        let last = self.dialect.last_address;
        if location > last + 1 {
            let message =
                format!("the location {location:o} is past the end of memory, at {last:o}");
            return Err(error(
                span,
                message,
                "set a lower one; or, for a comment, put a tab before the slash",
            ));
        }
        self.pass.location = location;
        Ok(())
    }

    pub fn end_statement(&mut self, cursor: &mut Cursor) -> Outcome {
        cursor.skip_spaces();
        match cursor.peek() {
            None | Some('\t' | '\n') => Ok(()),
            Some('/') if !cursor.follows_blank() && self.is_divisor(cursor) => Err(error(
                cursor.here(),
                "`/` begins a comment here, and does not divide",
                "write the quotient; or, for a comment, put a tab before the slash",
            )),
            Some(next) if self.dialect.is_slash(next) => Ok(()),
            Some(_) if self.pass.lost_tab == Some(cursor.here()) => Ok(()),
            Some(_) => Err(self.unexpected(cursor)),
        }
    }

    /// Whether what follows a slash is one number or known name, as in `half=whole/2`.
    fn is_divisor(&self, slash: &Cursor) -> bool {
        let mut cursor = slash.clone();
        cursor.advance();
        let syllable = String::from(cursor.take_syllable());
        let is_value = match is_name(&syllable) {
            true => self.symbols.get(&self.symbols.key(&syllable)).is_some(),
            false => !syllable.is_empty(),
        };
        cursor.skip_spaces();
        let begins_prose = cursor.peek().is_some_and(char::is_alphabetic);
        is_value && !begins_prose
    }

    fn pseudo_instruction(&mut self, pseudo: &str, span: Span, cursor: &mut Cursor) -> Outcome {
        match pseudo {
            "octal" | "decimal" => self.pass.decimal = pseudo == "decimal",
            "noinput" => self.pass.part.no_input = true,
            "longnames" => self.symbols.long_names = true,
            "expunge" if self.pass.is_second => self
                .symbols
                .table
                .retain(|_, symbol| !matches!(symbol, Symbol::BuiltIn(_))),
            "expunge" => self.symbols.table.clear(),
            "constants" => self.place_constants(span)?,
            "variables" => self.place_variables(span)?,
            "define" => return self.define_macro(span, cursor),
            "repeat" => return self.repeat(span, cursor),
            "text" => self.text(span, cursor)?,
            "start" => {
                let start = self.optional_expression(cursor)?;
                self.end_statement(cursor)?;
                cursor.take_line();
                self.end_part(start.map(Option::unwrap_or_default), span)?;
            }
            "include" => {
                cursor.take_while(|next| matches!(next, ' ' | '\t'));
                let start = cursor.at;
                let name = cursor
                    .eat('"')
                    .then(|| String::from(cursor.take_while(|next| !matches!(next, '"' | '\n'))));
                let Some(name) = name.filter(|_| cursor.eat('"')) else {
                    return Err(error(
                        span,
                        "`include` needs a file's name",
                        "write it in double quotes",
                    ));
                };
                self.include(&name, cursor.span(start))?;
            }
            _ => {
                return Err(error(
                    span,
                    "`terminate` has no `define` before it",
                    "remove it",
                ));
            }
        }
        Ok(())
    }

    fn repeat(&mut self, span: Span, cursor: &mut Cursor) -> Outcome {
        cursor.skip_spaces();
        let start = cursor.at;
        let count = self.expression(cursor)?;
        let count = known(count, cursor.span(start))?;
        cursor.skip_spaces();
        if !cursor.eat(',') {
            return Err(error(
                cursor.here(),
                "`repeat` needs a comma after its count",
                "write `repeat 3, ...`",
            ));
        }
        let start = cursor.at;
        cursor.take_line();
        (0..word::signed(18, count)).try_for_each(|_| self.read(cursor.since(start), span))
    }

    fn text(&mut self, span: Span, cursor: &mut Cursor) -> Outcome {
        cursor.skip_spaces();
        let delimiter = cursor.advance();
        let start = cursor.at;
        let codes = self
            .dialect
            .charset
            .encode(cursor.take_while(|next| Some(next) != delimiter));
        let mut text = cursor.since(start);
        if cursor.advance().is_none() {
            return Err(error(
                span,
                "this text never ends",
                "end it with the character that began it",
            ));
        }
        let codes = codes.map_err(|missing| {
            text.take_while(|next| next != missing);
            error(
                text.here(),
                format!("the typewriter has no key for `{missing}`"),
                "leave it out",
            )
        })?;
        if let Some(offset) = text.rest().find("  ") {
            let start = text.at + offset;
            self.check_typed_spaces(Span {
                start,
                end: start + 2,
                ..span
            })?;
        }
        codes
            .chunks(3)
            .try_for_each(|three| self.emit(Some(self.dialect.pack(three)), span))
    }
}

/// For a value that decides where later words go, and so cannot wait for the second pass.
fn known(value: Option<Word>, span: Span) -> Outcome<Word> {
    value.ok_or_else(|| {
        error(
            span,
            "this uses a name that is not yet defined",
            "define it earlier",
        )
        .fatal()
    })
}
