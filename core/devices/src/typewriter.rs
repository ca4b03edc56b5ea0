//! The typewriter's mechanism, which the program and the operator share.
//!
//! Both work the same case shift and ribbon, and type on the same paper. The operator's keys wait in
//! a queue and are struck at a steady pace, so that pasted text does not outrun the program.

use crate::charset::Charset;
use afterglow_machine::{Micros, SECOND};
use alloc::collections::VecDeque;

/// A steady typist's pace.
const KEY_TIME: Micros = SECOND / 10;
/// The most keys that can wait to be struck.
pub const MAX_QUEUED_KEYS: usize = 100_000;

/// Who typed a character.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Typist {
    /// The computer, by an instruction.
    Program,
    /// A person, at the keyboard.
    Operator,
}

/// One character on the paper, or one movement of the carriage.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Impression {
    /// A tab, a backspace or a line end moves the carriage.
    pub character: char,
    /// Its combining form, if the carriage stays for the next character to be typed over it.
    pub overstrike: Option<char>,
    /// The red half of the ribbon was up.
    pub red: bool,
    /// Who typed it.
    pub typist: Typist,
}

/// The case shift, the ribbon, and the operator's keys that have yet to be struck.
#[derive(Debug, Clone, Default)]
pub struct Typewriter {
    pub(crate) upper_case: bool,
    pub(crate) red: bool,
    pub(crate) keys: VecDeque<u8>,
    /// Meaningful only while keys wait.
    pub(crate) next_key_at: Micros,
}

impl Typewriter {
    /// Obeys a code, and gives what that does to the paper, if anything.
    pub(crate) fn type_code(
        &mut self,
        charset: &Charset,
        code: u8,
        typist: Typist,
    ) -> Option<Impression> {
        if code == charset.upper_case {
            self.upper_case = true;
        } else if code == charset.lower_case {
            self.upper_case = false;
        } else if code == charset.red && !self.red {
            self.red = true;
        } else if code == charset.black {
            self.red = false;
        }
        let character = charset.character(code, self.upper_case)?;
        Some(Impression {
            character,
            overstrike: charset.overstrike(character),
            red: self.red,
            typist,
        })
    }

    pub(crate) fn queue(&mut self, codes: &[u8], now: Micros) {
        if self.keys.is_empty() {
            self.next_key_at = now + KEY_TIME;
        }
        self.keys.extend(codes);
    }

    /// When the operator strikes the next key; never, if none waits.
    pub fn next_key_at(&self) -> Micros {
        if self.keys.is_empty() {
            Micros::MAX
        } else {
            self.next_key_at
        }
    }

    pub(crate) fn take_due_key(&mut self, now: Micros) -> Option<u8> {
        if now < self.next_key_at() {
            return None;
        }
        self.next_key_at += KEY_TIME;
        self.keys.pop_front()
    }
}
