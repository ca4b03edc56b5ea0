//! A game's files, and the resources in them: the chapter "Resource Containers".
//!
//! A game on disk has four *directories*, one for each [`Kind`] of resource. They point into
//! *volumes*, which hold the resources themselves. [`find`] picks those files out of a folder or a
//! zip and packs them into one `Medium`, whose sha256 names the game. [`Game::open`] reads that.

pub mod container;
pub mod find;
mod packed;
mod resources;
pub(crate) mod survey;
pub mod unpack;
mod versions;
mod volumes;
mod zip;

pub use container::Kind;
pub use packed::editions;
pub use resources::Game;
pub(crate) use resources::MeaningOfV23;
