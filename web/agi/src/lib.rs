//! The AGI interpreter's wasm module. TypeScript calls [`switch_on`], and drives the [`Agi`] it
//! gives.
//!
//! | Module | Job |
//! |---|---|
//! | `agi` | The methods that TypeScript calls |
//! | `driver` | What a frame does, how a game is started, and the host's other hooks |
//! | `keyboard`, `pointer`, `gamepad` | From the visitor's hands to the game's inputs |
//! | `display`, `xray`, `sound` | What is seen and heard |
//! | `scene`, `sketch`, `draws`, `motor`, `chip`, `names` | What figures show of the inside |
//! | `slots` | The visitor's saves |
#![warn(missing_docs)]

mod agi;
mod chip;
mod display;
mod draws;
mod driver;
mod gamepad;
mod keyboard;
mod motor;
mod names;
mod pointer;
mod scene;
mod sketch;
mod slots;
mod sound;
mod xray;

pub use agi::{Agi, switch_on};
