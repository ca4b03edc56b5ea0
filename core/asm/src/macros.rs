//! Macro definitions and calls.

use crate::{
    assembler::{Assembler, Outcome},
    cursor::{Cursor, is_name},
    diagnostic::error,
    expression::Value,
    source::Span,
};
use alloc::{format, rc::Rc, string::String, vec::Vec};

const MAX_DUMMIES: usize = 32;

#[derive(Clone)]
pub struct Macro {
    dummies: Rc<[String]>,
    body: Cursor,
}

/// A call under way.
pub struct Call {
    pub site: Span,
    /// The location of the call, which the body knows as `R`.
    pub origin: u32,
    name: String,
    dummies: Rc<[String]>,
    values: Vec<Value>,
}

impl Call {
    fn index_of(&self, key: &str) -> Option<usize> {
        self.dummies.iter().position(|dummy| dummy == key)
    }

    pub fn dummy_mut(&mut self, key: &str) -> Option<&mut Value> {
        self.index_of(key).map(|index| &mut self.values[index])
    }
}

impl Assembler<'_> {
    /// The value of a dummy of the innermost call.
    pub fn dummy(&self, key: &str) -> Option<Value> {
        let call = self.pass.calls.last()?;
        // As in macro1, listing `R` among the dummies does not change its meaning.
        if key == "R" {
            return Some(Some(call.origin));
        }
        call.index_of(key).map(|index| call.values[index])
    }

    pub fn define_macro(&mut self, span: Span, cursor: &mut Cursor) -> Outcome {
        cursor.skip_blanks();
        let name = self.symbols.key(cursor.take_syllable());
        if !is_name(&name) {
            return Err(error(span, "this macro has no name", "write it after `define`").fatal());
        }
        let mut dummies = Vec::new();
        loop {
            let gap = cursor.at;
            cursor.skip_spaces();
            if self.gap_ends_dummies(cursor, gap)? {
                break;
            }
            cursor.take_while(|next| matches!(next, ' ' | ','));
            match self.symbols.key(cursor.take_syllable()) {
                dummy if dummy.is_empty() => break,
                _ if dummies.len() == MAX_DUMMIES => {
                    return Err(error(
                        span,
                        "this macro is over the limit of 32 dummies",
                        "use fewer",
                    )
                    .fatal());
                }
                dummy => dummies.push(dummy),
            }
        }
        let start = cursor.at;
        loop {
            cursor.take_line();
            cursor.skip_blanks();
            if cursor.peek().is_none() {
                let message = format!("the macro `{name}` never ends");
                return Err(error(span, message, "add a line that says `terminate`").fatal());
            }
            if cursor.rest().starts_with("term") {
                break;
            }
        }
        self.pass.macros.insert(
            name,
            Macro {
                dummies: dummies.into(),
                body: cursor.since(start),
            },
        );
        cursor.take_line();
        Ok(())
    }

    fn arguments(&mut self, cursor: &mut Cursor, dummies: usize) -> Outcome<Vec<Value>> {
        let mut values = Vec::new();
        let gap = cursor.at;
        cursor.skip_spaces();
        if self.gap_ends_call(cursor, gap, dummies)? {
            return Ok(values);
        }
        loop {
            let argument = self.optional_expression(cursor)?;
            cursor.skip_spaces();
            let more = cursor.eat(',');
            if argument.is_some() || more {
                values.push(argument.unwrap_or(Some(0)));
            }
            if !more {
                return self.end_statement(cursor).map(|()| values);
            }
        }
    }

    pub fn call(&mut self, name: &str, site: Span, cursor: &mut Cursor) -> Outcome {
        if self.pass.calls.iter().any(|call| call.name == name) {
            let message = format!("the macro `{name}` calls itself, and so would never end");
            return Err(error(site, message, "use `repeat` for repetition").fatal());
        }
        let Macro { dummies, body } = self.pass.macros[name].clone();
        let mut values = self.arguments(cursor, dummies.len())?;
        if values.len() > dummies.len() {
            let message = format!(
                "`{name}` has {} dummies, but is given {} values",
                dummies.len(),
                values.len()
            );
            self.report(error(site, message, "the rest are ignored").warning())?;
        }
        values.resize(dummies.len(), Some(0));
        self.pass.calls.push(Call {
            site,
            origin: self.pass.location,
            name: name.into(),
            dummies,
            values,
        });
        let result = self.read(body, site);
        self.pass.calls.pop();
        result
    }
}
