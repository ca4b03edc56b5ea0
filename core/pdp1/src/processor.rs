//! The registers, and the memory cycles that need nothing but them and the core.
//!
//! They are apart from the rest of the machine so that a copy can live in the host's own registers
//! while the program runs. That is also why so much here is always inlined.

use crate::{
    order_code::{ADDRESS, INDIRECT},
    timing::CYCLE,
};
use afterglow_devices::word::{SIGN, Word};
use afterglow_machine::Micros;

pub const BANK_WORDS: usize = 4096;
/// The part of a 16-bit address that chooses a bank.
pub const BANK: Word = 0o170000;
pub const FULL_ADDRESS: Word = BANK | ADDRESS;
/// The link word's bits for overflow and for extend mode.
const LINK_OVERFLOW: Word = SIGN;
const LINK_EXTEND_MODE: Word = 0o200000;

#[derive(Clone, Copy, Default)]
pub struct Processor {
    /// The accumulator.
    pub ac: Word,
    /// The in-out register, which is also the low half of a double word.
    pub io: Word,
    /// The memory buffer.
    pub mb: Word,
    /// The program counter, with its bank.
    pub pc: Word,
    /// The memory address, with its bank.
    pub ma: Word,
    /// The six program flags. Flag 1 is 40.
    pub pf: Word,
    /// The instruction under way. The hardware keeps its first five bits in IR.
    pub instruction: Word,
    /// It stays set until `szo` tests it.
    pub overflow: bool,
    /// An indirect address has 16 bits, and so can reach another bank.
    pub extend_mode: bool,
    /// The Type 10 option, which replaces the multiply and divide steps.
    pub muldiv: bool,
    /// The time since power-on.
    pub now: Micros,
}

impl Processor {
    /// Reads a word by way of MA and MB. A bank that is not there reads as zeros.
    #[inline(always)]
    pub fn load(&mut self, core: &[Word], address: Word) -> Word {
        self.ma = address;
        self.mb = core.get(address as usize).copied().unwrap_or(0);
        self.mb
    }

    /// Writes a word by way of MA and MB.
    #[inline(always)]
    pub fn store(&mut self, core: &mut [Word], address: Word, word: Word) {
        self.ma = address;
        self.mb = word;
        if let Some(cell) = core.get_mut(address as usize) {
            *cell = word;
        }
    }

    /// PC wraps round within its bank.
    #[inline(always)]
    pub fn advance_pc(&mut self) {
        self.pc = self.in_bank(self.pc + 1);
    }

    /// The address in a word, within PC's bank.
    #[inline(always)]
    pub fn in_bank(&self, word: Word) -> Word {
        (self.pc & BANK) | (word & ADDRESS)
    }

    /// What a call or a break saves, to return by: overflow, extend mode and PC.
    #[inline(always)]
    pub fn link_word(&self) -> Word {
        let overflow = Word::from(self.overflow) * LINK_OVERFLOW;
        let extend_mode = Word::from(self.extend_mode) * LINK_EXTEND_MODE;
        overflow | extend_mode | self.pc
    }

    /// Takes overflow and extend mode from the link word in MB, and puts its address in MA.
    pub fn restore_link_word(&mut self) {
        self.overflow = self.mb & LINK_OVERFLOW != 0;
        self.extend_mode = self.mb & LINK_EXTEND_MODE != 0;
        self.ma = self.mb & FULL_ADDRESS;
    }

    /// A fetch cycle.
    #[inline(always)]
    pub fn fetch(&mut self, core: &[Word]) {
        self.now += CYCLE;
        self.instruction = self.load(core, self.pc);
        self.advance_pc();
    }

    /// A defer cycle: takes a new address from the word at MA, and tells whether that is the final
    /// one. In extend mode it always is.
    #[inline(always)]
    pub fn defer(&mut self, core: &[Word]) -> bool {
        self.now += CYCLE;
        let pointer = self.load(core, self.ma);
        self.ma = if self.extend_mode {
            pointer & FULL_ADDRESS
        } else {
            self.in_bank(pointer)
        };
        self.extend_mode || pointer & INDIRECT == 0
    }
}
