//! Walks ego to a place that was tapped, or in a direction that is held, by pressing direction keys.
//!
//! The game gets nothing that a player at the keyboard could not have given it.

use crate::{
    Agi, Input,
    interpreter::{heading, offset_of},
    keys::DIRECTIONS,
    resource::picture::{HEIGHT, WIDTH},
};
use alloc::{collections::BinaryHeap, vec, vec::Vec};
use core::cmp::Reverse;

/// A tap this near a side of the picture means to leave by it.
const EDGE: i16 = 6;
/// Signal lines and water set things off, so a path goes this far round to keep off each pixel of them.
const DETOUR: u32 = 12;
const PATIENCE: u8 = 12;
const FAR: u32 = u32::MAX;

type Place = (i16, i16);

fn index((x, y): Place) -> Option<usize> {
    ((0..WIDTH as i16).contains(&x) && (0..HEIGHT as i16).contains(&y))
        .then(|| y as usize * WIDTH + x as usize)
}

/// The cost of reaching each place from one.
fn flood(from: Place, footing: &[Option<bool>]) -> Vec<u32> {
    let mut costs = vec![FAR; footing.len()];
    let mut frontier = BinaryHeap::from([Reverse((0, from))]);
    while let Some(Reverse((cost, (x, y)))) = frontier.pop() {
        for direction in 1..=8 {
            let (across, down) = offset_of(direction);
            let next = (x + across, y + down);
            let Some((at, is_risky)) = index(next).and_then(|at| Some((at, footing[at]?))) else {
                continue;
            };
            // Diagonals are no slower, but a walk that uses them needlessly looks drunk.
            let cost = cost + 3 - u32::from(direction % 2) + DETOUR * u32::from(is_risky);
            if cost < costs[at] {
                costs[at] = cost;
                frontier.push(Reverse((cost, next)));
            }
        }
    }
    index(from).into_iter().for_each(|at| costs[at] = 0);
    costs
}

struct Journey {
    tapped: Place,
    room: u8,
    costs: Vec<u32>,
    /// The way off the picture from the goal; 0 to stop there.
    exit: u8,
    last_place: Place,
    /// Cycles in which ego has not moved.
    idle: u8,
}

impl Journey {
    fn plan(agi: &Agi, tapped: Place) -> Self {
        let places = || (0..HEIGHT as i16).flat_map(|y| (0..WIDTH as i16).map(move |x| (x, y)));
        let footing: Vec<_> = places().map(|(x, y)| agi.footing(x, y)).collect();
        let (ego, (x, y)) = (agi.ego(), tapped);
        let (right, top) = (
            160 - ego.width,
            (i16::from(agi.horizon()) + 1).max(ego.height - 1),
        );
        let (wanted, exit) = match tapped {
            _ if x < EDGE => ((0, y), 7),
            _ if x >= 160 - EDGE => ((right, y), 3),
            _ if y >= 168 - EDGE => ((x - ego.width / 2, 167), 5),
            _ if y <= top => ((x - ego.width / 2, top), 1),
            _ => ((x - ego.width / 2, y), 0),
        };
        // A pixel is twice as wide as it is high.
        let miss =
            |(x, y): Place| 4 * i32::from(x - wanted.0).pow(2) + i32::from(y - wanted.1).pow(2);
        let reachable = places()
            .zip(flood((ego.x, ego.y), &footing))
            .filter(|(_, cost)| *cost != FAR);
        let goal = reachable
            .map(|(place, _)| place)
            .min_by_key(|place| miss(*place))
            .unwrap_or((ego.x, ego.y));
        let leaves = match exit {
            7 | 3 => goal.0 == wanted.0,
            _ => goal.1 == wanted.1,
        };
        let (costs, exit) = (flood(goal, &footing), if leaves { exit } else { 0 });
        Self {
            tapped,
            room: agi.var(0),
            costs,
            exit,
            last_place: (ego.x, ego.y),
            idle: 0,
        }
    }

    /// 0 when there is no more to do.
    fn direction(&mut self, agi: &Agi) -> u8 {
        let ego = agi.ego();
        let here = (ego.x, ego.y);
        self.idle = if core::mem::replace(&mut self.last_place, here) == here {
            self.idle + 1
        } else {
            0
        };
        if self.idle > PATIENCE {
            return 0;
        }
        // Someone may have stepped into the way.
        if self.idle == PATIENCE / 2 {
            *self = Self {
                idle: self.idle,
                ..Self::plan(agi, self.tapped)
            };
        }
        let cost = |place| index(place).map_or(FAR, |at| self.costs[at]);
        let best = (1..=8).min_by_key(|direction| {
            let length = (3 - u32::from(direction % 2)) * u32::from(ego.step_size);
            let next = cost(agi.step_towards(*direction));
            (
                next >= cost(here),
                next.saturating_add(length),
                *direction != ego.direction,
            )
        });
        best.filter(|direction| cost(agi.step_towards(*direction)) < cost(here))
            .unwrap_or(self.exit)
    }
}

enum Aim {
    Place(Journey),
    Direction(u8),
}

#[derive(Default)]
pub struct Walker {
    aim: Option<Aim>,
    last_cycle: Option<u64>,
}

impl Walker {
    /// To a pixel of the picture, or as near as ego can get.
    pub fn go_to(&mut self, agi: &Agi, x: i16, y: i16) {
        *self = Self {
            aim: Some(Aim::Place(Journey::plan(
                agi,
                (x.clamp(0, 159), y.clamp(0, 167)),
            ))),
            last_cycle: None,
        };
    }

    /// Keeps ego going that way, across and down, until it is told 0 and 0.
    pub fn hold(&mut self, across: i16, down: i16) {
        *self = Self {
            aim: Some(Aim::Direction(heading(across, down, 1))),
            last_cycle: None,
        };
    }

    pub fn has_goal(&self) -> bool {
        matches!(self.aim, Some(Aim::Place(_)))
    }

    /// The key to press now, if any. It must be asked after every cycle.
    pub fn steer(&mut self, agi: &Agi) -> Option<Input> {
        if agi.has_keys_waiting() || self.last_cycle.replace(agi.cycles()) == Some(agi.cycles()) {
            return None;
        }
        let wanted = match self.aim.as_mut()? {
            Aim::Direction(_) if !agi.is_steerable() => return None,
            Aim::Direction(direction) => *direction,
            Aim::Place(journey) if agi.is_steerable() && journey.room == agi.var(0) => {
                journey.direction(agi)
            }
            Aim::Place(_) => 0,
        };
        if wanted == 0 {
            self.aim = (!agi.is_steerable()).then_some(Aim::Direction(0));
        }
        let key = |direction: u8| {
            Some(Input::Keys(vec![
                *DIRECTIONS.get(usize::from(direction).checked_sub(1)?)?,
            ]))
        };
        match (agi.ego().direction, wanted) {
            (present, _) if present == wanted || !agi.is_steerable() => None,
            (_, 0) if agi.holds_keys() => Some(Input::Release),
            (present, 0) => key(present),
            _ => key(wanted),
        }
    }
}
