//! Which view, loop and cel an object shows.

use super::{Agi, object::Cycle, world::flag};
use crate::game::Kind;
use afterglow_machine::Refusal;

impl Agi {
    pub(super) fn set_view(&mut self, number: u8, view: u8) -> Result<(), Refusal> {
        let loops = self.game.view(view)?.loops.len() as u8;
        self.load(Kind::View, view);
        let object = self.world.object(number);
        (object.view, object.loops) = (view, loops);
        let kept = if object.loop_number < loops {
            object.loop_number
        } else {
            0
        };
        self.set_loop(number, kept);
        Ok(())
    }

    /// A loop or cel past the last stopped the original. Fan games ask for them, and get the last.
    pub(super) fn set_loop(&mut self, number: u8, loop_number: u8) {
        let object = self.world.object(number);
        let Some(view) = self
            .game
            .view(object.view)
            .ok()
            .filter(|_| object.loops > 0)
        else {
            return;
        };
        object.loop_number = loop_number.min(view.loops.len() as u8 - 1);
        object.cels = view.loops[usize::from(object.loop_number)].len() as u8;
        let kept = if object.cel < object.cels {
            object.cel
        } else {
            0
        };
        self.set_cel(number, kept);
    }

    pub(super) fn set_cel(&mut self, number: u8, cel: u8) {
        let horizon = i16::from(self.world.horizon);
        let object = self.world.object(number);
        let Some(last) = object.cels.checked_sub(1) else {
            return;
        };
        object.cel = cel.min(last);
        let Some(cel) = self
            .game
            .view(object.view)
            .ok()
            .and_then(|view| view.cel(object.loop_number, object.cel))
        else {
            return;
        };
        (object.width, object.height) = (cel.width.into(), cel.height.into());
        if object.x + object.width > 160 {
            (object.x, object.is_repositioned) = (160 - object.width, true);
        }
        if object.y < object.height - 1 {
            (object.y, object.is_repositioned) = (object.height - 1, true);
            if object.y <= horizon && !object.ignores_horizon {
                object.y = horizon + 1;
            }
        }
    }

    pub(super) fn animate_objects(&mut self) {
        let profile = self.game.profile();
        let many_loops_turn = profile.turns_many_loops(self.world.flags[flag::LOOPS_BY_DIRECTION]);
        for number in self.active_objects() {
            let object = self.world.object(number);
            let faces = match (object.loops, object.direction) {
                _ if object.has_fixed_loop => None,
                _ if object.step_countdown != 1 && profile.turns_only_to_step() => None,
                (5.., _) if !many_loops_turn => None,
                (2.., 2..=4) => Some(0),
                (2.., 6..=8) => Some(1),
                (4.., 5) => Some(2),
                (4.., 1) => Some(3),
                _ => None,
            };
            if let Some(faces) = faces.filter(|faces| *faces != object.loop_number) {
                self.set_loop(number, faces);
            }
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

    fn advance_cel(&mut self, number: u8) {
        let object = self.world.object(number);
        if core::mem::take(&mut object.skips_one_cel) {
            return;
        }
        let last = object.cels.saturating_sub(1);
        let (cel, ends) = match object.cycle {
            Cycle::Normal => (if object.cel < last { object.cel + 1 } else { 0 }, false),
            Cycle::Reverse => (object.cel.checked_sub(1).unwrap_or(last), false),
            Cycle::ToEnd => (
                object.cel.saturating_add(1).min(last),
                object.cel >= last.saturating_sub(1),
            ),
            Cycle::ToStart => (object.cel.saturating_sub(1), object.cel <= 1),
        };
        if ends {
            (object.is_cycling, object.direction, object.cycle) = (false, 0, Cycle::Normal);
            let flag = object.shared[0];
            self.world.flags[flag] = true;
        }
        self.set_cel(number, cel);
    }
}
