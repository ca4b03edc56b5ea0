//! Looks a tape over before it is read in, so that a bad one harms nothing.
//!
//! The machine itself knows only read-in mode; blocks and checksums are the business of the input
//! routine on the tape. This module knows the standard routine's format only to give advice:
//!
//! 1. The routine itself, for read-in mode, and a word that starts it.
//! 2. Blocks: a first address, the complement of the last, the words, and a checksum that brings
//!    the sum of them all to minus zero.
//! 3. The program's start word.
//!
//! That is the format of the two surviving tapes in Open SIMH.

use crate::order_code::{OrderCode, class};
use afterglow_devices::{
    computer::TapeEnding,
    tape::{Fault, refuse_text, tx0::words_of},
    word::{self, ONES, Word},
};

const ADDRESS: Word = OrderCode::Of1962.last_address();
const ADDRESS_OF_1959: Word = OrderCode::Of1959.last_address();
/// Bits 2 to 4, which no order for read-in mode has.
const UNUSED_BITS: Word = 0o160000;
/// The standard input routine lies in the top 37 words of memory.
const ROUTINE: Word = 0o7741;
/// Fewer words than this at the top of memory are no input routine.
const FEWEST_ROUTINE_WORDS: u32 = 20;

/// Everyday operate words that mean little or nothing in the other code.
const TYPICAL_OF_1959: [Word; 8] = [
    0o740000, 0o740040, 0o740200, 0o740022, 0o740004, 0o600031, 0o600201, 0o740100,
];
const TYPICAL_OF_1962: [Word; 8] = [
    0o700000, 0o700040, 0o700200, 0o700022, 0o701000, 0o640030, 0o640200, 0o703000,
];

/// Checks as much as one press of Read In would read, for a machine with this order code.
pub fn check(lines: &[u8], code: OrderCode) -> Result<TapeEnding, Fault> {
    refuse_text(lines)?;
    let mut words = words_of(lines).peekable();
    words.peek().ok_or(Fault::Blank)?;
    let mut survey = Survey::default();
    let start = survey.read_in(&mut words)?;
    if !survey.is_input_routine(start) {
        check_code(survey.likely_code(), code)?;
        return Ok(ending_of(start));
    }
    let program_start = read_blocks(&mut words)?;
    // Where the routine lies tells how much memory the tape was made for.
    let tape_code = if start & ADDRESS > ADDRESS_OF_1959 {
        OrderCode::Of1962
    } else {
        OrderCode::Of1959
    };
    check_code(Some(tape_code), code)?;
    Ok(ending_of(program_start))
}

fn check_code(of_tape: Option<OrderCode>, of_machine: OrderCode) -> Result<(), Fault> {
    match of_tape {
        Some(of_tape) if of_tape != of_machine => Err(Fault::OtherCode(of_tape.year())),
        _ => Ok(()),
    }
}

/// `trn`, which is negative, runs at once. `add` halts first.
fn ending_of(start: Word) -> TapeEnding {
    if word::is_negative(start) {
        TapeEnding::Runs
    } else {
        TapeEnding::Halts
    }
}

/// Data can look like instructions, so only a clear majority counts.
fn clearly_outnumbers(count: u32, other: u32) -> bool {
    count > 2 + 4 * other
}

/// What read-in mode would store.
#[derive(Default)]
struct Survey {
    /// How many words go where an input routine lies, and how many elsewhere.
    in_routine: u32,
    elsewhere: u32,
    /// Some word goes beyond the memory of 1959.
    above_4k: bool,
    /// How many words are typical of each order code.
    of_1959: u32,
    of_1962: u32,
}

impl Survey {
    /// Follows read-in mode, and gives the start word that ends it.
    fn read_in(&mut self, words: &mut impl Iterator<Item = Word>) -> Result<Word, Fault> {
        loop {
            let order = words.next().ok_or(Fault::CutOff)?;
            if order & UNUSED_BITS != 0 {
                return Err(Fault::NotATape("TX-0"));
            }
            let address = order & ADDRESS;
            if matches!(class::of(order), class::ADD | class::TRANSFER) {
                return Ok(order);
            }
            let word = words.next().ok_or(Fault::CutOff)?;
            if address & ADDRESS_OF_1959 >= ROUTINE {
                self.in_routine += 1;
            } else {
                self.elsewhere += 1;
            }
            self.above_4k |= address > ADDRESS_OF_1959;
            self.of_1959 += u32::from(TYPICAL_OF_1959.contains(&word));
            self.of_1962 += u32::from(TYPICAL_OF_1962.contains(&word));
        }
    }

    fn is_input_routine(&self, start: Word) -> bool {
        start & ADDRESS_OF_1959 >= ROUTINE
            && self.in_routine >= FEWEST_ROUTINE_WORDS
            && self.elsewhere == 0
    }

    fn likely_code(&self) -> Option<OrderCode> {
        if clearly_outnumbers(self.of_1959, self.of_1962) {
            Some(OrderCode::Of1959)
        } else if self.above_4k || clearly_outnumbers(self.of_1962, self.of_1959) {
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
        if class::of(first) != class::STORE {
            return Ok(first);
        }
        let complement_of_last = next()?;
        let last = word::complement(complement_of_last);
        if last < first || last > ADDRESS {
            return Err(Fault::Checksum(first));
        }
        let mut sum = word::add(first, complement_of_last);
        for _ in first..=last {
            sum = word::add(sum, next()?);
        }
        let checksum = next()?;
        if word::add(sum, checksum) != ONES {
            return Err(Fault::Checksum(first));
        }
    }
}
