//! The speedrun's solver, for a worker. `web/ts/lab/types.ts` describes what it gives.

mod pictures;
mod plan;
mod search;

use afterglow_agi::{game::find, interpreter::seed_at};
use afterglow_console::agi::time_of_day;
use afterglow_machine::Medium;
use afterglow_speedrun::{Game, routes::Annealer, routes::Problem, survey::Survey};
use serde::Serialize;
use wasm_bindgen::prelude::*;

type Answer = Result<JsValue, JsError>;

fn answer(value: impl Serialize) -> Answer {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

#[wasm_bindgen]
pub struct Lab {
    medium: Medium,
    symbols: Vec<(String, u32)>,
    survey: Survey,
    annealing: Option<(Problem, Annealer)>,
}

#[wasm_bindgen]
impl Lab {
    /// `symbols` holds pairs of a name and a number.
    #[wasm_bindgen(constructor)]
    pub fn new(zip: &[u8], survey: &[u8], symbols: JsValue) -> Result<Self, JsError> {
        console_error_panic_hook::set_once();
        Ok(Self {
            medium: find::from_archive(zip)?,
            symbols: serde_wasm_bindgen::from_value(symbols)?,
            survey: Survey::from_bytes(survey)?,
            annealing: None,
        })
    }

    #[wasm_bindgen(js_name = seedAt)]
    pub fn seed_at(&self, time: &str) -> Result<u16, JsError> {
        Ok(seed_at(time_of_day(time.trim())?))
    }

    fn with_game<T>(&self, work: impl FnOnce(&Game) -> T) -> T {
        let symbols: Vec<_> = self
            .symbols
            .iter()
            .map(|(name, value)| (&**name, *value))
            .collect();
        work(&Game {
            medium: self.medium.clone(),
            symbols: &symbols,
        })
    }
}
