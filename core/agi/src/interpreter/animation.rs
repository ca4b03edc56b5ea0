//! Which view, loop and cel an object shows: "Object Behavior", under "Direction and automatic loop
//! selection" and "Cel cycling".
//!
//! A loop or cel past the last stopped the original. Fan games ask for them, so here they get the
//! last.

use super::{
    agi::Agi,
    state::object::{Cycle, Object, parameter},
};
use crate::{
    direction::{self, STOPPED},
    game::Kind,
    geometry::PICTURE_WIDTH,
    reserved::flag,
};
use afterglow_machine::Refusal;

// The loops of a view that faces its direction.
const FACING_RIGHT: u8 = 0;
const FACING_LEFT: u8 = 1;
const FACING_TOWARDS: u8 = 2;
const FACING_AWAY: u8 = 3;

impl Agi {
    /// The object keeps its loop's number, if the new view has so many.
    pub(super) fn set_view(&mut self, number: u8, view: u8) -> Result<(), Refusal> {
        let loop_count = self.game.view(view)?.loops.len() as u8;
        self.load(Kind::View, view);
        let object = self.world.object(number);
        object.view = view;
        object.loop_count = loop_count;
        let loop_number = if object.loop_number < loop_count {
            object.loop_number
        } else {
            0
        };
        self.set_loop(number, loop_number);
        Ok(())
    }

    /// The object keeps its cel's number, if the new loop has so many.
    pub(super) fn set_loop(&mut self, number: u8, loop_number: u8) {
        let object = self.world.object(number);
        if object.loop_count == 0 {
            return;
        }
        let Ok(view) = self.game.view(object.view) else {
            return;
        };
        object.loop_number = loop_number.min(view.loops.len() as u8 - 1);
        object.cel_count = view.loops[usize::from(object.loop_number)].len() as u8;
        let cel = if object.cel < object.cel_count {
            object.cel
        } else {
            0
        };
        self.set_cel(number, cel);
    }

    /// If the new cel would stick out of the picture, the object is moved.
    pub(super) fn set_cel(&mut self, number: u8, cel: u8) {
        let horizon = i16::from(self.world.horizon);
        let object = self.world.object(number);
        if object.cel_count == 0 {
            return;
        }
        object.cel = cel.min(object.cel_count - 1);
        let Ok(view) = self.game.view(object.view) else {
            return;
        };
        let Some(cel) = view.cel(object.loop_number, object.cel) else {
            return;
        };
        object.width = cel.width.into();
        object.height = cel.height.into();
        if object.x + object.width > PICTURE_WIDTH {
            object.x = PICTURE_WIDTH - object.width;
            object.is_repositioned = true;
        }
        if object.y < object.height - 1 {
            object.y = object.height - 1;
            object.is_repositioned = true;
            if object.y <= horizon && !object.ignores_horizon {
                object.y = horizon + 1;
            }
        }
    }

    pub(super) fn animate_objects(&mut self) {
        for number in self.world.active_objects() {
            self.face_direction(number);
            let object = self.world.object(number);
            if object.is_cycling && object.cycle_countdown != 0 {
                object.cycle_countdown -= 1;
                if object.cycle_countdown == 0 {
                    object.cycle_countdown = object.cycle_time;
                    self.advance_cel(number);
                }
            }
        }
    }

    fn face_direction(&mut self, number: u8) {
        let profile = self.game.profile();
        let turns_many_loops = profile.turns_many_loops(self.world.flags[flag::LOOPS_BY_DIRECTION]);
        let object = self.world.object(number);
        let waits_for_step = profile.turns_only_to_step() && object.step_countdown != 1;
        let has_too_many_loops = object.loop_count > 4 && !turns_many_loops;
        if object.has_fixed_loop || waits_for_step || has_too_many_loops {
            return;
        }
        if let Some(facing) = loop_for_direction(object)
            && facing != object.loop_number
        {
            self.set_loop(number, facing);
        }
    }

    fn advance_cel(&mut self, number: u8) {
        let object = self.world.object(number);
        if object.skips_one_cel {
            object.skips_one_cel = false;
            return;
        }
        let last = object.cel_count.saturating_sub(1);
        let cel = match object.cycle {
            Cycle::Normal if object.cel >= last => 0,
            Cycle::Reverse if object.cel == 0 => last,
            Cycle::Normal | Cycle::ToEnd => object.cel.saturating_add(1).min(last),
            Cycle::Reverse | Cycle::ToStart => object.cel.saturating_sub(1),
        };
        let has_finished = match object.cycle {
            Cycle::ToEnd => cel == last,
            Cycle::ToStart => cel == 0,
            Cycle::Normal | Cycle::Reverse => false,
        };
        if has_finished {
            object.is_cycling = false;
            object.direction = STOPPED;
            object.cycle = Cycle::Normal;
            let flag = object.parameters[parameter::CYCLE_FLAG];
            self.world.flags[flag] = true;
        }
        self.set_cel(number, cel);
    }
}

fn loop_for_direction(object: &Object) -> Option<u8> {
    let has_sides = object.loop_count >= 2;
    let has_front_and_back = object.loop_count >= 4;
    match object.direction {
        direction::NORTH_EAST..=direction::SOUTH_EAST if has_sides => Some(FACING_RIGHT),
        direction::SOUTH_WEST..=direction::NORTH_WEST if has_sides => Some(FACING_LEFT),
        direction::SOUTH if has_front_and_back => Some(FACING_TOWARDS),
        direction::NORTH if has_front_and_back => Some(FACING_AWAY),
        _ => None,
    }
}
