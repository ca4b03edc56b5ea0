//! The interpreter, as a machine that can be stopped and saved at any instant.
//!
//! # Driving it
//!
//! [`Agi`] is a `Machine`. A host gives it [`Input`]s and lets time pass. In between, it reads the
//! display, and takes what has come out from [`Agi::output`].
//!
//! ```no_run
//! use afterglow_agi::{Agi, Input, game::find, keys};
//! use afterglow_machine::{Machine, Media, Refusal, SECOND};
//!
//! fn display_after_a_second(zip: &[u8]) -> Result<Vec<u8>, Refusal> {
//!     let mut media = Media::new([]);
//!     let game = media.bring(find::from_archive(zip)?);
//!     let mut agi = Agi::default();
//!     agi.apply(&Input::Insert(game), &media)?;
//!     agi.apply(&Input::Keys(vec![keys::ENTER]), &media)?;
//!     // `run` also returns at the end of each of the game's cycles.
//!     while agi.now() < SECOND {
//!         agi.run(SECOND);
//!     }
//!     Ok(agi.display().to_vec())
//! }
//! ```
//!
//! # How it works
//!
//! Each cycle takes the keys, runs logic 0, and then moves and draws the objects. The original
//! waits for the player inside commands such as `print`. Here such a command only opens a
//! `Dialogue`, and the logics that were running stay on an explicit stack until it has ended.
//!
//! `state` has the machine's parts as plain data, and `agi` puts them together. Most of the other
//! modules add the methods for one job to [`Agi`]. Begin with `cycle`.
//!
//! | Job | Modules |
//! |---|---|
//! | The host's side | `io`, `machine`, `inspect`, `planes`, `touch`, `stored` |
//! | Time, and the game as a whole | `cycle`, `rooms`, `loading`, `saves`, `patches` |
//! | Running logics | `logic`, `code`, `conditions`, `actions`, `object_actions`, `text_actions` |
//! | Objects | `motion`, `placement`, `animation` |
//! | Graphics | `pictures`, `sprites`, `canvas` |
//! | Text and keys | `screen`, `windows`, `messages`, `keyboard`, `dialogues`, `inventory`, `menus` |
//! | Sound | `sound`, `loudness` |

mod actions;
mod agi;
mod animation;
mod canvas;
mod code;
mod conditions;
mod cycle;
mod dialogues;
mod inspect;
mod inventory;
mod io;
mod keyboard;
mod loading;
mod logic;
mod loudness;
mod machine;
mod menus;
mod messages;
mod motion;
mod object_actions;
mod patches;
mod pictures;
mod placement;
mod planes;
mod rooms;
mod saves;
mod screen;
mod sound;
mod sprites;
mod state;
mod stored;
mod text_actions;
mod touch;
mod windows;

pub use agi::Agi;
pub use inspect::{Footing, State};
pub use io::{Button, Input, Output, Signal, TimedSignal};
pub use planes::Plane;
pub use saves::SLOTS;
pub(crate) use state::deeds::{Deed, Deeds, Plan, TimedDeed};
pub use state::{
    deeds::Subject,
    display::{DISPLAY_HEIGHT, DISPLAY_WIDTH},
    drive::{SPIN_UP, TimeCategory},
    object::Object,
    random::{Choices, Draw, MULTIPLIER, Random, seed_at, time_of_tick},
};
