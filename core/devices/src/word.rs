//! Ones' complement words. Bit 0 is the sign, and bit 17 the least significant.

/// Eighteen bits.
pub type Word = u32;

/// Every bit set, which is also minus zero.
pub const ONES: Word = 0o777777;
pub const SIGN: Word = 0o400000;

/// The sum of two numbers `bits` wide, with the carry out of the top added at the bottom.
#[inline(always)]
pub const fn add_in(bits: u32, a: Word, b: Word) -> Word {
    let sum = a + b;
    (sum + (sum >> bits)) & ((1 << bits) - 1)
}

#[inline(always)]
pub const fn add(a: Word, b: Word) -> Word {
    add_in(18, a, b)
}

#[inline(always)]
pub const fn complement(word: Word) -> Word {
    word ^ ONES
}

#[inline(always)]
pub const fn is_negative(word: Word) -> bool {
    word & SIGN != 0
}

#[inline(always)]
pub const fn cycle_right(word: Word) -> Word {
    (word >> 1) | ((word & 1) << 17)
}

/// The value of the low `bits` of a word; both zeros give 0.
#[inline(always)]
pub const fn signed(bits: u32, word: Word) -> i32 {
    let ones = (1 << bits) - 1;
    let field = (word & ones) as i32;
    if field >> (bits - 1) == 0 {
        field
    } else {
        field - ones as i32
    }
}

/// Bits 2, 5, 8, 11, 14 and 17, the first the most significant: how the TX-0 holds a character.
pub fn gather_thirds(word: Word) -> u8 {
    (0..6).fold(0, |code, bit| {
        code | (((word >> (3 * bit)) & 1) as u8) << bit
    })
}

/// The inverse of [`gather_thirds`].
pub fn spread_thirds(code: u8) -> Word {
    (0..6).fold(0, |word, bit| {
        word | Word::from((code >> bit) & 1) << (3 * bit)
    })
}
