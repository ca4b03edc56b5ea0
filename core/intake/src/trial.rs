//! A tape's first seconds, on a spare machine.

use afterglow_devices::{
    computer::{Computer, Input, State, TapeEnding},
    word::Word,
};
use afterglow_machine::{Media, Micros, SECOND};
use afterglow_pdp1::order_code::ADDRESS;

/// How long a program has to show life, once its tape has stopped moving.
const PATIENCE: Micros = 3 * SECOND;
/// The longest tape that is followed takes this long to read.
const LONGEST: Micros = 300 * SECOND;
/// No device takes this long.
const STUCK_AFTER: Micros = SECOND;
/// The machine is looked at this often.
const SLICE: Micros = SECOND / 20;

/// A machine that has been left to run its tape, and what was seen of it.
pub struct Trial<C> {
    pub machine: C,
    /// It has plotted, typed or punched.
    pub has_shown: bool,
    /// It has typed or punched, as a program does that halts because its work is done.
    pub has_written: bool,
    /// The time since an instruction ended or the tape moved.
    idle: Micros,
}

impl<C: Computer> Trial<C> {
    /// Goes on from a machine on which Read In has just been pressed.
    pub fn of(machine: C) -> Self {
        let ending = machine.check_tape(machine.peripherals().reader.unread());
        let mut trial = Self {
            machine,
            has_shown: false,
            has_written: false,
            idle: 0,
        };
        trial.run();
        // The page presses the key for a tape that ends so.
        if ending == Ok(TapeEnding::Halts) {
            let resume = Input::Press(C::RESUME_KEY.into());
            if trial.machine.apply(&resume, &Media::default()).is_ok() {
                trial.run();
            }
        }
        trial
    }

    /// It has halted, or has waited longer than any device takes.
    pub fn is_stuck(&self) -> bool {
        self.machine.status().state == State::Halted || self.idle >= STUCK_AFTER
    }

    /// The address of the instruction that halted or waits: the one before PC, in the same bank.
    pub fn stuck_address(&self) -> u32 {
        let pc = self.machine.examine("pc").unwrap_or(0);
        (pc & !ADDRESS) | (pc.wrapping_sub(1) & ADDRESS)
    }

    /// 0 for an address beyond memory.
    pub fn word_at(&self, address: u32) -> Word {
        self.machine.fetch(address).unwrap_or(0)
    }

    fn run(&mut self) {
        let latest_end = self.machine.now() + LONGEST;
        let mut end = self.machine.now() + PATIENCE;
        while self.machine.now() < end && self.machine.status().state != State::Halted {
            let began = self.machine.now();
            let line_before = self.tape_position();
            let instructions_before = self.machine.status().instructions;
            self.machine.run(began + SLICE);

            let now = self.machine.now();
            let tape_moved = self.tape_position() > line_before;
            if tape_moved {
                end = latest_end.min(now + PATIENCE);
            }
            if tape_moved || self.machine.status().instructions > instructions_before {
                self.idle = 0;
            } else {
                self.idle += now - began;
            }
            self.take_output();
        }
    }

    fn tape_position(&self) -> usize {
        self.machine.peripherals().reader.position()
    }

    fn take_output(&mut self) {
        let output = core::mem::take(&mut self.machine.peripherals_mut().output);
        self.has_written |= !output.impressions.is_empty() || !output.punched.is_empty();
        self.has_shown |= self.has_written || !output.flashes.is_empty();
    }
}
