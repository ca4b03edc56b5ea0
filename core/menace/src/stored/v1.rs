//! Version 1 of the snapshot, and of what inputs hold. `docs/formats.md` describes the fields.
//!
//! It is released: change no field, type, variant or order here. Add a version instead.

use afterglow_machine::format::FirstVersion;
use alloc::vec::Vec;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Snapshot {
    pub now: u64,
    /// The random generator's state and its increment.
    pub chance: (u64, u64),
    pub rules: Rules,
    pub opponent: Opponent,
    pub pace: u64,
    pub games_left: u32,
    pub game: Game,
    pub is_mixed: bool,
    pub beads: [Vec<[u32; 9]>; 2],
    pub ledger: Vec<u8>,
}

impl FirstVersion for Snapshot {}

#[derive(Serialize, Deserialize)]
pub struct Rules {
    pub beads: [u8; 4],
    pub rewards: [u8; 3],
    pub merges: bool,
    pub refills: bool,
}

#[derive(Serialize, Deserialize)]
pub enum Opponent {
    Person,
    Random,
    Perfect,
    Menace,
}

#[derive(Serialize, Deserialize)]
pub struct Game {
    pub board: [u16; 2],
    pub stage: Stage,
    pub due: u64,
    pub draws: Vec<Draw>,
}

#[derive(Serialize, Deserialize)]
pub enum Stage {
    Ready,
    Shaking,
    Marked,
    Asking,
    Over,
}

#[derive(Serialize, Deserialize)]
pub struct Draw {
    pub position: [u16; 2],
    pub colour: Option<u8>,
}
