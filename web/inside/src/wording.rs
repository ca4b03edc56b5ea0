//! How numbers and addresses are written for a reader.

use crate::program::Program;
use afterglow_devices::word::{self, Word};

/// Such as `12,345`.
pub fn counted(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", counted(thousands), number % 1000),
    }
}

/// The low `bits` of a word as a number in ones' complement, which has a minus zero.
pub fn signed_in(bits: u32, word: Word) -> String {
    let magnitude = counted(word::signed(bits, word).unsigned_abs().into());
    let is_negative = (word >> (bits - 1)) & 1 != 0;
    let sign = if is_negative { "−" } else { "" };
    format!("{sign}{magnitude}")
}

pub fn signed(word: Word) -> String {
    signed_in(word::BITS, word)
}

/// An address by the program's name for it, or else in octal.
pub fn place(program: Option<&Program>, address: u32) -> String {
    let name = program.and_then(|program| program.name_of(address));
    name.unwrap_or_else(|| format!("{address:o}"))
}

/// An address in octal, with any name that it has: `3116 (energy)`.
pub fn number_and_name(program: Option<&Program>, address: u32) -> String {
    match program.and_then(|program| program.name_of(address)) {
        Some(name) => format!("{address:o} ({name})"),
        None => format!("{address:o}"),
    }
}

/// With a capital letter and a full stop.
pub fn sentence(words: &str) -> String {
    let mut letters = words.chars();
    let first = letters.next().unwrap_or_default().to_ascii_uppercase();
    format!("{first}{}.", letters.as_str())
}
