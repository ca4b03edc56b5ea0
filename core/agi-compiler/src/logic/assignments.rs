//! Assignments and arithmetic.

use super::{
    Compiler,
    tokens::{Token, Value},
};
use crate::source::Error;
use afterglow_agi::opcodes::Action::{self, *};

/// The commands for a number and for a variable on the right.
type Pair = [Action; 2];

fn arithmetic(sign: &str) -> Option<Pair> {
    match sign {
        "+" => Some([Addn, Addv]),
        "-" => Some([Subn, Subv]),
        "*" => Some([MulN, MulV]),
        "/" => Some([DivN, DivV]),
        _ => None,
    }
}

impl<'a> Compiler<'a> {
    pub(super) fn assignment(&mut self, first: Token<'a>) -> Result<(), Error> {
        if matches!(first.span.text(), "++" | "--") {
            let target = self.next()?;
            return self.count(first.span.text(), target);
        }
        let is_indirect = first.value == Value::Sign("*".into());
        let target = if is_indirect { self.next()? } else { first };
        if !matches!(target.value, Value::Numbered(b'v', _)) {
            return Err(target
                .span
                .error("a statement begins with a command, a variable, a label or `if`"));
        }
        let pair = match self.next()?.span.text() {
            "=" if is_indirect => [Lindirectn, Lindirectv],
            _ if is_indirect => return Err(self.last.error("write `=` here")),
            "=" if self.eat("*") => [Rindirect; 2],
            "=" => return self.formula(target),
            sign @ ("++" | "--") => return self.count(sign, target),
            sign => sign
                .strip_suffix('=')
                .and_then(arithmetic)
                .ok_or_else(|| self.last.error("write =, +=, -=, *=, /=, ++ or -- here"))?,
        };
        let right = self.next()?;
        self.operate(pair, target, right)
    }

    fn count(&mut self, sign: &str, target: Token) -> Result<(), Error> {
        self.code
            .push(if sign == "++" { Increment } else { Decrement } as u8);
        self.argument(target, b'v')
    }

    fn operate(&mut self, pair: Pair, target: Token, right: Token) -> Result<(), Error> {
        self.operands(
            pair.map(|action| (action as u8, action.arguments())),
            target,
            right,
        )
    }

    /// What follows `=`: a value, or two with a sign between.
    fn formula(&mut self, target: Token<'a>) -> Result<(), Error> {
        let mut left = self.next()?;
        let Some((pair, mut right)) = self.operation()? else {
            return self.operate([Assignn, Assignv], target, left);
        };
        if self.operation()?.is_some() {
            return Err(self
                .last
                .error("a statement has one operation at most: split it"));
        }
        // The first value goes into the target, which would spoil the second if that were it.
        if right.value == target.value && left.value != target.value {
            if !matches!(pair[0], Addn | MulN) {
                return Err(right.span.error(
                    "this would be changed before it is used: work in another variable, and copy that",
                ));
            }
            core::mem::swap(&mut left, &mut right);
        }
        if left.value != target.value {
            self.operate([Assignn, Assignv], target.clone(), left)?;
        }
        self.operate(pair, target, right)
    }

    /// Takes a sign of arithmetic and its operand, if they come next.
    fn operation(&mut self) -> Result<Option<(Pair, Token<'a>)>, Error> {
        let Some(Token { value, span }) = self.tokens.last().cloned() else {
            return Ok(None);
        };
        // In `v1-2` the sign has been read as part of the number.
        if let Value::Number(number) = value
            && span.text().starts_with('-')
        {
            self.next()?;
            return Ok(Some((
                [Subn, Subv],
                Token {
                    value: Value::Number(-number),
                    span,
                },
            )));
        }
        let Some(pair) = arithmetic(span.text()) else {
            return Ok(None);
        };
        self.next()?;
        Ok(Some((pair, self.next()?)))
    }
}
