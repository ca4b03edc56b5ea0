//! The statements that direct the assembler itself.

use crate::{
    assembler::Assembler,
    cursor::Cursor,
    diagnostic::{Outcome, error},
    source::Span,
    symbols::{Symbol, known_now},
    verbs::Pseudo,
};
use afterglow_devices::word;
use alloc::string::String;

/// Takes a name in double quotes, which must close on the same line.
fn take_quoted(cursor: &mut Cursor) -> Option<String> {
    if !cursor.eat('"') {
        return None;
    }
    let name = String::from(cursor.take_while(|next| !matches!(next, '"' | '\n')));
    cursor.eat('"').then_some(name)
}

impl Assembler<'_> {
    /// Its name is at `span`, and the cursor stands after that.
    pub fn pseudo_instruction(
        &mut self,
        pseudo: Pseudo,
        span: Span,
        cursor: &mut Cursor,
    ) -> Outcome {
        match pseudo {
            Pseudo::Octal => self.pass.decimal = false,
            Pseudo::Decimal => self.pass.decimal = true,
            Pseudo::NoInput => self.pass.part.no_input = true,
            Pseudo::LongNames => self.symbols.long_names = true,
            // The second pass needs what the first learnt after this point.
            Pseudo::Expunge if self.pass.is_second => self.symbols.forget_built_in(),
            Pseudo::Expunge => self.symbols.forget_all(),
            Pseudo::Constants => self.place_constants(span)?,
            Pseudo::Variables => self.place_variables(span)?,
            Pseudo::Define => self.define_macro(span, cursor)?,
            Pseudo::Repeat => self.repeat(span, cursor)?,
            Pseudo::Text => self.text(span, cursor)?,
            Pseudo::Start => self.start(span, cursor)?,
            Pseudo::Include => self.include_statement(span, cursor)?,
            Pseudo::Terminate => {
                let message = "`terminate` has no `define` before it";
                return Err(error(span, message, "remove it"));
            }
        }
        Ok(())
    }

    fn place_constants(&mut self, span: Span) -> Outcome {
        if !self.pass.is_second {
            self.constants.locate_pool(self.pass.location);
        }
        let pool = self.constants.take_pool();
        for value in pool.values {
            self.emit(Some(value), span)?;
        }
        self.reserve(pool.spare_words, span)
    }

    fn place_variables(&mut self, span: Span) -> Outcome {
        if !self.pass.is_second {
            let mut names = core::mem::take(&mut self.variables.unplaced);
            // Some may have been defined in another way since their first use.
            names.retain(|name| self.symbols.get(name) == Some(Symbol::Variable));
            self.variables.measure_pool(names.len());
            for (address, name) in (self.pass.location..).zip(names) {
                self.symbols.set(&name, Symbol::Label(address));
            }
        }
        let size = self.variables.take_pool();
        self.reserve(size, span)
    }

    /// A negative count repeats nothing.
    fn repeat(&mut self, span: Span, cursor: &mut Cursor) -> Outcome {
        cursor.skip_spaces();
        let count_start = cursor.at;
        let count = self.expression(cursor)?;
        let count = known_now(count, cursor.span(count_start))?;
        cursor.skip_spaces();
        if !cursor.eat(',') {
            let message = "`repeat` needs a comma after its count";
            return Err(error(cursor.here(), message, "write `repeat 3, ...`"));
        }
        let body_start = cursor.at;
        cursor.take_line();
        for _ in 0..word::signed(word::BITS, count) {
            self.read(cursor.since(body_start), span)?;
        }
        Ok(())
    }

    fn start(&mut self, span: Span, cursor: &mut Cursor) -> Outcome {
        let written = self.optional_expression(cursor)?;
        self.end_statement(cursor)?;
        cursor.take_line();
        let start = written.map(|value| value.unwrap_or(0));
        self.end_part(start, span)
    }

    fn include_statement(&mut self, span: Span, cursor: &mut Cursor) -> Outcome {
        cursor.take_while(|next| matches!(next, ' ' | '\t'));
        let start = cursor.at;
        let Some(name) = take_quoted(cursor) else {
            let message = "`include` needs a file's name";
            return Err(error(span, message, "write it in double quotes"));
        };
        self.include(&name, cursor.span(start))
    }
}
