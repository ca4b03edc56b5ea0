//! The order code.

use crate::{
    ADDRESS, Pdp1,
    console::Switches,
    control::Phase,
    processor::{CYCLE, INDIRECT, Processor},
};
use afterglow_devices::word::{self, ONES, SIGN, Word, complement, is_negative};

const AND: Word = 0o02;
const IOR: Word = 0o04;
const XOR: Word = 0o06;
const XCT: Word = 0o10;
/// With the indirect bit, it is `jda`.
const CAL: Word = 0o16;
const LAC: Word = 0o20;
const LIO: Word = 0o22;
const DAC: Word = 0o24;
const DAP: Word = 0o26;
const DIP: Word = 0o30;
const DIO: Word = 0o32;
const DZM: Word = 0o34;
const ADD: Word = 0o40;
const SUB: Word = 0o42;
const IDX: Word = 0o44;
const ISP: Word = 0o46;
const SAD: Word = 0o50;
const SAS: Word = 0o52;
const MUS: Word = 0o54;
const DIS: Word = 0o56;
const JMP: Word = 0o60;
const JSP: Word = 0o62;
const SKP: Word = 0o64;
const SFT: Word = 0o66;
const LAW: Word = 0o70;
const IOT: Word = 0o72;
const OPR: Word = 0o76;

/// A bit for each code whose address may be indirect.
const DEFERRABLE: u64 = ((1 << SKP) - 1) & !(3 | 3 << 0o12 | 3 << 0o14 | 3 << CAL | 3 << 0o36);
/// The operate group's `hlt`, and its number of a program flag.
const HALT: Word = 0o400;
const FLAG: Word = 0o7;

/// The program flags or sense switches that a three-bit field names: none, one, or all.
#[inline(always)]
fn chosen(field: Word) -> Word {
    [0, 0o40, 0o20, 0o10, 4, 2, 1, 0o77][field as usize & 7]
}

#[inline(always)]
pub fn without_minus_zero(word: Word) -> Word {
    if word == ONES { 0 } else { word }
}

impl Processor {
    #[inline(always)]
    fn code(&self) -> Word {
        self.instruction >> 12 & 0o76
    }

    #[inline(always)]
    fn has(&self, bits: Word) -> bool {
        self.instruction & bits != 0
    }

    #[inline(always)]
    pub(crate) fn is_indirect(&self) -> bool {
        const ODD: u64 = 0xaaaa_aaaa_aaaa_aaaa;
        (DEFERRABLE & ODD) >> (self.instruction >> 12 & 0o77) & 1 != 0
    }

    #[inline(always)]
    fn operand(&mut self, core: &[Word], address: Word) -> Word {
        self.now += CYCLE;
        self.load(core, address)
    }

    /// A memory cycle that keeps only these bits of the word that was there.
    #[inline(always)]
    fn deposit(&mut self, core: &mut [Word], address: Word, kept: Word, word: Word) {
        let old = self.operand(core, address);
        self.store(core, address, old & kept | word & !kept);
    }

    /// Ends an instruction whose address has been found, counting its execute cycle if it has one.
    /// It does nothing, and says so, if the instruction is not the processor's alone, or is `xct`.
    #[inline(always)]
    pub(crate) fn execute(
        &mut self,
        core: &mut [Word],
        switches: &Switches,
        address: Word,
    ) -> bool {
        match self.code() {
            AND => self.ac &= self.operand(core, address),
            IOR => self.ac |= self.operand(core, address),
            XOR => self.ac ^= self.operand(core, address),
            CAL => {
                let address = self.call_address(address);
                self.deposit(core, address, 0, self.ac);
                (self.ac, self.pc) = (self.link_word(), self.in_bank(address + 1));
            }
            LAC => self.ac = self.operand(core, address),
            LIO => self.io = self.operand(core, address),
            DAC => self.deposit(core, address, 0, self.ac),
            DAP => self.deposit(core, address, !ADDRESS, self.ac),
            DIP => self.deposit(core, address, ADDRESS, self.ac),
            DIO => self.deposit(core, address, 0, self.io),
            DZM => self.deposit(core, address, 0, 0),
            ADD => {
                let operand = self.operand(core, address);
                self.ac = without_minus_zero(self.sum(self.ac, operand));
            }
            SUB => {
                let operand = self.operand(core, address);
                self.ac = complement(self.sum(complement(self.ac), operand));
            }
            code @ (IDX | ISP) => {
                self.ac = without_minus_zero(word::add(self.operand(core, address), 1));
                self.store(core, address, self.ac);
                self.skip_if(code == ISP && !is_negative(self.ac));
            }
            code @ (SAD | SAS) => {
                let is_same = self.ac == self.operand(core, address);
                self.skip_if(is_same == (code == SAS));
            }
            MUS => match self.operand(core, address) {
                operand if self.muldiv => self.multiply(operand),
                operand => self.multiply_step(operand),
            },
            DIS => match self.operand(core, address) {
                operand if self.muldiv => self.divide(operand),
                operand => self.divide_step(operand),
            },
            JMP => (self.ma, self.pc) = (address, address),
            JSP => (self.ac, self.ma, self.pc) = (self.link_word(), address, address),
            SKP => self.skip_group(switches.sense),
            SFT => self.shift(),
            LAW if self.has(INDIRECT) => self.ac = complement(self.instruction & ADDRESS),
            LAW => self.ac = self.instruction & ADDRESS,
            OPR if !self.has(HALT | FLAG) => self.operate(switches.test_word),
            _ => return false,
        }
        true
    }

    #[inline(always)]
    fn call_address(&self, address: Word) -> Word {
        if self.has(INDIRECT) {
            address
        } else {
            self.in_bank(0o100)
        }
    }

    #[inline(always)]
    fn sum(&mut self, a: Word, b: Word) -> Word {
        let sum = word::add(a, b);
        self.overflow |= (a ^ sum) & (b ^ sum) & SIGN != 0;
        sum
    }

    #[inline(always)]
    pub(crate) fn skip_if(&mut self, condition: bool) {
        if condition {
            // The host can predict a branch, but would have to wait for a conditional move.
            core::hint::black_box(());
            self.advance_pc();
        }
    }

    #[inline(always)]
    fn skip_group(&mut self, sense: Word) {
        let conditions = if self.ac == 0 { 0o100 } else { 0 }
            | if is_negative(self.ac) { 0o400 } else { 0o200 }
            | if is_negative(self.io) { 0 } else { 0o2000 };
        let mut holds = self.has(conditions);
        if self.has(0o1077) {
            let (switches, flags) = (chosen(self.instruction >> 3), chosen(self.instruction));
            holds |= self.has(0o1000) && !core::mem::take(&mut self.overflow)
                || switches != 0 && sense & switches == 0
                || flags != 0 && self.pf & flags == 0;
        }
        self.skip_if(holds != self.has(INDIRECT));
    }

    /// All but its flags and its halt.
    #[inline(always)]
    fn operate(&mut self, test_word: Word) {
        if self.has(0o200) {
            self.ac = 0;
        }
        if self.has(0o4000) {
            self.io = 0;
        }
        if self.has(0o2000) {
            self.ac |= test_word;
        }
        if self.has(0o100) {
            self.ac |= self.link_word();
        }
        if self.has(0o1000) {
            self.ac = complement(self.ac);
        }
    }
}

impl Pdp1 {
    /// The rest of the cycle that fetched the instruction.
    pub(crate) fn decode(&mut self) -> Phase {
        let address = self.cpu.in_bank(self.cpu.instruction);
        match self.cpu.code() {
            CAL => self.cpu.ma = self.cpu.call_address(address),
            code if DEFERRABLE >> code & 1 != 0 => self.cpu.ma = address,
            _ => return self.execute(),
        }
        if self.cpu.is_indirect() {
            Phase::Defer
        } else {
            self.address_found()
        }
    }

    /// MA now holds the final address. A jump needs no further cycle.
    pub(crate) fn address_found(&mut self) -> Phase {
        match self.cpu.code() {
            XCT => Phase::FetchForXct,
            JMP | JSP => self.execute(),
            _ => Phase::Execute,
        }
    }

    /// The processor leaves to the machine its in-out transfers, its halts, and its flags, which sound.
    #[inline(never)]
    pub(crate) fn execute(&mut self) -> Phase {
        let address = self.cpu.ma;
        if self.cpu.execute(&mut self.core, &self.switches, address) {
            return Phase::Fetch;
        }
        match self.cpu.code() {
            IOT => return self.in_out_transfer(),
            OPR => {
                self.cpu.operate(self.switches.test_word);
                let (flags, pf) = (chosen(self.cpu.instruction), self.cpu.pf);
                self.set_flags(if self.cpu.has(0o10) {
                    pf | flags
                } else {
                    pf & !flags
                });
                if self.cpu.has(HALT) {
                    self.halt();
                }
            }
            _ => self.halt(),
        }
        Phase::Fetch
    }
}
