//! The console's keys, switches and lamps, by the names that the command language gives them.

use crate::{
    OrderCode, Tx0,
    code_1962::XR_ONES,
    control::{Mode, Phase},
};
use afterglow_devices::{
    computer::{Clock, fit},
    word::{ONES, Word},
};
use afterglow_machine::Refusal;
use alloc::format;

#[derive(Clone)]
pub struct Switches {
    pub tac: Word,
    pub tbr: Word,
    pub tss: [Word; 16],
    /// Bit n, counted from the right, gives address n back to core.
    pub tss_cm: Word,
    /// Bit n makes address n read and write LR.
    pub tss_lr: Word,
    pub cm_select: bool,
    pub display: bool,
    pub type_in: bool,
    pub stop_on_cycle_0: bool,
    pub stop_on_cycle_1: bool,
    pub step: bool,
    pub repeat: bool,
}

impl Default for Switches {
    fn default() -> Self {
        Self {
            tac: 0,
            tbr: 0,
            tss: [0; 16],
            tss_cm: 0,
            tss_lr: 0,
            cm_select: true,
            display: true,
            type_in: true,
            stop_on_cycle_0: false,
            stop_on_cycle_1: false,
            step: false,
            repeat: false,
        }
    }
}

/// `tss0` to `tss17`.
fn tss_row(name: &str) -> Option<usize> {
    let row = u32::from_str_radix(name.strip_prefix("tss")?, 8).ok()?;
    (row < 16).then_some(row as usize)
}

fn unknown(name: &str, purpose: &str) -> Refusal {
    Refusal(format!(
        "the TX-0 has no `{name}` to {purpose}: give an octal address, pc, ac, lr, xr, pf, tac or tbr"
    ))
}

impl Tx0 {
    pub(crate) fn press(&mut self, key: &str) -> Result<(), Refusal> {
        match key {
            "stop" if self.clock == Clock::Halted => {}
            "stop" => self.clock = Clock::Stopped,
            "restart" => self.clock = Clock::Running,
            "read-in" => {
                self.clock = Clock::Running;
                self.enter(Mode::ReadInOrder);
            }
            "test" => self.press_test(),
            _ => {
                return Err(Refusal(format!(
                    "the TX-0 has no key `{key}`: press read-in, stop, restart or test"
                )));
            }
        }
        Ok(())
    }

    pub(crate) fn deposit(&mut self, name: &str, word: Word) -> Result<(), Refusal> {
        let within = |mask| fit(word, mask, name);
        let on = || within(1).map(|bit| bit == 1);
        let switches = &mut self.storage.switches;
        match name {
            "pc" => {
                self.cpu.pc = within(self.code.last_address())?;
                self.enter(Mode::Normal);
            }
            "ac" => self.cpu.ac = within(ONES)?,
            "lr" => self.cpu.lr = within(ONES)?,
            "xr" | "pf" if self.code == OrderCode::Of1959 && word != 0 => {
                return Err(Refusal(format!(
                    "the TX-0 had no {name} in 1959: use tx0-1962"
                )));
            }
            "xr" => self.cpu.xr = within(XR_ONES)?,
            "pf" => self.cpu.pf = within(0o77)?,
            "tac" => switches.tac = within(ONES)?,
            "tbr" => switches.tbr = within(ONES)?,
            "tss-cm" => switches.tss_cm = within(0xffff)?,
            "tss-lr" => switches.tss_lr = within(0xffff)?,
            "cm-select" => switches.cm_select = on()?,
            "display" => switches.display = on()?,
            "type-in" => switches.type_in = on()?,
            "stop-0" => switches.stop_on_cycle_0 = on()?,
            "stop-1" => switches.stop_on_cycle_1 = on()?,
            "step" => switches.step = on()?,
            "repeat" => switches.repeat = on()?,
            _ => switches.tss[tss_row(name).ok_or_else(|| unknown(name, "set"))?] = within(ONES)?,
        }
        Ok(())
    }

    pub(crate) fn indicate(&self, name: &str) -> Result<Word, Refusal> {
        let switches = &self.storage.switches;
        Ok(match name {
            "pc" => self.cpu.pc,
            "ac" => self.cpu.ac,
            "lr" => self.cpu.lr,
            "xr" => self.cpu.xr,
            "pf" => self.cpu.pf,
            "mar" => self.cpu.mar,
            "mbr" => self.cpu.mbr,
            "ir" if self.code == OrderCode::Of1959 => self.cpu.instruction >> 16,
            "ir" => self.cpu.instruction >> 13,
            "run" => (self.clock == Clock::Running).into(),
            "cycle" => (self.phase != Phase::Fetch).into(),
            "in-out-stop" => matches!(self.phase, Phase::InOutStop(_)).into(),
            "read-in" => matches!(self.mode, Mode::ReadInOrder | Mode::ReadInWord).into(),
            "test" => (self.mode == Mode::Test).into(),
            "lp1" => self.cpu.lp1.into(),
            "tac" => switches.tac,
            "tbr" => switches.tbr,
            "tss-cm" => switches.tss_cm,
            "tss-lr" => switches.tss_lr,
            "cm-select" => switches.cm_select.into(),
            "display" => switches.display.into(),
            "type-in" => switches.type_in.into(),
            "stop-0" => switches.stop_on_cycle_0.into(),
            "stop-1" => switches.stop_on_cycle_1.into(),
            "step" => switches.step.into(),
            "repeat" => switches.repeat.into(),
            _ => switches.tss[tss_row(name).ok_or_else(|| unknown(name, "examine"))?],
        })
    }
}
