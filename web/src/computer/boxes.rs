//! Passes the control boxes' buttons to the machine, slowly enough for a program to see each tap.

use super::Console;
use afterglow_devices::{computer::Input, word::Word};
use afterglow_machine::{Machine, Micros};
use std::collections::VecDeque;

/// Games look at their controls once a frame, and a frame can take this long.
const SETTLING: Micros = 65_000;
const MOST_WAITING: usize = 4;

#[derive(Default)]
pub struct Boxes {
    waiting: VecDeque<Word>,
    given: Word,
    /// The buttons that changed lately, and when the last of them did.
    unsettled: Word,
    changed_at: Micros,
}

impl Boxes {
    /// Only a change is passed on, so that idle hands do not undo a script's or a recording's.
    pub fn follow(&mut self, buttons: Word, console: &mut Console) {
        if buttons != *self.waiting.back().unwrap_or(&self.given) {
            self.waiting.truncate(MOST_WAITING);
            self.waiting.push_back(buttons);
        }
        let now = console.machine().now();
        if now.abs_diff(self.changed_at) >= SETTLING {
            self.unsettled = 0;
        }
        while let Some(&word) = self.waiting.front()
            && (word ^ self.given) & self.unsettled == 0
        {
            self.unsettled |= word ^ self.given;
            (self.given, self.changed_at) = (word, now);
            self.waiting.pop_front();
            let _ = console.input(Input::Deposit {
                name: "pad".into(),
                word,
            });
        }
    }
}
