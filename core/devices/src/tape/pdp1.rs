//! The PDP-1's way of putting words on tape: three lines of six bits, the high part first.

use super::binary::{self, DATA_HOLES};
use crate::word::{ONES, Word};

/// A binary read passes over lines that lack it.
pub const EIGHTH_HOLE: u8 = 0o200;
/// With an address, it tells read-in mode or the block loader to store what follows there.
pub const DIO: Word = 0o320000;
/// With an address, it tells read-in mode or the block loader to start the program there.
pub const JMP: Word = 0o600000;

/// The word so far, after one more binary line.
pub fn read_line(word: Word, line: u8) -> Word {
    ((word << 6) & ONES) | Word::from(line & DATA_HOLES)
}

/// A word as it is punched.
pub fn lines_of(word: Word) -> [u8; 3] {
    [12, 6, 0].map(|shift| EIGHTH_HOLE | ((word >> shift) as u8 & DATA_HOLES))
}

/// A typewriter code, with the eighth hole if that makes the count of holes odd.
pub fn text_line(code: u8) -> u8 {
    if code.count_ones().is_multiple_of(2) {
        EIGHTH_HOLE | code
    } else {
        code
    }
}

/// The whole words on a stretch of tape.
pub fn words_of(lines: &[u8]) -> impl Iterator<Item = Word> {
    binary::words_of(lines, EIGHTH_HOLE, read_line)
}
