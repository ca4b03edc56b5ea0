//! What the two computers' fast loops have in common.

use crate::{computer::Breakpoint, peripherals::Peripherals, word::Word};

/// A [`Breakpoint`] as plain numbers, which a loop can test without asking what kind it is.
pub struct Limits {
    /// No more than so many instructions may follow, or one if this is 0. None takes less than a
    /// cycle, so a loop need not count them: it stops after so many cycles, and is begun again.
    pub instructions: u64,
    /// The point that brings the count to this is for the slow loop.
    pub points: u64,
    /// No instruction may follow one that leaves this in PC.
    pub address: Word,
}

impl Limits {
    /// For a computer that has finished so many instructions.
    #[inline(always)]
    pub fn of(breakpoint: Breakpoint, instructions: u64, peripherals: &Peripherals) -> Self {
        let mut limits = Self {
            instructions: u32::MAX.into(),
            points: u64::MAX,
            address: Word::MAX,
        };
        match breakpoint {
            Breakpoint::None => {}
            Breakpoint::Instructions(count) => {
                limits.instructions = count.saturating_sub(instructions).min(limits.instructions);
            }
            Breakpoint::Points(count) if peripherals.points() >= count => limits.instructions = 0,
            Breakpoint::Points(count) => limits.points = count,
            Breakpoint::Address(address) => limits.address = address,
        }
        limits
    }
}

/// Tells the compiler that the branch which calls it is rare, and is to be kept out of the way.
#[cold]
#[inline(always)]
pub fn seldom() {}
