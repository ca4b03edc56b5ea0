//! Statements and conditions.

use super::{
    Compiler,
    tokens::{Token, Value},
};
use crate::{
    pack::{push_word, set_word},
    source::Error,
};
use afterglow_agi::opcodes::{Action, GOTO, IF, NOT, OR, Test};
use alloc::format;

const MAX_DEPTH: usize = 200;

/// AGI Studio knows the last commands only as `unknown170` and so on, with numbers for arguments.
fn by_number(name: &str) -> Option<Action> {
    let opcode: usize = name.strip_prefix("unknown")?.parse().ok()?;
    Action::ALL
        .get(opcode)
        .copied()
        .filter(|_| opcode >= Action::SetSimple as usize)
}

impl<'a> Compiler<'a> {
    /// Gives the command, if it was one called by name.
    pub(super) fn statement(&mut self) -> Result<Option<Action>, Error> {
        let token = self.next()?;
        let mut called = None;
        match &token.value {
            Value::Name(name) if name == "if" => return self.conditional().map(|()| None),
            Value::Name(label) if self.eat(":") => {
                return match self.labels.insert(label.clone(), self.code.len()) {
                    None => Ok(None),
                    Some(_) => Err(token
                        .span
                        .error("this label is already in use: choose another")),
                };
            }
            Value::Name(name) if name == "goto" => {
                let has_brackets = self.eat("(");
                let Token {
                    value: Value::Name(label),
                    span,
                } = self.next()?
                else {
                    return Err(self.last.error("this must be a label"));
                };
                let at = self.jump(GOTO);
                self.gotos.push((at, label, span));
                if has_brackets {
                    self.expect(")")?;
                }
            }
            Value::Name(name) => {
                let action = Action::named(name).or(by_number(name)).ok_or_else(|| {
                    token.span.error(format!(
                        "`{name}` is neither a command nor defined: check the spelling"
                    ))
                })?;
                self.code.push(action as u8);
                match (action, by_number(name)) {
                    (_, Some(_)) => self.arguments(&"n".repeat(action.arguments().len()))?,
                    (Action::MoveObjV, _) => self.arguments("oVV#f")?,
                    _ => self.arguments(action.arguments())?,
                }
                called = Some(action);
            }
            _ => self.assignment(token)?,
        }
        self.expect(";").map(|()| called)
    }

    /// Of two commands, for a number and for a variable on the right, takes the one that fits.
    pub(super) fn operands(
        &mut self,
        commands: [(u8, &str); 2],
        left: Token,
        right: Token,
    ) -> Result<(), Error> {
        let (opcode, kinds) = commands[usize::from(matches!(right.value, Value::Numbered(..)))];
        self.code.push(opcode);
        self.argument(left, b'v')?;
        self.argument(right, kinds.as_bytes()[1])
    }

    /// Gives the place of its distance, which is filled in later.
    fn jump(&mut self, opcode: u8) -> usize {
        self.code.push(opcode);
        push_word(&mut self.code, 0);
        self.code.len() - 2
    }

    fn land(&mut self, jump: usize) {
        let distance = self.code.len() - jump - 2;
        set_word(&mut self.code, jump, distance);
    }

    fn conditional(&mut self) -> Result<(), Error> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(self
                .last
                .error("`if` and `else if` nest deeper than the limit of 200"));
        }
        self.code.push(IF);
        self.expect("(")?;
        self.condition()?;
        self.expect(")")?;
        let mut jump = self.jump(IF);
        self.block()?;
        if self.eat("else") {
            let past = self.jump(GOTO);
            self.land(core::mem::replace(&mut jump, past));
            if self.eat("if") {
                self.conditional()?
            } else {
                self.block()?
            }
        }
        self.land(jump);
        self.depth -= 1;
        Ok(())
    }

    fn block(&mut self) -> Result<(), Error> {
        self.expect("{")?;
        let opening = self.last;
        while !self.eat("}") {
            if self.tokens.is_empty() {
                return Err(opening.error("this is never closed: add `}`"));
            }
            self.statement()?;
        }
        Ok(())
    }

    fn condition(&mut self) -> Result<(), Error> {
        for terms in 0.. {
            let (start, is_group) = (self.code.len(), self.eat("("));
            self.test()?;
            if is_group || self.tokens.last().is_some_and(|token| token.span.is("||")) {
                while self.eat("||") {
                    self.test()?;
                }
                self.code.insert(start, OR);
                self.code.push(OR);
                if is_group {
                    self.expect(")")?;
                } else if terms > 0 || self.eat("&&") {
                    return Err(self
                        .last
                        .error("beside &&, put the tests of || in brackets of their own"));
                }
            }
            if !self.eat("&&") {
                break;
            }
        }
        Ok(())
    }

    fn test(&mut self) -> Result<(), Error> {
        let negated = self.eat("!");
        let token = self.next()?;
        let mut negate_if = |negates: bool| self.code.extend(negates.then_some(NOT));
        match &token.value {
            Value::Numbered(b'f', _) => {
                negate_if(negated);
                self.code.push(Test::Isset as u8);
                self.argument(token, b'f')
            }
            Value::Numbered(b'v', _) => {
                let sign = self.next()?.span;
                let place = ["==", "!=", "<", ">=", ">", "<="].iter().position(|known| sign.is(known));
                let place = place.ok_or_else(|| sign.error("compare the variable, with ==, !=, <, >, <= or >="))?;
                self.code.extend((negated != (place % 2 == 1)).then_some(NOT));
                let tests = [Test::ALL[1 + place / 2 * 2], Test::ALL[2 + place / 2 * 2]];
                let right = self.next()?;
                self.operands(tests.map(|test| (test as u8, test.arguments())), token, right)
            }
            Value::Name(name) => {
                let test = Test::named(name).ok_or_else(|| token.span.error(format!("`{name}` is neither a test nor defined: check the spelling")))?;
                negate_if(negated);
                self.code.push(test as u8);
                if test == Test::Said { self.words() } else { self.arguments(test.arguments()) }
            }
            _ => Err(token.span.error("write a test, a flag or a comparison here. Brackets hold only tests joined by ||, and cannot be negated")),
        }
    }
}
