//! From a line of text to a command. `docs/commands.md` is the manual.

use crate::syntax::{count, json_string, misuse, seconds, shortened, verb_and_rest};
use afterglow_devices::{computer::Input, scope::Point, word};
use afterglow_machine::{Micros, Refusal};
use alloc::{format, string::String, vec::Vec};

pub enum Command {
    Nothing,
    Input(Input),
    Examine(String),
    ExamineRange(u32, u32),
    Mount(String),
    Step(u64),
    Run(Micros),
    RunPoints(u64),
    RunTo(u32),
    Status,
    Type(String),
    Typed,
    Points,
    Screenshot(String),
    Punched(String),
    Tear,
    Checksum,
    Record(String),
    Echo(String),
}

/// Each command's forms, for help and for error messages.
const FORMS: [&str; 19] = [
    "set OPTION VALUE",
    "clear",
    "deposit WHERE WORD",
    "examine WHERE, or examine FIRST-LAST",
    "mount FILE",
    "press KEY",
    "step [N]",
    "run SECONDS, run points N, or run to ADDRESS",
    "status",
    "pen X Y, or pen off",
    "type \"TEXT\"",
    "strike CODE...",
    "typed",
    "points",
    "screenshot FILE",
    "punched FILE",
    "tear",
    "checksum",
    "record FILE",
];

pub fn parse(line: &str) -> Result<Command, Refusal> {
    let (verb, rest) = verb_and_rest(line);
    let lower = rest.to_ascii_lowercase();
    let words: Vec<&str> = lower.split_ascii_whitespace().collect();
    let file = || String::from(rest.trim_matches('"'));
    Ok(match (verb.as_str(), words.as_slice()) {
        ("", _) => Command::Nothing,
        ("set", [option, value]) => {
            let value = match *value {
                "on" => 1,
                "off" => 0,
                number => count(number, u32::MAX.into())? as u32,
            };
            Command::Input(Input::Set {
                option: (*option).into(),
                value,
            })
        }
        ("clear", []) => Command::Input(Input::Clear),
        ("deposit", [place, word]) => {
            let word = match word.strip_prefix('-') {
                Some(magnitude) => word::complement(octal(magnitude)?),
                None => octal(word)?,
            };
            Command::Input(match is_address(place) {
                true => Input::Store {
                    address: octal(place)?,
                    word,
                },
                false => Input::Deposit {
                    name: (*place).into(),
                    word,
                },
            })
        }
        ("examine", [name]) if !is_address(name) => Command::Examine((*name).into()),
        ("examine", [range]) => {
            let (first, last) = range.split_once('-').unwrap_or((range, range));
            Command::ExamineRange(octal(first)?, octal(last)?)
        }
        ("examine", [first, "-", last]) => Command::ExamineRange(octal(first)?, octal(last)?),
        ("mount", [_, ..]) => Command::Mount(file()),
        ("press", [_, ..]) => Command::Input(Input::Press(words.join("-"))),
        ("step", []) => Command::Step(1),
        ("step", [n]) => Command::Step(count(n, u32::MAX.into())?),
        ("run", ["points", n]) => Command::RunPoints(count(n, u32::MAX.into())?),
        ("run", ["to", address]) => Command::RunTo(octal(address)?),
        ("run", [time]) if !matches!(*time, "points" | "to") => Command::Run(seconds(time)?),
        ("status", []) => Command::Status,
        ("pen", ["off"]) => Command::Input(Input::Pen(None)),
        ("pen", [x, y]) => Command::Input(Input::Pen(Some(Point {
            x: coordinate(x)?,
            y: coordinate(y)?,
        }))),
        ("type", [_, ..]) => Command::Type(json_string(rest)?),
        ("strike", [_, ..]) => {
            let code = |text: &&str| octal(text).map(|code| code.min(0xff) as u8);
            Command::Input(Input::Strike(
                words.iter().map(code).collect::<Result<_, _>>()?,
            ))
        }
        ("typed", []) => Command::Typed,
        ("points", []) => Command::Points,
        ("screenshot", [_, ..]) => Command::Screenshot(file()),
        ("punched", [_, ..]) => Command::Punched(file()),
        ("tear", []) => Command::Tear,
        ("checksum", []) => Command::Checksum,
        ("record", [_, ..]) => Command::Record(file()),
        ("echo", _) => Command::Echo(rest.into()),
        ("help", _) => Command::Echo(FORMS.join("\n") + "\necho TEXT"),
        _ => return Err(misuse(&verb, &FORMS)),
    })
}

fn is_address(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_digit())
}

fn octal(text: &str) -> Result<u32, Refusal> {
    let number = u32::from_str_radix(text, 8)
        .ok()
        .filter(|number| *number <= word::ONES);
    number.ok_or_else(|| {
        Refusal(format!(
            "`{}` is not an octal number from 0 to 777777",
            shortened(text)
        ))
    })
}

fn coordinate(text: &str) -> Result<i16, Refusal> {
    text.parse().map_err(|_| {
        Refusal(format!(
            "`{}` is not a coordinate: give a whole number, such as -128",
            shortened(text)
        ))
    })
}
