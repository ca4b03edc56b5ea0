//! The registers, and what they reach without a device: core, and the toggles that stand in for it.
//!
//! They are apart from the rest of the machine so that a copy can live in the host's own registers
//! while the program runs. That is also why so much here is always inlined.

use crate::console::Switches;
use afterglow_devices::word::Word;
use afterglow_machine::Micros;
use alloc::boxed::Box;

pub const CYCLE: Micros = 6;
const WORDS: usize = 8192;

#[derive(Clone, Copy, Default)]
pub struct Processor {
    pub ac: Word,
    pub lr: Word,
    pub mbr: Word,
    pub mar: Word,
    pub pc: Word,
    pub xr: Word,
    pub pf: Word,
    /// The instruction under way. The hardware keeps its parts in IR and the operate decoder.
    pub instruction: Word,
    /// The light pen flip-flop.
    pub lp1: bool,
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
        address >= 0o20 || self.switches.cm_select || self.switches.tss_cm >> address & 1 != 0
    }

    /// Of an address that is not in core: whether it stands for LR, and not for its row of toggles.
    #[inline(always)]
    fn is_live(&self, address: Word) -> bool {
        self.switches.tss_lr >> address & 1 != 0
    }
}

impl Processor {
    #[inline(always)]
    pub fn read(&self, storage: &Storage, address: Word) -> Word {
        if storage.is_in_core(address) {
            storage.core[address as usize % WORDS]
        } else if storage.is_live(address) {
            self.lr
        } else {
            storage.switches.tss[address as usize]
        }
    }

    #[inline(always)]
    pub fn write(&mut self, storage: &mut Storage, address: Word, word: Word) {
        if storage.is_in_core(address) {
            storage.core[address as usize % WORDS] = word;
        } else if storage.is_live(address) {
            self.lr = word;
        }
    }

    /// A memory cycle that reads, by way of MAR and MBR.
    #[inline(always)]
    pub fn load(&mut self, storage: &Storage, address: Word) -> Word {
        (self.mar, self.mbr) = (address, self.read(storage, address));
        self.mbr
    }

    #[inline(always)]
    pub fn store(&mut self, storage: &mut Storage, address: Word, word: Word) {
        (self.mar, self.mbr) = (address, word);
        self.write(storage, address, word);
    }
}
