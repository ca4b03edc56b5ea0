//! One assignment: its route, that route's line on the map, and the autopilot's run of it.

use crate::{Lab, country::Position};
use afterglow_machine::Micros;
use afterglow_speedrun::{
    autopilot,
    routes::{self, Cost, Problem, Stop},
};
use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A line on the map has a corner at every so many of the child's paces.
const STRIDE: usize = 6;

/// One thing that the child does. Items are counted from 0.
#[derive(Clone, Copy, Serialize, Deserialize, Tsify)]
#[serde(tag = "do", rename_all = "lowercase")]
pub enum Step {
    /// Picks an item up, with empty hands.
    Get { item: u8 },
    /// Picks an item up, and leaves in its place the one that was held.
    Swap { item: u8 },
    /// Gives an item to its owner.
    Deliver { item: u8 },
}

impl From<routes::Step> for Step {
    fn from(step: routes::Step) -> Self {
        match step {
            routes::Step::Get(item) => Self::Get { item },
            routes::Step::Swap(item) => Self::Swap { item },
            routes::Step::Deliver(item) => Self::Deliver { item },
        }
    }
}

impl From<Step> for routes::Step {
    fn from(step: Step) -> Self {
        match step {
            Step::Get { item } => Self::Get(item),
            Step::Swap { item } => Self::Swap(item),
            Step::Deliver { item } => Self::Deliver(item),
        }
    }
}

/// A way to take every item home.
#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Route {
    cost: i64,
    /// It is proven that no route costs less.
    is_optimal: bool,
    /// No route costs less than this.
    lower_bound: i64,
    steps: Vec<Step>,
}

impl From<&routes::Route> for Route {
    fn from(route: &routes::Route) -> Self {
        Self {
            cost: route.cost,
            is_optimal: route.optimal,
            lower_bound: route.lower_bound,
            steps: route.steps.iter().copied().map(Step::from).collect(),
        }
    }
}

impl From<Route> for routes::Route {
    fn from(route: Route) -> Self {
        Self {
            cost: route.cost,
            optimal: route.is_optimal,
            lower_bound: route.lower_bound,
            steps: route.steps.into_iter().map(routes::Step::from).collect(),
        }
    }
}

/// One step of a route, with the walk that leads to it.
#[derive(Serialize, Tsify)]
pub struct Leg {
    step: Step,
    /// From the route's start to the end of this step, by the survey's times.
    predicted: i64,
    walk: Vec<Position>,
}

/// A route, as the map shows it.
#[derive(Serialize, Tsify)]
pub struct Drawing {
    /// Where each item starts.
    starts: Vec<Position>,
    legs: Vec<Leg>,
}

/// Where the autopilot was at one time.
#[derive(Serialize, Tsify)]
pub struct TrackPoint {
    time: i64,
    at: Position,
}

/// The autopilot's run of a route.
#[derive(Serialize, Tsify)]
pub struct Flight {
    /// The machine's own time at the child's first pace. The other times count from it.
    began: i64,
    /// When each step was done.
    splits: Vec<i64>,
    track: Vec<TrackPoint>,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint8Array")]
    recording: Uint8Array,
}

pub(crate) fn stops(problem: &Problem, steps: &[routes::Step]) -> Result<Vec<Stop>, JsError> {
    routes::follow(problem, steps).ok_or_else(|| JsError::new("that route breaks the game's rules"))
}

fn milliseconds(time: Micros) -> Cost {
    (time / 1000) as Cost
}

#[wasm_bindgen]
impl Lab {
    /// An assignment's best route, or the best that is found in `limit` states.
    pub fn solve(&self, rooms: &[u8], limit: usize) -> Result<Ts<Route>, JsError> {
        let route = routes::solve(&self.survey.problem(rooms)?, limit)?;
        Ok(Route::from(&route).into_ts()?)
    }

    /// Prices some steps for an assignment, and finds the walks between them.
    pub fn draw(&self, rooms: &[u8], steps: Vec<Ts<Step>>) -> Result<Ts<Drawing>, JsError> {
        let problem = self.survey.problem(rooms)?;
        let steps = steps
            .iter()
            .map(|step| step.to_rust().map(routes::Step::from))
            .collect::<Result<Vec<_>, _>>()?;
        let mut legs = Vec::new();
        let mut from = problem.start;
        for (&step, stop) in steps.iter().zip(stops(&problem, &steps)?) {
            legs.push(Leg {
                step: step.into(),
                predicted: stop.spent,
                walk: self.corners(from, stop.place),
            });
            from = stop.place;
        }
        let starts = problem.items.iter().map(|item| self.position(item.at));
        let drawing = Drawing {
            starts: starts.collect(),
            legs,
        };
        Ok(drawing.into_ts()?)
    }

    /// Has the autopilot play a route in the real game. It must be a route for that seed.
    pub fn fly(&self, seed: u16, route: Ts<Route>) -> Result<Ts<Flight>, JsError> {
        let route = routes::Route::from(route.to_rust()?);
        let run = self.with_game(|game| autopilot::play(game, &self.survey, seed, &route))?;
        let opening = self.survey.opening;
        let began = milliseconds(run.began) + opening;
        let track = run.track.iter().step_by(STRIDE).map(|point| TrackPoint {
            time: milliseconds(point.time) - began,
            at: point.position.into(),
        });
        let flight = Flight {
            began,
            splits: run.splits.iter().map(|split| split - opening).collect(),
            track: track.collect(),
            recording: Uint8Array::from(run.recording.as_slice()),
        };
        Ok(flight.into_ts()?)
    }
}

impl Lab {
    /// Enough of the walk between two places to draw it, with both its ends in every room.
    fn corners(&self, from: usize, to: usize) -> Vec<Position> {
        let walk = self.survey.walk(from, to);
        walk.chunk_by(|one, next| one.room == next.room)
            .flat_map(|in_room| in_room.iter().step_by(STRIDE).chain(in_room.last()))
            .map(|&corner| corner.into())
            .collect()
    }
}
