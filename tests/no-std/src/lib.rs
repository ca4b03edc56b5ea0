//! Fails to compile if anything in `core/` links `std`, whose panic handler would clash with this.
//!
//! Check it alone: in a build of the whole workspace, the hosts turn on `std` in shared crates.
#![no_std]

pub use {
    afterglow_agi_compiler, afterglow_asm, afterglow_computer, afterglow_console, afterglow_intake,
    afterglow_moment, afterglow_pdp1, afterglow_speedrun, afterglow_tx0,
};

#[cfg(feature = "panic-handler")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    unreachable!()
}
