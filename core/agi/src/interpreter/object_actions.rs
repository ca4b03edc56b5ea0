//! The commands that work on an animated object: "Logic Bytecode", from "Action opcodes: object
//! setup and view selection" to "Action opcodes: movement".

use super::{
    agi::Agi,
    code::Arguments,
    state::object::{Cycle, EGO, Motion, Terrain, parameter},
};
use crate::{
    direction::STOPPED,
    geometry::Point,
    opcodes::Action::{self, *},
    reserved::var,
};
use afterglow_machine::Refusal;
use alloc::format;

/// `reposition` takes an object no further than this, however often it is repeated.
const MAX_COORDINATE: i16 = 400;
/// What `distance` gives if either object is not drawn.
const NO_DISTANCE: u8 = 255;
const MAX_DISTANCE: u16 = 254;

impl Agi {
    /// The three commands that name no object have zeros for arguments, and so get ego.
    pub(super) fn act_on_object(
        &mut self,
        action: Action,
        arguments: Arguments,
    ) -> Result<(), Refusal> {
        let [number, operand, ..] = arguments;
        let object = self.world.object(number);
        match action {
            AnimateObj => object.animate(),
            UnanimateAll => self.unanimate_all(),
            Draw if !object.is_drawn => self.draw_object(number)?,
            Erase if object.is_drawn => {
                object.is_drawn = false;
                self.redraw_objects();
            }
            StopUpdate => self.set_updating(number, false),
            StartUpdate => self.set_updating(number, true),
            ForceUpdate => self.force_update(),

            Position | PositionV => {
                let [_, x, y, ..] = arguments;
                object.set_position(Point::from_bytes(x, y));
                object.previous = object.position();
            }
            GetPosn => {
                let [_, x_variable, y_variable, ..] = arguments;
                let position = object.position();
                self.world.vars[x_variable] = position.x as u8;
                self.world.vars[y_variable] = position.y as u8;
            }
            Reposition => {
                let [_, across, down, ..] = arguments;
                let position = Point::new(moved(object.x, across), moved(object.y, down));
                self.reposition(number, position);
            }
            RepositionTo | RepositionToV => {
                let [_, x, y, ..] = arguments;
                self.reposition(number, Point::from_bytes(x, y));
            }
            Distance => {
                let [_, other, variable, ..] = arguments;
                self.world.vars[variable] = self.distance(number, other);
            }

            SetView | SetViewV => self.set_view(number, operand)?,
            SetLoop | SetLoopV => self.set_loop(number, operand),
            SetCel | SetCelV => {
                object.skips_one_cel = false;
                self.set_cel(number, operand);
            }
            FixLoop => object.has_fixed_loop = true,
            ReleaseLoop => object.has_fixed_loop = false,
            LastCel => self.world.vars[operand] = object.cel_count.saturating_sub(1),
            CurrentCel => self.world.vars[operand] = object.cel,
            CurrentLoop => self.world.vars[operand] = object.loop_number,
            CurrentView => self.world.vars[operand] = object.view,
            NumberOfLoops => self.world.vars[operand] = object.loop_count,
            SetPriority | SetPriorityV => {
                object.has_fixed_priority = true;
                object.priority = operand;
            }
            ReleasePriority => object.has_fixed_priority = false,
            GetPriority => self.world.vars[operand] = object.priority,

            IgnoreHorizon => object.ignores_horizon = true,
            ObserveHorizon => object.ignores_horizon = false,
            IgnoreObjs => object.ignores_objects = true,
            ObserveObjs => object.ignores_objects = false,
            IgnoreBlocks => object.ignores_blocks = true,
            ObserveBlocks => object.ignores_blocks = false,
            ObjectOnWater => object.limit_to(Terrain::Water),
            ObjectOnLand => object.limit_to(Terrain::Land),
            ObjectOnAnything => object.terrain = None,

            StopCycling => object.is_cycling = false,
            StartCycling => object.is_cycling = true,
            NormalCycle => {
                object.cycle = Cycle::Normal;
                object.is_cycling = true;
            }
            ReverseCycle => {
                object.cycle = Cycle::Reverse;
                object.is_cycling = true;
            }
            EndOfLoop => self.cycle_once(number, Cycle::ToEnd, operand),
            ReverseLoop => self.cycle_once(number, Cycle::ToStart, operand),
            CycleTime => {
                object.cycle_time = operand;
                object.cycle_countdown = operand;
            }

            StopMotion => {
                object.direction = STOPPED;
                self.end_motion(number);
                self.take_control_if_ego(number);
            }
            StartMotion => {
                self.end_motion(number);
                if number == EGO {
                    self.world.player_has_control = true;
                }
            }
            ProgramControl => self.world.player_has_control = false,
            PlayerControl => {
                object.motion = Motion::Normal;
                self.world.player_has_control = true;
            }
            StepSize => object.step_size = operand,
            StepTime => {
                object.step_time = operand;
                object.step_countdown = operand;
            }
            SetDir => object.direction = operand,
            GetDir => self.world.vars[operand] = object.direction,
            NormalMotion => object.motion = Motion::Normal,
            Wander => self.start_wandering(number),
            FollowEgo => self.start_following(arguments),
            MoveObj | MoveObjV => self.start_moving(arguments),
            _ => {}
        }
        Ok(())
    }

    fn unanimate_all(&mut self) {
        for object in &mut self.world.objects {
            object.unanimate();
        }
        // Their pixels stay on the display until something is drawn over them.
        self.display.is_overpainted = true;
    }

    fn draw_object(&mut self, number: u8) -> Result<(), Refusal> {
        let object = self.world.object(number);
        if object.loop_count == 0 {
            return Err(Refusal(format!(
                "it draws object {number}, which has no view"
            )));
        }
        object.is_updating = true;
        self.place(number);
        let object = self.world.object(number);
        object.previous = object.position();
        object.is_drawn = true;
        object.skips_one_cel = false;
        self.redraw_objects();
        Ok(())
    }

    fn set_updating(&mut self, number: u8, is_updating: bool) {
        let object = self.world.object(number);
        if object.is_updating != is_updating {
            object.is_updating = is_updating;
            self.redraw_objects();
        }
    }

    fn reposition(&mut self, number: u8, position: Point) {
        let object = self.world.object(number);
        object.set_position(position);
        object.is_repositioned = true;
        self.place(number);
    }

    /// Across between their middles, plus down between their baselines.
    fn distance(&mut self, one: u8, other: u8) -> u8 {
        let one = self.world.object(one).clone();
        let other = self.world.object(other);
        if !one.is_drawn || !other.is_drawn {
            return NO_DISTANCE;
        }
        let distance = one.middle().abs_diff(other.middle()) + one.y.abs_diff(other.y);
        if self.game.profile().distance_wraps() {
            distance as u8
        } else {
            distance.min(MAX_DISTANCE) as u8
        }
    }

    fn cycle_once(&mut self, number: u8, cycle: Cycle, flag: u8) {
        let object = self.world.object(number);
        object.cycle = cycle;
        object.is_updating = true;
        object.is_cycling = true;
        object.skips_one_cel = true;
        object.parameters[parameter::CYCLE_FLAG] = flag;
        self.world.flags[flag] = false;
    }

    /// What `stop.motion` and `start.motion` have in common.
    fn end_motion(&mut self, number: u8) {
        if self.game.profile().stop_and_start_end_motion() {
            self.world.object(number).motion = Motion::Normal;
        }
        if number == EGO {
            self.world.vars[var::EGO_DIRECTION] = STOPPED;
        }
    }
}

/// `distance` is a signed byte.
fn moved(coordinate: i16, distance: u8) -> i16 {
    (coordinate + i16::from(distance as i8)).clamp(0, MAX_COORDINATE)
}
