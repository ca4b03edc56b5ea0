//! Where an object may stand: "Object Behavior", from "Priority and horizon" to "Configured
//! movement rectangle".
//!
//! Only an object's *baseline* counts, which is its bottom row of pixels.

use super::{
    object::{Object, Terrain},
    world::World,
};
use crate::{
    geometry::{LAST_ROW, PICTURE_HEIGHT, PICTURE_WIDTH, Point},
    resource::picture::{
        BACK_PRIORITY, BAND_HEIGHT, BARRIER, FRONT_PRIORITY, SIGNAL, WALL, WATER, WIDTH,
        priority_of,
    },
};

/// After `set.pri.base`, the rows from the base down are shared among so many priorities.
const BANDS: i16 = 10;

/// What an object's baseline lies on.
#[derive(Default)]
pub(crate) struct Ground {
    pub allows_object: bool,
    pub is_water: bool,
    pub has_signal: bool,
}

impl World {
    /// The priority of an object that stands on this row.
    pub fn priority_at(&self, y: i16) -> u8 {
        let y = y.clamp(0, LAST_ROW);
        let Some(base) = self.priority_base.map(i16::from) else {
            return BACK_PRIORITY.max((y / BAND_HEIGHT + 1) as u8);
        };
        if y < base {
            return BACK_PRIORITY;
        }
        let band = (y - base) * BANDS / (PICTURE_HEIGHT - base);
        BACK_PRIORITY + 1 + band as u8
    }

    /// Any pixel can touch a signal line, and all must be on water. That is NAGI's rule, in
    /// `obj_chk_control`. In agi-re the last pixel decides both.
    pub fn ground(&self, object: &Object, position: Point) -> Ground {
        let mut ground = Ground::default();
        if object.has_fixed_priority && object.priority == FRONT_PRIORITY {
            ground.allows_object = true;
            return ground;
        }
        let row_start = position.y.clamp(0, LAST_ROW) as usize * WIDTH;
        let row = &self.picture[row_start..row_start + WIDTH];
        let left = position.x.max(0) as usize;
        let width = object.width.max(0) as usize;
        ground.is_water = true;
        for pixel in row.iter().skip(left).take(width) {
            let control = priority_of(*pixel);
            ground.is_water &= control == WATER;
            ground.has_signal |= control == SIGNAL;
            if control == WALL || (control == BARRIER && !object.ignores_blocks) {
                return ground;
            }
        }
        let terrain = if ground.is_water {
            Terrain::Water
        } else {
            Terrain::Land
        };
        ground.allows_object = object.terrain.is_none_or(|allowed| allowed == terrain);
        ground
    }

    /// Whether an object would be wholly on the picture there, and below the horizon.
    pub fn is_in_bounds(&self, object: &Object, position: Point) -> bool {
        (0..=PICTURE_WIDTH - object.width).contains(&position.x)
            && (object.height - 1..=LAST_ROW).contains(&position.y)
            && (object.ignores_horizon || position.y > self.horizon.into())
    }

    /// Whether an object that came there from `previous_y` would meet or cross another's baseline.
    pub fn collides(&self, number: u8, position: Point, previous_y: i16) -> bool {
        let own_index = usize::from(number);
        let object = &self.objects[own_index];
        if object.ignores_objects {
            return false;
        }
        for (index, other) in self.objects.iter().enumerate() {
            if index == own_index || !other.is_visible() || other.ignores_objects {
                continue;
            }
            if position.x + object.width < other.x || position.x > other.x + other.width {
                continue;
            }
            let side_now = position.y.cmp(&other.y);
            let side_before = previous_y.cmp(&other.previous.y);
            if side_now.is_eq() || side_now == side_before.reverse() {
                return true;
            }
        }
        false
    }

    /// Whether a move would take an object into the rectangle of `block`, or out of it.
    pub fn crosses_block(&self, object: &Object, to: Point) -> bool {
        match self.block {
            Some(block) if !object.ignores_blocks => {
                block.contains(object.position()) != block.contains(to)
            }
            _ => false,
        }
    }
}
