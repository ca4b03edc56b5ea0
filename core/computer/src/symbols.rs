//! How an address or a word is written: in octal, as a program's symbol, or as a sum of those.

use afterglow_console::syntax::shortened;
use afterglow_devices::word::{self, ONES, Word};
use afterglow_machine::Refusal;
use alloc::{format, string::String, vec::Vec};

/// A name that a program's source gives to an address or a word.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Symbol {
    /// Commands may write it in either letter case.
    pub name: String,
    /// What it stands for.
    pub value: Word,
}

/// A program's symbols. Of two with the same name, the first counts.
#[derive(Debug, Clone, Default)]
pub struct Symbols(pub Vec<Symbol>);

impl Symbols {
    /// The value of `1750`, `energy` or `400000+ut3`. A sum is in ones' complement.
    pub fn evaluate(&self, text: &str) -> Result<Word, Refusal> {
        let mut sum = 0;
        for term in text.strip_prefix('+').unwrap_or(text).split('+') {
            if term.is_empty() {
                return Err(not_octal(text));
            }
            let value = octal(term).or_else(|refusal| self.value_of(term).ok_or(refusal))?;
            sum = word::add(sum, value);
        }
        Ok(sum)
    }

    fn value_of(&self, name: &str) -> Option<Word> {
        let mut symbols = self.0.iter();
        let symbol = symbols.find(|symbol| symbol.name.eq_ignore_ascii_case(name))?;
        Some(symbol.value & ONES)
    }
}

/// An octal number that fits in a word.
pub fn octal(text: &str) -> Result<Word, Refusal> {
    match Word::from_str_radix(text, 8) {
        Ok(number) if number <= ONES => Ok(number),
        _ => Err(not_octal(text)),
    }
}

fn not_octal(text: &str) -> Refusal {
    Refusal(format!(
        "`{}` is not an octal number from 0 to 777777",
        shortened(text)
    ))
}

/// No register's or switch's name does.
pub fn begins_with_digit(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_digit())
}
