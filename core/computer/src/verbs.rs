//! What each of the computers' verbs does. Addresses, words and codes are octal.

use crate::{
    ComputerConsole,
    symbols::{begins_with_digit, octal},
    wait::{Goal, Wait},
};
use afterglow_console::{
    Artifact, Console, Files, Line, Outcome, Picture,
    syntax::{as_json, count, json_string, seconds, shortened},
};
use afterglow_devices::{
    computer::{Computer, Input},
    scope::Point,
    tape::MAX_LINES,
    word,
};
use afterglow_machine::Refusal;
use alloc::{format, string::String, vec::Vec};
use core::{fmt::Write, ops::RangeInclusive};

pub const FORMS: &[&str] = &[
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
];

const MAX_COUNT: u64 = u32::MAX as u64;
/// A screenshot's width and height, in pixels.
const SCREENSHOT_SIZE: usize = 1024;

pub fn begin<C: Computer>(
    console: &mut ComputerConsole<C>,
    line: &Line,
    files: &mut dyn Files,
) -> Result<Outcome<Wait>, Refusal> {
    let words = line.words();
    if let Some(goal) = console.goal_of(line.verb(), &words)? {
        return Wait::begin(console, goal).map(Outcome::Waiting);
    }
    match (line.verb(), words.as_slice()) {
        ("examine", [place]) => return console.examine(place).map(Outcome::Done),
        ("examine", [first, "-", last]) => {
            let addresses = console.addresses(first, last)?;
            return console.examine_memory(addresses).map(Outcome::Done);
        }
        ("typed", []) => return Ok(Outcome::printing(as_json(&console.take_text()))),
        ("points", []) => return Ok(Outcome::Done(console.take_points())),
        ("set", [option, value]) => console.input(setting(option, value)?)?,
        ("clear", []) => console.input(Input::Clear)?,
        ("deposit", [place, word]) => console.deposit(place, word)?,
        ("mount", [_, ..]) => console.mount(&files.read(line.file())?)?,
        ("press", [_, ..]) => console.press(words.join("-"))?,
        ("pen", ["off"]) => console.input(Input::Pen(None))?,
        ("pen", [x, y]) => {
            let x = coordinate(x)?;
            let y = coordinate(y)?;
            console.input(Input::Pen(Some(Point { x, y })))?;
        }
        ("type", [_, ..]) => console.type_text(&json_string(line.rest())?)?,
        ("strike", [_, ..]) => console.input(Input::Strike(key_codes(&words)?))?,
        ("screenshot", [_, ..]) => {
            let mut take_picture = || console.screenshot();
            files.write(line.file(), Artifact::Screenshot(&mut take_picture))?;
        }
        ("punched", [_, ..]) => console.save_punched(line.file(), files)?,
        ("tear", []) => console.punched.clear(),
        _ => return Err(ComputerConsole::<C>::misuse(line)),
    }
    Ok(Outcome::silent())
}

impl<C: Computer> ComputerConsole<C> {
    /// What the command waits for, if it is one that lets time pass.
    fn goal_of(&self, verb: &str, words: &[&str]) -> Result<Option<Goal>, Refusal> {
        let machine = self.machine();
        let instructions = machine.status().instructions;
        let goal = match (verb, words) {
            ("step", []) => Goal::Instructions(instructions + 1),
            ("step", [more]) => Goal::Instructions(instructions + count(more, MAX_COUNT)?),
            ("run", ["points", more]) => {
                Goal::Points(machine.peripherals().points() + count(more, MAX_COUNT)?)
            }
            ("run", ["to", address]) => {
                let address = self.symbols.evaluate(address)?;
                machine.fetch(address)?;
                Goal::Address(address)
            }
            ("run", ["points" | "to"]) => return Ok(None),
            ("run", [time]) => Goal::Time(machine.now() + seconds(time)?),
            _ => return Ok(None),
        };
        Ok(Some(goal))
    }

    /// Whether the machine should be given a place by its name, and not as an address.
    ///
    /// A register's name wins over a symbol. A name that is neither also goes to the machine,
    /// whose refusal lists the names that it has.
    fn is_name(&self, place: &str, is_address: bool) -> bool {
        self.register(place).is_some() || !(is_address || begins_with_digit(place))
    }

    fn examine(&self, place: &str) -> Result<String, Refusal> {
        let (first, last) = place.split_once('-').unwrap_or((place, place));
        let addresses = self.addresses(first, last);
        if self.is_name(place, addresses.is_ok()) {
            return Ok(format!("{:06o}\n", self.machine().examine(place)?));
        }
        self.examine_memory(addresses?)
    }

    fn addresses(&self, first: &str, last: &str) -> Result<RangeInclusive<u32>, Refusal> {
        Ok(self.symbols.evaluate(first)?..=self.symbols.evaluate(last)?)
    }

    fn examine_memory(&self, addresses: RangeInclusive<u32>) -> Result<String, Refusal> {
        let first = *addresses.start();
        let last = *addresses.end();
        if last < first {
            return Err(Refusal(format!(
                "that range runs backwards: write {last:o}-{first:o}"
            )));
        }
        self.machine().fetch(last)?;
        let mut printed = String::new();
        for address in addresses {
            let _ = writeln!(printed, "{:06o}", self.machine().fetch(address)?);
        }
        Ok(printed)
    }

    fn deposit(&mut self, place: &str, word: &str) -> Result<(), Refusal> {
        let word = match word.strip_prefix('-') {
            Some(magnitude) => word::complement(self.symbols.evaluate(magnitude)?),
            None => self.symbols.evaluate(word)?,
        };
        let address = self.symbols.evaluate(place);
        if self.is_name(place, address.is_ok()) {
            let name = place.into();
            return self.input(Input::Deposit { name, word });
        }
        let address = address?;
        self.input(Input::Store { address, word })
    }

    fn press(&mut self, key: String) -> Result<(), Refusal> {
        if key == "read-in" {
            let machine = self.machine();
            let verdict = machine.check_tape(machine.peripherals().reader.unread());
            self.warning = verdict.err().map(|Refusal(fault)| fault);
        }
        self.input(Input::Press(key))
    }

    fn save_punched(&mut self, name: &str, files: &mut dyn Files) -> Result<(), Refusal> {
        files.write(name, Artifact::Tape(&self.punched))?;
        if self.punched.len() == MAX_LINES {
            let advice = "the tape ends at 1 MiB: save it and tear it off more often";
            self.warning = Some(advice.into());
        }
        Ok(())
    }

    fn take_text(&mut self) -> String {
        if self.unread_text.is_full() {
            let advice = "only the last 1,000,000 characters were kept: ask for `typed` more often";
            self.warning = Some(advice.into());
        }
        let mut text = String::new();
        self.unread_text.take(|character| text.push(character));
        text
    }

    fn take_points(&mut self) -> String {
        if self.unread_points.is_full() {
            let advice = "only the last 1,000,000 points were kept: ask for `points` more often";
            self.warning = Some(advice.into());
        }
        let mut printed = String::new();
        self.unread_points.take(|point| {
            let _ = writeln!(printed, "{} {}", point.x, point.y);
        });
        printed
    }

    fn screenshot(&mut self) -> Picture {
        let now = self.machine().now();
        let width = self.phosphor().resize(SCREENSHOT_SIZE);
        let mut bytes = Vec::new();
        for row in self.phosphor().develop(now).rows() {
            bytes.extend_from_slice(row);
        }
        Picture {
            width,
            has_alpha: true,
            bytes,
        }
    }
}

fn setting(option: &str, value: &str) -> Result<Input, Refusal> {
    let value = match value {
        "on" => 1,
        "off" => 0,
        number => count(number, MAX_COUNT)? as u32,
    };
    let option = option.into();
    Ok(Input::Set { option, value })
}

/// A code that is too big for a byte stays too big for a key, so the machine refuses it.
fn key_codes(words: &[&str]) -> Result<Vec<u8>, Refusal> {
    let mut codes = Vec::new();
    for word in words {
        codes.push(u8::try_from(octal(word)?).unwrap_or(u8::MAX));
    }
    Ok(codes)
}

fn coordinate(text: &str) -> Result<i16, Refusal> {
    text.parse().map_err(|_| {
        Refusal(format!(
            "`{}` is not a coordinate: give a whole number, such as -128",
            shortened(text)
        ))
    })
}
