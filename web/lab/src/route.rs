//! One assignment: its route, and that route's errands as the map shows them.

use crate::{Lab, country::Position};
use afterglow_speedrun::routes::{self, Problem, Stop};
use serde::{Deserialize, Serialize};
use std::mem;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A line on the map has a corner at every so many of the child's paces.
pub(crate) const STRIDE: usize = 6;
/// About a second's search, for one assignment.
const USUAL_LIMIT: usize = 150_000;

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

/// One step of a route, as a table shows it.
#[derive(Serialize, Tsify)]
pub struct Leg {
    step: Step,
    /// Where the step is done.
    room: u8,
    /// From the route's start to the end of this step, by the survey's times.
    predicted: i64,
}

/// The steps from one delivery to the next. A route has an errand for each item.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Errand {
    /// The item that is taken home.
    item: u8,
    /// The index of the step that it begins with.
    first_step: usize,
    /// The items that are picked up on the way to it, and swapped.
    swapped: Vec<u8>,
    /// Where the item is picked up.
    from: Position,
    /// The walk to there.
    fetching: Vec<Position>,
    /// The walk from there to its owner.
    carrying: Vec<Position>,
}

/// A route, as the map shows it.
#[derive(Serialize, Tsify)]
pub struct Drawing {
    /// Where each item starts.
    starts: Vec<Position>,
    legs: Vec<Leg>,
    errands: Vec<Errand>,
}

#[wasm_bindgen]
impl Lab {
    /// An assignment's best route, or the best that is found in `limit` states.
    pub fn solve(&self, rooms: &[u8], limit: Option<usize>) -> Result<Ts<Route>, JsError> {
        let limit = limit.unwrap_or(USUAL_LIMIT);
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
        let stops = routes::follow(&problem, &steps)
            .ok_or_else(|| JsError::new("that route breaks the game's rules"))?;
        let legs = steps.iter().zip(&stops).map(|(&step, stop)| Leg {
            step: step.into(),
            room: self.survey.position(stop.place).room,
            predicted: stop.spent,
        });
        let starts = problem.items.iter().map(|item| self.position(item.at));
        let drawing = Drawing {
            starts: starts.collect(),
            legs: legs.collect(),
            errands: self.errands(&problem, &steps, &stops),
        };
        Ok(drawing.into_ts()?)
    }
}

impl Lab {
    fn errands(&self, problem: &Problem, steps: &[routes::Step], stops: &[Stop]) -> Vec<Errand> {
        let mut errands = Vec::new();
        let mut taken = Vec::new();
        let mut fetching = Vec::new();
        let mut place = problem.start;
        for (index, (&step, stop)) in steps.iter().zip(stops).enumerate() {
            let walk = self.corners(place, stop.place);
            match step {
                routes::Step::Get(item) | routes::Step::Swap(item) => {
                    taken.push(item);
                    fetching.extend(walk);
                }
                routes::Step::Deliver(item) => {
                    let first_step = index - taken.len();
                    taken.pop();
                    errands.push(Errand {
                        item,
                        first_step,
                        swapped: mem::take(&mut taken),
                        from: self.position(place),
                        fetching: mem::take(&mut fetching),
                        carrying: walk,
                    });
                }
            }
            place = stop.place;
        }
        errands
    }

    /// Enough of the walk between two places to draw it, with both its ends in every room.
    fn corners(&self, from: usize, to: usize) -> Vec<Position> {
        let walk = self.survey.walk(from, to);
        walk.chunk_by(|one, next| one.room == next.room)
            .flat_map(|in_room| in_room.iter().step_by(STRIDE).chain(in_room.last()))
            .map(|&corner| corner.into())
            .collect()
    }
}
