//! What each instruction does to the registers and to memory.
//!
//! The formats are those drawn at the head of Open SIMH's `pdp1_cpu.c`. Every instruction here is
//! held to the answers in `tests/vectors`.

use crate::{order_code::*, processor::Processor, switches::Switches, timing::CYCLE};
use afterglow_devices::{
    sprint::seldom,
    word::{self, ONES, SIGN, Word, complement, is_negative, without_minus_zero},
};
use core::hint::select_unpredictable;

/// Where `cal` leaves AC. That in extend mode it is in PC's own bank follows Open SIMH.
const CAL_ADDRESS: Word = 0o100;
/// `cal` with the indirect bit.
const JDA: Word = CAL + 1;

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
    const BY_NUMBER: &[u8; 8] = &[0, 0o40, 0o20, 0o10, 0o04, 0o02, 0o01, 0o77];
    BY_NUMBER[word as usize & 7].into()
}

/// A word and one, which is never minus zero.
#[inline(always)]
fn plus_one(word: Word) -> Word {
    if word + 1 >= ONES {
        seldom();
        return word + 1 - ONES;
    }
    word + 1
}

/// Decoding the instruction that is under way.
impl Processor {
    #[inline(always)]
    pub fn code(&self) -> Word {
        code_of(self.instruction)
    }

    /// Whether its code is this one or a higher.
    #[inline(always)]
    fn is_from(&self, code: Word) -> bool {
        !self.is_below(code)
    }

    /// Whether its code is lower than this one.
    #[inline(always)]
    fn is_below(&self, code: Word) -> bool {
        self.instruction < code << 12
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

    /// Whether it refers to memory and has the indirect bit.
    #[inline(always)]
    pub fn is_indirect(&self) -> bool {
        self.has(INDIRECT) && self.refers_to_memory()
    }

    /// Whether its last twelve bits are an address, and not the details of its operation.
    #[inline(always)]
    pub fn has_address(&self) -> bool {
        self.is_below(SKP)
    }

    /// Where a `cal`, or a `jda` with this address, leaves AC.
    #[inline(always)]
    pub fn call_address(&self, address: Word) -> Word {
        if self.is_from(JDA) {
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
///
/// The code is found by comparisons, each of which sends off the highest codes that are left. One
/// `match` would jump through a table, which costs more than they do. The compiler lays the branch of
/// an `is_from` next, and that of a `!is_below` out of the way, so the commonest take fewest jumps.
impl Processor {
    /// Ends an instruction whose address has been found, counting its execute cycle if it has one.
    ///
    /// Tells whether it did. It leaves alone an `xct`, and whatever needs more than the processor:
    /// an in-out transfer, a halt, an unused code, or a change to a flag, which may sound.
    #[inline(always)]
    pub fn execute(&mut self, core: &mut [Word], switches: &Switches, address: Word) -> bool {
        if self.has_address() {
            self.obey_addressed(core, address)
        } else {
            self.obey_augmented(switches)
        }
    }

    /// As [`Self::execute`], for the codes below `skp`.
    #[inline(always)]
    pub fn obey_addressed(&mut self, core: &mut [Word], address: Word) -> bool {
        if !self.is_below(JMP) {
            if !self.is_below(JSP) {
                self.ac = self.link_word();
            }
            self.jump(address);
        } else if !self.is_below(ADD) {
            self.obey_arithmetic(core, address);
        } else if !self.is_below(LIO) {
            return self.obey_move(core, address);
        } else if self.is_from(LAC) {
            self.ac = self.operand(core, address);
        } else {
            return self.obey_logic_or_call(core, address);
        }
        true
    }

    /// From `add` to `dis`.
    #[inline(always)]
    fn obey_arithmetic(&mut self, core: &mut [Word], address: Word) {
        let operand = self.operand(core, address);
        if !self.is_below(SAD) {
            if !self.is_below(MUS) {
                self.multiply_or_divide(operand);
            } else if self.is_from(SAS) {
                self.skip_if(self.ac == operand);
            } else {
                self.skip_if(self.ac != operand);
            }
        } else if !self.is_below(IDX) {
            self.ac = plus_one(operand);
            self.store(core, address, self.ac);
            self.skip_if(self.is_from(ISP) && !is_negative(self.ac));
        } else if !self.is_below(SUB) {
            let sum = self.add_with_overflow(complement(self.ac), operand);
            self.ac = complement(sum);
        } else {
            let sum = self.add_with_overflow(self.ac, operand);
            self.ac = without_minus_zero(sum);
        }
    }

    #[inline(always)]
    fn multiply_or_divide(&mut self, operand: Word) {
        match (self.is_from(DIS), self.muldiv) {
            (false, true) => self.multiply(operand),
            (false, false) => self.multiply_step(operand),
            (true, true) => self.divide(operand),
            (true, false) => self.divide_step(operand),
        }
    }

    /// From `lio` to `dzm`, and the unused code after them.
    #[inline(always)]
    fn obey_move(&mut self, core: &mut [Word], address: Word) -> bool {
        if !self.is_below(DIP) {
            match self.code() {
                DIP => self.deposit(core, address, self.ac, !ADDRESS),
                DIO => self.deposit(core, address, self.io, ONES),
                DZM => self.deposit(core, address, 0, ONES),
                _ => return false,
            }
        } else if !self.is_below(DAP) {
            self.deposit(core, address, self.ac, ADDRESS);
        } else if self.is_from(DAC) {
            self.deposit(core, address, self.ac, ONES);
        } else {
            self.io = self.operand(core, address);
        }
        true
    }

    /// The codes below `lac`.
    #[inline(always)]
    fn obey_logic_or_call(&mut self, core: &mut [Word], address: Word) -> bool {
        if !self.is_below(CAL) {
            let address = self.call_address(address);
            self.deposit(core, address, self.ac, ONES);
            self.ac = self.link_word();
            self.pc = self.in_bank(address + 1);
            return true;
        }
        match self.code() {
            AND => self.ac &= self.operand(core, address),
            IOR => self.ac |= self.operand(core, address),
            XOR => self.ac ^= self.operand(core, address),
            _ => return false,
        }
        true
    }

    /// As [`Self::execute`], for the codes from `skp` on.
    #[inline(always)]
    pub fn obey_augmented(&mut self, switches: &Switches) -> bool {
        if !self.is_below(LAW) {
            if !self.is_below(OPR) {
                if self.has(HLT | FLAG_NUMBER) {
                    seldom();
                    return false;
                }
                self.operate(switches.test_word);
            } else if self.is_from(IOT) {
                return false;
            } else if self.has(INDIRECT) {
                self.ac = complement(self.instruction & ADDRESS);
            } else {
                self.ac = self.instruction & ADDRESS;
            }
        } else if self.is_from(SFT) {
            self.shift();
        } else {
            let skips = self.skip_group(switches.sense);
            self.skip_if(skips);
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

    /// For a code from `skp` on: whether it is a skip, and the next instruction only clears or
    /// complements AC, as in `spa` and `cma`.
    #[inline(always)]
    pub fn guards_operate(&self, core: &[Word]) -> bool {
        self.is_below(SFT) && core[self.pc as usize] & !(CLA | CMA) == OPR << 12
    }

    /// Obeys such a pair, and tells whether `next` was skipped.
    ///
    /// The host can seldom predict a number's sign, so this takes no branch on the outcome.
    #[inline(always)]
    pub fn obey_guarded(&mut self, next: Word, switches: &Switches) -> bool {
        let skips = self.skip_group(switches.sense);
        let mut unskipped = *self;
        unskipped.instruction = next;
        unskipped.operate(switches.test_word);
        self.ac = select_unpredictable(skips, self.ac, unskipped.ac);
        self.now += select_unpredictable(skips, 0, CYCLE);
        self.advance_pc();
        skips
    }

    /// Tells whether the instruction is to skip.
    #[inline(always)]
    fn skip_group(&mut self, sense: Word) -> bool {
        let of_zero = if self.ac == 0 { SZA } else { 0 };
        let of_ac_sign = if is_negative(self.ac) { SMA } else { SPA };
        let mut holds = self.has(of_zero | of_ac_sign);
        // These are rarer, so one test keeps them out of the way.
        if self.has(SPI | SZO | SWITCH_NUMBER | FLAG_NUMBER) {
            seldom();
            holds |= self.rare_condition_holds(sense);
        }
        // The indirect bit inverts the test.
        holds != self.has(INDIRECT)
    }

    #[inline(always)]
    fn rare_condition_holds(&mut self, sense: Word) -> bool {
        let switches = numbered(self.instruction >> 3);
        let flags = numbered(self.instruction);
        // Testing overflow also clears it.
        (self.has(SZO) && !core::mem::take(&mut self.overflow))
            || (self.has(SPI) && !is_negative(self.io))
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
        if self.has(LAT | LAP) {
            seldom();
            if self.has(LAT) {
                self.ac |= test_word;
            }
            if self.has(LAP) {
                self.ac |= self.link_word();
            }
        }
        if self.has(CMA) {
            self.ac = complement(self.ac);
        }
    }
}
