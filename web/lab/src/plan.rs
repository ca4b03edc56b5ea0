//! One assignment: its route, the autopilot's run of it, and the annealer's attempt.

use crate::{Answer, Lab, answer};
use afterglow_speedrun::{
    autopilot,
    routes::{Annealer, Cost, Problem, Route, Step, follow, solve},
    seeds::{Scatterer, on_the_clock, times_of},
    survey::chart::Position,
};
use serde::Serialize;
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

/// A line on the map has a corner at every so many steps.
const STRIDE: usize = 6;

#[derive(Serialize)]
struct Drawing {
    starts: Vec<Position>,
    /// For each step, the predicted time so far and the walk to it.
    legs: Vec<(Cost, Vec<Position>)>,
}

#[derive(Serialize)]
struct Flight {
    /// The machine's own time at the first step, from which the others count. All are milliseconds.
    began: Cost,
    splits: Vec<Cost>,
    track: Vec<(Cost, Position)>,
    recording: Vec<u8>,
}

#[derive(Serialize)]
struct Cooling {
    temperature: f64,
    cost: Cost,
    best: Cost,
    /// Of its best route so far.
    stops: Vec<Position>,
}

fn stops(problem: &Problem, steps: &[Step]) -> Result<Vec<(usize, Cost)>, JsError> {
    follow(problem, steps).ok_or_else(|| JsError::new("that route breaks the game's rules"))
}

#[wasm_bindgen]
impl Lab {
    pub fn times(&self, seed: u16) -> Vec<String> {
        times_of(seed).map(on_the_clock).collect()
    }

    /// Where each item starts, unless the seed re-seeds.
    pub fn scatter(&self, seed: u16) -> Answer {
        answer(self.with_game(|game| Scatterer::new(game)?.rooms(seed))?)
    }

    pub fn solve(&self, rooms: &[u8], limit: usize) -> Answer {
        answer(solve(&self.survey.problem(rooms)?, limit)?)
    }

    pub fn draw(&self, rooms: &[u8], steps: JsValue) -> Answer {
        let problem = self.survey.problem(rooms)?;
        let mut last = problem.start;
        let leg = |(place, cost)| {
            let walk = self.survey.walk(std::mem::replace(&mut last, place), place);
            let corners = walk
                .chunk_by(|one, next| one.0 == next.0)
                .flat_map(|in_room| {
                    in_room
                        .iter()
                        .step_by(STRIDE)
                        .chain(in_room.last())
                        .copied()
                });
            (cost, corners.collect())
        };
        let legs = stops(&problem, &from_value::<Vec<_>>(steps)?)?
            .into_iter()
            .map(leg)
            .collect();
        let starts = problem
            .items
            .iter()
            .map(|item| self.survey.position(item.at))
            .collect();
        answer(Drawing { starts, legs })
    }

    pub fn fly(&self, seed: u16, route: JsValue) -> Answer {
        let route: Route = from_value(route)?;
        let run = self.with_game(|game| autopilot::fly(game, &self.survey, seed, &route))?;
        let began = (run.began / 1000) as Cost + self.survey.opening;
        let track = run.track.iter().step_by(STRIDE);
        answer(Flight {
            began,
            splits: run
                .splits
                .iter()
                .map(|split| split - self.survey.opening)
                .collect(),
            track: track
                .map(|(time, at)| ((time / 1000) as Cost - began, *at))
                .collect(),
            recording: run.recording,
        })
    }

    pub fn heat(&mut self, rooms: &[u8], trials: u32, seed: u32) -> Result<(), JsError> {
        let problem = self.survey.problem(rooms)?;
        let annealer = Annealer::new(&problem, trials.into(), seed.into())?;
        self.annealing = Some((problem, annealer));
        Ok(())
    }

    pub fn cool(&mut self, trials: u32) -> Answer {
        let (problem, annealer) = self
            .annealing
            .as_mut()
            .ok_or_else(|| JsError::new("heat the annealer first"))?;
        annealer.cool(trials.into());
        let places = stops(problem, &annealer.best().steps)?
            .into_iter()
            .map(|(place, _)| place);
        answer(Cooling {
            temperature: annealer.temperature,
            cost: annealer.cost,
            best: annealer.best_cost(),
            stops: [problem.start]
                .into_iter()
                .chain(places)
                .map(|place| self.survey.position(place))
                .collect(),
        })
    }
}
