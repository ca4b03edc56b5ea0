//! An animated object: the chapter "Object Behavior".

use crate::{direction, geometry::Point};
use core::ops::Range;

/// The number of the player's own object.
pub(crate) const EGO: u8 = 0;

/// No command puts an object outside this range, and within it no sum overflows.
const VALID_COORDINATES: Range<i16> = -1000..1000;

/// What chooses an object's direction.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Motion {
    /// Nothing but the logics, and for ego the keys.
    #[default]
    Normal,
    Wander,
    FollowEgo,
    MoveTo,
}

/// In which order an object shows its cels.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Cycle {
    /// Forward, again and again.
    #[default]
    Normal,
    /// Forward as far as the last, and then it sets a flag.
    ToEnd,
    /// Backward as far as the first, and then it sets a flag.
    ToStart,
    /// Backward, again and again.
    Reverse,
}

/// The only ground that an object may stand on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Terrain {
    Water,
    Land,
    /// It has been limited to water and also to land.
    Neither,
}

/// Indexes into [`Object::parameters`].
///
/// The original keeps these in the same four bytes, and games depend on that. For example,
/// `end.of.loop` on an object that is under `move.obj` changes the `x` of its target.
pub(crate) mod parameter {
    // `move.obj`
    pub const TARGET_X: usize = 0;
    pub const TARGET_Y: usize = 1;
    pub const SAVED_STEP_SIZE: usize = 2;
    pub const ARRIVAL_FLAG: usize = 3;

    // `follow.ego`
    pub const FOLLOW_RANGE: usize = 0;
    pub const FOLLOW_FLAG: usize = 1;
    /// How many more pixels to go in a random direction, to get round something.
    pub const DETOUR: usize = 2;

    // `wander`
    pub const STEPS_UNTIL_TURN: usize = 0;

    // `end.of.loop` and `reverse.loop`
    pub const CYCLE_FLAG: usize = 0;
}

/// An object as it was last drawn, which is how it stays until it is drawn again.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Sprite {
    pub view: u8,
    pub loop_number: u8,
    pub cel: u8,
    /// Of its bottom left pixel.
    pub position: Point,
    pub priority: u8,
    /// Sprites are painted by rising order.
    pub order: i16,
}

/// A figure that moves over the picture. Logics know it as `o0`, `o1` and so on.
#[derive(Debug, Clone)]
pub struct Object {
    /// The column of its left edge.
    pub x: i16,
    /// The row of its baseline, which is its bottom edge.
    pub y: i16,
    /// Where it was after its last step.
    pub(crate) previous: Point,
    /// The width of the cel that it shows.
    pub width: i16,
    /// The height of that cel.
    pub height: i16,
    /// The number of its view.
    pub view: u8,
    /// Which of that view's loops it shows.
    pub loop_number: u8,
    /// Which of that loop's cels it shows.
    pub cel: u8,
    /// How many loops its view has. It is 0 until it has a view.
    pub(crate) loop_count: u8,
    pub(crate) cel_count: u8,
    /// It is hidden by whatever has a higher priority.
    pub priority: u8,
    /// See [`crate::direction`].
    pub direction: u8,
    /// The pixels that it moves in a step.
    pub step_size: u8,
    /// The cycles from one step to the next.
    pub step_time: u8,
    pub(crate) step_countdown: u8,
    /// The cycles from one cel to the next.
    pub(crate) cycle_time: u8,
    pub(crate) cycle_countdown: u8,
    pub(crate) motion: Motion,
    pub(crate) cycle: Cycle,
    /// What its motion and its cycle remember. [`parameter`] names the bytes.
    pub(crate) parameters: [u8; 4],
    pub(crate) terrain: Option<Terrain>,
    /// `animate.obj` has brought it into use in this room.
    pub(crate) is_animated: bool,
    /// `draw` has put it on the screen.
    pub is_drawn: bool,
    /// Otherwise `stop.update` has frozen it.
    pub(crate) is_updating: bool,
    pub(crate) is_cycling: bool,
    pub(crate) has_fixed_loop: bool,
    pub(crate) has_fixed_priority: bool,
    pub(crate) ignores_horizon: bool,
    pub(crate) ignores_blocks: bool,
    pub(crate) ignores_objects: bool,
    /// It has just been put somewhere, so its next step is left out.
    pub(crate) is_repositioned: bool,
    /// Its last step took it nowhere.
    pub(crate) is_stuck: bool,
    /// Its next change of cel is left out.
    pub(crate) skips_one_cel: bool,
    pub(crate) sprite: Option<Sprite>,
}

impl Default for Object {
    fn default() -> Self {
        Self {
            x: 0,
            y: 0,
            previous: Point::default(),
            width: 0,
            height: 0,
            view: 0,
            loop_number: 0,
            cel: 0,
            loop_count: 0,
            cel_count: 0,
            priority: 0,
            direction: direction::STOPPED,
            step_size: 1,
            step_time: 1,
            step_countdown: 1,
            cycle_time: 1,
            cycle_countdown: 1,
            motion: Motion::Normal,
            cycle: Cycle::Normal,
            parameters: [0; 4],
            terrain: None,
            is_animated: false,
            is_drawn: false,
            is_updating: true,
            is_cycling: false,
            has_fixed_loop: false,
            has_fixed_priority: false,
            ignores_horizon: false,
            ignores_blocks: false,
            ignores_objects: false,
            is_repositioned: false,
            is_stuck: false,
            skips_one_cel: false,
            sprite: None,
        }
    }
}

impl Object {
    /// Its bottom left pixel.
    #[inline]
    pub fn position(&self) -> Point {
        Point::new(self.x, self.y)
    }

    /// The column of its middle.
    pub fn middle(&self) -> i16 {
        self.x + self.width / 2
    }

    /// Where a step in a direction would take it, if nothing were in the way.
    #[inline]
    pub fn position_after_step(&self, direction: u8) -> Point {
        self.position() + direction::offset(direction) * self.step_size.into()
    }

    pub(crate) fn set_position(&mut self, position: Point) {
        self.x = position.x;
        self.y = position.y;
    }

    pub(crate) fn is_valid(&self) -> bool {
        let drawn_at = self.sprite.unwrap_or_default().position;
        let numbers = [
            self.x,
            self.y,
            self.width,
            self.height,
            drawn_at.x,
            drawn_at.y,
        ];
        numbers
            .iter()
            .all(|number| VALID_COORDINATES.contains(number))
    }

    /// Whether it is drawn on the picture, even if all of it is hidden there.
    pub fn is_visible(&self) -> bool {
        self.is_animated && self.is_drawn
    }

    /// Whether each cycle moves it and animates it.
    pub(crate) fn is_active(&self) -> bool {
        self.is_visible() && self.is_updating
    }

    /// `animate.obj`, which does nothing to an object that is already in use.
    pub(crate) fn animate(&mut self) {
        if self.is_animated {
            return;
        }
        self.is_animated = true;
        self.is_updating = true;
        self.is_cycling = true;
        self.is_drawn = false;
        self.has_fixed_loop = false;
        self.has_fixed_priority = false;
        self.ignores_horizon = false;
        self.ignores_blocks = false;
        self.ignores_objects = false;
        self.is_repositioned = false;
        self.is_stuck = false;
        self.skips_one_cel = false;
        self.motion = Motion::Normal;
        self.cycle = Cycle::Normal;
        self.direction = direction::STOPPED;
        self.terrain = None;
        self.sprite = None;
    }

    pub(crate) fn unanimate(&mut self) {
        self.is_animated = false;
        self.is_drawn = false;
        self.sprite = None;
    }

    pub(crate) fn leave_room(&mut self) {
        self.unanimate();
        self.is_updating = true;
        self.step_size = 1;
        self.step_time = 1;
        self.step_countdown = 1;
        self.cycle_time = 1;
        self.cycle_countdown = 1;
    }

    pub(crate) fn limit_to(&mut self, terrain: Terrain) {
        self.terrain = match self.terrain {
            Some(earlier) if earlier != terrain => Some(Terrain::Neither),
            _ => Some(terrain),
        };
    }
}
