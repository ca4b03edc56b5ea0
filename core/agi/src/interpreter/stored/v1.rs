//! Version 1 of the snapshot and of the saved game. `docs/formats.md` describes the fields.
//!
//! It is released: change no field, type, variant or order here. Add a version instead.

use afterglow_machine::{MediumId, format::FirstVersion};
use alloc::{string::String, vec::Vec};
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Snapshot {
    pub medium: Option<MediumId>,
    pub now: u64,
    pub random: Random,
    pub drive: Drive,
    pub saves: Vec<Option<Vec<u8>>>,
    pub world: World,
    pub phase: Phase,
    pub pace: Pace,
    pub stack: Vec<Frame>,
    pub dialogue: Option<Dialogue>,
    pub keys: Vec<u16>,
    pub line: Line,
    pub controllers: Vec<u8>,
    pub menu: MenuBar,
    pub display: Display,
    pub playing: Option<Playing>,
}

impl FirstVersion for Snapshot {}

/// Every later version must also begin with the name and then the game, so that a host can list a
/// save that it cannot open.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Save {
    pub name: Vec<u8>,
    pub game: Option<MediumId>,
    pub world: World,
}

impl FirstVersion for Save {}

/// A screen, as pairs of a length and a value.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Runs(pub Vec<u8>);

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct World {
    pub vars: Vec<u8>,
    pub flags: Vec<bool>,
    pub strings: Vec<Vec<u8>>,
    pub item_rooms: Vec<u8>,
    pub objects: Vec<Object>,
    pub loaded: Vec<u8>,
    pub scan_starts: Vec<u16>,
    pub picture: Runs,
    pub pictures_drawn: Vec<u8>,
    pub horizon: u8,
    pub priority_base: Option<u8>,
    pub block: Option<[u8; 4]>,
    pub player_has_control: bool,
    pub bindings: Vec<(u16, u8)>,
    pub holds_keys: bool,
    pub forbids_menu: bool,
    pub accepts_input: bool,
    pub shows_status: bool,
    pub picture_row: u8,
    pub input_row: u8,
    pub status_row: u8,
    pub cursor: Option<u8>,
    pub text_colours: (u8, u8),
    pub simple_name: Option<Vec<u8>>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Object {
    pub x: i16,
    pub y: i16,
    pub previous: (i16, i16),
    pub width: i16,
    pub height: i16,
    pub view: u8,
    pub loop_number: u8,
    pub cel: u8,
    pub loops: u8,
    pub cels: u8,
    pub priority: u8,
    pub direction: u8,
    pub step_size: u8,
    pub step_time: u8,
    pub step_countdown: u8,
    pub cycle_time: u8,
    pub cycle_countdown: u8,
    pub motion: Motion,
    pub cycle: Cycle,
    pub shared: [u8; 4],
    pub terrain: Option<Terrain>,
    pub is_animated: bool,
    pub is_drawn: bool,
    pub is_updating: bool,
    pub is_cycling: bool,
    pub has_fixed_loop: bool,
    pub has_fixed_priority: bool,
    pub ignores_horizon: bool,
    pub ignores_blocks: bool,
    pub ignores_objects: bool,
    pub is_repositioned: bool,
    pub is_stuck: bool,
    pub skips_one_cel: bool,
    pub sprite: Option<Sprite>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) enum Motion {
    Normal,
    Wander,
    FollowEgo,
    MoveTo,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) enum Cycle {
    Normal,
    ToEnd,
    ToStart,
    Reverse,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) enum Terrain {
    Water,
    Land,
    Neither,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Sprite {
    pub view: u8,
    pub loop_number: u8,
    pub cel: u8,
    pub x: i16,
    pub y: i16,
    pub priority: u8,
    pub order: i16,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Random {
    pub state: u16,
    pub clock: u64,
    pub seedings: u32,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Drive {
    pub is_fitted: bool,
    pub motor_until: u64,
    pub data_until: u64,
    pub drawing_until: u64,
    pub hot_until: u64,
    pub spent: [u64; 5],
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) enum Phase {
    Ended,
    Resting,
    Polling,
    Logic,
    Faulted(String),
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Pace {
    pub cycles: u64,
    pub booted_at: u64,
    pub cycle_began: Option<u64>,
    pub next_second: u64,
    pub asleep_until: u64,
    pub effort: u32,
    pub naps: u32,
    pub looked_for_key: Option<(u8, u16)>,
    pub noted: (u8, bool),
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Frame {
    pub logic: u8,
    pub began: u16,
    pub next: u16,
    pub is_passing: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) enum Dialogue {
    Window {
        closes_at: Option<u64>,
        outcome: Outcome,
    },
    Shake {
        until: u64,
    },
    Prompt(Prompt),
    Inventory {
        chosen: u8,
    },
    Menu,
    Slots {
        saves: bool,
        chosen: u8,
    },
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) enum Outcome {
    Nothing,
    Resume,
    Restart,
    Quit,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Prompt {
    pub purpose: Purpose,
    pub text: Vec<u8>,
    pub longest: u8,
    pub place: (u8, u8),
    pub colours: (u8, u8),
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) enum Purpose {
    String(u8),
    Number(u8),
    NameOfSave(u8),
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Line {
    pub typed: Vec<u8>,
    pub last: Vec<u8>,
    pub words: Vec<(Vec<u8>, Option<u16>)>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct MenuBar {
    pub menus: Vec<Menu>,
    pub chosen: u8,
    pub is_submitted: bool,
    pub is_wanted: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Menu {
    pub title: Vec<u8>,
    pub items: Vec<Item>,
    pub chosen: u8,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Item {
    pub text: Vec<u8>,
    pub controller: u8,
    pub is_enabled: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Display {
    pub pixels: Runs,
    pub is_text: bool,
    pub has_picture: bool,
    pub is_overpainted: bool,
    pub covered: Vec<Rect>,
    pub cursor: (u8, u8),
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Rect {
    pub left: i16,
    pub top: i16,
    pub right: i16,
    pub bottom: i16,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Playing {
    pub sound: u8,
    pub flag: u8,
    pub next_tick_at: u64,
    pub voices: [(u16, u16); 4],
}
