//! The console's keys, switches and lamps, by the names that the command language gives them.
//!
//! `docs/tx0.md` lists the names.

use crate::{
    order_code::{OrderCode, class},
    phase::{Mode, Phase},
    processor::{PF_ONES, XR_ONES},
    state::Tx0,
    switches::TSS_ROWS,
};
use afterglow_devices::{
    computer::{Clock, fit},
    word::{ONES, Word},
};
use afterglow_machine::Refusal;
use alloc::format;

/// A switch for each row of toggle-switch storage.
const EVERY_TSS_ROW: Word = (1 << TSS_ROWS) - 1;
/// In the 1962 code, IR holds bits 0 to 4 of the instruction.
const IR_SHIFT_OF_1962: u32 = 13;

/// The row that a name from `tss0` to `tss17` means.
fn tss_row(name: &str) -> Option<usize> {
    let row = u32::from_str_radix(name.strip_prefix("tss")?, 8).ok()? as usize;
    (row < TSS_ROWS).then_some(row)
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

    /// Sets a register, a row of switches or a single switch.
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
            "pf" => self.cpu.pf = within(PF_ONES)?,
            "tac" => switches.tac = within(ONES)?,
            "tbr" => switches.tbr = within(ONES)?,
            "tss-cm" => switches.tss_cm = within(EVERY_TSS_ROW)?,
            "tss-lr" => switches.tss_lr = within(EVERY_TSS_ROW)?,
            "cm-select" => switches.cm_select = on()?,
            "display" => switches.display = on()?,
            "type-in" => switches.type_in = on()?,
            "stop-0" => switches.stop_on_cycle_0 = on()?,
            "stop-1" => switches.stop_on_cycle_1 = on()?,
            "step" => switches.step = on()?,
            "repeat" => switches.repeat = on()?,
            _ => {
                let word = within(ONES)?;
                let row = tss_row(name).ok_or_else(|| unknown(name, "set"))?;
                switches.tss[row] = word;
            }
        }
        Ok(())
    }

    /// What a register, a switch or a lamp shows.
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
            "ir" if self.code == OrderCode::Of1959 => class::of(self.cpu.instruction),
            "ir" => self.cpu.instruction >> IR_SHIFT_OF_1962,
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
            _ => {
                let row = tss_row(name).ok_or_else(|| unknown(name, "examine"))?;
                switches.tss[row]
            }
        })
    }
}
