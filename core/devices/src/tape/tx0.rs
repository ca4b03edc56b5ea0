//! The TX-0's way of putting words on tape: interleaved over three lines, not cut in thirds.
//!
//! | Line | Holes 1 to 6 are bits |
//! |---|---|
//! | First | 2, 5, 8, 11, 14, 17 |
//! | Second | 1, 4, 7, 10, 13, 16 |
//! | Third | 0, 3, 6, 9, 12, 15 |
//!
//! This is the layout of the two surviving tapes in Open SIMH.

use super::binary::{self, DATA_HOLES};
use crate::word::{self, Word};

/// The reader passes over lines that lack it.
pub const SEVENTH_HOLE: u8 = 0o100;
/// Surviving images set the eighth bit of every line, though the tape had no such hole.
pub const BLANK: u8 = 0o200;

/// Hole 1 is the top bit of a character.
fn reverse_six(bits: u8) -> u8 {
    (bits & DATA_HOLES).reverse_bits() >> 2
}

/// AC after one more line is read into it: it cycles right, and takes the holes in every third bit.
pub fn read_line(ac: Word, line: u8) -> Word {
    let holes = word::spread_thirds(reverse_six(line)) << 2;
    word::cycle_right(ac) | holes
}

/// The line that the punch makes of AC, without the seventh hole.
pub fn punch_line(ac: Word) -> u8 {
    BLANK | reverse_six(word::gather_thirds(ac))
}

/// A word as it is punched.
pub fn lines_of(word: Word) -> [u8; 3] {
    [0, 1, 2].map(|turns| punch_line(word >> turns) | SEVENTH_HOLE)
}

/// A Flexowriter code, with the hole that the reader needs.
pub fn text_line(code: u8) -> u8 {
    BLANK | SEVENTH_HOLE | reverse_six(code)
}

/// The whole words on a stretch of tape.
pub fn words_of(lines: &[u8]) -> impl Iterator<Item = Word> {
    binary::words_of(lines, SEVENTH_HOLE, read_line)
}
