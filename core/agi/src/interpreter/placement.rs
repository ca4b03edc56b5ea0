//! How objects step, and what stops them: "Object Behavior", under "Placement search", "Cycle
//! ordering and cadence" and "Movement proposal and screen boundaries".

use super::{
    agi::Agi,
    state::{
        object::{EGO, Motion},
        progress::effort,
    },
};
use crate::{
    direction::{self, EAST, NORTH, SOUTH, WEST},
    geometry::{LAST_ROW, PICTURE_WIDTH, Point},
    reserved::{edge, flag, var},
};
use core::iter;

/// The original's search for a free place has no end. Ours gives up when the spiral's sides are
/// this long, by which time it has covered the screen.
const LONGEST_SIDE: usize = 340;

/// A point, and then those around it in a spiral: left 1, down 1, right 2, up 2, left 3...
pub(super) fn spiral(start: Point) -> impl Iterator<Item = Point> {
    let steps = (0..2 * LONGEST_SIDE).flat_map(|side| {
        let direction = [WEST, SOUTH, EAST, NORTH][side % 4];
        iter::repeat_n(direction::offset(direction), side / 2 + 1)
    });
    let mut point = start;
    let around = steps.map(move |step| {
        point = point + step;
        point
    });
    iter::once(start).chain(around)
}

impl Agi {
    /// Moves an object to the nearest place where it can stand, if there is one.
    pub(super) fn place(&mut self, number: u8) {
        let horizon = i16::from(self.world.horizon);
        let object = self.world.object(number);
        if !object.ignores_horizon {
            object.y = object.y.max(horizon + 1);
        }
        let start = object.position();
        for (tries, position) in (1..).zip(spiral(start)) {
            if tries % effort::PLACES_TRIED == 0 {
                self.timing.effort += 1;
            }
            let object = &self.world.objects[usize::from(number)];
            if self.world.is_in_bounds(object, position) && self.try_to_stand(number, position) {
                return;
            }
        }
    }

    /// Puts an object there, if it can stand there. Even a try that fails on the ground changes its
    /// priority, and for ego the flags for water and signal lines.
    fn try_to_stand(&mut self, number: u8, position: Point) -> bool {
        let world = &mut self.world;
        let object = &world.objects[usize::from(number)];
        if world.collides(number, position, object.previous.y) {
            return false;
        }
        let ground = world.ground(object, position);
        if !object.has_fixed_priority {
            world.object(number).priority = world.priority_at(position.y);
        }
        if number == EGO {
            world.flags[flag::ON_WATER] = ground.is_water;
            world.flags[flag::ON_SIGNAL] = ground.has_signal;
        }
        if ground.allows_object {
            world.object(number).set_position(position);
        }
        ground.allows_object
    }

    pub(super) fn step_objects(&mut self) {
        self.world.vars[var::EGO_EDGE] = 0;
        self.world.vars[var::EDGE_OBJECT] = 0;
        self.world.vars[var::OBJECT_EDGE] = 0;
        for number in self.world.active_objects() {
            let object = self.world.object(number);
            if object.step_countdown > 1 {
                object.step_countdown -= 1;
            } else {
                object.step_countdown = object.step_time;
                self.step(number);
            }
        }
    }

    fn step(&mut self, number: u8) {
        let horizon = i16::from(self.world.horizon);
        let object = self.world.object(number);
        let mut to = if object.is_repositioned {
            object.position()
        } else {
            object.position_after_step(object.direction)
        };
        object.is_repositioned = false;

        let mut touched_edge = None;
        if to.x < 0 || (to.x == 0 && self.game.profile().reaching_left_edge_counts()) {
            to.x = 0;
            touched_edge = Some(edge::LEFT);
        } else if to.x > PICTURE_WIDTH - object.width {
            to.x = PICTURE_WIDTH - object.width;
            touched_edge = Some(edge::RIGHT);
        }
        if to.y < object.height - 1 {
            to.y = object.height - 1;
            touched_edge = Some(edge::TOP);
        } else if to.y > LAST_ROW {
            to.y = LAST_ROW;
            touched_edge = Some(edge::BOTTOM);
        } else if to.y <= horizon && !object.ignores_horizon {
            to.y = horizon + 1;
            touched_edge = Some(edge::TOP);
        }

        if !self.try_to_stand(number, to) {
            self.place(number);
        } else if let Some(edge) = touched_edge {
            self.touch_edge(number, edge);
        }
    }

    fn touch_edge(&mut self, number: u8, edge: u8) {
        let vars = &mut self.world.vars;
        if number == EGO {
            vars[var::EGO_EDGE] = edge;
        } else {
            vars[var::EDGE_OBJECT] = number;
            vars[var::OBJECT_EDGE] = edge;
        }
        if self.world.object(number).motion == Motion::MoveTo {
            self.arrive(number);
        }
    }
}
