//! Logic, in the customary C-like syntax.

mod arguments;
mod assignments;
mod statements;
mod tokens;

use crate::{
    Files,
    pack::{push_word, set_word},
    source::{Error, Span},
    vocabulary::{Items, Words},
};
use afterglow_agi::{opcodes::Action, resource::cipher};
use alloc::{collections::BTreeMap, format, string::String, vec, vec::Vec};
use tokens::{Token, Tokens, Value};

pub struct Context<'a> {
    pub files: &'a Files<'a>,
    /// Of resources, from their files' names.
    pub names: &'a BTreeMap<String, u8>,
    pub words: &'a Words,
    pub items: &'a Items,
}

struct Compiler<'a> {
    context: &'a Context<'a>,
    /// The last is first.
    tokens: Vec<Token<'a>>,
    last: Span<'a>,
    code: Vec<u8>,
    messages: BTreeMap<u8, Vec<u8>>,
    labels: BTreeMap<String, usize>,
    /// Where each `goto` has its distance.
    gotos: Vec<(usize, String, Span<'a>)>,
    depth: usize,
}

/// Also gives the numbers of the names that it knows.
pub fn compile<'a>(
    file: Span<'a>,
    context: &'a Context<'a>,
) -> Result<(Vec<u8>, BTreeMap<String, u8>), Error> {
    let mut tokens = Tokens::default();
    tokens.defined.extend(
        context
            .names
            .iter()
            .map(|(name, number)| (name.clone(), Value::Number((*number).into()))),
    );
    tokens.read(file, context)?;
    tokens.list.reverse();
    let mut compiler = Compiler {
        context,
        tokens: tokens.list,
        last: file.start(),
        code: Vec::new(),
        messages: tokens.messages,
        labels: BTreeMap::new(),
        gotos: Vec::new(),
        depth: 0,
    };
    let mut has_returned = false;
    while !compiler.tokens.is_empty() {
        has_returned = compiler.statement()? == Some(Action::Return);
    }
    if !has_returned {
        compiler.code.push(Action::Return as u8);
    }
    for (at, label, span) in &compiler.gotos {
        let target = compiler
            .labels
            .get(label)
            .ok_or_else(|| span.error(format!("there is no label `{label}:` in this logic")))?;
        set_word(&mut compiler.code, *at, target.wrapping_sub(at + 2));
    }
    let symbols = tokens
        .defined
        .into_iter()
        .filter_map(|(name, value)| match value {
            Value::Number(number) => Some((name, number as u8)),
            Value::Numbered(_, number) => Some((name, number)),
            _ => None,
        });
    Ok((
        assemble(compiler.code, &compiler.messages),
        symbols.collect(),
    ))
}

fn assemble(code: Vec<u8>, messages: &BTreeMap<u8, Vec<u8>>) -> Vec<u8> {
    let count = messages.keys().last().copied().unwrap_or(0);
    let table_length = 2 + 2 * usize::from(count);
    let mut section = vec![0; table_length];
    for (number, text) in messages {
        let at = section.len();
        set_word(&mut section, 2 * usize::from(*number), at);
        section.extend(text.iter().chain(&[0]));
    }
    let length = section.len();
    set_word(&mut section, 0, length);
    cipher(&mut section[table_length..]);
    let mut bytes = Vec::new();
    push_word(&mut bytes, code.len());
    [bytes, code, vec![count], section].concat()
}

impl<'a> Compiler<'a> {
    fn next(&mut self) -> Result<Token<'a>, Error> {
        let token = self.tokens.pop().ok_or_else(|| {
            self.last
                .error("the logic ends too soon: is a bracket or a semicolon missing?")
        })?;
        self.last = token.span;
        Ok(token)
    }

    /// Takes the next token, if it is that sign or word.
    fn eat(&mut self, wanted: &str) -> bool {
        let is_next = self.tokens.last().is_some_and(
            |token| matches!(&token.value, Value::Sign(text) | Value::Name(text) if text == wanted),
        );
        is_next && self.next().is_ok()
    }

    fn expect(&mut self, wanted: &str) -> Result<(), Error> {
        if self.eat(wanted) {
            Ok(())
        } else {
            Err(self.last.error(format!("write `{wanted}` after this")))
        }
    }
}
