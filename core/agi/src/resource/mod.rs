//! The formats of a game's parts, one to a module.
//!
//! Each parser takes bytes that [`crate::game`] has already found and unpacked. It forgives what it
//! can, and gives `None` for what is damaged past use.

mod bytes;
pub mod items;
pub mod logic;
pub mod palette;
pub mod picture;
pub mod sound;
pub mod view;
pub mod words;

pub use bytes::cipher;
pub(crate) use bytes::u16_at;
