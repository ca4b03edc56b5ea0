//! The typewriter's mechanism, which the program and the operator share.

use crate::charset::Charset;
use afterglow_machine::{Micros, SECOND};
use alloc::collections::VecDeque;

/// A steady typist's pace.
pub const KEY_TIME: Micros = SECOND / 10;
/// The most keys that can wait to be struck.
pub const MAX_QUEUED_KEYS: usize = 100_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Typist {
    Program,
    Operator,
}

/// One character on the paper, or one movement of the carriage.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Impression {
    pub character: char,
    /// Its combining form, if the carriage stays for the next character to be typed over it.
    pub overstrike: Option<char>,
    pub red: bool,
    pub typist: Typist,
}

#[derive(Debug, Clone, Default)]
pub struct Typewriter {
    pub(crate) upper_case: bool,
    pub(crate) red: bool,
    pub(crate) keys: VecDeque<u8>,
    /// Meaningful only while keys wait.
    pub(crate) next_key_at: Micros,
}

impl Typewriter {
    pub(crate) fn work(
        &mut self,
        charset: &Charset,
        code: u8,
        typist: Typist,
    ) -> Option<Impression> {
        match code {
            _ if code == charset.upper_case => self.upper_case = true,
            _ if code == charset.lower_case => self.upper_case = false,
            _ if code == charset.red && !self.red => self.red = true,
            _ if code == charset.black => self.red = false,
            _ => {}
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
