//! Passes the control boxes' buttons to the machine, slowly enough for a program to see each tap.

use afterglow_computer::ComputerConsole;
use afterglow_console::Console;
use afterglow_devices::{
    computer::{Computer, Input},
    word::Word,
};
use afterglow_machine::Micros;
use std::collections::VecDeque;

/// Games look at their controls once a frame, and a frame can take this long.
const SETTLING: Micros = 65_000;
/// With more changes than this waiting, a new one takes the place of the latest.
const MOST_WAITING: usize = 4;

#[derive(Default)]
pub struct ControlBoxes {
    /// The states of the buttons that the machine has yet to be given.
    waiting: VecDeque<Word>,
    given: Word,
    /// The buttons that changed lately, and must not change again just yet.
    unsettled: Word,
    changed_at: Micros,
}

impl ControlBoxes {
    /// The input that holds these buttons down. A computer with no boxes refuses it.
    pub fn input(buttons: Word) -> Input {
        Input::Deposit {
            name: "pad".into(),
            word: buttons,
        }
    }

    /// Only a change is passed on, so that idle hands do not undo a script's or a recording's.
    pub fn follow<C: Computer>(&mut self, buttons: Word, console: &mut ComputerConsole<C>) {
        if buttons != *self.waiting.back().unwrap_or(&self.given) {
            self.waiting.truncate(MOST_WAITING);
            self.waiting.push_back(buttons);
        }
        let now = console.machine().now();
        if now.abs_diff(self.changed_at) >= SETTLING {
            self.unsettled = 0;
        }
        while let Some(&next) = self.waiting.front() {
            let changes = next ^ self.given;
            if changes & self.unsettled != 0 {
                break;
            }
            self.unsettled |= changes;
            self.changed_at = now;
            self.given = next;
            self.waiting.pop_front();
            let _ = console.input(Self::input(next));
        }
    }
}
