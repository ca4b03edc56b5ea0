//! The state of a logic that is being compiled: the tokens still to be read, and the code so far.

use super::{
    context::Context,
    tokens::{Token, Tokens, Value},
};
use crate::{
    bytes::{point_to_end, push_string, push_u16, set_u16},
    source::{Error, Span},
};
use afterglow_agi::resource::cipher;
use alloc::{
    collections::{BTreeMap, VecDeque},
    format,
    string::String,
    vec,
    vec::Vec,
};

/// A jump whose distance has not been filled in yet.
#[derive(Clone, Copy)]
pub(super) struct Jump {
    /// The offset after it, from which its distance counts.
    end: usize,
}

/// A `goto`, which waits until all labels are known.
pub(super) struct Goto<'a> {
    pub jump: Jump,
    pub label: String,
    pub span: Span<'a>,
}

pub(super) struct Compiler<'a> {
    pub context: &'a Context<'a>,
    tokens: VecDeque<Token<'a>>,
    /// The last token that was taken, which most errors point at.
    pub last: Span<'a>,
    pub code: Vec<u8>,
    pub messages: BTreeMap<u8, Vec<u8>>,
    /// Each label's offset.
    pub labels: BTreeMap<String, usize>,
    pub gotos: Vec<Goto<'a>>,
    /// How many `if`s are open.
    pub depth: usize,
}

impl<'a> Compiler<'a> {
    pub fn new(file: Span<'a>, tokens: Tokens<'a>, context: &'a Context<'a>) -> Self {
        Self {
            context,
            tokens: tokens.list.into(),
            last: file.start(),
            code: Vec::new(),
            messages: tokens.messages,
            labels: BTreeMap::new(),
            gotos: Vec::new(),
            depth: 0,
        }
    }

    pub fn peek(&self) -> Option<&Token<'a>> {
        self.tokens.front()
    }

    pub fn take(&mut self) -> Result<Token<'a>, Error> {
        let Some(token) = self.tokens.pop_front() else {
            return self.fail("the logic ends too soon: is a bracket or a semicolon missing?");
        };
        self.last = token.span;
        Ok(token)
    }

    /// Takes the next token if it is that sign or word, and tells whether it was.
    pub fn accept(&mut self, wanted: &str) -> bool {
        match self.peek().map(|token| &token.value) {
            Some(Value::Sign(text) | Value::Name(text)) if text == wanted => self.take().is_ok(),
            _ => false,
        }
    }

    pub fn expect(&mut self, wanted: &str) -> Result<(), Error> {
        if !self.accept(wanted) {
            return self.fail(format!("write `{wanted}` after this"));
        }
        Ok(())
    }

    /// An error at the last token.
    pub fn fail<T>(&self, message: impl Into<String>) -> Result<T, Error> {
        Err(self.last.error(message))
    }

    /// Writes an opcode, and leaves room for a distance.
    pub fn write_jump(&mut self, opcode: u8) -> Jump {
        self.code.push(opcode);
        push_u16(&mut self.code, 0);
        Jump {
            end: self.code.len(),
        }
    }

    pub fn set_target(&mut self, jump: Jump, target: usize) {
        set_u16(&mut self.code, jump.end - 2, target.wrapping_sub(jump.end));
    }

    /// Makes a jump lead to the next thing that is written.
    pub fn land_here(&mut self, jump: Jump) {
        self.set_target(jump, self.code.len());
    }

    /// The code and the messages, as [`afterglow_agi::resource::logic`] reads them.
    pub fn into_resource(self) -> Vec<u8> {
        let message_count = self.messages.keys().last().copied().unwrap_or(0);
        let table_length = 2 + 2 * usize::from(message_count);
        let mut messages = vec![0; table_length];
        for (number, text) in &self.messages {
            point_to_end(&mut messages, 2 * usize::from(*number));
            push_string(&mut messages, text);
        }
        point_to_end(&mut messages, 0);
        cipher(&mut messages[table_length..]);

        let mut bytes = Vec::new();
        push_u16(&mut bytes, self.code.len());
        bytes.extend(self.code);
        bytes.push(message_count);
        bytes.extend(messages);
        bytes
    }
}
