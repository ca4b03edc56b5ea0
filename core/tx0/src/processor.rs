//! The registers, and what they reach without a device: core, and the toggles that stand in for it.
//!
//! They are apart from the rest of the machine so that a copy can live in the host's own registers
//! while the program runs. That is also why so much here is always inlined.

use crate::switches::{Switches, TSS_ROWS};
use afterglow_devices::{
    sprint::seldom,
    word::{self, SIGN, Word},
};
use afterglow_machine::Micros;
use alloc::boxed::Box;

const WORDS: usize = 8192;

/// The index register is a sign and 13 bits, in ones' complement.
pub const XR_BITS: u32 = 14;
pub const XR_SIGN: Word = 0o20000;
pub const XR_ONES: Word = 0o37777;
/// All six program flags.
pub const PF_ONES: Word = 0o77;

const LEFT_HALF: Word = 0o777000;
const RIGHT_HALF: Word = 0o000777;
/// All of AC but bits 0 and 1, which take the light pen and the light gun.
const KEPT_BY_PEN: Word = 0o177777;

#[derive(Clone, Copy, Default)]
pub struct Processor {
    /// The accumulator.
    pub ac: Word,
    /// The live register: a second working register, to which the keyboard also delivers.
    pub lr: Word,
    /// The memory buffer register, which is also the second operand of the micro-orders.
    pub mbr: Word,
    /// The memory address register.
    pub mar: Word,
    /// The program counter.
    pub pc: Word,
    /// The index register, which came in 1962.
    pub xr: Word,
    /// The program flags, which came in 1962.
    pub pf: Word,
    /// The instruction under way. The hardware keeps its parts in IR and the operate decoder.
    pub instruction: Word,
    /// The light pen's flip-flop. It stays set until `pen` reads it.
    pub lp1: bool,
    /// The time since power-on.
    pub now: Micros,
}

/// Whatever an instruction can read a word from.
#[derive(Clone)]
pub struct Storage {
    /// The 1959 machine uses only the first half.
    pub core: Box<[Word; WORDS]>,
    pub switches: Switches,
}

impl Default for Storage {
    fn default() -> Self {
        Self {
            core: Box::new([0; WORDS]),
            switches: Switches::default(),
        }
    }
}

impl Storage {
    #[inline(always)]
    fn is_in_core(&self, address: Word) -> bool {
        if address >= TSS_ROWS as Word {
            return true;
        }
        seldom();
        self.switches.cm_select || (self.switches.tss_cm >> address) & 1 != 0
    }

    /// Of an address that is not in core: whether it stands for LR, and not for its row of toggles.
    #[inline(always)]
    fn is_live_register(&self, address: Word) -> bool {
        (self.switches.tss_lr >> address) & 1 != 0
    }
}

/// Memory.
impl Processor {
    /// The word at an address. No register changes.
    #[inline(always)]
    pub fn read(&self, storage: &Storage, address: Word) -> Word {
        if storage.is_in_core(address) {
            storage.core[address as usize % WORDS]
        } else if storage.is_live_register(address) {
            self.lr
        } else {
            storage.switches.tss[address as usize]
        }
    }

    /// A word that is written to a row of toggles is lost.
    #[inline(always)]
    pub fn write(&mut self, storage: &mut Storage, address: Word, word: Word) {
        if storage.is_in_core(address) {
            storage.core[address as usize % WORDS] = word;
        } else if storage.is_live_register(address) {
            self.lr = word;
        }
    }

    /// A memory cycle that reads, by way of MAR and MBR.
    #[inline(always)]
    pub fn load(&mut self, storage: &Storage, address: Word) -> Word {
        self.mar = address;
        self.mbr = self.read(storage, address);
        self.mbr
    }

    /// A memory cycle that writes, by way of MAR and MBR.
    #[inline(always)]
    pub fn store(&mut self, storage: &mut Storage, address: Word, word: Word) {
        self.mar = address;
        self.mbr = word;
        self.write(storage, address, word);
    }
}

/// The steps that both order codes have.
impl Processor {
    #[inline(always)]
    pub fn add_from(&mut self, storage: &Storage, address: Word) {
        let addend = self.load(storage, address);
        self.ac = word::add(self.ac, addend);
    }

    #[inline(always)]
    pub fn clear_left_half(&mut self) {
        self.ac &= RIGHT_HALF;
    }

    #[inline(always)]
    pub fn clear_right_half(&mut self) {
        self.ac &= LEFT_HALF;
    }

    /// The pen goes to AC bit 0. The light gun, which is not attached, goes to bit 1.
    #[inline(always)]
    pub fn read_pen(&mut self) {
        let pen = if self.lp1 { SIGN } else { 0 };
        self.ac = (self.ac & KEPT_BY_PEN) | pen;
        self.lp1 = false;
    }

    /// Both transfers share a time pulse, so together they exchange MBR and LR.
    #[inline(always)]
    pub fn exchange(&mut self, mbr_to_lr: bool, lr_to_mbr: bool) {
        let Self { mbr, lr, .. } = *self;
        if mbr_to_lr {
            self.lr = mbr;
        }
        if lr_to_mbr {
            self.mbr = lr;
        }
    }

    /// The sign stays as it is, so this halves AC.
    #[inline(always)]
    pub fn shift_right(&mut self) {
        self.ac = (self.ac >> 1) | (self.ac & SIGN);
    }

    /// Adds MBR to AC bit by bit, with no carries.
    #[inline(always)]
    pub fn partial_add(&mut self) {
        self.ac ^= self.mbr;
    }

    /// Completes the addition that a partial add began; it is also defined alone.
    #[inline(always)]
    pub fn carry(&mut self) {
        let before_partial_add = self.ac ^ self.mbr;
        self.ac = word::add(before_partial_add, self.mbr);
    }
}
