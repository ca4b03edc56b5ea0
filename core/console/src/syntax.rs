//! What every machine's commands have in common.

use afterglow_machine::{Micros, Refusal, SECOND};
use alloc::{format, string::String, vec};

const MAX_RUN_SECONDS: u64 = 1_000_000;

/// The verb is in lower case.
pub fn verb_and_rest(line: &str) -> (String, &str) {
    let line = without_comment(line).trim_ascii();
    // Slicing that can panic would bring Unicode's tables into every embed.
    let end = line.bytes().position(|byte| byte.is_ascii_whitespace());
    let (verb, rest) = end
        .and_then(|end| line.split_at_checked(end))
        .unwrap_or((line, ""));
    (verb.to_ascii_lowercase(), rest.trim_ascii())
}

pub fn misuse(verb: &str, forms: &[&str]) -> Refusal {
    Refusal(
        match forms
            .iter()
            .find(|form| form.split(' ').next() == Some(verb))
        {
            Some(form) => format!("write it as: {form}"),
            None => format!(
                "there is no command `{}`: `help` lists them",
                shortened(verb)
            ),
        },
    )
}

/// A `#` between double quotes is text.
fn without_comment(line: &str) -> &str {
    let (mut quoted, mut escaped) = (false, false);
    let end = line.bytes().position(|byte| {
        quoted ^= byte == b'"' && !escaped;
        escaped = quoted && byte == b'\\' && !escaped;
        byte == b'#' && !quoted
    });
    end.and_then(|end| line.get(..end)).unwrap_or(line)
}

pub fn shortened(text: &str) -> String {
    text.chars().take(40).collect()
}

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
    let (mut text, mut rest) = (String::new(), escaped.chars());
    while let Some(character) = rest.next() {
        text.push(match character {
            '"' => return None,
            '\\' => match rest.next()? {
                'u' => {
                    let digit = |code: u32, _| Some(code << 4 | rest.next()?.to_digit(16)?);
                    char::from_u32((0..4).try_fold(0, digit)?)?
                }
                letter => {
                    let place = "\"\\/bfnrt".chars().position(|known| known == letter)?;
                    b"\"\\/\x08\x0c\n\r\t"[place].into()
                }
            },
            plain => plain,
        });
    }
    Some(text)
}

pub fn count(text: &str, most: u64) -> Result<u64, Refusal> {
    let number = text.parse().ok().filter(|number| *number <= most);
    number.ok_or_else(|| {
        Refusal(format!(
            "`{}` is not a whole number from 0 to {most}",
            shortened(text)
        ))
    })
}

/// Digit by digit, because a float would not give exact microseconds.
pub fn seconds(text: &str) -> Result<Micros, Refusal> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let places = fraction.chars().chain(core::iter::repeat('0')).take(6);
    let micros = whole.chars().chain(places).collect::<String>().parse().ok();
    let well_formed = text != "." && fraction.bytes().all(|byte| byte.is_ascii_digit());
    micros
        .filter(|micros| well_formed && *micros <= MAX_RUN_SECONDS * SECOND)
        .ok_or_else(|| {
            Refusal(format!(
                "`{}` is not a time: give seconds, such as 0.5, up to {MAX_RUN_SECONDS}",
                shortened(text)
            ))
        })
}

pub fn as_json(text: &str) -> String {
    let mut json = vec![0; 6 * text.len() + 2];
    let length = serde_json_core::to_slice(text, &mut json).unwrap_or(0);
    String::from_utf8_lossy(&json[..length]).into()
}
