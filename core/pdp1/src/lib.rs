//! DEC's PDP-1, with a Type 30 scope.
//!
//! A [`Pdp1`] is driven as a [`Machine`](afterglow_machine::Machine), and read as a
//! [`Computer`](afterglow_devices::computer::Computer). This runs one instruction:
//!
//! ```
//! use afterglow_devices::computer::{Computer, Input};
//! use afterglow_machine::{Machine, Media};
//! use afterglow_pdp1::Pdp1;
//!
//! let mut pdp1 = Pdp1::power_on("pdp1").unwrap();
//! let media = Media::default();
//! let law_123 = 0o700123;
//! pdp1.apply(&Input::Store { address: 0, word: law_123 }, &media).unwrap();
//! pdp1.apply(&Input::Press("start".into()), &media).unwrap();
//! pdp1.run(5);
//! assert_eq!(pdp1.examine("ac"), Ok(0o123));
//! ```
//!
//! | Hardware | Module |
//! |---|---|
//! | The whole machine, and the calls that a host makes of it | `state`, `contract` |
//! | Registers and memory cycles | `processor` |
//! | The instructions' codes, and what they do | [`order_code`], `instructions` |
//! | Shifts, multiply and divide | `arithmetic` |
//! | The clock, its cycles, the sequence break and the sprint | `control`, `phase`, `timing` |
//! | Read-in mode | `read_in` |
//! | In-out transfers and their completion pulses | `in_out`, `in_out_control` |
//! | Keys, switches and lamps | `console`, `switches` |
//!
//! # Sources
//!
//! DEC's manuals were not read at first hand. The rules are those of two emulators: Open SIMH's,
//! whose `pdp1_cpu.c` opens with a description of the machine, and the PiDP-1's, which follows
//! DEC's schematics. `tests/vectors` holds answers on which the two agree, and a module says which
//! it follows where they differ. `docs/pdp1.md` lists what is a guess and what is left out.
#![no_std]
#![warn(missing_docs)]

extern crate alloc;

mod arithmetic;
mod console;
mod contract;
mod control;
mod in_out;
mod in_out_control;
mod instructions;
pub mod order_code;
mod phase;
mod processor;
mod read_in;
mod snapshot;
mod state;
mod switches;
mod tape_check;
mod timing;

#[cfg(feature = "watching")]
pub use control::watching::Cycle;
pub use state::Pdp1;
