//! What differs from one machine to the next: names, memory, characters and the tape's format.

mod pdp1;
mod tx0;

use crate::{NoIncludes, Part, Source, assemble};
use afterglow_devices::{charset::Charset, word::Word};
use alloc::{format, vec::Vec};

pub use pdp1::PDP1;
pub use tx0::{TX0_1959, TX0_1962};

pub struct Dialect {
    /// The machine's name, as the command line spells it.
    pub model: &'static str,
    pub last_address: u32,
    pub(crate) origin: u32,
    /// Names and octal values, by turns.
    pub(crate) mnemonics: &'static str,
    /// The bits of a word that choose its instruction, and whether the rest hold an address.
    pub(crate) operation: fn(Word) -> Word,
    pub(crate) has_address: fn(Word) -> bool,
    /// The orders that have no address, but are followed by a number all the same.
    pub(crate) with_number: &'static str,
    /// A mnemonic means the same with further bits added to it.
    pub(crate) composes: bool,
    /// What sets the location, or begins a comment.
    pub(crate) slashes: &'static [char],
    pub(crate) charset: &'static Charset,
    /// A character in the first, second or third place of a word.
    pub(crate) place_character: fn(u8, usize) -> Word,
    pub(crate) punch: fn(&'static Dialect, &Part) -> Vec<u8>,
}

pub static ALL: [&Dialect; 3] = [&TX0_1959, &TX0_1962, &PDP1];

pub fn named(model: &str) -> Option<&'static Dialect> {
    ALL.into_iter().find(|dialect| dialect.model == model)
}

impl Dialect {
    /// The built-in symbols.
    pub fn symbols(&self) -> impl Iterator<Item = (&'static str, Word)> {
        let mut fields = self.mnemonics.split_ascii_whitespace();
        core::iter::from_fn(move || {
            Some((
                fields.next()?,
                Word::from_str_radix(fields.next()?, 8).ok()?,
            ))
        })
    }

    pub(crate) fn takes_operand(&self, order: &str, value: Word) -> bool {
        (self.has_address)(value) || self.with_number.split(' ').any(|name| name == order)
    }

    pub(crate) fn is_slash(&self, character: char) -> bool {
        self.slashes.contains(&character)
    }

    pub(crate) fn pack(&self, codes: &[u8]) -> Word {
        codes.iter().enumerate().fold(0, |word, (place, code)| {
            word | (self.place_character)(*code, place)
        })
    }

    /// Assembles an input routine, whose source knows the last address as `top`.
    fn input_routine(&'static self, text: &str) -> Part {
        let text = format!("input routine\ntop={:o}\n{text}", self.last_address);
        match assemble(self, Source::new("input routine", &text), &mut NoIncludes) {
            Ok(mut routine) => routine.parts.remove(0),
            Err(errors) => unreachable!("{errors}"),
        }
    }
}

/// A part's runs of neighbouring words, cut at each multiple of 100, with their first addresses.
fn blocks(part: &Part) -> Vec<(u32, Vec<Word>)> {
    let mut blocks: Vec<(u32, Vec<Word>)> = Vec::new();
    for (&address, &word) in &part.words {
        match blocks.last_mut() {
            Some((first, words))
                if *first + words.len() as u32 == address && address % 0o100 != 0 =>
            {
                words.push(word)
            }
            _ => blocks.push((address, Vec::from([word]))),
        }
    }
    blocks
}
