//! What each of AGI's verbs does. Its numbers are decimal.

use super::{
    arguments::{HOUR, MINUTE, byte, keys_for_text, keys_of, time_of_day},
    places::Place,
    player::AgiConsole,
    wait::{Goal, PATIENCE, Wait},
};
use crate::{
    decompiler::decompile,
    geometry::Point,
    interpreter::{Agi, Button, DISPLAY_WIDTH, Input, TimeCategory, seed_at},
    text,
};
use afterglow_console::{
    Artifact, Console, Files, Line, Outcome, Picture,
    syntax::{as_json, count, seconds},
};
use afterglow_machine::{Machine, Micros, Refusal, SECOND};
use alloc::{format, string::String, vec::Vec};
use core::fmt::Write;

pub const FORMS: &[&str] = &[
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
];

const LAST_PICTURE_COLUMN: u64 = 159;
const LAST_PICTURE_ROW: u64 = 167;
const LAST_DISPLAY_ROW: u64 = 199;
const MAX_STEPS: u64 = 1_000_000;
const HUNDREDTH: Micros = SECOND / 100;

pub fn begin(
    console: &mut AgiConsole,
    line: &Line,
    files: &mut dyn Files,
) -> Result<Outcome<Wait>, Refusal> {
    let words = line.words();
    let agi = console.session.machine();
    let misuse = || AgiConsole::misuse(line);
    match (line.verb(), words.as_slice()) {
        ("walk", [x, y]) => {
            let x = count(x, LAST_PICTURE_COLUMN)? as i16;
            let y = count(y, LAST_PICTURE_ROW)? as i16;
            console.walker.go_to(agi, Point::new(x, y));
            return Ok(wait_for(agi, Goal::Arrival, PATIENCE));
        }
        ("step", []) => return Ok(wait_for(agi, Goal::Cycles(agi.cycles() + 1), PATIENCE)),
        ("step", [cycles]) => {
            let cycles = count(cycles, MAX_STEPS)?;
            let goal = Goal::Cycles(agi.cycles() + cycles);
            return Ok(wait_for(agi, goal, PATIENCE + cycles * SECOND));
        }
        ("run", ["to", room]) => return Ok(wait_for(agi, Goal::Room(byte(room)?), PATIENCE)),
        ("run", [time]) => return Ok(wait_for(agi, Goal::Time, seconds(time)?)),

        ("examine", [place]) => {
            let place = console.names.find(agi, place).ok_or_else(misuse)?;
            return Ok(Outcome::printing(examine(agi, place)));
        }
        ("clock", []) => return Ok(Outcome::printing(clock(agi))),
        ("times", []) => return Ok(Outcome::Done(times(agi))),
        ("typed", []) => return Ok(Outcome::printing(as_json(&console.take_texts()))),
        ("logic", [number]) => return decompile(agi.game(), byte(number)?).map(Outcome::Done),

        ("mount", [_, ..]) => console.insert(files.read_game(line.file())?)?,
        ("clear", []) => console.input(Input::Reboot)?,
        ("set", ["floppy", "on"]) => console.input(Input::Floppy(true))?,
        ("set", ["floppy", "off"]) => console.input(Input::Floppy(false))?,
        ("key", [_, ..]) => console.input(Input::Keys(keys_of(line.rest())?))?,
        ("type", [_, ..]) => console.input(Input::Keys(keys_for_text(line.rest())?))?,
        ("click", [x, y]) => click(console, Button::Left, x, y)?,
        ("click", [x, y, "right"]) => click(console, Button::Right, x, y)?,
        ("deposit", [place, value]) => {
            let place = console.names.find(agi, place).ok_or_else(misuse)?;
            console.input(deposit(place, value)?.ok_or_else(misuse)?)?;
        }
        ("clock", [time]) => console.input(Input::Clock(time_of_day(time)?))?,
        ("screenshot", [_, ..]) => {
            files.write(line.file(), Artifact::Screenshot(&mut || screenshot(agi)))?;
        }
        _ => return Err(misuse()),
    }
    Ok(Outcome::silent())
}

fn wait_for(agi: &Agi, goal: Goal, longest: Micros) -> Outcome<Wait> {
    let deadline = agi.now() + longest;
    Outcome::Waiting(Wait { goal, deadline })
}

fn click(console: &mut AgiConsole, button: Button, x: &str, y: &str) -> Result<(), Refusal> {
    let x = count(x, LAST_PICTURE_COLUMN)? as u8;
    let y = count(y, LAST_DISPLAY_ROW)? as u8;
    console.click(button, x, y)
}

fn examine(agi: &Agi, place: Place) -> String {
    match place {
        Place::String(number) => as_json(&text::decode(agi.string(number))),
        Place::Object(number) => {
            let object = agi.objects().get(usize::from(number));
            let object = object.cloned().unwrap_or_default();
            format!(
                "{} {} {} {} {} {}",
                object.x, object.y, object.view, object.loop_number, object.cel, object.direction
            )
        }
        _ => format!("{}", place.number(agi).unwrap_or_default()),
    }
}

/// Gives no input for a place that cannot be set.
fn deposit(place: Place, value: &str) -> Result<Option<Input>, Refusal> {
    let input = match place {
        Place::Seed => Input::Seed(count(value, u16::MAX.into())? as u16),
        Place::Variable(number) => Input::Variable(number, byte(value)?),
        Place::Flag(number) => Input::Flag(number, count(value, 1)? == 1),
        _ => return Ok(None),
    };
    Ok(Some(input))
}

/// The time of day, and the seed that it would give.
fn clock(agi: &Agi) -> String {
    let time = agi.time_of_day();
    let hours = time / HOUR;
    let minutes = time % HOUR / MINUTE;
    let seconds = time % MINUTE / SECOND;
    let hundredths = time % SECOND / HUNDREDTH;
    let seed = seed_at(time);
    format!("{hours}:{minutes:02}:{seconds:02}.{hundredths:02} {seed}")
}

fn times(agi: &Agi) -> String {
    let mut printed = String::new();
    for category in TimeCategory::ALL {
        let _ = writeln!(printed, "{} {}", category.name(), agi.time_spent(category));
    }
    printed
}

fn screenshot(agi: &Agi) -> Picture {
    let palette = agi.palette();
    let mut bytes = Vec::new();
    for colour in agi.display() {
        bytes.extend_from_slice(&palette[usize::from(*colour)]);
    }
    Picture {
        width: DISPLAY_WIDTH,
        has_alpha: false,
        bytes,
    }
}
