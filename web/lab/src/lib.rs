//! The speedrun lab's wasm module: `core/speedrun`, for a worker.
//!
//! The time of day gives the game a seed, and the seed gives an *assignment*: the room in which
//! each item starts. A *route* is an order in which to take them all home, and a *flight* is the
//! autopilot's run of a route in the real game. `web/parts/lab` asks for each in turn.
//! `tools/prepare-lab.js` asks as the site is built, for the start that the lab opens with.
//!
//! | Module | What it adds to [`Lab`] |
//! |---|---|
//! | `country` | The rooms and items, for the map |
//! | `route` | One assignment's route, and its errands on the map |
//! | `flight` | The autopilot's run of that route |
//! | `annealing` | The annealer's attempt at the same assignment |
//! | `search` | The search of all the seeds, whose times `spread` sorts into a histogram |
//!
//! Times and costs are milliseconds.
#![warn(missing_docs)]

mod annealing;
mod country;
mod flight;
mod route;
mod search;
mod spread;

use afterglow_agi::{console::time_of_day, interpreter::seed_at};
use afterglow_machine::Medium;
use afterglow_speedrun::{
    Game,
    routes::Annealer,
    seeds::{Scatterer, format_time_of_day, times_of},
    survey::Survey,
};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// How many seeds there are.
const SEEDS: u32 = 1 << u16::BITS;

/// The file `tapes/GAME.symbols.json`: each name in the game's source, paired with its number.
#[derive(Deserialize, Tsify)]
pub struct SymbolFile(Vec<(String, u32)>);

/// The solver, for one game.
#[wasm_bindgen]
pub struct Lab {
    medium: Medium,
    symbols: Vec<(String, u32)>,
    survey: Survey,
    annealer: Option<Annealer>,
}

#[wasm_bindgen]
impl Lab {
    /// Opens a game as a machine has it, with the survey of its walking times.
    #[wasm_bindgen(constructor)]
    pub fn new(game: &[u8], survey: &[u8], symbols: Ts<SymbolFile>) -> Result<Self, JsError> {
        console_error_panic_hook::set_once();
        let SymbolFile(symbols) = symbols.to_rust()?;
        Ok(Self {
            medium: Medium::new(game),
            symbols,
            survey: Survey::from_bytes(survey)?,
            annealer: None,
        })
    }

    /// The seed of a game that begins at a time of day, such as `3:40:18.02`.
    #[wasm_bindgen(js_name = seedAt)]
    pub fn seed_at(&self, time: &str) -> Result<u16, JsError> {
        Ok(seed_at(time_of_day(time.trim())?))
    }

    /// Every time of day that gives a seed.
    pub fn times(&self, seed: u16) -> Vec<String> {
        times_of(seed).map(format_time_of_day).collect()
    }

    /// A seed's assignment. There is none if it makes the game read the clock again.
    pub fn scatter(&self, seed: u16) -> Result<Option<Vec<u8>>, JsError> {
        Ok(self.with_game(|game| Scatterer::new(game)?.rooms(seed))?)
    }
}

impl Lab {
    /// A `Game` borrows its symbols, so it cannot be a field beside them.
    fn with_game<T>(&self, work: impl FnOnce(&Game) -> T) -> T {
        let symbols: Vec<_> = self
            .symbols
            .iter()
            .map(|(name, value)| (name.as_str(), *value))
            .collect();
        work(&Game {
            medium: self.medium.clone(),
            symbols: &symbols,
        })
    }
}
