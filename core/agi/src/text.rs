//! Text as games keep it, in bytes of code page 437: its conversion, its font and its wrapping.

use alloc::vec::Vec;

pub use crate::code_page::{decode, encode};
pub use crate::font::glyph;

/// Breaks a text into lines. A line that reaches `width` is broken at its last space, if it has
/// one.
pub(crate) fn wrap(text: &[u8], width: usize) -> Vec<&[u8]> {
    let width = width.max(1);
    let mut lines = Vec::new();
    for mut rest in text.split(|byte| matches!(byte, b'\n' | b'\r')) {
        while rest.len() >= width {
            let last_space = rest[..width].iter().rposition(|byte| *byte == b' ');
            if let Some(space) = last_space {
                lines.push(&rest[..space]);
                rest = &rest[space + 1..];
            } else {
                lines.push(&rest[..width]);
                rest = &rest[width..];
            }
        }
        lines.push(rest);
    }
    lines
}

/// Takes the digits from the front of a text, and gives the low 8 bits of their number.
pub(crate) fn take_number(text: &mut &[u8]) -> u8 {
    let mut number: u8 = 0;
    while let [digit @ b'0'..=b'9', rest @ ..] = *text {
        number = number.wrapping_mul(10).wrapping_add(digit - b'0');
        *text = rest;
    }
    number
}
