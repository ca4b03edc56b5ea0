//! Verbs: the names that do something at the head of a statement, and have no value.
//!
//! A verb is a pseudo-instruction or a macro. The historical sources shorten both to three letters,
//! and even misspell the rest, so a name that means nothing else is matched by its first three.

use crate::assembler::Assembler;
use alloc::string::String;

/// So many letters of a verb are enough, unless `longnames` is in force.
pub const STEM_LENGTH: usize = 3;

#[derive(Clone, Copy)]
pub enum Pseudo {
    Constants,
    Decimal,
    Define,
    Expunge,
    Include,
    LongNames,
    NoInput,
    Octal,
    Repeat,
    Start,
    Terminate,
    Text,
    Variables,
}

/// MACRO's own, in alphabetical order.
const PSEUDO_INSTRUCTIONS: [(&str, Pseudo); 11] = [
    ("constants", Pseudo::Constants),
    ("decimal", Pseudo::Decimal),
    ("define", Pseudo::Define),
    ("expunge", Pseudo::Expunge),
    ("noinput", Pseudo::NoInput),
    ("octal", Pseudo::Octal),
    ("repeat", Pseudo::Repeat),
    ("start", Pseudo::Start),
    ("terminate", Pseudo::Terminate),
    ("text", Pseudo::Text),
    ("variables", Pseudo::Variables),
];

pub enum Verb {
    Pseudo(Pseudo),
    /// With its name, as far as that counts.
    Macro(String),
}

impl Assembler<'_> {
    /// Whether it is a macro or one of MACRO's pseudo-instructions, written in full.
    pub fn is_verb(&self, name: &str) -> bool {
        self.pass.macros.contains_key(&self.symbols.key(name))
            || PSEUDO_INSTRUCTIONS.iter().any(|(full, _)| *full == name)
    }

    /// What a name means at the head of a statement, if it is not a symbol.
    pub fn verb(&self, name: &str) -> Option<Verb> {
        let key = self.symbols.key(name);
        if self.dummy(&key).is_some() {
            return None;
        }
        if self.pass.macros.contains_key(&key) {
            return Some(Verb::Macro(key));
        }
        for (full, pseudo) in PSEUDO_INSTRUCTIONS {
            // The first test is only to save making a key of each.
            if full.starts_with(&key) && self.symbols.key(full) == key {
                return Some(Verb::Pseudo(pseudo));
            }
        }
        if self.symbols.get(&key).is_some() {
            return None;
        }
        // These two are ours. They must be written in full, and give way to a program's own names.
        match name {
            "include" => Some(Verb::Pseudo(Pseudo::Include)),
            "longnames" => Some(Verb::Pseudo(Pseudo::LongNames)),
            _ if self.symbols.long_names => None,
            _ => self.verb_beginning(name.get(..STEM_LENGTH)?),
        }
    }

    /// Of the verbs that begin so, the first in alphabetical order.
    fn verb_beginning(&self, stem: &str) -> Option<Verb> {
        let mut pseudos = PSEUDO_INSTRUCTIONS.into_iter();
        let pseudo = pseudos.find(|(full, _)| full.starts_with(stem));
        let mut later_macros = self.pass.macros.range(String::from(stem)..);
        if let Some((key, _)) = later_macros.next()
            && key.starts_with(stem)
            && pseudo.is_none_or(|(full, _)| key.as_str() < full)
        {
            return Some(Verb::Macro(key.clone()));
        }
        pseudo.map(|(_, pseudo)| Verb::Pseudo(pseudo))
    }
}
