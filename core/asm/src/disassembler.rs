//! From a word to source that assembles to it.

use crate::Dialect;
use afterglow_devices::word::Word;
use alloc::{format, string::String};

impl Dialect {
    /// `name_of` may give a label for the address in it.
    pub fn disassemble(&self, word: Word, name_of: impl Fn(Word) -> Option<String>) -> String {
        let has_address = (self.has_address)(word);
        let operation = (self.operation)(word);
        // Micro-orders do not simply add up, so only a whole word of them has a name of its own.
        let fits = |value: Word| match self.composes {
            true => value & !word == 0 && (self.operation)(value) == operation && value >> 13 != 0,
            false => value == operation || value == word,
        };
        let mnemonics = self.symbols().filter(|(_, value)| fits(*value));
        let Some((name, value)) = mnemonics.min_by_key(|(_, value)| value.count_zeros()) else {
            return format!("{word:o}");
        };
        let (mut text, mut rest) = (String::from(name), word - value);
        if let Some((_, bit)) = self
            .symbols()
            .find(|(name, bit)| *name == "i" && rest & bit != 0)
        {
            (text, rest) = (text + " i", rest - bit);
        }
        let places = self
            .symbols()
            .find(|(name, value)| *value == rest && name.starts_with(char::is_numeric));
        match (places, has_address) {
            (_, true) => format!(
                "{text} {}",
                name_of(rest).unwrap_or_else(|| format!("{rest:o}"))
            ),
            (Some((places, _)), _) if operation == 0o660000 => format!("{text} {places}"),
            _ if rest == 0 => text,
            _ => format!("{text} {rest:o}"),
        }
    }
}
