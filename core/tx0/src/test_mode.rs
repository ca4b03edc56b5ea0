//! Test mode, in which the instruction is whatever the TBR switches say.
//!
//! | TBR | Does |
//! |---|---|
//! | `sto y` | Deposits TAC at y |
//! | `add y` | Examines y: the word shows in MBR, and is added to AC |
//! | `trn y` | Runs from y, whatever the sign of AC |
//! | `opr` | Does its micro-orders |
//!
//! The Repeat switch does it over and over, and Step moves on to the next address each time. This
//! follows the Blincolnlights emulator of the first order code. For 1962 it is a guess.

use crate::{order_code::class, phase::Mode, state::Tx0, timing::CYCLE};
use afterglow_devices::{computer::Clock, word::Word};

impl Tx0 {
    /// A key is an input and so takes no time: the first operation is done on the spot.
    pub(crate) fn press_test(&mut self) {
        let tbr = self.storage.switches.tbr;
        let is_pressed_again = self.clock != Clock::Running && self.cpu.instruction == tbr;
        let has_operand = matches!(class::of(tbr), class::STORE | class::ADD);
        let steps = self.storage.switches.step && is_pressed_again && has_operand;
        let address = if steps { self.cpu.mar + 1 } else { tbr };

        let now = self.cpu.now;
        self.clock = Clock::Running;
        self.enter(Mode::Test);
        self.obey_tbr(address);
        self.cpu.now = now;
    }

    pub(crate) fn repeat_test(&mut self) {
        let switches = &self.storage.switches;
        let address = if switches.step {
            self.cpu.mar + 1
        } else {
            switches.tbr
        };
        self.obey_tbr(address);
    }

    /// Obeys the operation in TBR, with the address part of this word.
    fn obey_tbr(&mut self, address: Word) {
        let address = address & self.code.last_address();
        self.cpu.instruction = self.storage.switches.tbr;
        match class::of(self.cpu.instruction) {
            class::STORE => {
                self.cpu.ac = self.storage.switches.tac;
                self.cpu.store(&mut self.storage, address, self.cpu.ac);
                self.cpu.now += 2 * CYCLE;
                self.end_test();
            }
            class::ADD => {
                self.cpu.add_from(&self.storage, address);
                self.cpu.now += 2 * CYCLE;
                self.end_test();
            }
            class::TRANSFER => {
                self.cpu.pc = address;
                self.cpu.now += CYCLE;
                self.enter(Mode::Normal);
            }
            _ => {
                self.cycle_0();
                self.finish_instruction();
            }
        }
    }

    /// Stops after an operation, unless Repeat is on.
    pub(crate) fn end_test(&mut self) {
        if !self.storage.switches.repeat && self.clock == Clock::Running {
            self.clock = Clock::Stopped;
        }
        if self.clock != Clock::Running {
            self.enter(Mode::Normal);
        }
    }
}
