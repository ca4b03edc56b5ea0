//! The order code.

use crate::{
    ADDRESS, Pdp1,
    console::Switches,
    control::Phase,
    processor::{INDIRECT, Processor},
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

/// A bit for each code whose second cycle works on the word at its own address.
const MEMORY_REFERENCE: u64 =
    ((1 << JMP) - 1) & !(1 | 1 << XCT | 1 << 0o12 | 1 << 0o14 | 1 << CAL | 1 << 0o36);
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

    /// The rest of the cycle that fetched the instruction; `None` if that is not the processor's alone.
    #[inline(always)]
    pub(crate) fn decode(&mut self, switches: &Switches) -> Option<Phase> {
        if MEMORY_REFERENCE >> self.code() & 1 != 0 {
            self.ma = self.in_bank(self.instruction);
            return Some(if self.has(INDIRECT) { Phase::Defer } else { Phase::Execute });
        }
        match self.code() {
            SKP => self.skip_group(switches.sense),
            SFT => self.shift(),
            LAW if self.has(INDIRECT) => self.ac = complement(self.instruction & ADDRESS),
            LAW => self.ac = self.instruction & ADDRESS,
            OPR if !self.has(HALT | FLAG) => self.operate(switches.test_word),
            CAL => {
                self.ma = self.in_bank(if self.has(INDIRECT) { self.instruction } else { 0o100 });
                return Some(Phase::Execute);
            }
            XCT | JMP | JSP => {
                self.ma = self.in_bank(self.instruction);
                return Some(if self.has(INDIRECT) { Phase::Defer } else { self.address_found() });
            }
            _ => return None,
        }
        Some(Phase::Fetch)
    }

    /// MA now holds the final address. A jump needs no further cycle.
    #[inline(always)]
    pub(crate) fn address_found(&mut self) -> Phase {
        match self.code() {
            XCT => return Phase::FetchForXct,
            JMP => {}
            JSP => self.ac = self.link_word(),
            _ => return Phase::Execute,
        }
        self.pc = self.ma;
        Phase::Fetch
    }

    #[inline(always)]
    pub(crate) fn execute(&mut self, core: &mut [Word]) {
        let address = self.ma;
        let operand = self.load(core, address);
        match self.code() {
            AND => self.ac &= operand,
            IOR => self.ac |= operand,
            XOR => self.ac ^= operand,
            CAL => {
                self.store(core, address, self.ac);
                self.ac = self.link_word();
                self.pc = self.in_bank(address + 1);
            }
            LAC => self.ac = operand,
            LIO => self.io = operand,
            DAC => self.store(core, address, self.ac),
            DAP => self.store(core, address, operand & !ADDRESS | self.ac & ADDRESS),
            DIP => self.store(core, address, operand & ADDRESS | self.ac & !ADDRESS),
            DIO => self.store(core, address, self.io),
            DZM => self.store(core, address, 0),
            ADD => self.ac = without_minus_zero(self.sum(self.ac, operand)),
            SUB => self.ac = complement(self.sum(complement(self.ac), operand)),
            code @ (IDX | ISP) => {
                self.ac = without_minus_zero(word::add(operand, 1));
                self.store(core, address, self.ac);
                self.skip_if(code == ISP && !is_negative(self.ac));
            }
            SAD => self.skip_if(self.ac != operand),
            SAS => self.skip_if(self.ac == operand),
            MUS if self.muldiv => self.multiply(operand),
            MUS => self.multiply_step(operand),
            DIS if self.muldiv => self.divide(operand),
            DIS => self.divide_step(operand),
            _ => {}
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
    /// What [`Processor::decode`] leaves: in-out transfers, program flags, which sound, and halts.
    pub(crate) fn reach_outside(&mut self) -> Phase {
        match self.cpu.code() {
            IOT => return self.in_out_transfer(),
            OPR => {
                self.cpu.operate(self.switches.test_word);
                let (flags, pf) = (chosen(self.cpu.instruction), self.cpu.pf);
                self.set_flags(if self.cpu.has(0o10) { pf | flags } else { pf & !flags });
                if self.cpu.has(HALT) {
                    self.halt();
                }
            }
            _ => self.halt(),
        }
        Phase::Fetch
    }
}
