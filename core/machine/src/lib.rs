//! The contract that every machine keeps.
//!
//! A machine is plain data that advances by emulated time, and everything that happens to it is
//! a timed input. A [`Session`] logs those inputs, so any visit can leave as a [`Recording`].
#![no_std]

extern crate alloc;

pub mod format;
mod history;
mod media;
mod recording;
mod session;

use alloc::{string::String, vec::Vec};
use serde::{Serialize, de::DeserializeOwned};

pub use media::{Media, Medium, MediumId};
pub use recording::{Checksum, Recording};
pub use session::{Session, Verdict};

/// Emulated time, in microseconds since power-on.
pub type Micros = u64;

pub const SECOND: Micros = 1_000_000;

/// Why a machine would not take an input, in words for the operator. The machine is unchanged.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub String);

pub trait Machine: Sized {
    /// Stored in recordings: add variants at the end, and change none.
    type Input: Clone + Serialize + DeserializeOwned;

    /// The named model, just switched on; `None` if it is not one of this machine's.
    fn power_on(model: &str) -> Option<Self>;

    fn model(&self) -> &'static str;

    fn now(&self) -> Micros;

    /// Takes an input at the present instant. No time passes.
    fn apply(&mut self, input: &Self::Input, media: &Media) -> Result<(), Refusal>;

    /// The medium that an input puts into the machine, if any.
    fn medium_of(input: &Self::Input) -> Option<MediumId>;

    /// Whether an input sets much of the machine up afresh, and so is slow. A recording may not crowd these.
    fn is_fresh_start(_: &Self::Input) -> bool {
        false
    }

    /// Lets time pass until `until`, finishing whatever cannot be divided.
    ///
    /// It may return early to let the host react, but always makes progress. How a stretch of
    /// time is cut into calls never changes the state that it leads to.
    fn run(&mut self, until: Micros);

    /// The guest's whole state, and nothing that only an onlooker sees or hears.
    fn snapshot(&self) -> Vec<u8>;

    fn restore(snapshot: &[u8], media: &Media) -> Result<Self, format::Error>;

    /// A count that grows with the work of running it, about as a computer's microseconds do.
    fn effort(&self) -> Micros {
        self.now()
    }

    fn checksum(&self) -> Checksum {
        Checksum::of(&self.snapshot())
    }
}
