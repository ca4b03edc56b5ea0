//! Looks a tape over before it is read in, so that a bad one harms nothing.
//!
//! The machine itself knows only read-in mode; blocks and checksums are the business of the input
//! routine on the tape. This module knows the standard routine's format only to give advice.

use crate::OrderCode;
use afterglow_devices::{
    computer::TapeEnding,
    tape::{Fault, refuse_text, tx0::words_of},
    word::{self, ONES, Word},
};

const ADDRESS: Word = 0o17777;
/// The standard input routine lies in the top 37 words of memory.
const ROUTINE: Word = 0o7741;

/// Everyday operate words that mean little or nothing in the other code.
const TYPICAL_OF_1959: [Word; 8] = [
    0o740000, 0o740040, 0o740200, 0o740022, 0o740004, 0o600031, 0o600201, 0o740100,
];
const TYPICAL_OF_1962: [Word; 8] = [
    0o700000, 0o700040, 0o700200, 0o700022, 0o701000, 0o640030, 0o640200, 0o703000,
];

/// Checks as much as one press of Read In would read.
pub fn check(lines: &[u8], code: OrderCode) -> Result<TapeEnding, Fault> {
    refuse_text(lines)?;
    let mut words = words_of(lines).peekable();
    words.peek().ok_or(Fault::Blank)?;
    let mut survey = Survey::default();
    let mut start = survey.read_in(&mut words)?;
    let tape_code = if survey.is_input_routine(start & ADDRESS) {
        let routine = core::mem::replace(&mut start, read_blocks(&mut words)?);
        Some(if routine & ADDRESS > 0o7777 {
            OrderCode::Of1962
        } else {
            OrderCode::Of1959
        })
    } else {
        survey.likely_code()
    };
    match tape_code {
        Some(tape_code) if tape_code != code => Err(Fault::OtherCode(tape_code.year())),
        _ if word::is_negative(start) => Ok(TapeEnding::Runs),
        _ => Ok(TapeEnding::Halts),
    }
}

#[derive(Default)]
struct Survey {
    in_routine: u32,
    elsewhere: u32,
    above_4k: bool,
    of_1959: u32,
    of_1962: u32,
}

impl Survey {
    /// Follows read-in mode, and gives the start word that ends it.
    fn read_in(&mut self, words: &mut impl Iterator<Item = Word>) -> Result<Word, Fault> {
        loop {
            let order = words.next().ok_or(Fault::CutOff)?;
            if order & 0o160000 != 0 {
                return Err(Fault::NotATape("TX-0"));
            }
            let address = order & ADDRESS;
            if matches!(order >> 16, 1 | 2) {
                return Ok(order);
            }
            let word = words.next().ok_or(Fault::CutOff)?;
            if address & 0o7777 >= ROUTINE {
                self.in_routine += 1;
            } else {
                self.elsewhere += 1;
            }
            self.above_4k |= address > 0o7777;
            self.of_1959 += u32::from(TYPICAL_OF_1959.contains(&word));
            self.of_1962 += u32::from(TYPICAL_OF_1962.contains(&word));
        }
    }

    fn is_input_routine(&self, start: Word) -> bool {
        start & 0o7777 >= ROUTINE && self.in_routine >= 20 && self.elsewhere == 0
    }

    /// Data can look like instructions, so only a clear majority counts.
    fn likely_code(&self) -> Option<OrderCode> {
        if self.of_1959 > 2 + 4 * self.of_1962 {
            Some(OrderCode::Of1959)
        } else if self.above_4k || self.of_1962 > 2 + 4 * self.of_1959 {
            Some(OrderCode::Of1962)
        } else {
            None
        }
    }
}

/// Follows the input routine, and gives the start word.
fn read_blocks(words: &mut impl Iterator<Item = Word>) -> Result<Word, Fault> {
    let mut next = || words.next().ok_or(Fault::CutOff);
    loop {
        let first = next()?;
        if first >> 16 != 0 {
            return Ok(first);
        }
        let not_last = next()?;
        let last = word::complement(not_last);
        if last < first || last > ADDRESS {
            return Err(Fault::Checksum(first));
        }
        let mut sum = word::add(first, not_last);
        for _ in first..=last + 1 {
            sum = word::add(sum, next()?);
        }
        if sum != ONES {
            return Err(Fault::Checksum(first));
        }
    }
}
