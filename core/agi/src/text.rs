//! Code page 437, in which games keep their text, and the font.

use crate::font::FONT;
use alloc::{string::String, vec::Vec};
use oem_cp::code_table::DECODING_TABLE_CP437 as UPPER_HALF;

pub(crate) const fn character(byte: u8) -> char {
    if byte < 128 {
        byte as char
    } else {
        UPPER_HALF[byte as usize - 128]
    }
}

pub fn decode(bytes: &[u8]) -> String {
    bytes.iter().copied().map(character).collect()
}

/// Or the first character that the code page lacks.
pub fn encode(text: &str) -> Result<Vec<u8>, char> {
    text.chars()
        .map(|wanted| {
            (0..=255)
                .find(|byte| character(*byte) == wanted)
                .ok_or(wanted)
        })
        .collect()
}

/// Eight rows, each with its leftmost pixel in the lowest bit.
pub fn glyph(byte: u8) -> [u8; 8] {
    FONT[usize::from(byte)]
}

/// Breaks a text into lines: at the last space of a line that reaches the limit, if it has one.
pub fn wrap(text: &[u8], width: usize) -> Vec<&[u8]> {
    let mut lines = Vec::new();
    for mut rest in text.split(|byte| matches!(byte, b'\n' | b'\r')) {
        while rest.len() >= width.max(1) {
            let (line, after) = match rest[..width].iter().rposition(|byte| *byte == b' ') {
                Some(space) => (&rest[..space], &rest[space + 1..]),
                None => rest.split_at(width.max(1)),
            };
            lines.push(line);
            rest = after;
        }
        lines.push(rest);
    }
    lines
}
