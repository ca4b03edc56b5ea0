//! What a saved game holds, to and from its stored form.

use super::{v1, v2};
use crate::{
    geometry::Point,
    interpreter::state::{
        object::{Cycle, Motion, Object, Sprite, Terrain},
        world::{ByteIndexed, World},
    },
};

impl From<&World> for v1::World {
    fn from(world: &World) -> Self {
        Self {
            vars: world.vars.0.clone(),
            flags: world.flags.0.clone(),
            strings: world.strings.clone(),
            item_rooms: world.item_rooms.0.clone(),
            objects: world.objects.iter().map(Into::into).collect(),
            loaded: world.loaded.0.clone(),
            scan_starts: world.scan_starts.0.clone(),
            picture: v1::Runs::pack(&world.picture),
            pictures_drawn: world.pictures_drawn.clone(),
            horizon: world.horizon,
            priority_base: world.priority_base,
            block: world.block.map(Into::into),
            player_has_control: world.player_has_control,
            bindings: world.bindings.iter().copied().map(Into::into).collect(),
            holds_keys: world.holds_keys,
            forbids_menu: world.forbids_menu,
            accepts_input: world.accepts_input,
            shows_status: world.shows_status,
            picture_row: world.picture_row,
            input_row: world.input_row,
            status_row: world.status_row,
            cursor: world.cursor,
            text_colours: world.text_colours.into(),
            simple_name: world.simple_name.clone(),
        }
    }
}

impl From<v1::World> for World {
    fn from(stored: v1::World) -> Self {
        Self {
            vars: ByteIndexed(stored.vars),
            flags: ByteIndexed(stored.flags),
            strings: stored.strings,
            item_rooms: ByteIndexed(stored.item_rooms),
            objects: stored.objects.into_iter().map(Into::into).collect(),
            loaded: ByteIndexed(stored.loaded),
            scan_starts: ByteIndexed(stored.scan_starts),
            picture: stored.picture.unpack(),
            pictures_drawn: stored.pictures_drawn,
            horizon: stored.horizon,
            priority_base: stored.priority_base,
            block: stored.block.map(Into::into),
            player_has_control: stored.player_has_control,
            bindings: stored.bindings.into_iter().map(Into::into).collect(),
            holds_keys: stored.holds_keys,
            forbids_menu: stored.forbids_menu,
            accepts_input: stored.accepts_input,
            shows_status: stored.shows_status,
            picture_row: stored.picture_row,
            input_row: stored.input_row,
            status_row: stored.status_row,
            cursor: stored.cursor,
            text_colours: stored.text_colours.into(),
            simple_name: stored.simple_name,
            palette: None,
            colours_256: None,
        }
    }
}

impl From<&World> for v2::Looks {
    fn from(world: &World) -> Self {
        Self {
            palette: world.palette,
            colours: world.colours_256.as_deref().map(v1::Runs::pack),
        }
    }
}

impl World {
    pub(super) fn take_looks(&mut self, stored: v2::Looks) {
        self.palette = stored.palette;
        self.colours_256 = stored.colours.map(v1::Runs::unpack);
    }
}

impl From<&Object> for v1::Object {
    fn from(object: &Object) -> Self {
        Self {
            x: object.x,
            y: object.y,
            previous: (object.previous.x, object.previous.y),
            width: object.width,
            height: object.height,
            view: object.view,
            loop_number: object.loop_number,
            cel: object.cel,
            loops: object.loop_count,
            cels: object.cel_count,
            priority: object.priority,
            direction: object.direction,
            step_size: object.step_size,
            step_time: object.step_time,
            step_countdown: object.step_countdown,
            cycle_time: object.cycle_time,
            cycle_countdown: object.cycle_countdown,
            motion: object.motion.into(),
            cycle: object.cycle.into(),
            shared: object.parameters,
            terrain: object.terrain.map(Into::into),
            is_animated: object.is_animated,
            is_drawn: object.is_drawn,
            is_updating: object.is_updating,
            is_cycling: object.is_cycling,
            has_fixed_loop: object.has_fixed_loop,
            has_fixed_priority: object.has_fixed_priority,
            ignores_horizon: object.ignores_horizon,
            ignores_blocks: object.ignores_blocks,
            ignores_objects: object.ignores_objects,
            is_repositioned: object.is_repositioned,
            is_stuck: object.is_stuck,
            skips_one_cel: object.skips_one_cel,
            sprite: object.sprite.as_ref().map(Into::into),
        }
    }
}

impl From<v1::Object> for Object {
    fn from(stored: v1::Object) -> Self {
        Self {
            x: stored.x,
            y: stored.y,
            previous: Point::new(stored.previous.0, stored.previous.1),
            width: stored.width,
            height: stored.height,
            view: stored.view,
            loop_number: stored.loop_number,
            cel: stored.cel,
            loop_count: stored.loops,
            cel_count: stored.cels,
            priority: stored.priority,
            direction: stored.direction,
            step_size: stored.step_size,
            step_time: stored.step_time,
            step_countdown: stored.step_countdown,
            cycle_time: stored.cycle_time,
            cycle_countdown: stored.cycle_countdown,
            motion: stored.motion.into(),
            cycle: stored.cycle.into(),
            parameters: stored.shared,
            terrain: stored.terrain.map(Into::into),
            is_animated: stored.is_animated,
            is_drawn: stored.is_drawn,
            is_updating: stored.is_updating,
            is_cycling: stored.is_cycling,
            has_fixed_loop: stored.has_fixed_loop,
            has_fixed_priority: stored.has_fixed_priority,
            ignores_horizon: stored.ignores_horizon,
            ignores_blocks: stored.ignores_blocks,
            ignores_objects: stored.ignores_objects,
            is_repositioned: stored.is_repositioned,
            is_stuck: stored.is_stuck,
            skips_one_cel: stored.skips_one_cel,
            sprite: stored.sprite.map(Into::into),
        }
    }
}

impl From<Motion> for v1::Motion {
    fn from(motion: Motion) -> Self {
        match motion {
            Motion::Normal => Self::Normal,
            Motion::Wander => Self::Wander,
            Motion::FollowEgo => Self::FollowEgo,
            Motion::MoveTo => Self::MoveTo,
        }
    }
}

impl From<v1::Motion> for Motion {
    fn from(stored: v1::Motion) -> Self {
        match stored {
            v1::Motion::Normal => Self::Normal,
            v1::Motion::Wander => Self::Wander,
            v1::Motion::FollowEgo => Self::FollowEgo,
            v1::Motion::MoveTo => Self::MoveTo,
        }
    }
}

impl From<Cycle> for v1::Cycle {
    fn from(cycle: Cycle) -> Self {
        match cycle {
            Cycle::Normal => Self::Normal,
            Cycle::ToEnd => Self::ToEnd,
            Cycle::ToStart => Self::ToStart,
            Cycle::Reverse => Self::Reverse,
        }
    }
}

impl From<v1::Cycle> for Cycle {
    fn from(stored: v1::Cycle) -> Self {
        match stored {
            v1::Cycle::Normal => Self::Normal,
            v1::Cycle::ToEnd => Self::ToEnd,
            v1::Cycle::ToStart => Self::ToStart,
            v1::Cycle::Reverse => Self::Reverse,
        }
    }
}

impl From<Terrain> for v1::Terrain {
    fn from(terrain: Terrain) -> Self {
        match terrain {
            Terrain::Water => Self::Water,
            Terrain::Land => Self::Land,
            Terrain::Neither => Self::Neither,
        }
    }
}

impl From<v1::Terrain> for Terrain {
    fn from(stored: v1::Terrain) -> Self {
        match stored {
            v1::Terrain::Water => Self::Water,
            v1::Terrain::Land => Self::Land,
            v1::Terrain::Neither => Self::Neither,
        }
    }
}

impl From<&Sprite> for v1::Sprite {
    fn from(sprite: &Sprite) -> Self {
        Self {
            view: sprite.view,
            loop_number: sprite.loop_number,
            cel: sprite.cel,
            x: sprite.position.x,
            y: sprite.position.y,
            priority: sprite.priority,
            order: sprite.order,
        }
    }
}

impl From<v1::Sprite> for Sprite {
    fn from(stored: v1::Sprite) -> Self {
        Self {
            view: stored.view,
            loop_number: stored.loop_number,
            cel: stored.cel,
            position: Point::new(stored.x, stored.y),
            priority: stored.priority,
            order: stored.order,
        }
    }
}
