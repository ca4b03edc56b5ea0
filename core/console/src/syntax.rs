//! The kinds of argument that any machine's verbs may take: counts, seconds and quoted text.

use afterglow_machine::{Micros, Refusal, SECOND};
use alloc::{format, string::String, vec};
use core::{iter, str::Chars};

const MAX_RUN_SECONDS: u64 = 1_000_000;
/// A microsecond is the sixth decimal place of a second.
const DECIMAL_PLACES: usize = 6;
/// A refusal quotes so many characters of what it was given.
const MAX_QUOTED: usize = 40;
/// JSON writes a control character as six, such as `\u001b`.
const LONGEST_ESCAPE: usize = 6;

/// As much of a text as a refusal should quote.
pub fn shortened(text: &str) -> String {
    text.chars().take(MAX_QUOTED).collect()
}

/// A decimal number from 0 to `most`.
pub fn count(text: &str, most: u64) -> Result<u64, Refusal> {
    let number = text.parse().ok().filter(|number| *number <= most);
    number.ok_or_else(|| {
        Refusal(format!(
            "`{}` is not a whole number from 0 to {most}",
            shortened(text)
        ))
    })
}

/// A time such as `0.5`. It is read digit by digit, for a float would not give exact microseconds.
pub fn seconds(text: &str) -> Result<Micros, Refusal> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let places = fraction.chars().chain(iter::repeat('0'));
    let digits: String = whole.chars().chain(places.take(DECIMAL_PLACES)).collect();
    let is_well_formed = text != "." && fraction.bytes().all(|byte| byte.is_ascii_digit());
    match digits.parse() {
        Ok(micros) if is_well_formed && micros <= MAX_RUN_SECONDS * SECOND => Ok(micros),
        _ => Err(Refusal(format!(
            "`{}` is not a time: give seconds, such as 0.5, up to {MAX_RUN_SECONDS}",
            shortened(text)
        ))),
    }
}

/// The text that a JSON string, such as `"look\n"`, stands for.
pub fn json_string(text: &str) -> Result<String, Refusal> {
    let inner = text
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    inner.and_then(unescaped).ok_or_else(|| {
        Refusal("write the text in double quotes, as JSON does: type \"go to 100\\n\"".into())
    })
}

/// The JSON libraries slice text in a way that can panic, and its message adds 3 kB to every embed.
fn unescaped(escaped: &str) -> Option<String> {
    let mut text = String::new();
    let mut rest = escaped.chars();
    while let Some(character) = rest.next() {
        text.push(match character {
            '"' => return None,
            '\\' => read_escape(&mut rest)?,
            plain => plain,
        });
    }
    Some(text)
}

/// Reads what follows a backslash.
fn read_escape(rest: &mut Chars) -> Option<char> {
    match rest.next()? {
        itself @ ('"' | '\\' | '/') => Some(itself),
        'b' => Some('\x08'),
        'f' => Some('\x0c'),
        'n' => Some('\n'),
        'r' => Some('\r'),
        't' => Some('\t'),
        'u' => {
            let mut code = 0;
            for _ in 0..4 {
                code = code << 4 | rest.next()?.to_digit(16)?;
            }
            char::from_u32(code)
        }
        _ => None,
    }
}

/// A text as a JSON string, in its double quotes.
pub fn as_json(text: &str) -> String {
    let mut json = vec![0; LONGEST_ESCAPE * text.len() + 2];
    let length = serde_json_core::to_slice(text, &mut json).unwrap_or(0);
    json.truncate(length);
    String::from_utf8(json).unwrap_or_default()
}
