//! The console's keys, switches and lamps, by the names that the command language gives them.

use crate::{ADDRESS, BANK, Pdp1, control::Phase};
use afterglow_devices::{
    computer::{Clock, fit},
    word::{ONES, Word},
};
use afterglow_machine::Refusal;
use alloc::format;

/// One press of Tape Feed punches an inch.
const FEED_LINES: usize = 10;

#[derive(Clone)]
pub struct Switches {
    pub address: Word,
    pub test_word: Word,
    pub sense: Word,
    pub control_boxes: Word,
    pub extend: bool,
    pub single_step: bool,
    pub single_instruction: bool,
    pub power: bool,
}

impl Default for Switches {
    fn default() -> Self {
        Self {
            address: 0,
            test_word: 0,
            sense: 0,
            control_boxes: 0,
            extend: false,
            single_step: false,
            single_instruction: false,
            power: true,
        }
    }
}

fn unknown(name: &str, purpose: &str) -> Refusal {
    Refusal(format!(
        "the PDP-1 has no `{name}` to {purpose}: give an octal address, pc, ac, io, ov, pf, ss, tw, address or pad"
    ))
}

impl Pdp1 {
    pub(crate) fn press(&mut self, key: &str) -> Result<(), Refusal> {
        let Switches {
            address,
            test_word,
            power,
            ..
        } = self.switches;
        match key {
            "stop" if self.clock == Clock::Halted => {}
            "stop" => self.clock = Clock::Stopped,
            _ if !power => {
                return Err(Refusal("the power is off: raise the Power switch".into()));
            }
            "continue" => self.clock = Clock::Running,
            "start" | "start-break" => {
                self.begin_at(address);
                self.break_mode = key == "start-break";
            }
            "read-in" => {
                self.begin_at(address & BANK);
                self.read_in(Phase::ReadInOrder);
            }
            "examine" => {
                self.abandon_work();
                self.cpu.ac = self.cpu.load(&self.core, address);
            }
            "deposit" => {
                self.abandon_work();
                self.cpu.ac = test_word;
                self.cpu.store(&mut self.core, address, test_word);
            }
            "tape-feed" => self.devices.output.punched.extend([0; FEED_LINES]),
            _ => {
                return Err(Refusal(format!(
                    "the PDP-1 has no key `{key}`: press read-in, start, stop, continue, examine or deposit"
                )));
            }
        }
        Ok(())
    }

    /// Examine and Deposit need MA and AC, and so stop the machine and end its instruction.
    fn abandon_work(&mut self) {
        if self.phase.awaits_pulse() {
            self.clear_in_out();
        }
        (self.clock, self.phase) = (Clock::Stopped, Phase::Fetch);
    }

    fn begin_at(&mut self, address: Word) {
        self.clear_in_out();
        (self.cpu.overflow, self.cpu.extend_mode) = (false, self.switches.extend);
        (self.break_mode, self.break_wanted, self.in_break) = (false, false, false);
        (self.clock, self.phase, self.cpu.pc) = (Clock::Running, Phase::Fetch, address);
    }

    /// Core memory keeps its words without power. No flip-flop does.
    fn switch_off(&mut self) {
        self.begin_at(0);
        self.set_flags(0);
        [
            self.cpu.ac,
            self.cpu.io,
            self.cpu.ma,
            self.cpu.mb,
            self.cpu.instruction,
        ] = [0; 5];
        (self.clock, self.cpu.extend_mode) = (Clock::Stopped, false);
    }

    pub(crate) fn deposit(&mut self, name: &str, word: Word) -> Result<(), Refusal> {
        let within = |mask| fit(word, mask, name);
        let on = || within(1).map(|bit| bit == 1);
        let switches = &mut self.switches;
        match name {
            "pc" => {
                self.cpu.pc = within(BANK | ADDRESS)?;
                if core::mem::replace(&mut self.phase, Phase::Fetch).awaits_pulse() {
                    self.clear_in_out();
                }
            }
            "ac" => self.cpu.ac = within(ONES)?,
            "io" => self.cpu.io = within(ONES)?,
            "ov" => self.cpu.overflow = on()?,
            "pf" => self.set_flags(within(0o77)?),
            "ext" => self.cpu.extend_mode = on()?,
            "sbm" => self.break_mode = on()?,
            "ss" => switches.sense = within(0o77)?,
            "tw" => switches.test_word = within(ONES)?,
            "address" => switches.address = within(BANK | ADDRESS)?,
            "pad" => switches.control_boxes = within(ONES)?,
            "extend" => switches.extend = on()?,
            "single-step" => switches.single_step = on()?,
            "single-inst" => switches.single_instruction = on()?,
            "power" => {
                switches.power = on()?;
                if !switches.power {
                    self.switch_off();
                }
            }
            _ => return Err(unknown(name, "set")),
        }
        Ok(())
    }

    pub(crate) fn indicate(&self, name: &str) -> Result<Word, Refusal> {
        let switches = &self.switches;
        Ok(match name {
            "pc" => self.cpu.pc,
            "ac" => self.cpu.ac,
            "io" => self.cpu.io,
            "ov" => self.cpu.overflow.into(),
            "pf" => self.cpu.pf,
            "ext" => self.cpu.extend_mode.into(),
            "sbm" => self.break_mode.into(),
            "ss" => switches.sense,
            "tw" => switches.test_word,
            "address" => switches.address,
            "pad" => switches.control_boxes,
            "extend" => switches.extend.into(),
            "single-step" => switches.single_step.into(),
            "single-inst" => switches.single_instruction.into(),
            "power" => switches.power.into(),
            "ma" => self.cpu.ma,
            "mb" => self.cpu.mb,
            "ir" => self.cpu.instruction >> 13,
            "run" => (self.clock == Clock::Running).into(),
            "cycle" => matches!(self.phase, Phase::Defer | Phase::Execute).into(),
            "defer" => (self.phase == Phase::Defer).into(),
            "break" => self.in_break.into(),
            "read-in" => matches!(self.phase, Phase::ReadInOrder | Phase::ReadInWord).into(),
            "in-out-halt" => self.phase.awaits_pulse().into(),
            "in-out-sync" => self.in_out.pulsed.into(),
            "muldiv" => self.cpu.muldiv.into(),
            "memory" => self.core.len() as Word,
            _ => return Err(unknown(name, "examine")),
        })
    }
}
