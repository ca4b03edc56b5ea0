//! MIT's TX-0, in its order codes of 1959 and 1962.
//!
//! A [`Tx0`] is driven as a [`Machine`](afterglow_machine::Machine), and read as a
//! [`Computer`](afterglow_devices::computer::Computer). This runs one instruction:
//!
//! ```
//! use afterglow_devices::computer::{Computer, Input};
//! use afterglow_machine::{Machine, Media};
//! use afterglow_tx0::Tx0;
//!
//! let mut tx0 = Tx0::power_on("tx0-1959").unwrap();
//! let media = Media::default();
//! let clear_and_complement = 0o740040;
//! tx0.apply(&Input::Store { address: 0, word: clear_and_complement }, &media).unwrap();
//! tx0.apply(&Input::Press("restart".into()), &media).unwrap();
//! tx0.run(12);
//! assert_eq!(tx0.examine("ac"), Ok(0o777777));
//! ```
//!
//! | Hardware | Module |
//! |---|---|
//! | The whole machine, and the calls that a host makes of it | `state`, `contract` |
//! | Registers, core and toggle-switch storage | `processor` |
//! | The four instructions of 1959 | `code_1959` |
//! | The enlarged order code of 1962 | `code_1962` |
//! | The clock and its cycles | `control`, `phase`, `timing` |
//! | Read-in mode; test mode | `read_in`, `test_mode` |
//! | Reader, punch, Flexowriter, scope and pen | `in_out` |
//! | Keys, switches and lamps | `console`, `switches` |
//!
//! # Sources
//!
//! MIT's memos were not read at first hand. A module that cites one knows it through the emulator
//! that it names. `docs/tx0.md` lists what is a guess and what is left out.
#![no_std]
#![warn(missing_docs)]

extern crate alloc;

mod code_1959;
mod code_1962;
mod console;
mod contract;
mod control;
mod in_out;
mod order_code;
mod phase;
mod processor;
mod read_in;
mod snapshot;
mod state;
mod switches;
pub mod tape_check;
mod test_mode;
mod timing;

#[cfg(feature = "watching")]
pub use control::watching::Cycle;
pub use order_code::OrderCode;
pub use state::Tx0;
