//! The contract that every machine keeps.
//!
//! A machine is plain data that advances by emulated time, and everything that happens to it is
//! a timed input. So the same inputs at the same times always lead to the same state.
//!
//! A host does not drive a [`Machine`] directly, but through a [`Session`], which logs the inputs:
//!
//! 1. [`Session::power_on`] makes a machine, with the tapes and disks ([`Media`]) that it may use.
//! 2. [`Session::input`] does something to it, and [`Session::run`] lets time pass.
//! 3. [`Session::recording`] gives the visit as a [`Recording`], which [`Session::replay`] plays.
//!
//! Recordings and snapshots are stored in the envelope of [`mod@format`].
#![no_std]
#![warn(missing_docs)]

extern crate alloc;

mod checksum;
mod contract;
pub mod format;
mod history;
mod media;
mod recording;
mod refusal;
mod session;
mod state;
mod time;

pub use checksum::Checksum;
pub use contract::Machine;
pub use media::{Media, Medium, MediumId};
pub use recording::Recording;
pub use refusal::Refusal;
pub use session::{Session, Verdict};
pub use state::State;
pub use time::{Micros, SECOND, TimeSpan};
