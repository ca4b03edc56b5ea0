//! Shifts, and the two ways to multiply and divide.

use crate::{instructions::without_minus_zero, processor::Processor};
use afterglow_devices::word::{self, ONES, Word, complement, is_negative};
use afterglow_machine::Micros;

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

/// A time between two limits, by how many of a magnitude's 17 bits needed an addition.
fn between(least: Micros, most: Micros, magnitude: Word) -> Micros {
    least + (most - least) * Micros::from(magnitude.count_ones()) / 17
}

/// A register that is `bits` wide, after a shift-group instruction.
#[inline(always)]
fn shifted(value: u64, bits: u32, instruction: Word) -> u64 {
    let places = (instruction & 0o777).count_ones();
    let (is_right, keeps_sign) = (instruction & 0o10000 != 0, instruction & 0o4000 != 0);
    let (ones, sign) = ((1 << bits) - 1, value & 1 << (bits - 1));
    // What comes in at the open end.
    let fill = match keeps_sign {
        false => value,
        true if sign != 0 => ones,
        true => 0,
    };
    let moved = match is_right {
        true => value >> places | fill << (bits - places),
        false => value << places | fill >> (bits - places),
    };
    if keeps_sign {
        moved & ones >> 1 | sign
    } else {
        moved & ones
    }
}

impl Processor {
    #[inline(always)]
    fn ac_and_io(&self) -> u64 {
        u64::from(self.ac) << 18 | u64::from(self.io)
    }

    #[inline(always)]
    fn set_ac_and_io(&mut self, both: u64) {
        (self.ac, self.io) = ((both >> 18) as Word & ONES, both as Word & ONES);
    }

    #[inline(always)]
    pub(crate) fn shift(&mut self) {
        match self.instruction >> 9 & 3 {
            1 => self.ac = shifted(self.ac.into(), 18, self.instruction) as Word,
            2 => self.io = shifted(self.io.into(), 18, self.instruction) as Word,
            3 => self.set_ac_and_io(shifted(self.ac_and_io(), 36, self.instruction)),
            _ => {}
        }
    }

    #[inline(always)]
    pub(crate) fn multiply_step(&mut self, multiplicand: Word) {
        if self.io & 1 != 0 {
            self.ac = word::add(self.ac, multiplicand);
        }
        self.set_ac_and_io(self.ac_and_io() >> 1);
    }

    #[inline(always)]
    pub(crate) fn divide_step(&mut self, divisor: Word) {
        let was_negative = is_negative(self.ac);
        self.set_ac_and_io(self.ac_and_io() << 1 | u64::from(!was_negative));
        self.ac = without_minus_zero(match was_negative {
            true => word::add(word::add(self.ac, 1), divisor),
            false => word::add(self.ac, complement(divisor)),
        });
    }

    /// 14 to 25 µs, of which the two memory cycles are already counted.
    #[inline(always)]
    pub(crate) fn multiply(&mut self, multiplicand: Word) {
        self.now += between(4, 15, magnitude(self.ac));
        let product = u64::from(magnitude(self.ac)) * u64::from(magnitude(multiplicand));
        let negative = is_negative(self.ac ^ multiplicand) && product != 0;
        self.set_ac_and_io(if negative {
            !(product << 1)
        } else {
            product << 1
        });
    }

    /// 30 to 40 µs; or 12, and no skip, if the quotient would not fit.
    #[inline(always)]
    pub(crate) fn divide(&mut self, divisor: Word) {
        if magnitude(self.ac) >= magnitude(divisor) {
            self.now += 2;
            return;
        }
        let negative = is_negative(self.ac);
        let both = if negative {
            self.ac_and_io() ^ ((1 << 36) - 1)
        } else {
            self.ac_and_io()
        };
        let (dividend, by) = (both >> 1, u64::from(magnitude(divisor)));
        let (quotient, remainder) = ((dividend / by) as Word, (dividend % by) as Word);
        self.ac = with_sign(quotient, negative != is_negative(divisor));
        self.io = with_sign(remainder, negative);
        self.now += between(20, 30, quotient);
        self.advance_pc();
    }
}
