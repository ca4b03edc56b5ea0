//! The interpreter, as a machine that can be stopped and saved at any instant.
//!
//! The original waits for the player inside its commands. Here such a command only opens a
//! `Dialogue`, and the logics that were running stay on an explicit stack until it has ended.

mod actions;
mod animation;
mod conditions;
mod cycle;
mod dialogue;
mod display;
mod drive;
mod glimpse;
mod keyboard;
mod logic;
mod menu;
mod messages;
mod motion;
mod object;
mod object_actions;
mod onlooker;
mod patches;
mod player;
mod random;
mod saves;
mod sprites;
mod stored;
mod text_actions;
mod touch;
mod volume;
mod world;

use crate::{Game, keys::Key};
use afterglow_machine::{Machine, Media, MediumId, Micros, Refusal, format::Error};
use alloc::{
    collections::VecDeque,
    format,
    rc::Rc,
    string::{String, ToString},
    vec::Vec,
};
use serde::{Deserialize, Serialize};

pub use display::{DISPLAY_HEIGHT, DISPLAY_WIDTH};
pub use drive::{Category, SPIN_UP};
pub use object::{Object, heading, offset_of};
pub use onlooker::State;
pub use patches::{Button, MOUSE_VARIABLES};
pub use player::Signal;
pub use random::{DAY, Random, seed_at, time_of_tick};
pub use saves::SLOTS;
pub(crate) use volume::MeaningOfV23;

const MAX_QUEUED_KEYS: usize = 10_000;

/// Stored in recordings: add variants at the end, and change none.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Input {
    /// Starts a game, with no saves.
    Insert(MediumId),
    /// Starts the game again, as if from DOS. Its saves stay.
    Reboot,
    Keys(Vec<Key>),
    /// A direction key has been let go, which matters only after `hold.key`.
    Release,
    /// The time of day, in microseconds since midnight.
    Clock(Micros),
    /// The random generator's state.
    Seed(u16),
    Floppy(bool),
    /// In a game for AGI Mouse, v27 to v29 work the mouse.
    Variable(u8, u8),
    Flag(u8, bool),
    /// Puts a save from an earlier visit in a slot, even another game's. No bytes empty the slot.
    Save(u8, Vec<u8>),
}

/// What has left the machine since the host last looked. It is in no snapshot.
#[derive(Debug, Clone, Default)]
pub struct Output {
    /// The host wants `signals`.
    pub listening: bool,
    pub signals: Vec<(Micros, Signal)>,
    /// New text on the display.
    pub texts: Vec<String>,
    /// The slots that the game has saved to.
    pub saved: Vec<u8>,
    /// The game ran `restart.game`, and it took effect.
    pub restarted: bool,
    /// A save was restored.
    pub restored: bool,
    /// The player chose to restore this slot, whose save is of another game or another build.
    pub foreign_save: Option<u8>,
    pub display_changed: bool,
    /// The host should leave the display as it is for so long, for its text to be read.
    pub reading_time: Micros,
    glimpse: glimpse::Glimpse,
}

#[derive(Clone, Default)]
pub struct Agi {
    medium: Option<MediumId>,
    now: Micros,
    random: Random,
    drive: drive::Drive,
    saves: Vec<Option<Vec<u8>>>,

    world: world::World,
    phase: cycle::Phase,
    pace: cycle::Pace,
    stack: Vec<logic::Frame>,
    dialogue: Option<dialogue::Dialogue>,
    keys: VecDeque<Key>,
    line: keyboard::Line,
    /// Those that fired in this cycle.
    controllers: Vec<u8>,
    menu: menu::MenuBar,
    display: display::Display,
    playing: Option<player::Playing>,
    /// What AGI Mouse will next put in its variables.
    mouse: [u8; 3],

    game: Rc<Game>,
    pub output: Output,
}

impl Agi {
    /// As when the interpreter is run from DOS.
    fn boot(&mut self) {
        self.stop_sound();
        let old = core::mem::take(self);
        *self = Self {
            medium: old.medium,
            now: old.now,
            random: old.random.unseeded(),
            drive: old.drive.afresh(),
            saves: old.saves,
            pace: cycle::Pace::beginning_at(old.now),
            game: old.game,
            output: Output {
                display_changed: true,
                ..old.output
            },
            ..Self::default()
        };
        self.reset_world();
        self.phase = cycle::Phase::Resting;
    }
}

impl Machine for Agi {
    type Input = Input;

    fn power_on(model: &str) -> Option<Self> {
        (model == "agi").then(Self::default)
    }

    fn model(&self) -> &'static str {
        "agi"
    }

    fn now(&self) -> Micros {
        self.now
    }

    fn apply(&mut self, input: &Input, media: &Media) -> Result<(), Refusal> {
        match input {
            Input::Insert(id) => {
                let medium = media
                    .get(*id)
                    .ok_or_else(|| Refusal(Error::MissingMedium(*id).to_string()))?;
                self.game = Game::open(medium)?.into();
                (self.medium, self.saves) = (Some(*id), Vec::new());
                self.boot();
            }
            Input::Reboot if self.medium.is_none() => {
                return Err(Refusal("there is no game yet: load one".into()));
            }
            Input::Reboot => self.boot(),
            Input::Keys(keys) if self.keys.len() + keys.len() > MAX_QUEUED_KEYS => {
                return Err(Refusal(
                    "at most 10,000 keys can wait: let time pass first".into(),
                ));
            }
            Input::Keys(keys) => self.keys.extend(keys),
            Input::Release if self.world.holds_keys => self.keys.push_back(keyboard::RELEASE),
            Input::Release => {}
            Input::Clock(time) => self.random.set_clock(*time, self.now),
            Input::Seed(state) => self.random.state = *state,
            Input::Floppy(is_fitted) => self.drive.is_fitted = *is_fitted,
            Input::Variable(number, value) => self.deposit(*number, *value),
            Input::Flag(number, value) => self.world.flags[*number] = *value,
            Input::Save(slot, _) if *slot >= SLOTS => {
                return Err(Refusal(format!("there are only {SLOTS} slots for saves")));
            }
            Input::Save(slot, bytes) => self.put_save(*slot, bytes)?,
        }
        Ok(())
    }

    fn is_fresh_start(input: &Input) -> bool {
        matches!(input, Input::Insert(_) | Input::Reboot | Input::Save(..))
    }

    fn medium_of(input: &Input) -> Option<MediumId> {
        match input {
            Input::Insert(id) => Some(*id),
            _ => None,
        }
    }

    /// It also returns at the end of each cycle.
    fn run(&mut self, until: Micros) {
        self.run_until(until);
    }

    fn snapshot(&self) -> Vec<u8> {
        stored::write_snapshot(self)
    }

    fn restore(snapshot: &[u8], media: &Media) -> Result<Self, Error> {
        stored::read_snapshot(snapshot, media)
    }
}
