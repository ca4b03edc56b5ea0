//! The museum's devices: 18-bit words, paper tape, typewriters, the scope with its phosphor and
//! light pen, lamps, a loudspeaker and the Tandy's sound chip.
//!
//! A computer implements [`computer::Computer`], and holds [`peripherals::Peripherals`] as part of
//! its state. As it runs, it leaves what it has plotted, typed and sounded in a
//! [`peripherals::Output`]. The host takes that, and gives it to the onlooker's side, which is in no
//! snapshot:
//!
//! | Output | Goes to |
//! |---|---|
//! | Flashes of the scope | [`phosphor`], which draws them; [`hand`] aims the light pen at them |
//! | Typed characters | [`paper`] |
//! | Levels of the loudspeaker | [`speaker`] |
//! | Registers, sampled now and then | [`lamps`] |
#![no_std]
#![warn(missing_docs)]

extern crate alloc;

mod band_limit;
pub mod charset;
pub mod computer;
pub mod hand;
pub mod lamps;
pub mod paper;
pub mod peripherals;
pub mod phosphor;
pub mod scope;
pub mod sn76489;
pub mod speaker;
pub mod sprint;
pub mod tape;
pub mod typewriter;
pub mod word;
