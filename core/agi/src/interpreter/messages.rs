//! A logic's messages, and the `%` codes in them.
//!
//! | Code | Stands for |
//! |---|---|
//! | `%v30`, `%v30\|3` | The value of v30; the same with zeros before it, to make 3 digits |
//! | `%m5`, `%g5` | Message 5 of the same logic; of logic 0 |
//! | `%s1` | String 1 |
//! | `%w1` | The first word of the entered line |
//! | `%o30`, `%030` | The name of the item whose number is in v30 |
//!
//! A backslash makes the next character stand for itself.

use super::agi::Agi;
use crate::text::take_number;
use alloc::{format, vec::Vec};

// A message may name itself, so expansion stops at this depth, and after reading so many bytes.
const MAX_DEPTH: u8 = 8;
const MAX_BYTES: usize = 4000;
const MAX_DIGITS: u8 = 15;
/// It is not drawn, and rubs out the character before it.
const BACKSPACE: u8 = 8;

impl Agi {
    fn running_logic(&self) -> u8 {
        self.stack.last().map_or(0, |frame| frame.logic)
    }

    /// One that is missing is empty.
    fn message_of(&self, logic: u8, number: u8) -> &[u8] {
        match self.game.logic(logic) {
            Ok(logic) => logic.message(number).unwrap_or(&[]),
            Err(_) => &[],
        }
    }

    /// A message of the running logic, as it is written.
    pub(super) fn raw_message(&self, number: u8) -> Vec<u8> {
        self.message_of(self.running_logic(), number).to_vec()
    }

    /// A message of the running logic, with its codes expanded.
    pub(super) fn message(&self, number: u8) -> Vec<u8> {
        self.expanded(self.message_of(self.running_logic(), number))
    }

    pub(super) fn expanded(&self, text: &[u8]) -> Vec<u8> {
        let mut expansion = Expansion {
            agi: self,
            bytes_read: 0,
            output: Vec::new(),
        };
        expansion.add(text, self.running_logic(), 0);
        expansion.output
    }
}

struct Expansion<'a> {
    agi: &'a Agi,
    bytes_read: usize,
    output: Vec<u8>,
}

impl Expansion<'_> {
    /// `logic` is the one whose messages `%m` means.
    fn add(&mut self, mut text: &[u8], logic: u8, depth: u8) {
        if depth > MAX_DEPTH {
            return;
        }
        while self.bytes_read < MAX_BYTES
            && let Some(&byte) = text.split_off_first()
        {
            self.bytes_read += 1;
            match byte {
                b'\\' => self.output.extend(text.split_off_first()),
                b'%' => self.add_code(&mut text, logic, depth),
                BACKSPACE => {
                    self.output.pop_if(|last| *last != b'\n');
                }
                _ => self.output.push(byte),
            }
        }
    }

    /// Takes what follows a `%` from the front of `text`.
    fn add_code(&mut self, text: &mut &[u8], logic: u8, depth: u8) {
        let agi = self.agi;
        let letter = text.split_off_first();
        let number = take_number(text);
        let depth = depth + 1;
        match letter {
            Some(b'v') => self.add_value(agi.world.vars[number], text),
            Some(b'm') => self.add(agi.message_of(logic, number), logic, depth),
            Some(b'g') => self.add(agi.message_of(0, number), 0, depth),
            Some(b's') => self.add(agi.world.string(number), logic, depth),
            Some(b'w') if number > 0 => {
                self.add(agi.line.word(usize::from(number - 1)), logic, depth);
            }
            Some(b'o' | b'0') => {
                if let Some(item) = agi.game.items.get(usize::from(agi.world.vars[number])) {
                    self.add(&item.name, logic, depth);
                }
            }
            _ => {}
        }
    }

    fn add_value(&mut self, value: u8, text: &mut &[u8]) {
        let mut digits = 0;
        if let Some(rest) = text.strip_prefix(b"|") {
            *text = rest;
            digits = usize::from(take_number(text).min(MAX_DIGITS));
        }
        self.output.extend(format!("{value:0digits$}").bytes());
    }
}
