//! Compiles a folder of text into a version 2 AGI game. `docs/agi-source.md` describes the
//! languages.
//!
//! The host reads the files, and [`build`] does the rest:
//!
//! ```
//! use afterglow_agi_compiler::{Sources, build};
//!
//! let logic = r#"print("Hello.");"#;
//! let sources = Sources::from([("logic/0-main.lgc".into(), logic.into())]);
//! let game = build(&sources).unwrap();
//! assert!(game.files.iter().any(|(name, _)| name == "VOL.0"));
//! ```
//!
//! | Module | Job |
//! |---|---|
//! | `game` | Runs the others, in order |
//! | `folder` | Finds which file is which resource |
//! | `logic`, `picture`, `view`, `tune` | Each compiles one kind of resource |
//! | `words`, `items` | Compile `words.txt` and `items.txt` |
//! | `volumes` | Packs the resources into a game's files |
//! | `source`, `pixel_art`, `bytes` | Spans and errors; colours as letters; 16-bit numbers |
//!
//! The formats that it writes are described in [`afterglow_agi::resource`], which reads them.
#![no_std]
#![warn(missing_docs)]

extern crate alloc;

mod bytes;
mod folder;
mod game;
mod items;
mod logic;
mod picture;
mod pixel_art;
mod source;
mod tune;
mod view;
mod volumes;
mod words;

pub use folder::{Sources, is_source};
pub use game::{Built, build};
pub use source::{Error, MAX_SOURCE_BYTES};
