//! The browser host, for any machine: frame loop, scripts, timeline, sound, files, referee and
//! symbols.
//!
//! A machine's own crate implements [`Driver`], and exports a `switchOn` that calls
//! [`Shared::switch_on`]. Its wasm module then also exports all that this crate does. TypeScript
//! drives the machine through a [`Host`], and hears from it through [`HostEvent`]s. Rust neither
//! searches the page nor listens to it: it works out what is to be shown, and the page's parts ask.
//!
//! A part's call on `machine.host` goes down through these, in this order. One on `machine.hardware`
//! goes from the machine's own class, through [`Shared`], straight to its console.
//!
//! | Type | Job |
//! |---|---|
//! | [`Host`] | The methods that TypeScript calls |
//! | [`Shared`] | Lends the runner for one action, runs the frame loop, and delivers events |
//! | [`Runner`] | Spends time on scripts and commands. [`AnyRunner`] hides which machine it has |
//! | [`Driver`] | What only this kind of machine does in a browser |
//! | [`afterglow_console::Console`] | The machine's verbs, and its session |
#![warn(missing_docs)]

mod any_runner;
mod any_session;
pub mod audio;
pub mod canvas;
mod context;
mod driver;
mod events;
mod files;
mod host;
pub mod js;
mod reading;
mod referee;
mod runner;
mod settings;
mod shared;
mod symbols;
mod timeline;

pub use any_runner::AnyRunner;
pub use any_session::AnySession;
pub use context::Context;
pub use driver::{Driver, InputOf, SessionOf, Sound};
pub use events::HostEvent;
pub use host::Host;
pub use reading::Reading;
pub use referee::GameState;
pub use runner::Runner;
pub use settings::{GameSettings, PenKind, Settings};
pub use shared::{Listener, Shared};
pub use symbols::ProgramSymbol;

/// Smaller than the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
