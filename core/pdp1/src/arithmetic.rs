//! Shifts, and the two ways to multiply and divide.
//!
//! A plain PDP-1 has only the steps `mus` and `dis`, which a program repeats for each bit. The
//! Type 10 option replaces them with `mul` and `div`. All four work on AC and IO together, as one
//! register of 36 bits.
//!
//! The results are held to the answers in `tests/vectors`. The times of `mul` and `div` are a
//! guess, close to those of the PiDP-1's emulator.

use crate::{processor::Processor, timing::CYCLE};
use afterglow_devices::word::{
    self, BITS, ONES, Word, complement, is_negative, without_minus_zero,
};
use afterglow_machine::Micros;

const DOUBLE_BITS: u32 = 2 * BITS;
const DOUBLE_ONES: u64 = (1 << DOUBLE_BITS) - 1;

// The fields of a shift-group instruction.
const RIGHT: Word = 0o10000;
/// It is a shift, which keeps the sign, and not a rotation.
const KEEPS_SIGN: Word = 0o4000;
const AC: Word = 0o1000;
const IO: Word = 0o2000;
/// The register moves one place for each 1 among these bits.
const PLACES: Word = 0o777;
const MOST_PLACES: u32 = PLACES.count_ones();

/// The least and the most time that a whole instruction takes.
struct TimeRange {
    least: Micros,
    most: Micros,
}

const MULTIPLY_TIME: TimeRange = TimeRange {
    least: 14,
    most: 25,
};
const DIVIDE_TIME: TimeRange = TimeRange {
    least: 30,
    most: 40,
};
const REFUSED_DIVIDE_TIME: Micros = 12;
/// The fetch and the operand, which have been counted by the time that the arithmetic begins.
const MEMORY_TIME: Micros = 2 * CYCLE;

impl TimeRange {
    /// The time beyond the memory cycles, by how many of a magnitude's bits need an addition.
    #[inline(always)]
    fn extra_for(&self, magnitude: Word) -> Micros {
        let additions = Micros::from(magnitude.count_ones());
        let most_additions = Micros::from(BITS - 1);
        self.least - MEMORY_TIME + (self.most - self.least) * additions / most_additions
    }
}

fn magnitude(word: Word) -> Word {
    if is_negative(word) {
        complement(word)
    } else {
        word
    }
}

/// Never minus zero.
fn with_sign(magnitude: Word, negative: bool) -> Word {
    if negative && magnitude != 0 {
        complement(magnitude)
    } else {
        magnitude
    }
}

/// How many places a shift moves, by its [`PLACES`] bits. Not every host can count bits quickly.
const PLACES_MOVED: &[u8; PLACES as usize + 1] = &{
    let mut table = [0; PLACES as usize + 1];
    let mut bits = 0;
    while bits < table.len() {
        table[bits] = bits.count_ones() as u8;
        bits += 1;
    }
    table
};

/// A register that is `bits` wide, after a shift-group instruction.
#[inline(always)]
fn shifted(value: u64, bits: u32, instruction: Word) -> u64 {
    let places = u32::from(PLACES_MOVED[(instruction & PLACES) as usize]);
    let offset = if instruction & RIGHT != 0 {
        MOST_PLACES + places
    } else {
        MOST_PLACES - places
    };
    // The value lies between two copies of what comes in at its open end.
    let moved_with = |fill: u64| {
        let row = (((fill << bits) | value) << MOST_PLACES) | (fill >> (bits - MOST_PLACES));
        row >> offset
    };
    let ones = (1 << bits) - 1;
    if instruction & KEEPS_SIGN == 0 {
        return moved_with(value) & ones;
    }
    let sign = value & (1 << (bits - 1));
    let fill = if sign != 0 { ones } else { 0 };
    (moved_with(fill) & (ones >> 1)) | sign
}

impl Processor {
    #[inline(always)]
    fn ac_and_io(&self) -> u64 {
        (u64::from(self.ac) << BITS) | u64::from(self.io)
    }

    #[inline(always)]
    fn set_ac_and_io(&mut self, both: u64) {
        self.ac = (both >> BITS) as Word & ONES;
        self.io = both as Word & ONES;
    }

    #[inline(always)]
    pub fn shift(&mut self) {
        let instruction = self.instruction;
        if !self.has(IO) {
            if self.has(AC) {
                self.ac = shifted(self.ac.into(), BITS, instruction) as Word;
            }
        } else if self.has(AC) {
            self.set_ac_and_io(shifted(self.ac_and_io(), DOUBLE_BITS, instruction));
        } else {
            self.io = shifted(self.io.into(), BITS, instruction) as Word;
        }
    }

    /// `mus`: adds if the multiplier's next bit is 1, and moves on to the bit after.
    #[inline(always)]
    pub fn multiply_step(&mut self, multiplicand: Word) {
        if self.io & 1 != 0 {
            self.ac = word::add(self.ac, multiplicand);
        }
        self.set_ac_and_io(self.ac_and_io() >> 1);
    }

    /// `dis`: shifts a bit of the quotient into IO, and takes AC towards zero by the divisor.
    #[inline(always)]
    pub fn divide_step(&mut self, divisor: Word) {
        let was_negative = is_negative(self.ac);
        self.set_ac_and_io((self.ac_and_io() << 1) | u64::from(!was_negative));
        let remainder = if was_negative {
            word::add(word::add(self.ac, 1), divisor)
        } else {
            word::add(self.ac, complement(divisor))
        };
        self.ac = without_minus_zero(remainder);
    }

    /// `mul`: the product's 34 bits lie between AC's sign and the last bit of IO.
    #[inline(always)]
    pub fn multiply(&mut self, multiplicand: Word) {
        let multiplier = magnitude(self.ac);
        self.now += MULTIPLY_TIME.extra_for(multiplier);
        let product = u64::from(multiplier) * u64::from(magnitude(multiplicand));
        let negative = is_negative(self.ac ^ multiplicand) && product != 0;
        let inversion = if negative { DOUBLE_ONES } else { 0 };
        self.set_ac_and_io((product << 1) ^ inversion);
    }

    /// `div`: leaves the quotient in AC and the remainder in IO, and skips. If the quotient would
    /// not fit, it changes nothing and does not skip.
    #[inline(always)]
    pub fn divide(&mut self, divisor: Word) {
        if magnitude(self.ac) >= magnitude(divisor) {
            self.now += REFUSED_DIVIDE_TIME - MEMORY_TIME;
            return;
        }
        let negative = is_negative(self.ac);
        let mut dividend = self.ac_and_io();
        if negative {
            dividend ^= DOUBLE_ONES;
        }
        dividend >>= 1;
        let quotient = (dividend / u64::from(magnitude(divisor))) as Word;
        let remainder = (dividend % u64::from(magnitude(divisor))) as Word;
        self.ac = with_sign(quotient, negative != is_negative(divisor));
        self.io = with_sign(remainder, negative);
        self.now += DIVIDE_TIME.extra_for(quotient);
        self.advance_pc();
    }
}
