//! Assignments and arithmetic, such as `v1 += 2`. Each is another way to write a command:
//! `addn(v1, 2)`.

use super::{
    compiler::Compiler,
    tokens::{Token, Value},
};
use crate::source::Error;
use afterglow_agi::opcodes::Action;

/// The two commands that one sign stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Operator {
    with_number: Action,
    with_variable: Action,
}

const ASSIGN: Operator = Operator::new(Action::Assignn, Action::Assignv);
const ADD: Operator = Operator::new(Action::Addn, Action::Addv);
const SUBTRACT: Operator = Operator::new(Action::Subn, Action::Subv);
const MULTIPLY: Operator = Operator::new(Action::MulN, Action::MulV);
const DIVIDE: Operator = Operator::new(Action::DivN, Action::DivV);
/// `*v1 = 2`
const STORE_INDIRECT: Operator = Operator::new(Action::Lindirectn, Action::Lindirectv);
/// `v1 = *v2`
const LOAD_INDIRECT: Operator = Operator::new(Action::Rindirect, Action::Rindirect);

impl Operator {
    const fn new(with_number: Action, with_variable: Action) -> Self {
        Self {
            with_number,
            with_variable,
        }
    }

    fn arithmetic(sign: &str) -> Option<Self> {
        match sign {
            "+" => Some(ADD),
            "-" => Some(SUBTRACT),
            "*" => Some(MULTIPLY),
            "/" => Some(DIVIDE),
            _ => None,
        }
    }
}

/// The `+ 3` of `v1 = v2 + 3`.
struct Operation<'a> {
    operator: Operator,
    operand: Token<'a>,
}

impl<'a> Compiler<'a> {
    /// `first` is the statement's first token, which has been taken.
    pub(super) fn assignment(&mut self, first: Token<'a>) -> Result<(), Error> {
        if let sign @ ("++" | "--") = first.span.text() {
            let target = self.take()?;
            return self.count(sign, target);
        }
        let is_indirect = first.value == Value::Sign("*".into());
        let target = if is_indirect { self.take()? } else { first };
        if !matches!(target.value, Value::Numbered { letter: b'v', .. }) {
            return self.fail("a statement begins with a command, a variable, a label or `if`");
        }
        let sign = self.take()?.span.text();
        let operator = match sign {
            "=" if is_indirect => STORE_INDIRECT,
            _ if is_indirect => return self.fail("write `=` here"),
            "=" if self.accept("*") => LOAD_INDIRECT,
            "=" => return self.formula(target),
            "++" | "--" => return self.count(sign, target),
            _ => match sign.strip_suffix('=').and_then(Operator::arithmetic) {
                Some(operator) => operator,
                None => return self.fail("write =, +=, -=, *=, /=, ++ or -- here"),
            },
        };
        let operand = self.take()?;
        self.operate(operator, target, operand)
    }

    fn count(&mut self, sign: &str, target: Token) -> Result<(), Error> {
        let action = if sign == "++" {
            Action::Increment
        } else {
            Action::Decrement
        };
        self.code.push(action as u8);
        self.argument(target, b'v')
    }

    fn operate(&mut self, operator: Operator, target: Token, operand: Token) -> Result<(), Error> {
        let action = if operand.is_numbered() {
            operator.with_variable
        } else {
            operator.with_number
        };
        self.code.push(action as u8);
        self.two_arguments(action.arguments(), target, operand)
    }

    /// What follows `=`: a value, or two with a sign between. `v1 = v2 + 3` becomes
    /// `v1 = v2; v1 += 3`.
    fn formula(&mut self, target: Token<'a>) -> Result<(), Error> {
        let mut left = self.take()?;
        let Some(operation) = self.operation()? else {
            return self.operate(ASSIGN, target, left);
        };
        if self.operation()?.is_some() {
            return self.fail("a statement has one operation at most: split it");
        }
        let mut right = operation.operand;
        // In `v1 = 3 + v1`, the first step would spoil the second's operand.
        if right.value == target.value && left.value != target.value {
            if !matches!(operation.operator, ADD | MULTIPLY) {
                return Err(right.span.error(
                    "this would be changed before it is used: \
                     work in another variable, and copy that",
                ));
            }
            core::mem::swap(&mut left, &mut right);
        }
        if left.value != target.value {
            self.operate(ASSIGN, target.clone(), left)?;
        }
        self.operate(operation.operator, target, right)
    }

    /// Takes a sign of arithmetic and its operand, if they come next.
    fn operation(&mut self) -> Result<Option<Operation<'a>>, Error> {
        let Some(next) = self.peek() else {
            return Ok(None);
        };
        // In `v1-2` the sign has been read as part of the number.
        if let Value::Number(number) = next.value
            && next.span.text().starts_with('-')
        {
            let mut operand = self.take()?;
            operand.value = Value::Number(-number);
            let operator = SUBTRACT;
            return Ok(Some(Operation { operator, operand }));
        }
        let Some(operator) = Operator::arithmetic(next.span.text()) else {
            return Ok(None);
        };
        self.take()?;
        let operand = self.take()?;
        Ok(Some(Operation { operator, operand }))
    }
}
