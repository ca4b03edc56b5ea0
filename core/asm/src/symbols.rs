//! The symbol table.

use crate::{Dialect, cursor::OVERBARS};
use afterglow_devices::word::Word;
use alloc::{collections::BTreeMap, string::String};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Symbol {
    BuiltIn(Word),
    Label(Word),
    /// Given by `=`, and free to change.
    Assigned(Word),
    /// Marked with an overbar, and waiting for `variables`.
    Variable,
    /// Used, but not yet defined.
    Seen,
}

impl Symbol {
    pub fn value(self) -> Option<Word> {
        match self {
            Self::BuiltIn(value) | Self::Label(value) | Self::Assigned(value) => Some(value),
            Self::Variable | Self::Seen => None,
        }
    }
}

#[derive(Default)]
pub struct Symbols {
    pub table: BTreeMap<String, Symbol>,
    /// `longnames` is in force.
    pub long_names: bool,
}

impl Symbols {
    pub fn add_built_in(&mut self, dialect: &Dialect) {
        self.table.extend(
            dialect
                .symbols()
                .map(|(name, value)| (name.into(), Symbol::BuiltIn(value))),
        );
    }

    /// The part of a name that counts.
    pub fn key(&self, name: &str) -> String {
        let length = if self.long_names { 64 } else { 6 };
        name.chars()
            .filter(|letter| !OVERBARS.contains(letter))
            .take(length)
            .collect()
    }

    pub fn get(&self, key: &str) -> Option<Symbol> {
        self.table.get(key).copied()
    }

    pub fn set(&mut self, key: &str, symbol: Symbol) {
        self.table.insert(key.into(), symbol);
    }

    pub fn into_own(self) -> BTreeMap<String, Word> {
        let own = self
            .table
            .into_iter()
            .filter(|(_, symbol)| !matches!(symbol, Symbol::BuiltIn(_)));
        own.filter_map(|(name, symbol)| Some((name, symbol.value()?)))
            .collect()
    }
}
