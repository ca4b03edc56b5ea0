//! Looks a tape over before it is read in, so that a bad one harms nothing.
//!
//! The machine itself knows only read-in mode; blocks and checksums are the business of the loader
//! on the tape. This module knows MACRO's block format only to give advice:
//!
//! 1. The loader itself, for read-in mode, and a `jmp` that starts it.
//! 2. Blocks: `dio` with the first address, `dio` with the address after the last, the words, and
//!    the sum of them all.
//! 3. A `jmp` that starts the program.
//!
//! That is the format that the macro1 cross-assembler punches.

use crate::{order_code::ADDRESS, read_in::is_store_order};
use afterglow_devices::{
    tape::{
        Fault,
        pdp1::{DIO, JMP, words_of},
        refuse_text,
    },
    word::{self, Word, without_minus_zero},
};

/// Where a block loader begins and is started.
const LOADER: Word = 0o7751;
/// Ends a tape that has no start address.
const HLT: Word = 0o760400;

/// Checks as much as one press of Read In would read.
pub fn check(lines: &[u8]) -> Result<(), Fault> {
    refuse_text(lines)?;
    let mut words = words_of(lines).peekable();
    words.peek().ok_or(Fault::Blank)?;
    let mut next = || words.next().ok_or(Fault::CutOff);
    let mut order = next()?;
    let mut only_a_loader = true;
    while is_store_order(order) {
        only_a_loader &= order & ADDRESS >= LOADER;
        let _stored_word = next()?;
        order = next()?;
    }
    if order != HLT && order & !ADDRESS != JMP {
        return Err(Fault::NotATape("PDP-1"));
    }
    if only_a_loader && order == JMP | LOADER {
        check_blocks(next)?;
    }
    Ok(())
}

/// Follows the loader, as far as a word that begins no block.
fn check_blocks(mut next: impl FnMut() -> Result<Word, Fault>) -> Result<(), Fault> {
    loop {
        let first = next()?;
        if first & !ADDRESS != DIO {
            return Ok(());
        }
        let end = next()?;
        let damaged = Fault::Checksum(first & ADDRESS);
        if end <= first || end > DIO + ADDRESS + 1 {
            return Err(damaged);
        }
        let mut sum = word::add(first, end);
        for _ in first..end {
            sum = word::add(sum, next()?);
        }
        let checksum = next()?;
        // The loader's `add` turns minus zero into plus zero.
        if without_minus_zero(sum) != without_minus_zero(checksum) {
            return Err(damaged);
        }
    }
}
