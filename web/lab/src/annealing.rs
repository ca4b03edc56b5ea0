//! The annealer's attempt at one assignment, a few trials at a time so that it can be watched.

use crate::{Lab, country::Position, route::stops};
use afterglow_speedrun::routes::{Annealer, Problem};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// An annealer, and the problem that it is working on.
pub(crate) struct Annealing {
    problem: Problem,
    annealer: Annealer,
}

/// How the annealer stands.
#[derive(Serialize, Tsify)]
pub struct Cooling {
    temperature: f64,
    /// Of the route that it holds now.
    cost: i64,
    /// The cost of its best route so far.
    best: i64,
    /// Where that best route starts, and where each of its steps is done.
    stops: Vec<Position>,
}

#[wasm_bindgen]
impl Lab {
    /// Starts an annealer that will have frozen after `trials`. `seed` is for its own dice.
    pub fn heat(&mut self, rooms: &[u8], trials: u32, seed: u32) -> Result<(), JsError> {
        let problem = self.survey.problem(rooms)?;
        let annealer = Annealer::new(&problem, trials.into(), seed.into())?;
        self.annealing = Some(Annealing { problem, annealer });
        Ok(())
    }

    /// Lets the annealer make some more trials.
    pub fn cool(&mut self, trials: u32) -> Result<Ts<Cooling>, JsError> {
        let Some(Annealing { problem, annealer }) = &mut self.annealing else {
            return Err(JsError::new("heat the annealer first"));
        };
        annealer.cool(trials.into());
        let mut positions = vec![self.survey.position(problem.start).into()];
        for stop in stops(problem, &annealer.best().steps)? {
            positions.push(self.survey.position(stop.place).into());
        }
        let cooling = Cooling {
            temperature: annealer.temperature,
            cost: annealer.cost,
            best: annealer.best_cost(),
            stops: positions,
        };
        Ok(cooling.into_ts()?)
    }
}
