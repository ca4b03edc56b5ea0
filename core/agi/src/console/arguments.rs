//! The kinds of argument that only AGI's verbs take: keys and times of day.

use crate::{
    keys::{self, Key},
    text,
};
use afterglow_console::syntax::{count, json_string, seconds, shortened};
use afterglow_machine::{Micros, Refusal, SECOND};
use alloc::{format, vec::Vec};

pub const MINUTE: Micros = 60 * SECOND;
pub const HOUR: Micros = 60 * MINUTE;

/// The keys for a text in double quotes, or for names such as `enter f5 ctrl-c`.
pub fn keys_of(words: &str) -> Result<Vec<Key>, Refusal> {
    if words.starts_with('"') && words.len() > 1 {
        return keys_for_text(words);
    }
    words.split_ascii_whitespace().map(key_named).collect()
}

/// The keys that type a JSON string.
pub fn keys_for_text(json: &str) -> Result<Vec<Key>, Refusal> {
    let codes = text::encode(&json_string(json)?)
        .map_err(|key| Refusal(format!("the keyboard has no key for `{key}`: leave it out")))?;
    let key_for = |code: u8| match code {
        b'\n' => keys::ENTER,
        _ => code.into(),
    };
    Ok(codes.into_iter().map(key_for).collect())
}

fn key_named(name: &str) -> Result<Key, Refusal> {
    keys::named(name).ok_or_else(|| {
        Refusal(format!(
            "there is no key `{}`: give a character, or a name such as enter, esc, up, f5 or ctrl-c",
            shortened(name)
        ))
    })
}

/// The time since midnight, from `3:40` or `3:40:18.02`.
pub fn time_of_day(text: &str) -> Result<Micros, Refusal> {
    since_midnight(text).ok_or_else(|| {
        Refusal(format!(
            "`{}` is not a time of day: write it as 3:40:18.02",
            shortened(text)
        ))
    })
}

fn since_midnight(text: &str) -> Option<Micros> {
    let (hours, rest) = text.split_once(':')?;
    let (minutes, second) = rest.split_once(':').unwrap_or((rest, "0"));
    let hours = count(hours, 23).ok()?;
    let minutes = count(minutes, 59).ok()?;
    let second = seconds(second).ok().filter(|time| *time < MINUTE)?;
    Some(hours * HOUR + minutes * MINUTE + second)
}

pub fn byte(text: &str) -> Result<u8, Refusal> {
    count(text, u8::MAX.into()).map(|number| number as u8)
}
