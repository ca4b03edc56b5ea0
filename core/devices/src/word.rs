//! Ones' complement words of 18 bits.
//!
//! As in the machines' manuals, bit 0 is the sign and bit 17 the least significant. A number is
//! negated by inverting every bit, so there are two zeros: 000000 and 777777.

/// Eighteen bits, in the low end of a `u32`.
pub type Word = u32;

/// How many bits a word has.
pub const BITS: u32 = 18;
/// Every bit set, which is also minus zero.
pub const ONES: Word = 0o777777;
/// Bit 0.
pub const SIGN: Word = 0o400000;
/// A typewriter's code takes a third of a word.
pub const CHARACTER_BITS: u32 = 6;

/// The sum of two numbers `bits` wide, with the carry out of the top added at the bottom.
#[inline(always)]
pub const fn add_in(bits: u32, a: Word, b: Word) -> Word {
    let sum = a + b;
    (sum + (sum >> bits)) & ((1 << bits) - 1)
}

/// The sum of two words. A number and its negative come to minus zero.
#[inline(always)]
pub const fn add(a: Word, b: Word) -> Word {
    add_in(BITS, a, b)
}

/// Every bit inverted: the word's negative.
#[inline(always)]
pub const fn complement(word: Word) -> Word {
    word ^ ONES
}

/// Whether bit 0 is set, as it is in minus zero too.
#[inline(always)]
pub const fn is_negative(word: Word) -> bool {
    word & SIGN != 0
}

/// Every bit moved one place to the right, and bit 17 round to bit 0.
#[inline(always)]
pub const fn cycle_right(word: Word) -> Word {
    (word >> 1) | ((word & 1) << (BITS - 1))
}

/// The value of the low `bits` of a word; both zeros give 0.
#[inline(always)]
pub const fn signed(bits: u32, word: Word) -> i32 {
    let spare = Word::BITS - bits;
    let twos_complement = (word << spare) as i32 >> spare;
    twos_complement + (twos_complement < 0) as i32
}

/// Bits 2, 5, 8, 11, 14 and 17, the first the most significant: how the TX-0 holds a character.
pub fn gather_thirds(word: Word) -> u8 {
    let mut code = 0;
    for place in 0..CHARACTER_BITS {
        let bit = (word >> (3 * place)) & 1;
        code |= (bit as u8) << place;
    }
    code
}

/// The inverse of [`gather_thirds`].
pub fn spread_thirds(code: u8) -> Word {
    let mut word = 0;
    for place in 0..CHARACTER_BITS {
        let bit = Word::from(code >> place) & 1;
        word |= bit << (3 * place);
    }
    word
}

/// A sum as the PDP-1's `add` and `idx` leave it: minus zero becomes plus zero.
#[inline(always)]
pub const fn without_minus_zero(word: Word) -> Word {
    if word == ONES { 0 } else { word }
}
