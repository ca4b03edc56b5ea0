//! The few calls that every machine answers.

use crate::{Checksum, Media, MediumId, Micros, Refusal, format};
use alloc::vec::Vec;
use serde::{Serialize, de::DeserializeOwned};

/// A guest that takes timed inputs, runs by emulated time, and can be saved and restored.
///
/// It must not read a clock, a file or a source of chance: all such things reach it as inputs.
pub trait Machine: Sized {
    /// What can be done to it. Stored in recordings: add variants at the end, and change none.
    type Input: Clone + Serialize + DeserializeOwned;

    /// The named model, just switched on; `None` if it is not one of this machine's.
    fn power_on(model: &str) -> Option<Self>;

    /// The name that [`Self::power_on`] takes, such as `tx0-1959`.
    fn model(&self) -> &'static str;

    /// The time since power-on.
    fn now(&self) -> Micros;

    /// Takes an input at the present instant. No time passes.
    fn apply(&mut self, input: &Self::Input, media: &Media) -> Result<(), Refusal>;

    /// The medium that an input puts into the machine, if any.
    fn medium_of(input: &Self::Input) -> Option<MediumId>;

    /// Whether an input sets much of the machine up afresh, and so is slow.
    /// A recording is refused if it has too many of these in one second.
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

    /// The machine that made a snapshot. Any tape or disk that was in it must be among `media`.
    fn restore(snapshot: &[u8], media: &Media) -> Result<Self, format::Error>;

    /// A count that grows with the work of running it, about as a computer's microseconds do.
    /// A session spaces its snapshots by this, so that every rewind takes about as long.
    fn effort(&self) -> Micros {
        self.now()
    }

    /// The fingerprint of its present state.
    fn checksum(&self) -> Checksum {
        Checksum::of(&self.snapshot())
    }
}
