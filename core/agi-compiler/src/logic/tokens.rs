//! A logic's tokens, with its `#include`s read in and its `#define`s put in place.

use super::Context;
use crate::{
    folder::key_of,
    source::{Error, Span},
};
use alloc::{collections::BTreeMap, format, string::String, vec::Vec};
use logos::Logos;

const MAX_INCLUDES: usize = 64;

#[derive(Logos, Clone, Copy, PartialEq, Eq)]
#[logos(skip r"[ \t\r\n\f\x1a\u{a0}]+")]
#[logos(skip(r"(//|\[)[^\r\n]*", allow_greedy = true))]
#[logos(skip r"/\*([^*]|\*+[^*/])*\*+/")]
enum Lexeme {
    #[regex(r"[A-Za-z_][A-Za-z0-9_.]*")]
    Name,
    #[regex(r"-?[0-9]+")]
    Number,
    #[regex(r#""([^"\\\r\n]|\\[^\r\n])*""#)]
    Text,
    #[regex(r"#[A-Za-z]+")]
    Directive,
    #[regex(r"\+\+|--|&&|\|\||[-+*/=!<>]=|[-+/(){};:,=<>!*]")]
    Sign,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Value {
    /// In lower case.
    Name(String),
    Number(i32),
    /// `v5`, `f5`, `o5`, `i5`, `m5`, `s5` or `c5`.
    Numbered(u8, u8),
    Text(Vec<u8>),
    Sign(String),
}

#[derive(Clone)]
pub struct Token<'a> {
    pub value: Value,
    pub span: Span<'a>,
}

#[derive(Default)]
pub struct Tokens<'a> {
    pub list: Vec<Token<'a>>,
    /// Those that `#message` numbers.
    pub messages: BTreeMap<u8, Vec<u8>>,
    pub defined: BTreeMap<String, Value>,
    includes: usize,
}

fn unescaped(span: Span) -> Result<Vec<u8>, Error> {
    let encoded = span.encoded(&span.text()[1..span.text().len() - 1])?;
    let (mut bytes, mut rest) = (Vec::new(), encoded.as_slice());
    while let Some(&byte) = rest.split_off_first() {
        bytes.push(match (byte, rest) {
            (b'\\', [b'x', digits @ ..]) => {
                let code = digits.get(..2).and_then(|digits| {
                    u8::from_str_radix(core::str::from_utf8(digits).ok()?, 16).ok()
                });
                rest = digits.get(2..).unwrap_or(&[]);
                code.filter(|code| *code != 0)
                    .ok_or_else(|| span.error("write \\x with two hexadecimal digits, from 01"))?
            }
            (b'\\', [escaped, after @ ..]) => {
                rest = after;
                if *escaped == b'n' { b'\n' } else { *escaped }
            }
            _ => byte,
        });
    }
    Ok(bytes)
}

impl<'a> Tokens<'a> {
    fn value(&self, lexeme: Lexeme, span: Span) -> Result<Value, Error> {
        let text = span.text().to_ascii_lowercase();
        Ok(
            match (lexeme, text.as_bytes()[0], text[1..].parse::<u32>()) {
                (Lexeme::Number, ..) => Value::Number(span.number(-128, 65535)?),
                (Lexeme::Text, ..) => Value::Text(unescaped(span)?),
                (Lexeme::Name, kind, Ok(_)) if b"vfoimsc".contains(&kind) => {
                    Value::Numbered(kind, span.part(1..text.len()).number(0, 255)?)
                }
                (Lexeme::Name, ..) => self
                    .defined
                    .get(&text)
                    .cloned()
                    .unwrap_or(Value::Name(text)),
                _ => Value::Sign(text),
            },
        )
    }

    pub fn read(&mut self, file: Span<'a>, context: &Context<'a>) -> Result<(), Error> {
        let mut lexer = Lexeme::lexer(file.text()).spanned().map(|(lexeme, range)| {
            match (lexeme, file.part(range)) {
                (Ok(lexeme), span) => Ok((lexeme, span)),
                (_, span) if span.text().starts_with('"') => Err(span.error(
                    "this text does not end on its line: close it, and go on in new quotes",
                )),
                (_, span) => Err(span.error("this has no meaning here: remove it")),
            }
        });
        while let Some((lexeme, span)) = lexer.next().transpose()? {
            let mut next = |tokens: &Self| {
                let (lexeme, span) = lexer
                    .next()
                    .unwrap_or_else(|| Err(span.error("this is unfinished")))?;
                Ok::<_, Error>((tokens.value(lexeme, span)?, span))
            };
            match (lexeme, self.value(lexeme, span)?, self.list.last_mut()) {
                (Lexeme::Directive, ..) if span.is("#define") => match (next(self)?, next(self)?) {
                    ((Value::Name(name), _), (value, _)) => drop(self.defined.insert(name, value)),
                    ((_, name), _) => {
                        return Err(name.error("this is not a free name: choose another"));
                    }
                },
                (Lexeme::Directive, ..) if span.is("#message") => {
                    match (next(self)?.0, next(self)?.0) {
                        (Value::Number(number @ 1..=255), Value::Text(text)) => {
                            drop(self.messages.insert(number as u8, text))
                        }
                        _ => return Err(span.error("write it as: #message 1 \"text\"")),
                    }
                }
                (Lexeme::Directive, ..) if span.is("#include") => {
                    let name = next(self)?.1;
                    let path = key_of(&format!(
                        "logic/{}",
                        name.text().trim_matches('"').replace('\\', "/")
                    ));
                    self.includes += 1;
                    match context.files.get(&path) {
                        None => return Err(name.error(format!("there is no file {path}"))),
                        Some(_) if self.includes > MAX_INCLUDES => return Err(name.error(
                            "this is over the limit of 64 includes: does a file include itself?",
                        )),
                        Some(included) => self.read(*included, context)?,
                    }
                }
                (Lexeme::Directive, ..) => {
                    return Err(span.error("the directives are #define, #include and #message"));
                }
                (
                    _,
                    Value::Text(more),
                    Some(Token {
                        value: Value::Text(text),
                        ..
                    }),
                ) => text.extend(more),
                (_, value, _) => self.list.push(Token { value, span }),
            }
            if self.list.len() > 500_000 {
                return Err(span.error("this logic is over the limit of 500,000 tokens: split it"));
            }
        }
        Ok(())
    }
}
