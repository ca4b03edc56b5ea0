//! From `words.txt` to the dictionary `WORDS.TOK`.
//!
//! A line is a group of synonyms, with commas between. `ignore:` begins a line of words to pass
//! over.

use crate::source::{Error, Span};
use afterglow_agi::resource::words::{
    ANY_WORD, IGNORED, INDEX_BYTES, LAST_LETTER, LETTER_BITS, REST_OF_LINE,
};
use alloc::{collections::BTreeMap, string::String, vec, vec::Vec};

const FIRST_GROUP: u16 = 2;
const MAX_WORD_LENGTH: usize = 40;
const MAX_WORDS: usize = 1500;

pub(crate) struct Words {
    /// Each word's group.
    groups: BTreeMap<String, u16>,
}

impl Words {
    pub fn parse(file: Option<Span>) -> Result<Self, Error> {
        let mut words = Self {
            groups: BTreeMap::from([("anyword".into(), ANY_WORD), ("rol".into(), REST_OF_LINE)]),
        };
        let lines = file.into_iter().flat_map(Span::lines);
        for (line, mut group) in lines.zip(FIRST_GROUP..REST_OF_LINE) {
            let mut synonyms = line.split(|character| matches!(character, ',' | ':'));
            if line.lower_case().starts_with("ignore:") {
                synonyms.remove(0);
                group = IGNORED;
            }
            for word in synonyms {
                words.add(word, group)?;
            }
        }
        Ok(words)
    }

    fn add(&mut self, word: Span, group: u16) -> Result<(), Error> {
        let text = normalised(word.text());
        let is_plain = text
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || byte == b' ');
        if !is_plain || !(1..=MAX_WORD_LENGTH).contains(&text.len()) {
            return Err(word.error("a word is up to 40 letters, digits and spaces"));
        }
        let was_listed = self.groups.insert(text, group).is_some();
        if was_listed || self.groups.len() > MAX_WORDS {
            let message = "this word is already listed, or is over the limit of 1,500: remove it";
            return Err(word.error(message));
        }
        Ok(())
    }

    /// The group that `said` tests for. An ignored word has none.
    pub fn group_of(&self, word: &str) -> Option<u16> {
        let group = *self.groups.get(&normalised(word))?;
        (group != IGNORED).then_some(group)
    }

    /// The words go in alphabetical order. Each leaves out the letters that it shares with the
    /// last.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = vec![0; INDEX_BYTES];
        let mut previous: &[u8] = b"";
        for (word, group) in &self.groups {
            let word = word.as_bytes();
            let pairs = word.iter().zip(previous);
            let shared = pairs.take_while(|(own, other)| own == other).count();
            // The index has only letters. Words that begin with a digit come before all that it
            // points to.
            if shared == 0 && word[0].is_ascii_alphabetic() {
                let entry = 2 * usize::from(word[0] - b'a');
                let offset = bytes.len() as u16;
                bytes[entry..entry + 2].copy_from_slice(&offset.to_be_bytes());
            }
            bytes.push(shared as u8);
            bytes.extend(word[shared..].iter().map(|letter| letter ^ LETTER_BITS));
            let last = bytes.len() - 1;
            bytes[last] |= LAST_LETTER;
            bytes.extend(group.to_be_bytes());
            previous = word;
        }
        bytes.push(0);
        bytes
    }
}

/// A word as the interpreter would see it typed: `T-shirt` is `tshirt`.
fn normalised(word: &str) -> String {
    let kept = word.replace(['\'', '`', '-'], "").to_ascii_lowercase();
    let parts: Vec<&str> = kept.split_whitespace().collect();
    parts.join(" ")
}
