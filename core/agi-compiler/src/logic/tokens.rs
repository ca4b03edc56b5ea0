//! A logic's tokens, with its `#include`s read in and its `#define`s put in place.

use crate::{
    folder::{Folder, LOGIC_FOLDER, normalised},
    source::{Error, Span},
};
use alloc::{collections::BTreeMap, format, string::String, vec::Vec};
use logos::Logos;

const MAX_INCLUDES: usize = 64;
const MAX_TOKENS: usize = 500_000;
/// With a number after it, each of these names a variable, flag, object, item, message, string or
/// controller.
const NUMBERED_LETTERS: &[u8] = b"vfoimsc";

#[derive(Logos, Clone, Copy, PartialEq, Eq)]
// Spaces, with the Ctrl-Z that ends a DOS file; comments to the end of a line; and block comments.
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
pub(super) enum Value {
    /// One that has not been defined, in lower case.
    Name(String),
    Number(i32),
    /// Such as `v5` or `f5`.
    Numbered {
        letter: u8,
        number: u8,
    },
    /// What stood in quotes, in code page 437.
    Text(Vec<u8>),
    Sign(String),
}

#[derive(Clone)]
pub(super) struct Token<'a> {
    pub value: Value,
    pub span: Span<'a>,
}

impl Token<'_> {
    pub fn is_numbered(&self) -> bool {
        matches!(self.value, Value::Numbered { .. })
    }
}

/// Cuts one file into lexemes.
struct Lexer<'a> {
    file: Span<'a>,
    inner: logos::Lexer<'a, Lexeme>,
}

impl<'a> Lexer<'a> {
    /// Where the last lexeme is.
    fn span(&self) -> Span<'a> {
        self.file.part(self.inner.span())
    }

    fn next_lexeme(&mut self) -> Result<Option<Lexeme>, Error> {
        self.inner.next().transpose().map_err(|()| {
            let span = self.span();
            if span.text().starts_with('"') {
                span.error("this text does not end on its line: close it, and go on in new quotes")
            } else {
                span.error("this has no meaning here: remove it")
            }
        })
    }
}

#[derive(Default)]
pub(super) struct Tokens<'a> {
    pub list: Vec<Token<'a>>,
    /// Those that `#message` numbers.
    pub messages: BTreeMap<u8, Vec<u8>>,
    definitions: BTreeMap<String, Value>,
    include_count: usize,
}

impl<'a> Tokens<'a> {
    /// The resources' names are defined from the start.
    pub fn read(file: Span<'a>, folder: &Folder<'a>) -> Result<Self, Error> {
        let mut tokens = Self::default();
        for (name, number) in &folder.names {
            let value = Value::Number((*number).into());
            tokens.definitions.insert(name.clone(), value);
        }
        tokens.read_file(file, folder)?;
        Ok(tokens)
    }

    /// The defined names that stand for a number, or for something that has one.
    pub fn symbols(&self) -> BTreeMap<String, u8> {
        let mut symbols = BTreeMap::new();
        for (name, value) in &self.definitions {
            let number = match *value {
                Value::Number(number) => number as u8,
                Value::Numbered { number, .. } => number,
                _ => continue,
            };
            symbols.insert(name.clone(), number);
        }
        symbols
    }

    /// The defined names of variables, flags and items, each with its `v5` or the like.
    pub fn places(&self) -> BTreeMap<String, String> {
        let mut places = BTreeMap::new();
        for (name, value) in &self.definitions {
            if let Value::Numbered { letter, number } = *value
                && b"vfi".contains(&letter)
            {
                places.insert(name.clone(), format!("{}{number}", char::from(letter)));
            }
        }
        places
    }

    fn read_file(&mut self, file: Span<'a>, folder: &Folder<'a>) -> Result<(), Error> {
        let mut lexer = Lexer {
            file,
            inner: Lexeme::lexer(file.text()),
        };
        while let Some(lexeme) = lexer.next_lexeme()? {
            let span = lexer.span();
            if lexeme == Lexeme::Directive {
                self.directive(&mut lexer, folder)?;
            } else {
                let token = self.token(lexeme, span)?;
                self.push(token);
            }
            if self.list.len() > MAX_TOKENS {
                return Err(span.error("this logic is over the limit of 500,000 tokens: split it"));
            }
        }
        Ok(())
    }

    /// Texts that stand side by side become one.
    fn push(&mut self, token: Token<'a>) {
        if let Value::Text(more) = &token.value
            && let Some(last) = self.list.last_mut()
            && let Value::Text(text) = &mut last.value
        {
            text.extend(more);
        } else {
            self.list.push(token);
        }
    }

    fn token(&self, lexeme: Lexeme, span: Span<'a>) -> Result<Token<'a>, Error> {
        let value = match lexeme {
            Lexeme::Number => Value::Number(span.number(i8::MIN.into(), u16::MAX.into())?),
            Lexeme::Text => Value::Text(unescaped(span)?),
            Lexeme::Name => self.value_of_name(span)?,
            Lexeme::Directive | Lexeme::Sign => Value::Sign(span.lower_case()),
        };
        Ok(Token { value, span })
    }

    fn value_of_name(&self, span: Span) -> Result<Value, Error> {
        let name = span.lower_case();
        let letter = name.as_bytes()[0];
        let digits = span.after(1);
        if NUMBERED_LETTERS.contains(&letter) && digits.text().parse::<u32>().is_ok() {
            let number = digits.number(0, u8::MAX)?;
            return Ok(Value::Numbered { letter, number });
        }
        match self.definitions.get(&name) {
            Some(value) => Ok(value.clone()),
            None => Ok(Value::Name(name)),
        }
    }

    /// The lexer has just read the directive's name.
    fn directive(&mut self, lexer: &mut Lexer<'a>, folder: &Folder<'a>) -> Result<(), Error> {
        let directive = lexer.span();
        let mut operand = || match lexer.next_lexeme()? {
            Some(lexeme) => self.token(lexeme, lexer.span()),
            None => Err(directive.error("this is unfinished")),
        };
        match directive.lower_case().as_str() {
            "#define" => {
                let name = operand()?;
                let meaning = operand()?;
                let Value::Name(free_name) = name.value else {
                    return Err(name.span.error("this is not a free name: choose another"));
                };
                self.definitions.insert(free_name, meaning.value);
            }
            "#message" => match [operand()?.value, operand()?.value] {
                [Value::Number(number @ 1..=255), Value::Text(text)] => {
                    self.messages.insert(number as u8, text);
                }
                _ => return Err(directive.error("write it as: #message 1 \"text\"")),
            },
            "#include" => {
                let name = operand()?;
                self.include(name.span, folder)?;
            }
            _ => return Err(directive.error("the directives are #define, #include and #message")),
        }
        Ok(())
    }

    fn include(&mut self, name: Span, folder: &Folder<'a>) -> Result<(), Error> {
        let relative_path = name.text().trim_matches('"').replace('\\', "/");
        let path = normalised(&format!("{LOGIC_FOLDER}{relative_path}"));
        let Some(file) = folder.files.get(&path) else {
            return Err(name.error(format!("there is no file {path}")));
        };
        self.include_count += 1;
        if self.include_count > MAX_INCLUDES {
            let message = "this is over the limit of 64 includes: does a file include itself?";
            return Err(name.error(message));
        }
        self.read_file(*file, folder)
    }
}

/// The bytes that a text in quotes stands for.
fn unescaped(span: Span) -> Result<Vec<u8>, Error> {
    let quoted = span.text();
    let encoded = span.encoded(&quoted[1..quoted.len() - 1])?;
    let mut rest = encoded.into_iter();
    let mut bytes = Vec::new();
    while let Some(byte) = rest.next() {
        if byte != b'\\' {
            bytes.push(byte);
            continue;
        }
        match rest.next() {
            Some(b'n') => bytes.push(b'\n'),
            Some(b'x') => match take_hexadecimal(&mut rest) {
                // A 0 would end the message.
                Some(code @ 1..) => bytes.push(code),
                _ => return Err(span.error("write \\x with two hexadecimal digits, from 01")),
            },
            itself => bytes.extend(itself),
        }
    }
    Ok(bytes)
}

fn take_hexadecimal(bytes: &mut impl Iterator<Item = u8>) -> Option<u8> {
    let digits = [bytes.next()?, bytes.next()?];
    let digits = core::str::from_utf8(&digits).ok()?;
    u8::from_str_radix(digits, 16).ok()
}
