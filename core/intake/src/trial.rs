//! A tape's first seconds, on a spare machine.

use afterglow_devices::computer::{Computer, Input, State, TapeEnding};
use afterglow_machine::{Media, Micros, SECOND};

/// How long a program has to show life, once its tape has stopped moving.
const PATIENCE: Micros = 3 * SECOND;
/// The longest tape that is followed takes this long to read.
const LONGEST: Micros = 300 * SECOND;
const SLICE: Micros = SECOND / 20;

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
        self.machine.status().state == State::Halted || self.idle >= SECOND
    }

    fn run(&mut self) {
        let began = self.machine.now();
        let mut tape_moved = began;
        while self.machine.now() < (tape_moved + PATIENCE).min(began + LONGEST)
            && self.machine.status().state != State::Halted
        {
            let (now, line) = (
                self.machine.now(),
                self.machine.peripherals().reader.position(),
            );
            let instructions = self.machine.status().instructions;
            self.machine.run(now + SLICE);
            self.idle += self.machine.now() - now;
            if self.machine.status().instructions > instructions {
                self.idle = 0;
            }
            if self.machine.peripherals().reader.position() > line {
                (tape_moved, self.idle) = (self.machine.now(), 0);
            }
            self.take_output();
        }
    }

    fn take_output(&mut self) {
        let output = core::mem::take(&mut self.machine.peripherals_mut().output);
        self.has_written |= !output.impressions.is_empty() || !output.punched.is_empty();
        self.has_shown |= self.has_written || !output.flashes.is_empty();
    }
}
