//! What the TX-0 and the PDP-1 share in the browser: scope, pen, lamps, paper, tape and sound.
//!
//! Each computer's own crate exports a `switchOn` that calls [`Computer::switch_on`]. TypeScript
//! then has the [`Computer`] for all that only a computer has, and its `host()` for the rest.
//!
//! | Module | Job |
//! |---|---|
//! | `computer` | The methods that TypeScript calls |
//! | `any_computer` | Hides from those which computer it is |
//! | `driver` | What a frame does, and the host's other hooks |
//! | `pace` | Turns real time into emulated time, and races while tape is read |
//! | `scope`, `pen`, `lamps`, `paper`, `tape`, `sound`, `control_boxes` | One device each |
#![warn(missing_docs)]

mod any_computer;
mod computer;
mod control_boxes;
mod driver;
mod lamps;
mod pace;
mod paper;
mod pen;
mod scope;
mod sound;
mod tape;

pub use computer::Computer;
