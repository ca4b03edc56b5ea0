//! From a word to source that assembles to it.

use crate::dialect::{Dialect, Mnemonic};
use afterglow_devices::word::Word;
use alloc::{format, string::String};

/// A built-in name with a smaller value is `i` or the count of a shift, and is no order.
const LEAST_ORDER: Word = 0o20000;
/// The PDP-1's shift group, whose counts have names such as `9s`.
const SHIFT_GROUP: Word = 0o660000;

impl Dialect {
    /// The word as an instruction, such as `lac i 100`; or else as a number.
    /// `name_of` may give a label for the address in it.
    pub fn disassemble(&self, word: Word, name_of: impl Fn(Word) -> Option<String>) -> String {
        let Some(order) = self.closest_order(word) else {
            return format!("{word:o}");
        };
        let mut text = String::from(order.name);
        let mut rest = word - order.value;
        if let Some(indirect) = self.mnemonics().find(|each| each.name == "i")
            && rest & indirect.value != 0
        {
            text += " i";
            rest -= indirect.value;
        }
        if (self.has_address)(word) {
            let address = name_of(rest).unwrap_or_else(|| format!("{rest:o}"));
            return format!("{text} {address}");
        }
        if (self.operation)(word) == SHIFT_GROUP
            && let Some(count) = self.shift_count(rest)
        {
            return format!("{text} {}", count.name);
        }
        if rest == 0 {
            text
        } else {
            format!("{text} {rest:o}")
        }
    }

    /// The order that accounts for the most of a word's bits.
    fn closest_order(&self, word: Word) -> Option<Mnemonic> {
        let operation = (self.operation)(word);
        let fits = |value: Word| {
            if self.composes {
                let is_within_word = value & !word == 0;
                is_within_word && value >= LEAST_ORDER && (self.operation)(value) == operation
            } else {
                // Micro-orders do not simply add up, so only a whole word of them has a name.
                value == operation || value == word
            }
        };
        self.mnemonics()
            .filter(|order| fits(order.value))
            .min_by_key(|order| order.value.count_zeros())
    }

    fn shift_count(&self, bits: Word) -> Option<Mnemonic> {
        self.mnemonics()
            .find(|each| each.value == bits && each.name.starts_with(char::is_numeric))
    }
}
