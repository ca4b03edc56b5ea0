//! `WORDS.TOK`, and the parser that looks typed words up in it.

use alloc::vec::Vec;

pub const IGNORED: u16 = 0;
pub const ANY_WORD: u16 = 1;
pub const REST_OF_LINE: u16 = 9999;
const MOST_WORDS: usize = 10;
const LONGEST_WORD: usize = 64;

#[derive(Default)]
pub struct Dictionary {
    /// Each word and its group of synonyms.
    pub words: Vec<(Vec<u8>, u16)>,
}

impl Dictionary {
    /// Keeps the words before any damage.
    pub fn parse(file: &[u8]) -> Self {
        let mut words = Vec::new();
        let (mut word, mut rest) = (Vec::new(), file.get(52..).unwrap_or(&[]));
        while let [shared, letters @ ..] = rest
            && let Some(last) = letters
                .iter()
                .take(LONGEST_WORD)
                .position(|letter| letter & 0x80 != 0)
            && let (letters, [high, low, after @ ..]) = letters.split_at(last + 1)
        {
            word.truncate(usize::from(*shared).min(LONGEST_WORD));
            word.extend(letters.iter().map(|letter| !letter & 0x7f));
            words.push((word.clone(), u16::from_be_bytes([*high, *low])));
            rest = after;
        }
        Self { words }
    }

    /// The words of a line and their groups. An unknown word ends it, and has no group.
    pub fn understand(&self, line: &[u8]) -> Vec<(Vec<u8>, Option<u16>)> {
        let kept: Vec<u8> = line
            .iter()
            .filter(|byte| !b"'`-\"".contains(byte))
            .map(u8::to_ascii_lowercase)
            .collect();
        let parts = kept
            .split(|byte| b" ,.?!();:[]{}".contains(byte))
            .filter(|part| !part.is_empty());
        let line = parts.collect::<Vec<_>>().join(&b' ');
        let (mut found, mut rest) = (Vec::new(), line.as_slice());
        while !rest.is_empty() && found.len() < MOST_WORDS {
            let begins = |word: &[u8]| matches!(rest.strip_prefix(word), Some([] | [b' ', ..]));
            let known = self
                .words
                .iter()
                .filter(|(word, _)| begins(word))
                .max_by_key(|(word, _)| word.len());
            let first = rest.split(|byte| *byte == b' ').next().unwrap_or(rest);
            match known {
                Some((_, IGNORED)) => {}
                Some((word, group)) => found.push((word.clone(), Some(*group))),
                None if matches!(first, b"a" | b"i") => {}
                None => {
                    found.push((first.into(), None));
                    break;
                }
            }
            rest = rest
                .get(known.map_or(1, |(word, _)| word.len()) + 1..)
                .unwrap_or(&[]);
        }
        found
    }
}
