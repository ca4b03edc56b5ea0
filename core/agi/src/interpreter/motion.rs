//! Where objects head, how they step, and what stops them.

use super::{
    Agi,
    object::{Motion, Object, Terrain, heading, offset_of},
    world::{World, flag, var},
};
use crate::resource::picture::{BARRIER, SIGNAL, WALL, WATER, WIDTH};
use alloc::vec::Vec;

/// The original's search for a free place has no end. This one gives up once it has covered the screen.
const LONGEST_LEG: i16 = 340;

/// What an object's baseline lies on.
#[derive(Default)]
pub struct Ground {
    pub bears: bool,
    pub is_water: bool,
    pub has_signal: bool,
}

impl World {
    pub fn priority_at(&self, y: i16) -> u8 {
        let y = y.clamp(0, 167);
        match self.priority_base.map(i16::from) {
            None => (y / 12 + 1).max(4) as u8,
            Some(base) if y < base => 4,
            Some(base) => ((y - base) * 10 / (168 - base) + 5) as u8,
        }
    }

    pub fn ground(&self, object: &Object, x: i16, y: i16) -> Ground {
        if object.has_fixed_priority && object.priority == 15 {
            return Ground {
                bears: true,
                ..Ground::default()
            };
        }
        let mut ground = Ground {
            is_water: true,
            ..Ground::default()
        };
        let row = &self.picture.0[y.clamp(0, 167) as usize * WIDTH..][..WIDTH];
        for pixel in row
            .iter()
            .skip(x.max(0) as usize)
            .take(object.width.max(0) as usize)
        {
            ground.is_water &= pixel >> 4 == WATER;
            ground.has_signal |= pixel >> 4 == SIGNAL;
            if pixel >> 4 == WALL || pixel >> 4 == BARRIER && !object.ignores_blocks {
                return ground;
            }
        }
        let stands_on = if ground.is_water {
            Terrain::Water
        } else {
            Terrain::Land
        };
        Ground {
            bears: object.terrain.is_none_or(|terrain| terrain == stands_on),
            ..ground
        }
    }

    pub fn is_in_bounds(&self, object: &Object, x: i16, y: i16) -> bool {
        (0..=160 - object.width).contains(&x)
            && (object.height - 1..=167).contains(&y)
            && (object.ignores_horizon || y > self.horizon.into())
    }

    /// Baselines may neither meet nor cross.
    pub fn collides(&self, number: u8, x: i16, y: i16, previous_y: i16) -> bool {
        let object = &self.objects[usize::from(number)];
        !object.ignores_objects
            && (0..=255).zip(&self.objects).any(|(other_number, other)| {
                other_number != number
                    && other.is_animated
                    && other.is_drawn
                    && !other.ignores_objects
                    && x + object.width >= other.x
                    && x <= other.x + other.width
                    && (y == other.y || y.cmp(&other.y) == other.previous.1.cmp(&previous_y))
            })
    }

    pub fn is_in_block(&self, x: i16, y: i16) -> bool {
        self.block
            .map(|block| block.map(i16::from))
            .is_some_and(|[left, top, right, bottom]| {
                left < x && x < right && top < y && y < bottom
            })
    }

    /// Tests an object where it now is. That updates its priority, and for ego two flags.
    fn can_stand(&mut self, number: u8) -> bool {
        let object = &self.objects[usize::from(number)];
        if self.collides(number, object.x, object.y, object.previous.1) {
            return false;
        }
        let (ground, priority) = (
            self.ground(object, object.x, object.y),
            self.priority_at(object.y),
        );
        if !object.has_fixed_priority {
            self.object(number).priority = priority;
        }
        if number == 0 {
            (self.flags[flag::ON_WATER], self.flags[flag::ON_SIGNAL]) =
                (ground.is_water, ground.has_signal);
        }
        ground.bears
    }
}

/// A place, and then those around it in a spiral: left 1, down 1, right 2, up 2, left 3...
pub fn spiral(start: (i16, i16)) -> impl Iterator<Item = (i16, i16)> {
    let steps = (0..2 * LONGEST_LEG).flat_map(|leg| {
        core::iter::repeat_n(
            offset_of([7, 5, 3, 1][leg as usize % 4]),
            leg as usize / 2 + 1,
        )
    });
    core::iter::once((0, 0))
        .chain(steps)
        .scan(start, |at, (across, down)| {
            *at = (at.0 + across, at.1 + down);
            Some(*at)
        })
}

impl Agi {
    pub(super) fn active_objects(&self) -> Vec<u8> {
        (0..=255)
            .zip(&self.world.objects)
            .filter(|(_, object)| object.is_active())
            .map(|(number, _)| number)
            .collect()
    }

    /// Moves an object to the nearest place where it can stand, if there is one.
    pub(super) fn place(&mut self, number: u8) {
        let (world, index) = (&mut self.world, usize::from(number));
        let object = &mut world.objects[index];
        if !object.ignores_horizon {
            object.y = object.y.max(i16::from(world.horizon) + 1);
        }
        let start = (object.x, object.y);
        for (tries, (x, y)) in spiral(start).enumerate() {
            (world.objects[index].x, world.objects[index].y) = (x, y);
            self.pace.effort += u32::from(tries % 16 == 15);
            if world.is_in_bounds(&world.objects[index], x, y) && world.can_stand(number) {
                return;
            }
        }
        (world.objects[index].x, world.objects[index].y) = start;
    }

    pub(super) fn steer_objects(&mut self) {
        for number in self.active_objects() {
            let object = self.world.object(number);
            if object.step_countdown != 1 {
                continue;
            }
            match object.motion {
                Motion::Normal => {}
                Motion::MoveTo => self.head_for_target(number),
                Motion::Wander => self.wander(number),
                Motion::FollowEgo => self.follow_ego(number),
            }
            let object = &self.world.objects[usize::from(number)];
            let ((across, down), step) = (offset_of(object.direction), i16::from(object.step_size));
            let inside = |x, y| self.world.is_in_block(x, y);
            if !object.ignores_blocks
                && inside(object.x, object.y)
                    != inside(object.x + across * step, object.y + down * step)
            {
                self.turn(number, 0);
            }
        }
    }

    fn turn(&mut self, number: u8, direction: u8) {
        self.world.object(number).direction = direction;
        if number == 0 {
            self.world.vars[var::EGO_DIRECTION] = direction;
        }
    }

    pub(super) fn head_for_target(&mut self, number: u8) {
        let object = self.world.object(number);
        let [x, y, ..] = object.shared.map(i16::from);
        let direction = heading(x - object.x, y - object.y, object.step_size.into());
        self.turn(number, direction);
        if direction == 0 {
            self.arrive(number);
        }
    }

    fn arrive(&mut self, number: u8) {
        let object = self.world.object(number);
        let [_, _, step_size, flag] = object.shared;
        (object.step_size, object.motion) = (step_size, Motion::Normal);
        self.world.flags[flag] = true;
        if number == 0 {
            (
                self.world.player_has_control,
                self.world.vars[var::EGO_DIRECTION],
            ) = (true, 0);
        }
    }

    fn wander(&mut self, number: u8) {
        let object = self.world.object(number);
        let count = object.shared[0];
        object.shared[0] = count.wrapping_sub(1);
        if count == 0 || object.is_stuck {
            let direction = self.random.draw(self.now) % 9;
            object.shared[0] = self.random.draw_at_least(6, 51, self.now);
            self.turn(number, direction);
        }
    }

    fn follow_ego(&mut self, number: u8) {
        let (ego_middle, ego_y) = (self.world.objects[0].middle(), self.world.objects[0].y);
        let object = self.world.object(number);
        let [range, flag, count, _] = object.shared;
        let (across, down) = (ego_middle - object.middle(), ego_y - object.y);
        let (direction, step) = (heading(across, down, range.into()), object.step_size);
        if direction == 0 {
            (object.direction, object.motion) = (0, Motion::Normal);
            self.world.flags[flag] = true;
        } else if count != 255 && object.is_stuck {
            object.direction = self.random.draw_at_least(1, 9, self.now);
            let most = (across.unsigned_abs() + down.unsigned_abs()) / 2 + 1;
            object.shared[2] = if most <= step.into() {
                step
            } else {
                self.random.draw_at_least(step, most, self.now)
            };
        } else if count == 255 || count == 0 {
            (object.shared[2], object.direction) = (0, direction);
        } else {
            object.shared[2] = count.saturating_sub(step);
        }
    }

    pub(super) fn step_objects(&mut self) {
        for number in [var::EGO_EDGE, var::EDGE_OBJECT, var::OBJECT_EDGE] {
            self.world.vars[number] = 0;
        }
        for number in self.active_objects() {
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
        let (from, (across, down)) = ((object.x, object.y), offset_of(object.direction));
        let step = if core::mem::take(&mut object.is_repositioned) {
            0
        } else {
            i16::from(object.step_size)
        };
        let (x, y, mut edge) = (from.0 + across * step, from.1 + down * step, 0);
        (object.x, edge) = match x {
            ..0 => (0, 4),
            0 if self.game.profile().reaching_left_edge_counts() => (0, 4),
            _ if x > 160 - object.width => (160 - object.width, 2),
            _ => (x, edge),
        };
        (object.y, edge) = match y {
            _ if y < object.height - 1 => (object.height - 1, 1),
            168.. => (167, 3),
            _ if y <= horizon && !object.ignores_horizon => (horizon + 1, 1),
            _ => (y, edge),
        };
        if !self.world.can_stand(number) {
            let object = self.world.object(number);
            (object.x, object.y) = from;
            return self.place(number);
        }
        if edge == 0 {
            return;
        }
        let vars = &mut self.world.vars;
        match number {
            0 => vars[var::EGO_EDGE] = edge,
            _ => (vars[var::EDGE_OBJECT], vars[var::OBJECT_EDGE]) = (number, edge),
        }
        if self.world.object(number).motion == Motion::MoveTo {
            self.arrive(number);
        }
    }
}
