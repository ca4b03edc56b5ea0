//! Finds the quickest way to play Higgledy-Piggledy, the museum's rhyme game, and then plays it.
//!
//! The game scatters its items by a 16-bit seed, which it takes from the clock. The child must carry
//! each item to its owner, one at a time, so a speedrun needs both the best seed and the best route.
//! A host finds them in four steps:
//!
//! 1. [`survey`] plays the [`Game`], to measure how long it takes to walk from any place to any other.
//! 2. [`seeds`] runs the game's scattering for every seed. Where the items start is an *assignment*.
//! 3. [`ranking`] puts the assignments in order of their best routes, and proves the winner. It uses
//!    [`routes`], a solver for delivery problems that knows nothing of the game.
//! 4. [`autopilot`] plays a route in the real game, and records the run.
//!
//! The second and third can be shared out among [`workers`].
//!
//! `afterglow seeds` does all four, in `tools/cli/src/seeds.rs`. `docs/speedrun.md` has the method
//! and the results.
#![no_std]
#![warn(missing_docs)]

extern crate alloc;

pub mod autopilot;
mod geometry;
mod player;
pub mod ranking;
pub mod routes;
pub mod seeds;
pub mod survey;
pub mod workers;

pub use player::Game;
