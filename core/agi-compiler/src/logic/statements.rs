//! Statements: commands, labels, `goto` and `if`.

use super::{
    compiler::{Compiler, Goto},
    tokens::Value,
};
use crate::source::{Error, Span};
use afterglow_agi::opcodes::{Action, GOTO, IF};
use alloc::{format, string::String};

const MAX_DEPTH: usize = 200;
/// AGI Studio knows this command and those after it only as `unknown170` and so on.
const FIRST_UNKNOWN: Action = Action::SetSimple;

impl<'a> Compiler<'a> {
    /// Compiles the whole logic, and ends it with a `return` if it has none there.
    pub(super) fn all_statements(&mut self) -> Result<(), Error> {
        let mut last_command = None;
        while self.peek().is_some() {
            last_command = self.statement()?;
        }
        if last_command != Some(Action::Return) {
            self.code.push(Action::Return as u8);
        }
        for Goto { jump, label, span } in core::mem::take(&mut self.gotos) {
            let Some(&target) = self.labels.get(&label) else {
                return Err(span.error(format!("there is no label `{label}:` in this logic")));
            };
            self.set_target(jump, target);
        }
        Ok(())
    }

    /// Gives the command, if the statement called one by name.
    fn statement(&mut self) -> Result<Option<Action>, Error> {
        let token = self.take()?;
        match token.value {
            Value::Name(name) if name == "if" => self.if_statement()?,
            Value::Name(name) if self.accept(":") => self.label(name, token.span)?,
            Value::Name(name) if name == "goto" => {
                self.goto()?;
                self.expect(";")?;
            }
            Value::Name(name) => {
                let action = self.command(&name)?;
                self.expect(";")?;
                return Ok(Some(action));
            }
            _ => {
                self.assignment(token)?;
                self.expect(";")?;
            }
        }
        Ok(None)
    }

    fn label(&mut self, name: String, span: Span) -> Result<(), Error> {
        if self.labels.insert(name, self.code.len()).is_some() {
            return Err(span.error("this label is already in use: choose another"));
        }
        Ok(())
    }

    fn goto(&mut self) -> Result<(), Error> {
        let has_brackets = self.accept("(");
        let Value::Name(label) = self.take()?.value else {
            return self.fail("this must be a label");
        };
        let jump = self.write_jump(GOTO);
        let span = self.last;
        self.gotos.push(Goto { jump, label, span });
        if has_brackets {
            self.expect(")")?;
        }
        Ok(())
    }

    fn command(&mut self, name: &str) -> Result<Action, Error> {
        if let Some(action) = unknown_command(name) {
            self.code.push(action as u8);
            // All its arguments are written as plain numbers.
            self.arguments(&"n".repeat(action.arguments().len()))?;
            return Ok(action);
        }
        let Some(action) = Action::named(name) else {
            return self.fail(format!(
                "`{name}` is neither a command nor defined: check the spelling"
            ));
        };
        let kinds = match action {
            // AGI Studio takes a number for the step, though the interpreter reads a variable.
            Action::MoveObjV => "oVV#f",
            _ => action.arguments(),
        };
        self.code.push(action as u8);
        self.arguments(kinds)?;
        Ok(action)
    }

    fn if_statement(&mut self) -> Result<(), Error> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return self.fail("`if` and `else if` nest deeper than the limit of 200");
        }
        self.code.push(IF);
        self.expect("(")?;
        self.condition()?;
        self.expect(")")?;
        let past_block = self.write_jump(IF);
        self.block()?;
        if self.accept("else") {
            let past_else = self.write_jump(GOTO);
            self.land_here(past_block);
            if self.accept("if") {
                self.if_statement()?;
            } else {
                self.block()?;
            }
            self.land_here(past_else);
        } else {
            self.land_here(past_block);
        }
        self.depth -= 1;
        Ok(())
    }

    fn block(&mut self) -> Result<(), Error> {
        self.expect("{")?;
        let opening = self.last;
        while !self.accept("}") {
            if self.peek().is_none() {
                return Err(opening.error("this is never closed: add `}`"));
            }
            self.statement()?;
        }
        Ok(())
    }
}

fn unknown_command(name: &str) -> Option<Action> {
    let opcode: u8 = name.strip_prefix("unknown")?.parse().ok()?;
    if opcode < FIRST_UNKNOWN as u8 {
        return None;
    }
    Action::from_opcode(opcode)
}
