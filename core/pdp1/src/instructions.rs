//! What each instruction does to the registers and to memory.
//!
//! The formats are those drawn at the head of Open SIMH's `pdp1_cpu.c`. Every instruction here is
//! held to the answers in `tests/vectors`.

use crate::{order_code::*, processor::Processor, switches::Switches, timing::CYCLE};
use afterglow_devices::word::{
    self, ONES, SIGN, Word, complement, is_negative, without_minus_zero,
};

/// Where `cal` leaves AC. That in extend mode it is in PC's own bank follows Open SIMH.
const CAL_ADDRESS: Word = 0o100;

/// The codes whose address part is an address that may be indirect, as a bit for each.
const MEMORY_REFERENCE: u64 = set_of(&[
    AND, IOR, XOR, XCT, LAC, LIO, DAC, DAP, DIP, DIO, DZM, ADD, SUB, IDX, ISP, SAD, SAS, MUS, DIS,
    JMP, JSP,
]);

const fn set_of(codes: &[Word]) -> u64 {
    match codes {
        [] => 0,
        [first, rest @ ..] => (1 << *first) | set_of(rest),
    }
}

// The skip group. An instruction skips if any of its conditions holds.
/// AC is plus zero.
const SZA: Word = 0o0100;
/// AC is positive.
const SPA: Word = 0o0200;
/// AC is minus.
const SMA: Word = 0o0400;
/// Overflow is clear. It is cleared afterwards, skip or not.
const SZO: Word = 0o1000;
/// IO is positive.
const SPI: Word = 0o2000;
/// The sense switch of this number is off.
const SWITCH_NUMBER: Word = 0o0070;
/// The program flag of this number is clear. In the operate group, it is cleared or set.
const FLAG_NUMBER: Word = 0o0007;

// The operate group.
/// Set the flag, and do not clear it.
const STF: Word = 0o0010;
/// Or the link word into AC.
const LAP: Word = 0o0100;
/// Clear AC.
const CLA: Word = 0o0200;
/// Halt.
const HLT: Word = 0o0400;
/// Complement AC.
const CMA: Word = 0o1000;
/// Or the test word into AC.
const LAT: Word = 0o2000;
/// Clear IO.
const CLI: Word = 0o4000;

/// The flags or sense switches that a word's last octal digit names: none, one of six, or all.
#[inline(always)]
fn numbered(word: Word) -> Word {
    [0, 0o40, 0o20, 0o10, 0o04, 0o02, 0o01, 0o77][word as usize & 7]
}

/// Decoding the instruction that is under way.
impl Processor {
    #[inline(always)]
    pub fn code(&self) -> Word {
        code_of(self.instruction)
    }

    /// Whether it has any of these bits.
    #[inline(always)]
    pub fn has(&self, bits: Word) -> bool {
        self.instruction & bits != 0
    }

    #[inline(always)]
    pub fn refers_to_memory(&self) -> bool {
        (MEMORY_REFERENCE >> self.code()) & 1 != 0
    }

    /// Whether it refers to memory and has the indirect bit. That bit makes its code odd, so one
    /// test serves for both.
    #[inline(always)]
    pub fn is_indirect(&self) -> bool {
        const INDIRECT_CODES: u64 = MEMORY_REFERENCE << 1;
        let code_and_bit = (self.instruction >> 12) & 0o77;
        (INDIRECT_CODES >> code_and_bit) & 1 != 0
    }

    /// Where a `cal`, or a `jda` with this address, leaves AC.
    #[inline(always)]
    pub fn call_address(&self, address: Word) -> Word {
        if self.has(INDIRECT) {
            address
        } else {
            self.in_bank(CAL_ADDRESS)
        }
    }

    /// For an operate instruction: whether it halts.
    pub fn halts(&self) -> bool {
        self.has(HLT)
    }

    /// For an operate instruction: the program flags as it leaves them.
    pub fn flags_after_operate(&self) -> Word {
        let flags = numbered(self.instruction);
        if self.has(STF) {
            self.pf | flags
        } else {
            self.pf & !flags
        }
    }
}

/// Carrying it out.
impl Processor {
    /// Ends an instruction whose address has been found, counting its execute cycle if it has one.
    ///
    /// Tells whether it did. It leaves alone an `xct`, and whatever needs more than the processor:
    /// an in-out transfer, a halt, an unused code, or a change to a flag, which may sound.
    #[inline(always)]
    pub fn execute(&mut self, core: &mut [Word], switches: &Switches, address: Word) -> bool {
        match self.code() {
            AND => self.ac &= self.operand(core, address),
            IOR => self.ac |= self.operand(core, address),
            XOR => self.ac ^= self.operand(core, address),
            CAL => {
                let address = self.call_address(address);
                self.deposit(core, address, self.ac, ONES);
                self.ac = self.link_word();
                self.pc = self.in_bank(address + 1);
            }
            LAC => self.ac = self.operand(core, address),
            LIO => self.io = self.operand(core, address),
            DAC => self.deposit(core, address, self.ac, ONES),
            DAP => self.deposit(core, address, self.ac, ADDRESS),
            DIP => self.deposit(core, address, self.ac, !ADDRESS),
            DIO => self.deposit(core, address, self.io, ONES),
            DZM => self.deposit(core, address, 0, ONES),
            ADD => {
                let operand = self.operand(core, address);
                let sum = self.add_with_overflow(self.ac, operand);
                self.ac = without_minus_zero(sum);
            }
            SUB => {
                let operand = self.operand(core, address);
                let sum = self.add_with_overflow(complement(self.ac), operand);
                self.ac = complement(sum);
            }
            code @ (IDX | ISP) => {
                let operand = self.operand(core, address);
                self.ac = without_minus_zero(word::add(operand, 1));
                self.store(core, address, self.ac);
                self.skip_if(code == ISP && !is_negative(self.ac));
            }
            code @ (SAD | SAS) => {
                let is_same = self.ac == self.operand(core, address);
                let skips_if_same = code == SAS;
                self.skip_if(is_same == skips_if_same);
            }
            MUS => match self.operand(core, address) {
                operand if self.muldiv => self.multiply(operand),
                operand => self.multiply_step(operand),
            },
            DIS => match self.operand(core, address) {
                operand if self.muldiv => self.divide(operand),
                operand => self.divide_step(operand),
            },
            JMP => self.jump(address),
            JSP => {
                self.ac = self.link_word();
                self.jump(address);
            }
            SKP => self.skip_group(switches.sense),
            SFT => self.shift(),
            LAW if self.has(INDIRECT) => self.ac = complement(self.instruction & ADDRESS),
            LAW => self.ac = self.instruction & ADDRESS,
            OPR if !self.has(HLT | FLAG_NUMBER) => self.operate(switches.test_word),
            _ => return false,
        }
        true
    }

    /// An execute cycle that reads a word.
    #[inline(always)]
    fn operand(&mut self, core: &[Word], address: Word) -> Word {
        self.now += CYCLE;
        self.load(core, address)
    }

    /// An execute cycle that replaces the bits of `part` with those of `word`.
    #[inline(always)]
    fn deposit(&mut self, core: &mut [Word], address: Word, word: Word, part: Word) {
        let old = self.operand(core, address);
        let new = if part == ONES {
            word
        } else {
            (old & !part) | (word & part)
        };
        self.store(core, address, new);
    }

    #[inline(always)]
    fn jump(&mut self, address: Word) {
        self.ma = address;
        self.pc = address;
    }

    /// Overflow is set if the sum's sign differs from that of both terms.
    #[inline(always)]
    fn add_with_overflow(&mut self, a: Word, b: Word) -> Word {
        let sum = word::add(a, b);
        self.overflow |= (a ^ sum) & (b ^ sum) & SIGN != 0;
        sum
    }

    #[inline(always)]
    fn skip_if(&mut self, condition: bool) {
        if condition {
            // The host can predict a branch, but would have to wait for a conditional move.
            core::hint::black_box(());
            self.advance_pc();
        }
    }

    #[inline(always)]
    fn skip_group(&mut self, sense: Word) {
        let of_zero = if self.ac == 0 { SZA } else { 0 };
        let of_ac_sign = if is_negative(self.ac) { SMA } else { SPA };
        let of_io_sign = if is_negative(self.io) { 0 } else { SPI };
        let mut holds = self.has(of_zero | of_ac_sign | of_io_sign);
        // These are rarer, so one test keeps them out of the way.
        if self.has(SZO | SWITCH_NUMBER | FLAG_NUMBER) {
            holds |= self.rare_condition_holds(sense);
        }
        // The indirect bit inverts the test.
        self.skip_if(holds != self.has(INDIRECT));
    }

    #[inline(always)]
    fn rare_condition_holds(&mut self, sense: Word) -> bool {
        let switches = numbered(self.instruction >> 3);
        let flags = numbered(self.instruction);
        // Testing overflow also clears it.
        (self.has(SZO) && !core::mem::take(&mut self.overflow))
            || (switches != 0 && sense & switches == 0)
            || (flags != 0 && self.pf & flags == 0)
    }

    /// All of an operate instruction but its flags and its halt.
    #[inline(always)]
    pub fn operate(&mut self, test_word: Word) {
        if self.has(CLA) {
            self.ac = 0;
        }
        if self.has(CLI) {
            self.io = 0;
        }
        if self.has(LAT) {
            self.ac |= test_word;
        }
        if self.has(LAP) {
            self.ac |= self.link_word();
        }
        if self.has(CMA) {
            self.ac = complement(self.ac);
        }
    }
}
