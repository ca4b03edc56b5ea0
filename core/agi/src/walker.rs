//! Walks ego to a place that was tapped, or in a direction that is held, by pressing direction
//! keys.
//!
//! A host calls [`Walker::go_to`] or [`Walker::hold`], and then after every cycle applies the input
//! that [`Walker::steer`] gives. The game gets nothing that a player at the keyboard could not have
//! given it.

use crate::{
    direction::{self, EAST, NORTH, SOUTH, STOPPED, WEST},
    geometry::{LAST_COLUMN, LAST_ROW, PICTURE_HEIGHT, PICTURE_WIDTH, Point, Rect},
    interpreter::{Agi, Footing, Input},
    keys,
    reserved::var,
};
use alloc::{collections::BinaryHeap, vec, vec::Vec};
use core::cmp::Reverse;

/// A tap this near a side of the picture means to leave by it.
const EDGE_WIDTH: i16 = 6;
/// After so many cycles in which ego has not moved, the walk is given up.
const MAX_IDLE_CYCLES: u8 = 12;

const STRAIGHT_COST: u32 = 2;
/// Diagonals are no slower, but a walk that takes them needlessly zigzags.
const DIAGONAL_COST: u32 = 3;
/// Signal lines and water set things off, so each pixel of them costs this much more.
const TRIGGER_COST: u32 = 12;
const UNREACHABLE: u32 = u32::MAX;

/// Presses direction keys on the player's behalf.
#[derive(Default)]
pub struct Walker {
    aim: Option<Aim>,
    /// The cycle in which it was last asked. It presses at most one key in each.
    last_cycle: Option<u64>,
}

enum Aim {
    Place(Route),
    Direction(u8),
}

impl Walker {
    /// Sets out for a pixel of the picture, or for as near to it as ego can get.
    pub fn go_to(&mut self, agi: &Agi, place: Point) {
        let target = Point::new(place.x.clamp(0, LAST_COLUMN), place.y.clamp(0, LAST_ROW));
        self.aim = Some(Aim::Place(Route::plan(agi, target)));
        self.last_cycle = None;
    }

    /// Keeps ego going that way, across and down, until it is told 0 and 0.
    pub fn hold(&mut self, across: i16, down: i16) {
        self.aim = Some(Aim::Direction(direction::heading(across, down, 1)));
        self.last_cycle = None;
    }

    /// Whether it is on its way to a place.
    pub fn has_goal(&self) -> bool {
        matches!(self.aim, Some(Aim::Place(_)))
    }

    /// The key to press now, if any. It must be asked after every cycle.
    pub fn steer(&mut self, agi: &Agi) -> Option<Input> {
        if agi.has_keys_waiting() || self.last_cycle == Some(agi.cycles()) {
            return None;
        }
        self.last_cycle = Some(agi.cycles());
        if !agi.is_steerable() {
            // A walk is over once the game takes control, and ego must stop when it gives that
            // back.
            if self.has_goal() {
                self.aim = Some(Aim::Direction(STOPPED));
            }
            return None;
        }
        let wanted = match self.aim.as_mut()? {
            Aim::Direction(direction) => *direction,
            Aim::Place(route) if route.room == agi.var(var::ROOM) => route.next_direction(agi),
            Aim::Place(_) => STOPPED,
        };
        if wanted == STOPPED {
            self.aim = None;
        }
        input_to_turn(agi, wanted)
    }
}

fn input_to_turn(agi: &Agi, wanted: u8) -> Option<Input> {
    let present = agi.ego().direction;
    if wanted == present {
        return None;
    }
    let key = match wanted {
        STOPPED if agi.holds_keys() => return Some(Input::Release),
        // Pressing the key of the way that ego is going stops it.
        STOPPED => keys::for_direction(present)?,
        _ => keys::for_direction(wanted)?,
    };
    Some(Input::Keys(vec![key]))
}

/// The way to one place in one room.
struct Route {
    target: Point,
    room: u8,
    /// For each pixel, the cost of the way from there to the goal.
    costs: Vec<u32>,
    /// The direction to go on in from the goal, to leave the room. Otherwise [`STOPPED`].
    exit: u8,
    last_position: Point,
    idle_cycles: u8,
}

/// Where ego's bottom left pixel should end up, and in which direction it should then leave the
/// room.
struct Destination {
    position: Point,
    exit: u8,
}

impl Destination {
    fn for_target(agi: &Agi, target: Point) -> Self {
        let ego = agi.ego();
        let top_row = (i16::from(agi.horizon()) + 1).max(ego.height - 1);
        let mut position = Point::new(target.x - ego.width / 2, target.y);
        let mut exit = STOPPED;
        if target.x < EDGE_WIDTH {
            position.x = 0;
            exit = WEST;
        } else if target.x >= PICTURE_WIDTH - EDGE_WIDTH {
            position.x = PICTURE_WIDTH - ego.width;
            exit = EAST;
        } else if target.y >= PICTURE_HEIGHT - EDGE_WIDTH {
            position.y = LAST_ROW;
            exit = SOUTH;
        } else if target.y <= top_row {
            position.y = top_row;
            exit = NORTH;
        }
        Self { position, exit }
    }

    /// The square of a point's distance from it, as it looks: a pixel is twice as wide as it is
    /// high.
    fn squared_distance(&self, point: Point) -> i32 {
        let across = 2 * i32::from(point.x - self.position.x);
        let down = i32::from(point.y - self.position.y);
        across.pow(2) + down.pow(2)
    }
}

impl Route {
    fn plan(agi: &Agi, target: Point) -> Self {
        let start = agi.ego().position();
        let footings: Vec<_> = Rect::PICTURE
            .points()
            .map(|point| agi.footing(point))
            .collect();
        let destination = Destination::for_target(agi, target);

        let costs_from_start = costs_from(start, &footings);
        let goal = Rect::PICTURE
            .points()
            .filter(|point| cost_at(&costs_from_start, *point) != UNREACHABLE)
            .min_by_key(|point| destination.squared_distance(*point))
            .unwrap_or(start);
        let reaches_edge = match destination.exit {
            WEST | EAST => goal.x == destination.position.x,
            _ => goal.y == destination.position.y,
        };
        Self {
            target,
            room: agi.var(var::ROOM),
            costs: costs_from(goal, &footings),
            exit: if reaches_edge {
                destination.exit
            } else {
                STOPPED
            },
            last_position: start,
            idle_cycles: 0,
        }
    }

    /// [`STOPPED`] when there is no more to do.
    fn next_direction(&mut self, agi: &Agi) -> u8 {
        let ego = agi.ego();
        if ego.position() == self.last_position {
            self.idle_cycles += 1;
        } else {
            self.idle_cycles = 0;
        }
        self.last_position = ego.position();
        if self.idle_cycles > MAX_IDLE_CYCLES {
            return STOPPED;
        }
        // Someone may have stepped into the way.
        if self.idle_cycles == MAX_IDLE_CYCLES / 2 {
            *self = Self {
                idle_cycles: self.idle_cycles,
                ..Self::plan(agi, self.target)
            };
        }
        let cost_here = cost_at(&self.costs, ego.position());
        let cost_after = |direction: u8| cost_at(&self.costs, ego.position_after_step(direction));
        let downhill = direction::ALL.filter(|direction| cost_after(*direction) < cost_here);
        let best = downhill.min_by_key(|direction| {
            let step = step_cost(*direction) * u32::from(ego.step_size);
            let total = cost_after(*direction).saturating_add(step);
            // Of equally good ways, the one that needs no key is best.
            let is_a_turn = *direction != ego.direction;
            (total, is_a_turn)
        });
        best.unwrap_or(self.exit)
    }
}

fn step_cost(direction: u8) -> u32 {
    match direction {
        NORTH | EAST | SOUTH | WEST => STRAIGHT_COST,
        _ => DIAGONAL_COST,
    }
}

fn cost_at(costs: &[u32], point: Point) -> u32 {
    point
        .picture_index()
        .map_or(UNREACHABLE, |index| costs[index])
}

/// The cost of reaching each pixel from `start`, by Dijkstra's algorithm.
fn costs_from(start: Point, footings: &[Footing]) -> Vec<u32> {
    let mut costs = vec![UNREACHABLE; footings.len()];
    let mut frontier = BinaryHeap::from([Reverse((0, start))]);
    while let Some(Reverse((cost_so_far, point))) = frontier.pop() {
        for direction in direction::ALL {
            let next = point + direction::offset(direction);
            let Some(index) = next.picture_index() else {
                continue;
            };
            let extra_cost = match footings[index] {
                Footing::Blocked => continue,
                Footing::Trigger => TRIGGER_COST,
                Footing::Clear => 0,
            };
            let cost = cost_so_far + step_cost(direction) + extra_cost;
            if cost < costs[index] {
                costs[index] = cost;
                frontier.push(Reverse((cost, next)));
            }
        }
    }
    if let Some(index) = start.picture_index() {
        costs[index] = 0;
    }
    costs
}
