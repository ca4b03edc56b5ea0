//! What a dialect must say of its machine.

use crate::part::Part;
use afterglow_devices::{charset::Charset, word::Word};
use alloc::vec::Vec;

/// All that the assembler knows of one machine.
pub struct Dialect {
    /// The machine's name, as the command line spells it.
    pub model: &'static str,
    /// Where memory ends.
    pub last_address: u32,
    /// The location at which a program begins, unless it sets one.
    pub(crate) origin: u32,
    /// The built-in names and their octal values, by turns.
    pub(crate) mnemonic_table: &'static str,
    /// The bits of a word that choose its instruction.
    pub(crate) operation: fn(Word) -> Word,
    /// Whether the other bits hold an address.
    pub(crate) has_address: fn(Word) -> bool,
    /// The orders that have no address, but are followed by a number all the same.
    pub(crate) orders_with_number: &'static str,
    /// A mnemonic means the same with further bits added to it.
    pub(crate) composes: bool,
    /// What sets the location, or begins a comment.
    pub(crate) slashes: &'static [char],
    pub(crate) charset: &'static Charset,
    /// A character in the first, second or third place of a word.
    pub(crate) place_character: fn(code: u8, place: usize) -> Word,
    /// The source of the routine that heads a tape, and reads the rest of it.
    pub(crate) input_routine: &'static str,
    /// Makes a part's tape, given that routine assembled.
    pub(crate) punch: fn(&Dialect, routine: &Part, part: &Part) -> Vec<u8>,
}

/// A built-in name.
pub(crate) struct Mnemonic {
    pub name: &'static str,
    pub value: Word,
}

impl Dialect {
    pub(crate) fn mnemonics(&self) -> impl Iterator<Item = Mnemonic> {
        let mut fields = self.mnemonic_table.split_ascii_whitespace();
        core::iter::from_fn(move || {
            let name = fields.next()?;
            let value = Word::from_str_radix(fields.next()?, 8).ok()?;
            Some(Mnemonic { name, value })
        })
    }

    /// Each built-in name, with its value.
    pub fn symbols(&self) -> impl Iterator<Item = (&'static str, Word)> {
        self.mnemonics().map(|each| (each.name, each.value))
    }

    /// Whether an order is written with something after it.
    pub(crate) fn takes_operand(&self, order: &str, value: Word) -> bool {
        let mut with_number = self.orders_with_number.split(' ');
        (self.has_address)(value) || with_number.any(|name| name == order)
    }

    pub(crate) fn is_slash(&self, character: char) -> bool {
        self.slashes.contains(&character)
    }

    /// Up to three typewriter codes in a word.
    pub(crate) fn pack(&self, codes: &[u8]) -> Word {
        let mut word = 0;
        for (place, code) in codes.iter().enumerate() {
            word |= (self.place_character)(*code, place);
        }
        word
    }
}
