//! The console's keys, switches and lamps, by the names that the command language gives them.
//!
//! The keys do what they do on the PiDP-1's panel. `docs/pdp1.md` lists the names.

use crate::{
    phase::Phase,
    processor::{BANK, FULL_ADDRESS},
    state::{Pdp1, SequenceBreak},
};
use afterglow_devices::{
    computer::{Clock, fit},
    word::{ONES, Word},
};
use afterglow_machine::Refusal;
use alloc::format;

/// One press of Tape Feed punches an inch.
const FEED_LINES: usize = 10;
/// All the program flags, or all the sense switches.
const ALL_SIX: Word = 0o77;
/// IR holds bits 0 to 4 of the instruction.
const IR_SHIFT: u32 = 13;

fn unknown(name: &str, purpose: &str) -> Refusal {
    Refusal(format!(
        "the PDP-1 has no `{name}` to {purpose}: give an octal address, pc, ac, io, ov, pf, ss, tw, address or pad"
    ))
}

impl Pdp1 {
    pub(crate) fn press(&mut self, key: &str) -> Result<(), Refusal> {
        let address = self.switches.address;
        let test_word = self.switches.test_word;
        match key {
            "stop" if self.clock == Clock::Halted => {}
            "stop" => self.clock = Clock::Stopped,
            _ if !self.switches.power => {
                return Err(Refusal("the power is off: raise the Power switch".into()));
            }
            "continue" => self.clock = Clock::Running,
            "start" | "start-break" => {
                self.begin_at(address);
                self.sequence_break.is_enabled = key == "start-break";
            }
            "read-in" => {
                self.begin_at(address & BANK);
                self.begin_read_in_word(Phase::ReadInOrder);
            }
            "examine" => {
                self.stop_and_abandon();
                self.cpu.ac = self.cpu.load(&self.core, address);
            }
            "deposit" => {
                self.stop_and_abandon();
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

    /// Drops the instruction that is under way, and any device that it waits for.
    fn abandon_instruction(&mut self) {
        if self.phase.awaits_pulse() {
            self.in_out.clear();
        }
        self.phase = Phase::Fetch;
    }

    /// Examine and Deposit need MA and AC, so they cannot leave an instruction half done.
    fn stop_and_abandon(&mut self) {
        self.abandon_instruction();
        self.clock = Clock::Stopped;
    }

    /// What Start and Read In share. AC, IO, the flags and memory are kept.
    fn begin_at(&mut self, address: Word) {
        self.in_out.clear();
        self.sequence_break = SequenceBreak::default();
        self.cpu.overflow = false;
        self.cpu.extend_mode = self.switches.extend;
        self.cpu.pc = address;
        self.phase = Phase::Fetch;
        self.clock = Clock::Running;
    }

    /// Core memory keeps its words without power. No flip-flop does.
    fn switch_off(&mut self) {
        self.begin_at(0);
        self.set_flags(0);
        self.cpu.ac = 0;
        self.cpu.io = 0;
        self.cpu.ma = 0;
        self.cpu.mb = 0;
        self.cpu.instruction = 0;
        self.cpu.extend_mode = false;
        self.clock = Clock::Stopped;
    }

    /// Sets a register, a row of switches or a single switch.
    pub(crate) fn deposit(&mut self, name: &str, word: Word) -> Result<(), Refusal> {
        let within = |mask| fit(word, mask, name);
        let on = || within(1).map(|bit| bit == 1);
        let switches = &mut self.switches;
        match name {
            "pc" => {
                self.cpu.pc = within(FULL_ADDRESS)?;
                self.abandon_instruction();
            }
            "ac" => self.cpu.ac = within(ONES)?,
            "io" => self.cpu.io = within(ONES)?,
            "ov" => self.cpu.overflow = on()?,
            "pf" => self.set_flags(within(ALL_SIX)?),
            "ext" => self.cpu.extend_mode = on()?,
            "sbm" => self.sequence_break.is_enabled = on()?,
            "ss" => switches.sense = within(ALL_SIX)?,
            "tw" => switches.test_word = within(ONES)?,
            "address" => switches.address = within(FULL_ADDRESS)?,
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

    /// What a register, a switch or a lamp shows.
    pub(crate) fn indicate(&self, name: &str) -> Result<Word, Refusal> {
        let switches = &self.switches;
        Ok(match name {
            "pc" => self.cpu.pc,
            "ac" => self.cpu.ac,
            "io" => self.cpu.io,
            "ov" => self.cpu.overflow.into(),
            "pf" => self.cpu.pf,
            "ext" => self.cpu.extend_mode.into(),
            "sbm" => self.sequence_break.is_enabled.into(),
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
            "ir" => self.cpu.instruction >> IR_SHIFT,
            "run" => (self.clock == Clock::Running).into(),
            "cycle" => matches!(self.phase, Phase::Defer | Phase::Execute).into(),
            "defer" => (self.phase == Phase::Defer).into(),
            "break" => self.sequence_break.is_in_progress.into(),
            "read-in" => matches!(self.phase, Phase::ReadInOrder | Phase::ReadInWord).into(),
            "in-out-halt" => self.phase.awaits_pulse().into(),
            "in-out-sync" => self.in_out.pulsed.into(),
            "muldiv" => self.cpu.muldiv.into(),
            "memory" => self.core.len() as Word,
            _ => return Err(unknown(name, "examine")),
        })
    }
}
