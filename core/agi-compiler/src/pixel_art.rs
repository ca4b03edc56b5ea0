//! Pixels that are written as letters, as in a view's cels and a picture's `stamp`.

use crate::source::{Error, Span};
use alloc::{format, vec::Vec};

/// For colours 0 to 15.
const LETTERS: &str = "kbgcrmnldBGCRMyw";
const CLEAR: char = '.';

/// Each pixel's colour, or `None` where it is clear.
pub(crate) type Row = Vec<Option<u8>>;

pub(crate) fn parse_row(word: Span) -> Result<Row, Error> {
    let mut row = Row::new();
    for (offset, letter) in word.text().char_indices() {
        match LETTERS.find(letter) {
            Some(colour) => row.push(Some(colour as u8)),
            None if letter == CLEAR => row.push(None),
            None => {
                let letter = word.part(offset..offset + letter.len_utf8());
                let message = format!("this is no colour: use a dot, or one of {LETTERS}");
                return Err(letter.error(message));
            }
        }
    }
    Ok(row)
}
