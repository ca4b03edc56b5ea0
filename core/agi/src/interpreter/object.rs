//! An animated object.

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Motion {
    #[default]
    Normal,
    Wander,
    FollowEgo,
    MoveTo,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Cycle {
    #[default]
    Normal,
    ToEnd,
    ToStart,
    Reverse,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Terrain {
    Water,
    Land,
    /// It has been limited to both.
    Neither,
}

/// An object as it was last drawn, which is how it stays until it is drawn again.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Sprite {
    pub view: u8,
    pub loop_number: u8,
    pub cel: u8,
    pub x: i16,
    pub y: i16,
    pub priority: u8,
    /// Sprites are painted by rising order.
    pub order: i16,
}

#[derive(Debug, Clone)]
pub struct Object {
    /// Of its bottom left pixel.
    pub x: i16,
    pub y: i16,
    pub(super) previous: (i16, i16),
    pub width: i16,
    pub height: i16,
    pub view: u8,
    pub loop_number: u8,
    pub cel: u8,
    /// How many loops its view has, and cels its loop; none until it has a view.
    pub(super) loops: u8,
    pub(super) cels: u8,
    pub priority: u8,
    pub direction: u8,
    pub step_size: u8,
    pub step_time: u8,
    pub(super) step_countdown: u8,
    pub(super) cycle_time: u8,
    pub(super) cycle_countdown: u8,
    pub(super) motion: Motion,
    pub(super) cycle: Cycle,
    /// The motions and the one-shot cycles share these, and games depend on that.
    pub(super) shared: [u8; 4],
    pub(super) terrain: Option<Terrain>,
    pub(super) is_animated: bool,
    pub is_drawn: bool,
    pub(super) is_updating: bool,
    pub(super) is_cycling: bool,
    pub(super) has_fixed_loop: bool,
    pub(super) has_fixed_priority: bool,
    pub(super) ignores_horizon: bool,
    pub(super) ignores_blocks: bool,
    pub(super) ignores_objects: bool,
    pub(super) is_repositioned: bool,
    pub(super) is_stuck: bool,
    pub(super) skips_one_cel: bool,
    pub(super) sprite: Option<Sprite>,
}

impl Default for Object {
    fn default() -> Self {
        Self {
            x: 0,
            y: 0,
            previous: (0, 0),
            width: 0,
            height: 0,
            view: 0,
            loop_number: 0,
            cel: 0,
            loops: 0,
            cels: 0,
            priority: 0,
            direction: 0,
            step_size: 1,
            step_time: 1,
            step_countdown: 1,
            cycle_time: 1,
            cycle_countdown: 1,
            motion: Motion::Normal,
            cycle: Cycle::Normal,
            shared: [0; 4],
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
    pub(super) fn is_possible(&self) -> bool {
        let (sprite_x, sprite_y) = self.sprite.map_or((0, 0), |sprite| (sprite.x, sprite.y));
        [self.x, self.y, self.width, self.height, sprite_x, sprite_y]
            .iter()
            .all(|number| (-1000..1000).contains(number))
    }

    pub(super) fn is_active(&self) -> bool {
        self.is_animated && self.is_drawn && self.is_updating
    }

    pub fn middle(&self) -> i16 {
        self.x + self.width / 2
    }

    pub(super) fn leave_room(&mut self) {
        (
            self.is_animated,
            self.is_drawn,
            self.is_updating,
            self.sprite,
        ) = (false, false, true, None);
        [
            self.step_size,
            self.step_time,
            self.step_countdown,
            self.cycle_time,
            self.cycle_countdown,
        ] = [1; 5];
    }

    pub(super) fn animate(&mut self) {
        if !self.is_animated {
            [self.is_animated, self.is_updating, self.is_cycling] = [true; 3];
            [
                self.is_drawn,
                self.has_fixed_loop,
                self.has_fixed_priority,
                self.ignores_horizon,
                self.ignores_blocks,
            ] = [false; 5];
            [
                self.ignores_objects,
                self.is_repositioned,
                self.is_stuck,
                self.skips_one_cel,
            ] = [false; 4];
            (self.motion, self.cycle, self.direction) = (Motion::Normal, Cycle::Normal, 0);
            (self.terrain, self.sprite) = (None, None);
        }
    }

    pub(super) fn limit_to(&mut self, terrain: Terrain) {
        self.terrain = Some(if self.terrain.is_none_or(|old| old == terrain) {
            terrain
        } else {
            Terrain::Neither
        });
    }
}

/// One step across and down. Directions run clockwise from 1, which is north.
pub fn offset_of(direction: u8) -> (i16, i16) {
    const OFFSETS: [(i16, i16); 9] = [
        (0, 0),
        (0, -1),
        (1, -1),
        (1, 0),
        (1, 1),
        (0, 1),
        (-1, 1),
        (-1, 0),
        (-1, -1),
    ];
    OFFSETS
        .get(usize::from(direction))
        .copied()
        .unwrap_or((0, 0))
}

/// The direction of something that far off. An axis counts only from `step` away.
pub fn heading(across: i16, down: i16, step: i16) -> u8 {
    let side = |distance: i16| {
        if distance <= -step {
            0
        } else {
            1 + usize::from(distance >= step)
        }
    };
    [[8, 1, 2], [7, 0, 3], [6, 5, 4]][side(down)][side(across)]
}
