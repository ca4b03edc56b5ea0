//! Defining a macro, and calling one.

use crate::{
    assembler::Assembler,
    cursor::{Cursor, is_name},
    diagnostic::{Outcome, fatal, warning},
    macros::{Call, Macro},
    source::Span,
    symbols::Value,
};
use alloc::{format, string::String, vec::Vec};

const MAX_DUMMIES: usize = 32;
/// What an argument that is left out comes to.
const MISSING: Value = Some(0);

/// Takes the text up to a line that begins with `term`; `None` if there is no such line.
fn take_body(cursor: &mut Cursor) -> Option<Cursor> {
    let start = cursor.at;
    loop {
        cursor.take_line();
        cursor.skip_blanks();
        if cursor.rest().is_empty() {
            return None;
        }
        if cursor.rest().starts_with("term") {
            return Some(cursor.since(start));
        }
    }
}

impl Assembler<'_> {
    /// Reads from after the word `define`, which is at `span`, to the end of `terminate`.
    pub fn define_macro(&mut self, span: Span, cursor: &mut Cursor) -> Outcome {
        cursor.skip_blanks();
        let name = self.symbols.key(cursor.take_syllable());
        if !is_name(&name) {
            let message = "this macro has no name";
            return Err(fatal(span, message, "write it after `define`"));
        }
        let dummies = self.dummies(span, cursor)?.into();
        let Some(body) = take_body(cursor) else {
            let message = format!("the macro `{name}` never ends");
            return Err(fatal(span, message, "add a line that says `terminate`"));
        };
        cursor.take_line();
        self.pass.macros.insert(name, Macro { dummies, body });
        Ok(())
    }

    fn dummies(&mut self, span: Span, cursor: &mut Cursor) -> Outcome<Vec<String>> {
        let mut dummies = Vec::new();
        loop {
            let gap = cursor.take_spaces();
            if self.gap_ends_dummies(gap, cursor)? {
                return Ok(dummies);
            }
            cursor.take_while(|next| matches!(next, ' ' | ','));
            let dummy = self.symbols.key(cursor.take_syllable());
            if dummy.is_empty() {
                return Ok(dummies);
            }
            if dummies.len() == MAX_DUMMIES {
                let message = "this macro is over the limit of 32 dummies";
                return Err(fatal(span, message, "use fewer"));
            }
            dummies.push(dummy);
        }
    }

    /// Reads the arguments after a macro's name, which is at `site`, and assembles its body.
    pub fn call(&mut self, name: &str, site: Span, cursor: &mut Cursor) -> Outcome {
        if self.pass.calls.iter().any(|call| call.name == name) {
            let message = format!("the macro `{name}` calls itself, and so would never end");
            return Err(fatal(site, message, "use `repeat` for repetition"));
        }
        let Macro { dummies, body } = self.pass.macros[name].clone();
        let wanted = dummies.len();
        let mut values = self.arguments(cursor, wanted)?;
        let given = values.len();
        if given > wanted {
            let message = format!("`{name}` has {wanted} dummies, but is given {given} values");
            self.report(warning(site, message, "the rest are ignored"))?;
        }
        values.resize(wanted, MISSING);
        self.pass.calls.push(Call {
            name: name.into(),
            site,
            origin: self.pass.location,
            dummies,
            values,
        });
        let result = self.read(body, site);
        self.pass.calls.pop();
        result
    }

    fn arguments(&mut self, cursor: &mut Cursor, wanted: usize) -> Outcome<Vec<Value>> {
        let mut values = Vec::new();
        let gap = cursor.take_spaces();
        if self.gap_ends_call(gap, cursor, wanted)? {
            return Ok(values);
        }
        loop {
            let argument = self.optional_expression(cursor)?;
            cursor.skip_spaces();
            let has_more = cursor.eat(',');
            if argument.is_some() || has_more {
                values.push(argument.unwrap_or(MISSING));
            }
            if !has_more {
                self.end_statement(cursor)?;
                return Ok(values);
            }
        }
    }
}
