//! Looks an instruction up in the glossary, which the workbench's editor also shows.
//!
//! Each line has the names that it explains, parted by commas, and then the explanation. Y stands
//! for the address. A sentence that gives a time comes last.

use crate::twin::Code;
use afterglow_devices::word::Word;

const PDP1: &str = include_str!("../../glossary/pdp1.txt");
const TX0: &str = include_str!("../../glossary/tx0.txt");

pub struct Entry {
    names: &'static str,
    explanation: &'static str,
}

impl Entry {
    pub fn named(code: Code, name: &str) -> Option<Self> {
        let text = if matches!(code, Code::Pdp1 { .. }) {
            PDP1
        } else {
            TX0
        };
        let lines = text.lines().filter_map(|line| line.split_once(' '));
        let mut entries = lines.map(|(names, explanation)| Self { names, explanation });
        entries.find(|entry| entry.explains(name))
    }

    /// The entry for the name that stands for just this word, unless it is for other words too.
    pub fn of_word(code: Code, word: Word) -> Option<Self> {
        let (name, _) = code.dialect().symbols().find(|&(_, value)| value == word)?;
        let entry = Self::named(code, name)?;
        let mut others = code.dialect().symbols().filter(|&(_, value)| value != word);
        let is_shared = others.any(|(name, _)| entry.explains(name));
        (!is_shared).then_some(entry)
    }

    /// Its sentences with an address in Y's place, and without the time.
    pub fn about(&self, address: &str) -> String {
        let sentences = self.explanation.split(". ");
        let timeless: Vec<&str> = sentences.filter(|text| !text.contains("µs")).collect();
        format!("{}.", timeless.join(". ").replace('Y', address))
    }

    fn explains(&self, name: &str) -> bool {
        self.names.split(',').any(|each| each == name)
    }
}
