//! Sierra's Adventure Game Interpreter (AGI), as it ran on a Tandy 1000.
//!
//! A host packs a game's files with [`game::find`], gives the result to an [`Agi`], and then lets
//! emulated time pass. [`interpreter`] shows how, and `docs/agi.md` is the manual.
//!
//! # Modules
//!
//! Each row imports only from the rows above it, and from its own.
//!
//! | Module | Job |
//! |---|---|
//! | [`geometry`], [`direction`], [`keys`], [`text`] | Points, AGI's eight directions, key codes and code page 437 |
//! | [`profile`], [`opcodes`] | How Sierra's versions differ; the commands of the logic language |
//! | [`resource`] | The formats: logics, pictures, views, sounds, words and items |
//! | [`game`] | Finds a game's files, and the resources in them |
//! | [`interpreter`] | The machine |
//! | [`walker`], [`tap`], [`mixer`], [`diary`], [`decompiler`] | Help for a host, which is in no snapshot |
//! | [`console`] | AGI's verbs in the command language |
//!
//! # AGI's words
//!
//! | Word | Means |
//! |---|---|
//! | Logic | A script, in bytecode. Logic 0 runs in every cycle, and calls the room's logic |
//! | Picture | A room's background, 160 by 168 pixels, each with a colour and a priority |
//! | Priority | Depth, from 4 at the back to 15 in front. Values below 4 are control colours, such as walls |
//! | View | A set of animations. Each is a *loop*, and each of a loop's frames is a *cel* |
//! | Object | A figure on the screen, which shows a view. Object 0 is *ego*, the player's |
//! | Item | Something that the player can carry |
//! | Controller | A number that a key or a menu item sends to the logics |
//! | `v10`, `f5` | Variable 10 and flag 5. There are 256 of each |
//!
//! # Sources
//!
//! A chapter in quotes, such as "Object Behavior", is one of
//! [agi-re](https://github.com/peterkelly/agi-re), a specification that was made by running and
//! reading Sierra's interpreters. [NAGI](https://github.com/sonneveld/nagi) is a rewrite in C from
//! another disassembly, and [AGILE](https://github.com/lanceewing/agile-gdx) an interpreter in
//! Java.
#![no_std]
#![warn(missing_docs)]

extern crate alloc;

mod bytecode;
mod code_page;
pub mod console;
pub mod decompiler;
pub mod diary;
pub mod direction;
mod font;
pub mod game;
pub mod geometry;
pub mod interpreter;
pub mod keys;
pub mod mixer;
pub mod opcodes;
pub mod profile;
mod reserved;
pub mod resource;
pub mod tap;
pub mod text;
pub mod walker;

pub use game::Game;
pub use interpreter::{Agi, Input};
