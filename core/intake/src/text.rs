//! Text files, and the tapes that a typewriter would punch of them.

use afterglow_devices::{
    charset::{Charset, FIO_DEC, FLEXOWRITER},
    tape::{pdp1, tx0},
};
use afterglow_machine::Refusal;
use alloc::{format, string::String, vec::Vec};

/// It ends a page, and so is a stop code.
const FORM_FEED: char = '\x0c';
const NO_BREAK_SPACE: char = '\u{a0}';

/// A file's text: UTF-8, or whatever a byte order mark says.
pub fn text_of(bytes: &[u8]) -> String {
    let (text, _encoding, _had_errors) = encoding_rs::UTF_8.decode(bytes);
    text.into()
}

/// A tape image has blank leader, eighth holes or low codes, and a text has none of them.
fn is_text(text: &str) -> bool {
    let is_hole_pattern = |character: char| {
        character == char::REPLACEMENT_CHARACTER
            || (character.is_control() && !character.is_ascii_whitespace())
    };
    !text.is_empty() && !text.contains(is_hole_pattern)
}

/// How one computer's typewriter punches text.
struct Punch {
    charset: &'static Charset,
    /// What ends a page.
    stop_code: u8,
    line_of: fn(u8) -> u8,
}

impl Punch {
    fn of(model: &str) -> Self {
        match model {
            "pdp1" => Self {
                charset: &FIO_DEC,
                stop_code: 0o13,
                line_of: pdp1::text_line,
            },
            _ => Self {
                charset: &FLEXOWRITER,
                stop_code: 0o61,
                line_of: tx0::text_line,
            },
        }
    }
}

/// A file as a tape in the model's own code; or nothing, if it is a tape image already.
pub fn punch_text(model: &str, file: &[u8]) -> Result<Option<Vec<u8>>, Refusal> {
    let text = text_of(file);
    if !is_text(&text) {
        return Ok(None);
    }
    let text = text
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace(NO_BREAK_SPACE, " ");
    let punch = Punch::of(model);
    let mut codes = Vec::new();
    for page in text.split_terminator(FORM_FEED) {
        let keys = punch.charset.encode(page);
        codes.extend(keys.map_err(|missing| no_key(&text, missing))?);
        codes.push(punch.stop_code);
    }
    Ok(Some(codes.into_iter().map(punch.line_of).collect()))
}

fn no_key(text: &str, missing: char) -> Refusal {
    let lines_before = text.lines().take_while(|line| !line.contains(missing));
    let line = lines_before.count() + 1;
    Refusal(format!(
        "this text cannot be punched: the typewriter has no key for the `{missing}` on its line {line}. Change it, or leave it out"
    ))
}
