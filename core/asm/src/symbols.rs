//! The symbol table.
//!
//! It is looked up by key: the part of a name that counts, which [`Symbols::key`] gives.

use crate::{
    cursor::OVERBARS,
    diagnostic::{Outcome, fatal},
    dialect::Dialect,
    source::Span,
};
use afterglow_devices::word::Word;
use alloc::{collections::BTreeMap, string::String};

/// How many characters of a name count, without `longnames` and with it.
const NAME_LENGTH: usize = 6;
pub const LONG_NAME_LENGTH: usize = 64;

/// What an expression comes to; `None` where it depends on something that is not known yet.
pub type Value = Option<Word>;

/// For a value that decides where later words go, and so cannot wait for the second pass.
pub fn known_now(value: Value, span: Span) -> Outcome<Word> {
    let message = "this uses a name that is not yet defined";
    value.ok_or_else(|| fatal(span, message, "define it earlier"))
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Symbol {
    BuiltIn(Word),
    Label(Word),
    /// Given by `=`, and free to change.
    Assigned(Word),
    /// Marked with an overbar, and waiting for `variables`.
    Variable,
    /// Used, but not yet defined.
    Undefined,
}

impl Symbol {
    pub fn value(self) -> Value {
        match self {
            Self::BuiltIn(value) | Self::Label(value) | Self::Assigned(value) => Some(value),
            Self::Variable | Self::Undefined => None,
        }
    }
}

#[derive(Default)]
pub struct Symbols {
    table: BTreeMap<String, Symbol>,
    /// `longnames` is in force.
    pub long_names: bool,
}

impl Symbols {
    pub fn add_built_in(&mut self, dialect: &Dialect) {
        for mnemonic in dialect.mnemonics() {
            self.set(mnemonic.name, Symbol::BuiltIn(mnemonic.value));
        }
    }

    pub fn forget_built_in(&mut self) {
        self.table
            .retain(|_, symbol| !matches!(symbol, Symbol::BuiltIn(_)));
    }

    pub fn forget_all(&mut self) {
        self.table.clear();
    }

    /// The part of a name that counts.
    pub fn key(&self, name: &str) -> String {
        let length = if self.long_names {
            LONG_NAME_LENGTH
        } else {
            NAME_LENGTH
        };
        name.chars()
            .filter(|letter| !OVERBARS.contains(letter))
            .take(length)
            .collect()
    }

    pub fn get(&self, key: &str) -> Option<Symbol> {
        self.table.get(key).copied()
    }

    /// By its name as it is written.
    pub fn named(&self, name: &str) -> Option<Symbol> {
        self.get(&self.key(name))
    }

    pub fn value_of(&self, name: &str) -> Value {
        self.named(name)?.value()
    }

    pub fn set(&mut self, key: &str, symbol: Symbol) {
        self.table.insert(key.into(), symbol);
    }

    /// The values of those that the program defined.
    pub fn into_own(mut self) -> BTreeMap<String, Word> {
        self.forget_built_in();
        self.table
            .into_iter()
            .filter_map(|(name, symbol)| Some((name, symbol.value()?)))
            .collect()
    }
}
