//! Code page 437, the IBM PC's character set, to and from Unicode.

use alloc::{string::String, vec::Vec};
use oem_cp::code_table::DECODING_TABLE_CP437 as UPPER_HALF;

/// The character that a code stands for. The lower half is ASCII.
pub(crate) const fn character(code: u8) -> char {
    if code.is_ascii() {
        code as char
    } else {
        UPPER_HALF[code as usize - 128]
    }
}

/// A game's text, as Unicode.
pub fn decode(bytes: &[u8]) -> String {
    bytes.iter().copied().map(character).collect()
}

/// Text as a game keeps it. The error is the first character that the code page lacks.
pub fn encode(text: &str) -> Result<Vec<u8>, char> {
    let mut bytes = Vec::new();
    for wanted in text.chars() {
        let code = (0..=u8::MAX).find(|code| character(*code) == wanted);
        bytes.push(code.ok_or(wanted)?);
    }
    Ok(bytes)
}
