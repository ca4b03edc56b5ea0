//! MENACE, Donald Michie's Matchbox Educable Noughts And Crosses Engine.
//!
//! There is a matchbox for each position of the game, and the colours of the beads in it stand for the
//! empty squares. To move, the operator finds the box and shakes out one bead. After the game, each box
//! that was opened gains beads of that colour or loses one, and so the boxes learn.
//!
//! [`Menace`] is a [`Machine`](afterglow_machine::Machine): a host gives it [`Input`]s and lets time
//! pass, and reads the board and the beads in order to show them. [`console`] has its verbs.
//!
//! ```
//! use afterglow_machine::{Machine, Media, SECOND};
//! use afterglow_menace::{Input, Menace, rules::Opponent};
//!
//! let mut menace = Menace::power_on("menace").unwrap();
//! let media = Media::default();
//! menace.apply(&Input::Opponent(Opponent::Random), &media).unwrap();
//! menace.apply(&Input::Play(10), &media).unwrap();
//! menace.run(600 * SECOND);
//! assert_eq!(menace.results().len(), 10);
//! ```
//!
//! Only [`Input`] and the snapshot in `stored/` are stored formats. Where another type has `Serialize`,
//! it is for the page to see. `docs/menace.md` is the manual.
//!
//! # Sources
//!
//! Each rule names one of these, or says that it is ours.
//!
//! - *Michie*: D. Michie, "Experiments on the mechanization of game-learning, Part I", The Computer
//!   Journal 6(3), 1963. We read a transcription, without its figures.
//! - *Scroggs*: Matthew Scroggs' program `menace.js`, in the repository `mscroggs/MENACE`.
#![no_std]
#![warn(missing_docs)]

extern crate alloc;

pub mod board;
pub mod chronicle;
pub mod console;
mod game;
mod input;
mod ledger;
mod machine;
mod numbers;
pub mod odds;
mod play;
mod random;
pub mod rules;
mod state;
mod stored;
pub mod wall;

pub use game::{Draw, Game, OpenBox, Stage};
pub use input::Input;
pub use numbers::RECENT_GAMES;
pub use state::{EASY_PACE, MAX_BEADS, MAX_GAMES, Menace};
