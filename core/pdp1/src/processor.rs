//! The registers, and the memory cycles that need nothing but them and the core.
//!
//! They are apart from the rest of the machine so that a copy can live in the host's own registers
//! while the program runs. That is also why so much here is always inlined.

use crate::{ADDRESS, BANK};
use afterglow_devices::word::{SIGN, Word};
use afterglow_machine::Micros;

pub const CYCLE: Micros = 5;
pub const INDIRECT: Word = 0o10000;
/// The link word's bit for extend mode.
pub const EXTENDED: Word = 0o200000;

#[derive(Clone, Copy, Default)]
pub struct Processor {
    pub ac: Word,
    pub io: Word,
    pub mb: Word,
    /// These two include the bank.
    pub pc: Word,
    pub ma: Word,
    pub pf: Word,
    /// The instruction under way. The hardware keeps its first five bits in IR.
    pub instruction: Word,
    pub overflow: bool,
    pub extend_mode: bool,
    /// Type 10, which replaces the multiply and divide steps.
    pub muldiv: bool,
    pub now: Micros,
}

impl Processor {
    /// A bank that is not there reads as zeros.
    #[inline(always)]
    pub fn load(&mut self, core: &[Word], address: Word) -> Word {
        (self.ma, self.mb) = (address, core.get(address as usize).copied().unwrap_or(0));
        self.mb
    }

    #[inline(always)]
    pub fn store(&mut self, core: &mut [Word], address: Word, word: Word) {
        (self.ma, self.mb) = (address, word);
        if let Some(cell) = core.get_mut(address as usize) {
            *cell = word;
        }
    }

    #[inline(always)]
    pub fn advance_pc(&mut self) {
        self.pc = self.in_bank(self.pc + 1);
    }

    /// The address in a word, within PC's bank.
    #[inline(always)]
    pub fn in_bank(&self, word: Word) -> Word {
        self.pc & BANK | word & ADDRESS
    }

    #[inline(always)]
    pub fn link_word(&self) -> Word {
        (Word::from(self.overflow) * SIGN) | (Word::from(self.extend_mode) * EXTENDED) | self.pc
    }

    #[inline(always)]
    pub fn fetch(&mut self, core: &[Word]) {
        self.now += CYCLE;
        self.instruction = self.load(core, self.pc);
        self.advance_pc();
    }

    /// Takes a new address from the word at MA, and tells whether that is the final one.
    #[inline(always)]
    pub fn defer(&mut self, core: &[Word]) -> bool {
        self.now += CYCLE;
        let pointer = self.load(core, self.ma);
        self.ma = if self.extend_mode {
            pointer & (BANK | ADDRESS)
        } else {
            self.in_bank(pointer)
        };
        self.extend_mode || pointer & INDIRECT == 0
    }
}
