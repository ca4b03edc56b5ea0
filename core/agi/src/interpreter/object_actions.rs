//! The commands that work on an animated object.

use super::{
    Agi,
    object::{Cycle, Motion, Terrain},
    world::var,
};
use crate::opcodes::Action::{self, *};
use afterglow_machine::Refusal;
use alloc::format;

impl Agi {
    pub(super) fn act_on_object(
        &mut self,
        action: Action,
        [number, a, b, c, d, ..]: [u8; 7],
    ) -> Result<(), Refusal> {
        let profile = self.game.profile();
        let world = &mut self.world;
        world.object(number);
        let (object, vars, flags) = (
            &mut world.objects[usize::from(number)],
            &mut world.vars,
            &mut world.flags,
        );
        let is_ego = number == 0;
        match action {
            AnimateObj => object.animate(),
            UnanimateAll => {
                for object in &mut world.objects {
                    (object.is_animated, object.is_drawn, object.sprite) = (false, false, None);
                }
                self.display.is_overpainted = true;
            }
            Draw if object.is_drawn => {}
            Draw if object.loops == 0 => {
                return Err(Refusal(format!(
                    "it draws object {number}, which has no view"
                )));
            }
            Draw => {
                object.is_updating = true;
                self.place(number);
                let object = self.world.object(number);
                (object.previous, object.is_drawn, object.skips_one_cel) =
                    ((object.x, object.y), true, false);
                self.redraw_all();
            }
            Erase if object.is_drawn => {
                object.is_drawn = false;
                self.redraw_all();
            }
            StopUpdate | StartUpdate if object.is_updating != (action == StartUpdate) => {
                object.is_updating = action == StartUpdate;
                self.redraw_all();
            }
            ForceUpdate => self.force_update(),

            Position | PositionV => {
                (object.x, object.y) = (a.into(), b.into());
                object.previous = (object.x, object.y);
            }
            GetPosn => (vars[a], vars[b]) = (object.x as u8, object.y as u8),
            Reposition | RepositionTo | RepositionToV => {
                let moved = |place: i16, by: u8| (place + i16::from(by as i8)).clamp(0, 400);
                (object.x, object.y) = match action {
                    Reposition => (moved(object.x, a), moved(object.y, b)),
                    _ => (a.into(), b.into()),
                };
                object.is_repositioned = true;
                self.place(number);
            }
            Distance => {
                let (one, other) = (object.clone(), world.object(a));
                let distance = one.middle().abs_diff(other.middle()) + one.y.abs_diff(other.y);
                let distance = if profile.distance_wraps() {
                    distance
                } else {
                    distance.min(254)
                };
                world.vars[b] = if one.is_drawn && other.is_drawn {
                    distance as u8
                } else {
                    255
                };
            }

            SetView | SetViewV => self.set_view(number, a)?,
            SetLoop | SetLoopV => self.set_loop(number, a),
            SetCel | SetCelV => {
                object.skips_one_cel = false;
                self.set_cel(number, a);
            }
            FixLoop | ReleaseLoop => object.has_fixed_loop = action == FixLoop,
            LastCel => vars[a] = object.cels.saturating_sub(1),
            CurrentCel => vars[a] = object.cel,
            CurrentLoop => vars[a] = object.loop_number,
            CurrentView => vars[a] = object.view,
            NumberOfLoops => vars[a] = object.loops,
            SetPriority | SetPriorityV => (object.has_fixed_priority, object.priority) = (true, a),
            ReleasePriority => object.has_fixed_priority = false,
            GetPriority => vars[a] = object.priority,

            IgnoreHorizon | ObserveHorizon => object.ignores_horizon = action == IgnoreHorizon,
            IgnoreObjs | ObserveObjs => object.ignores_objects = action == IgnoreObjs,
            IgnoreBlocks | ObserveBlocks => object.ignores_blocks = action == IgnoreBlocks,
            ObjectOnWater => object.limit_to(Terrain::Water),
            ObjectOnLand => object.limit_to(Terrain::Land),
            ObjectOnAnything => object.terrain = None,

            StopCycling | StartCycling => object.is_cycling = action == StartCycling,
            NormalCycle => (object.cycle, object.is_cycling) = (Cycle::Normal, true),
            ReverseCycle => (object.cycle, object.is_cycling) = (Cycle::Reverse, true),
            EndOfLoop | ReverseLoop => {
                object.cycle = if action == EndOfLoop {
                    Cycle::ToEnd
                } else {
                    Cycle::ToStart
                };
                [object.is_updating, object.is_cycling, object.skips_one_cel] = [true; 3];
                (object.shared[0], flags[a]) = (a, false);
            }
            CycleTime => (object.cycle_time, object.cycle_countdown) = (a, a),

            StopMotion | StartMotion => {
                if profile.stop_and_start_end_motion() {
                    object.motion = Motion::Normal;
                }
                if action == StopMotion {
                    object.direction = 0;
                }
                if is_ego {
                    (vars[var::EGO_DIRECTION], world.player_has_control) =
                        (0, action == StartMotion);
                }
            }
            ProgramControl => world.player_has_control = false,
            PlayerControl => (world.player_has_control, object.motion) = (true, Motion::Normal),
            StepSize => object.step_size = a,
            StepTime => (object.step_time, object.step_countdown) = (a, a),
            SetDir => object.direction = a,
            GetDir => vars[a] = object.direction,
            NormalMotion => object.motion = Motion::Normal,
            Wander => {
                (object.motion, object.is_updating) = (Motion::Wander, true);
                world.player_has_control &= !is_ego;
            }
            FollowEgo => {
                (object.motion, object.is_updating, flags[b]) = (Motion::FollowEgo, true, false);
                object.shared[..3].copy_from_slice(&[a.max(object.step_size), b, 255]);
            }
            MoveObj | MoveObjV => {
                (object.motion, object.is_updating, flags[d]) = (Motion::MoveTo, true, false);
                object.shared = [a, b, object.step_size, d];
                if c != 0 {
                    object.step_size = c;
                }
                world.player_has_control &= !is_ego;
                if profile.move_obj_steers_at_once() {
                    self.head_for_target(number);
                }
            }
            _ => {}
        }
        Ok(())
    }
}
