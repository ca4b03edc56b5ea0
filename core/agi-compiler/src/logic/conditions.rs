//! The condition of an `if`.
//!
//! The bytecode has just one shape for it: terms joined by `&&`, each of which is a test or a group
//! of tests joined by `||`. Only a single test can be negated.

use super::{
    compiler::Compiler,
    tokens::{Token, Value},
};
use crate::source::Error;
use afterglow_agi::opcodes::{NOT, OR, Test};
use alloc::format;

impl<'a> Compiler<'a> {
    pub(super) fn condition(&mut self) -> Result<(), Error> {
        let mut is_first = true;
        loop {
            self.term(is_first)?;
            if !self.accept("&&") {
                return Ok(());
            }
            is_first = false;
        }
    }

    /// A group may go without its brackets only if it is the whole condition.
    fn term(&mut self, is_first: bool) -> Result<(), Error> {
        let start = self.code.len();
        let has_brackets = self.accept("(");
        self.test()?;
        let has_alternative = self.peek().is_some_and(|token| token.span.is("||"));
        if !has_brackets && !has_alternative {
            return Ok(());
        }
        while self.accept("||") {
            self.test()?;
        }
        self.code.insert(start, OR);
        self.code.push(OR);
        if has_brackets {
            return self.expect(")");
        }
        if !is_first || self.accept("&&") {
            return self.fail("beside &&, put the tests of || in brackets of their own");
        }
        Ok(())
    }

    fn test(&mut self) -> Result<(), Error> {
        let is_negated = self.accept("!");
        let token = self.take()?;
        match &token.value {
            Value::Numbered { letter: b'f', .. } => {
                self.write_test(Test::Isset, is_negated);
                self.argument(token, b'f')
            }
            Value::Numbered { letter: b'v', .. } => self.comparison(token, is_negated),
            Value::Name(name) => self.named_test(name, is_negated),
            _ => self.fail(
                "write a test, a flag or a comparison here. \
                 Brackets hold only tests joined by ||, and cannot be negated",
            ),
        }
    }

    fn named_test(&mut self, name: &str, is_negated: bool) -> Result<(), Error> {
        let Some(test) = Test::named(name) else {
            return self.fail(format!(
                "`{name}` is neither a test nor defined: check the spelling"
            ));
        };
        self.write_test(test, is_negated);
        match test {
            Test::Said => self.said_arguments(),
            _ => self.arguments(test.arguments()),
        }
    }

    fn comparison(&mut self, variable: Token, is_negated: bool) -> Result<(), Error> {
        let sign = self.take()?.span.text();
        // There are three pairs of tests. The other three signs are their opposites.
        let [with_number, with_variable] = match sign {
            "==" | "!=" => [Test::Equaln, Test::Equalv],
            "<" | ">=" => [Test::Lessn, Test::Lessv],
            ">" | "<=" => [Test::Greatern, Test::Greaterv],
            _ => return self.fail("compare the variable, with ==, !=, <, >, <= or >="),
        };
        let is_opposite = matches!(sign, "!=" | ">=" | "<=");
        let right = self.take()?;
        let test = if right.is_numbered() {
            with_variable
        } else {
            with_number
        };
        self.write_test(test, is_negated != is_opposite);
        self.two_arguments(test.arguments(), variable, right)
    }

    fn write_test(&mut self, test: Test, is_negated: bool) {
        if is_negated {
            self.code.push(NOT);
        }
        self.code.push(test as u8);
    }
}
