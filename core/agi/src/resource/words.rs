//! The dictionary `WORDS.TOK`, and the parser that looks typed words up in it: "Input, Text, Menus,
//! and Inventory", from "Dictionary file" to "Parser results".
//!
//! Synonyms share a *group* number, which is all that a logic's `said` test sees.

use alloc::vec::Vec;

/// The group of words that the parser passes over, such as "the".
pub const IGNORED: u16 = 0;
/// In `said`, the group that matches any one word.
pub const ANY_WORD: u16 = 1;
/// In `said`, the group that matches all the remaining words.
pub const REST_OF_LINE: u16 = 9999;
/// How many words of a line the parser keeps.
pub const MAX_WORDS_IN_LINE: usize = 10;
/// The file begins with an offset for each letter of the alphabet.
pub const INDEX_BYTES: usize = 2 * 26;
/// Each letter is stored with these bits flipped.
pub const LETTER_BITS: u8 = 0x7f;
/// This bit marks a word's last letter.
pub const LAST_LETTER: u8 = 0x80;

const MAX_WORD_LENGTH: usize = 64;
const SEPARATORS: &[u8] = b" ,.?!();:[]{}";
const DROPPED_CHARACTERS: &[u8] = b"'`-\"";

/// A word of the dictionary. It may hold spaces, as "pick up" does.
struct Entry {
    text: Vec<u8>,
    group: u16,
}

/// A word of a line that the player has entered.
#[derive(Clone)]
pub(crate) struct ParsedWord {
    pub text: Vec<u8>,
    /// `None` if it is not in the dictionary.
    pub group: Option<u16>,
}

#[derive(Default)]
pub(crate) struct Dictionary {
    entries: Vec<Entry>,
}

impl Dictionary {
    /// Keeps the words before any damage.
    pub fn parse(file: &[u8]) -> Self {
        let mut entries: Vec<Entry> = Vec::new();
        let mut rest = file.get(INDEX_BYTES..).unwrap_or(&[]);
        while let Some(entry) = take_entry(&mut rest, entries.last()) {
            entries.push(entry);
        }
        Self { entries }
    }

    pub fn word_count(&self) -> usize {
        self.entries.len()
    }

    pub fn first_of_group(&self, group: u16) -> Option<&[u8]> {
        let entry = self.entries.iter().find(|entry| entry.group == group)?;
        Some(&entry.text)
    }

    /// The words of a line, without those that are ignored. An unknown word is the last.
    pub fn parse_line(&self, line: &[u8]) -> Vec<ParsedWord> {
        let line = normalised(line);
        let mut rest = line.as_slice();
        let mut words = Vec::new();
        while !rest.is_empty() && words.len() < MAX_WORDS_IN_LINE {
            let entry = self.longest_match(rest);
            let text = entry.map_or(first_word(rest), |entry| &entry.text);
            let group = match entry {
                Some(entry) => Some(entry.group),
                None if matches!(text, b"a" | b"i") => Some(IGNORED),
                None => None,
            };
            if group != Some(IGNORED) {
                words.push(ParsedWord {
                    text: text.to_vec(),
                    group,
                });
            }
            if group.is_none() {
                break;
            }
            rest = rest.get(text.len() + 1..).unwrap_or(&[]);
        }
        words
    }

    /// The longest entry that is the first word of `line`, or its first few words.
    fn longest_match(&self, line: &[u8]) -> Option<&Entry> {
        let begins_line = |entry: &&Entry| {
            let after = line.strip_prefix(entry.text.as_slice());
            matches!(after, Some([] | [b' ', ..]))
        };
        let matches = self.entries.iter().filter(begins_line);
        matches.max_by_key(|entry| entry.text.len())
    }
}

/// An entry is a count of letters to keep from the previous word, its own letters, and its group.
fn take_entry(rest: &mut &[u8], previous: Option<&Entry>) -> Option<Entry> {
    let shared = usize::from(*rest.split_off_first()?);
    let mut in_reach = rest.iter().take(MAX_WORD_LENGTH);
    let last = in_reach.position(|letter| letter & LAST_LETTER != 0)?;
    let letters = rest.split_off(..last + 1)?;
    let group = rest.split_off(..2)?.first_chunk()?;

    let mut text = previous.map_or(Vec::new(), |entry| entry.text.clone());
    text.truncate(shared.min(MAX_WORD_LENGTH));
    text.extend(letters.iter().map(|letter| !letter & LETTER_BITS));
    Some(Entry {
        text,
        group: u16::from_be_bytes(*group),
    })
}

/// In lower case, with no punctuation, and with one space between words.
fn normalised(line: &[u8]) -> Vec<u8> {
    let mut line = line.to_ascii_lowercase();
    line.retain(|byte| !DROPPED_CHARACTERS.contains(byte));
    let parts = line.split(|byte| SEPARATORS.contains(byte));
    let words: Vec<&[u8]> = parts.filter(|part| !part.is_empty()).collect();
    words.join(&b' ')
}

fn first_word(line: &[u8]) -> &[u8] {
    line.split(|byte| *byte == b' ').next().unwrap_or(line)
}
