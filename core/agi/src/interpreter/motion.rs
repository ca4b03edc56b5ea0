//! Where objects head of their own accord: "Object Behavior", under "Target motion" and "Approach
//! and random motion".
//!
//! A command starts a motion. From then on, [`Agi::steer_objects`] chooses the object's direction
//! before each step. The step itself is in `placement`.

use super::{
    agi::Agi,
    code::Arguments,
    state::{
        object::{EGO, Motion, parameter},
        random::Choices,
    },
};
use crate::{
    direction::{NORTH, STOPPED, heading},
    geometry::Point,
    reserved::var,
};

/// The eight directions, and standing still.
const DIRECTION_COUNT: u16 = 9;
// How many steps a wanderer takes before it turns.
const MIN_WANDER_STEPS: u8 = 6;
const MAX_WANDER_STEPS: u16 = 50;
/// In place of a detour's length: the follower has not taken its first step.
const JUST_STARTED: u8 = 255;

impl Agi {
    pub(super) fn take_control_if_ego(&mut self, number: u8) {
        if number == EGO {
            self.world.player_has_control = false;
        }
    }

    /// `wander`.
    pub(super) fn start_wandering(&mut self, number: u8) {
        let object = self.world.object(number);
        object.motion = Motion::Wander;
        object.is_updating = true;
        self.take_control_if_ego(number);
    }

    /// `follow.ego`.
    pub(super) fn start_following(&mut self, arguments: Arguments) {
        let [number, range, flag, ..] = arguments;
        let object = self.world.object(number);
        object.motion = Motion::FollowEgo;
        object.is_updating = true;
        object.parameters[parameter::FOLLOW_RANGE] = range.max(object.step_size);
        object.parameters[parameter::FOLLOW_FLAG] = flag;
        object.parameters[parameter::DETOUR] = JUST_STARTED;
        self.world.flags[flag] = false;
    }

    /// `move.obj`.
    pub(super) fn start_moving(&mut self, arguments: Arguments) {
        let [number, x, y, step_size, flag, ..] = arguments;
        let object = self.world.object(number);
        object.motion = Motion::MoveTo;
        object.is_updating = true;
        object.parameters[parameter::TARGET_X] = x;
        object.parameters[parameter::TARGET_Y] = y;
        object.parameters[parameter::SAVED_STEP_SIZE] = object.step_size;
        object.parameters[parameter::ARRIVAL_FLAG] = flag;
        if step_size != 0 {
            object.step_size = step_size;
        }
        self.world.flags[flag] = false;
        self.take_control_if_ego(number);
        if self.game.profile().move_obj_steers_at_once() {
            self.head_for_target(number);
        }
    }

    /// Chooses a direction for each object that will step in this cycle.
    pub(super) fn steer_objects(&mut self) {
        for number in self.world.active_objects() {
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
            let next_position = object.position_after_step(object.direction);
            if self.world.crosses_block(object, next_position) {
                self.set_direction(number, STOPPED);
            }
        }
    }

    fn set_direction(&mut self, number: u8, direction: u8) {
        self.world.object(number).direction = direction;
        if number == EGO {
            self.world.vars[var::EGO_DIRECTION] = direction;
        }
    }

    fn head_for_target(&mut self, number: u8) {
        let object = self.world.object(number);
        let target = Point::from_bytes(
            object.parameters[parameter::TARGET_X],
            object.parameters[parameter::TARGET_Y],
        );
        let distance = target - object.position();
        let direction = heading(distance.x, distance.y, object.step_size.into());
        self.set_direction(number, direction);
        if direction == STOPPED {
            self.arrive(number);
        }
    }

    /// Ends a `move.obj`.
    pub(super) fn arrive(&mut self, number: u8) {
        let object = self.world.object(number);
        object.step_size = object.parameters[parameter::SAVED_STEP_SIZE];
        object.motion = Motion::Normal;
        let flag = object.parameters[parameter::ARRIVAL_FLAG];
        self.world.flags[flag] = true;
        if number == EGO {
            self.world.player_has_control = true;
            self.world.vars[var::EGO_DIRECTION] = STOPPED;
        }
    }

    fn wander(&mut self, number: u8) {
        let object = self.world.object(number);
        let steps_left = &mut object.parameters[parameter::STEPS_UNTIL_TURN];
        if *steps_left > 0 && !object.is_stuck {
            *steps_left -= 1;
            return;
        }
        let random = &mut self.random;
        let deeds = &mut self.output.deeds;
        let direction = random.draw(Choices::below(DIRECTION_COUNT), self.now, deeds);
        *steps_left = random.draw_at_least(MIN_WANDER_STEPS, MAX_WANDER_STEPS + 1, self.now, deeds);
        self.set_direction(number, direction);
    }

    fn follow_ego(&mut self, number: u8) {
        let ego = self.world.ego();
        let goal = Point::new(ego.middle(), ego.y);
        let object = self.world.object(number);
        let distance = goal - Point::new(object.middle(), object.y);
        let range = object.parameters[parameter::FOLLOW_RANGE];
        let direction = heading(distance.x, distance.y, range.into());
        if direction == STOPPED {
            object.direction = STOPPED;
            object.motion = Motion::Normal;
            let flag = object.parameters[parameter::FOLLOW_FLAG];
            self.world.flags[flag] = true;
            return;
        }
        let detour = &mut object.parameters[parameter::DETOUR];
        if object.is_stuck && *detour != JUST_STARTED {
            // It tries another direction, for up to half the distance to ego.
            let random = &mut self.random;
            let deeds = &mut self.output.deeds;
            object.direction = random.draw_at_least(NORTH, DIRECTION_COUNT, self.now, deeds);
            let limit = (distance.x.unsigned_abs() + distance.y.unsigned_abs()) / 2 + 1;
            *detour = if limit <= object.step_size.into() {
                object.step_size
            } else {
                random.draw_at_least(object.step_size, limit, self.now, deeds)
            };
        } else if *detour == JUST_STARTED || *detour == 0 {
            *detour = 0;
            object.direction = direction;
        } else {
            *detour = detour.saturating_sub(object.step_size);
        }
    }
}
