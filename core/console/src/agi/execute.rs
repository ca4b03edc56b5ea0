//! What each of AGI's verbs does. Its numbers are decimal.

use super::{AgiConsole, Goal, PATIENCE, Wait};
use crate::{
    Artifact, Files, Outcome,
    syntax::{as_json, count, json_string, misuse, seconds, shortened, verb_and_rest},
};
use afterglow_agi::{
    Input,
    decompiler::decompile,
    interpreter::{Button, Category, State, seed_at},
    keys::{self, Key},
    text,
};
use afterglow_machine::{Machine, Micros, Refusal, SECOND};
use alloc::{format, string::String, vec::Vec};

const FORMS: [&str; 20] = [
    "mount GAME",
    "clear",
    "set floppy on, or set floppy off",
    "key NAME...",
    "type \"TEXT\"",
    "walk X Y",
    "click X Y [right]",
    "step [N]",
    "run SECONDS, or run to ROOM",
    "examine v5, f5, s1, i5, o1 or seed",
    "deposit v5 N, deposit f5 N, or deposit seed N",
    "clock [HH:MM:SS.SS]",
    "status",
    "times",
    "typed",
    "logic N",
    "screenshot FILE",
    "checksum",
    "record FILE",
    "echo TEXT",
];

/// Text in double quotes, or the names of keys.
pub fn keys_of(words: &str) -> Result<Vec<Key>, Refusal> {
    if words.starts_with('"') && words.len() > 1 {
        let codes = text::encode(&json_string(words)?)
            .map_err(|key| Refusal(format!("the keyboard has no key for `{key}`: leave it out")))?;
        return Ok(codes
            .into_iter()
            .map(|code| {
                if code == b'\n' {
                    keys::ENTER
                } else {
                    code.into()
                }
            })
            .collect());
    }
    let unknown = |name| {
        Refusal(format!(
            "there is no key `{}`: give a character, or a name such as enter, esc, up, f5 or ctrl-c",
            shortened(name)
        ))
    };
    words
        .split_ascii_whitespace()
        .map(|name| keys::named(name).ok_or_else(|| unknown(name)))
        .collect()
}

fn byte(text: &str) -> Result<u8, Refusal> {
    count(text, 255).map(|number| number as u8)
}

pub fn time_of_day(text: &str) -> Result<Micros, Refusal> {
    let parts: Vec<&str> = text.split(':').collect();
    let parsed = || match parts[..] {
        [hours, minutes, ref rest @ ..] if rest.len() <= 1 => {
            let second = rest.first().map_or(Some(0), |text| {
                seconds(text).ok().filter(|time| *time < 60 * SECOND)
            })?;
            Some((count(hours, 23).ok()? * 60 + count(minutes, 59).ok()?) * 60 * SECOND + second)
        }
        _ => None,
    };
    parsed().ok_or_else(|| {
        Refusal(format!(
            "`{}` is not a time of day: write it as 3:40:18.02",
            shortened(text)
        ))
    })
}

impl AgiConsole {
    /// Carries out a command to its end, and gives what it prints.
    pub fn execute(&mut self, line: &str, files: &mut dyn Files) -> Result<String, Refusal> {
        match self.begin(line, files)? {
            Outcome::Done(printed) => Ok(printed),
            Outcome::Waiting(mut wait) => {
                self.pursue(&mut wait, Micros::MAX).map(|_| String::new())
            }
        }
    }

    /// Carries out as much of a command as takes no emulated time.
    pub fn begin(&mut self, line: &str, files: &mut dyn Files) -> Result<Outcome<Wait>, Refusal> {
        let (verb, rest) = verb_and_rest(line);
        let lower = rest.to_ascii_lowercase();
        let words: Vec<&str> = lower.split_ascii_whitespace().collect();
        let (agi, file) = (self.session.machine(), rest.trim_matches('"'));
        let wait = |goal, time| {
            Ok(Outcome::Waiting(Wait {
                goal,
                deadline: agi.now() + time,
            }))
        };
        let print = |text: String| Ok(Outcome::Done(text + "\n"));
        match (verb.as_str(), words.as_slice()) {
            ("", _) => {}
            ("mount", [_, ..]) => self.insert(files.read_game(file)?)?,
            ("clear", []) => self.input(Input::Reboot)?,
            ("set", ["floppy", state @ ("on" | "off")]) => {
                self.input(Input::Floppy(*state == "on"))?
            }
            ("key", [_, ..]) => self.input(Input::Keys(keys_of(rest)?))?,
            ("type", [_, ..]) => {
                self.input(Input::Keys(json_string(rest).and_then(|_| keys_of(rest))?))?
            }
            ("walk", [x, y]) => {
                self.walker
                    .go_to(agi, count(x, 159)? as i16, count(y, 167)? as i16);
                return wait(Goal::Arrival, PATIENCE);
            }
            ("click", [x, y, side @ ..]) if matches!(side, [] | ["right"]) => {
                let button = if side.is_empty() {
                    Button::Left
                } else {
                    Button::Right
                };
                self.click(button, count(x, 159)? as u8, count(y, 199)? as u8)?
            }
            ("step", []) => return wait(Goal::Cycles(agi.cycles() + 1), PATIENCE),
            ("step", [cycles]) => {
                let cycles = count(cycles, 1_000_000)?;
                return wait(
                    Goal::Cycles(agi.cycles() + cycles),
                    PATIENCE + cycles * SECOND,
                );
            }
            ("run", ["to", room]) => return wait(Goal::Room(byte(room)?), PATIENCE),
            ("run", [time]) => return wait(Goal::Time, seconds(time)?),
            ("examine", ["seed"]) => return print(format!("{}", agi.random().state)),
            ("examine", [place]) => {
                let (kind, number) = place.split_at_checked(1).unwrap_or_default();
                return print(match (kind, byte(number)) {
                    ("v", Ok(number)) => format!("{}", agi.var(number)),
                    ("f", Ok(number)) => format!("{}", u8::from(agi.flag(number))),
                    ("s", Ok(number)) => as_json(&text::decode(agi.string(number))),
                    ("i", Ok(number)) => format!("{}", agi.item_room(number)),
                    ("o", Ok(number)) => {
                        let object = agi
                            .objects()
                            .get(usize::from(number))
                            .cloned()
                            .unwrap_or_default();
                        format!(
                            "{} {} {} {} {} {}",
                            object.x,
                            object.y,
                            object.view,
                            object.loop_number,
                            object.cel,
                            object.direction
                        )
                    }
                    _ => return Err(misuse(&verb, &FORMS)),
                });
            }
            ("deposit", ["seed", state]) => self.input(Input::Seed(count(state, 65535)? as u16))?,
            ("deposit", [place, value]) => self.input(match place.split_at_checked(1) {
                Some(("v", number)) => Input::Variable(byte(number)?, byte(value)?),
                Some(("f", number)) => Input::Flag(byte(number)?, count(value, 1)? == 1),
                _ => return Err(misuse(&verb, &FORMS)),
            })?,
            ("clock", [time]) => self.input(Input::Clock(time_of_day(time)?))?,
            ("clock", []) => {
                let (time, hundredths) = (
                    agi.time_of_day() / SECOND,
                    agi.time_of_day() % SECOND / 10_000,
                );
                return print(format!(
                    "{}:{:02}:{:02}.{hundredths:02} {}",
                    time / 3600,
                    time / 60 % 60,
                    time % 60,
                    seed_at(agi.time_of_day())
                ));
            }
            ("status", []) => {
                let state = match agi.state() {
                    State::Running => "running",
                    State::Waiting => "waiting",
                    State::Ended | State::Faulted(_) => "halted",
                };
                return print(format!(
                    "{state} {} {}",
                    Category::ALL
                        .map(|category| agi.time_spent(category))
                        .iter()
                        .sum::<Micros>(),
                    agi.cycles()
                ));
            }
            ("times", []) => {
                return print(
                    Category::ALL
                        .map(|category| format!("{} {}", category.name(), agi.time_spent(category)))
                        .join("\n"),
                );
            }
            ("typed", []) => {
                return print(as_json(
                    &Vec::from(core::mem::take(&mut self.unread)).join("\n"),
                ));
            }
            ("logic", [number]) => return Ok(Outcome::Done(decompile(agi.game(), byte(number)?)?)),
            ("screenshot", [_, ..]) => {
                files.write(file, Artifact::Display(agi.display(), &agi.palette()))?
            }
            ("checksum", []) => return print(format!("{}", agi.checksum())),
            ("record", [_, ..]) => files.write(
                file,
                Artifact::Recording(&self.session.recording().to_bytes()),
            )?,
            ("echo", _) => return print(rest.into()),
            ("help", _) => return print(FORMS.join("\n")),
            _ => return Err(misuse(&verb, &FORMS)),
        }
        Ok(Outcome::Done(String::new()))
    }
}
