//! What the two computers' binary tapes share: three marked lines make a word.

use crate::word::Word;

/// Each line of a binary tape holds six bits.
pub const LINES_A_WORD: u8 = 3;

/// The holes that hold those bits.
pub(super) const DATA_HOLES: u8 = 0o77;

/// The whole words on a stretch of tape, passing over the lines that lack `marker_hole`.
pub(super) fn words_of(
    lines: &[u8],
    marker_hole: u8,
    read_line: fn(Word, u8) -> Word,
) -> impl Iterator<Item = Word> {
    let mut lines = lines.iter().filter(move |line| *line & marker_hole != 0);
    core::iter::from_fn(move || {
        let mut word = 0;
        for _ in 0..LINES_A_WORD {
            word = read_line(word, *lines.next()?);
        }
        Some(word)
    })
}
