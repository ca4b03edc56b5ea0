//! What a host or a test may see of the interpreter. Nothing here changes it.

use super::{
    agi::Agi,
    state::{
        dialogue::Dialogue,
        drive::TimeCategory,
        object::{EGO, Object},
        progress::Phase,
        random::Random,
    },
    text_actions::SHAKE_TIME,
};
use crate::{game::Game, geometry::Point, keys::Key};
use afterglow_machine::{MediumId, Micros};

/// What the interpreter is doing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum State<'a> {
    /// The game's cycles go on.
    Running,
    /// The player must answer a window, a menu, a prompt or a loop on `have.key`.
    Waiting,
    /// There is no game, or it has quit.
    Ended,
    /// The game has stopped. The message has the logic, the offset and the cause.
    Faulted(&'a str),
}

/// What ego would find at a place.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Footing {
    /// It cannot stand there.
    Blocked,
    /// Plain ground.
    Clear,
    /// A signal line or water, which may set something off.
    Trigger,
}

impl Agi {
    /// What it is doing.
    pub fn state(&self) -> State<'_> {
        match &self.phase {
            Phase::Ended => State::Ended,
            Phase::Faulted(message) => State::Faulted(message),
            _ if self.dialogue.is_some() => State::Waiting,
            Phase::Logic if self.timing.looked_for_key.is_some() => State::Waiting,
            _ => State::Running,
        }
    }

    /// The game's resources. There are none until one has been inserted.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The sha256 of the game that has been inserted.
    pub fn medium(&self) -> Option<MediumId> {
        self.medium
    }

    /// How many cycles have ended since the game was started.
    pub fn cycles(&self) -> u64 {
        self.timing.cycles
    }

    /// The value of the variable with that number.
    pub fn var(&self, number: u8) -> u8 {
        self.world.vars[number]
    }

    /// Whether the flag with that number is set.
    pub fn flag(&self, number: u8) -> bool {
        self.world.flags[number]
    }

    /// The string with that number, in code page 437.
    pub fn string(&self, number: u8) -> &[u8] {
        self.world.string(number)
    }

    /// The room that an inventory item is in, or [`crate::resource::items::CARRIED`].
    pub fn item_room(&self, number: u8) -> u8 {
        self.world.item_rooms[number]
    }

    /// The animated objects by number, up to the highest that a logic has named.
    pub fn objects(&self) -> &[Object] {
        &self.world.objects
    }

    /// The player's own object.
    pub fn ego(&self) -> &Object {
        self.world.ego()
    }

    /// Whether the direction keys would move ego just now.
    pub fn is_steerable(&self) -> bool {
        self.state() == State::Running
            && self.world.player_has_control
            && self.ego().is_active()
            && !self.display.is_text
    }

    /// After `hold.key`, ego stops when the key is let go, and not when it is pressed again.
    pub fn holds_keys(&self) -> bool {
        self.world.holds_keys
    }

    /// Whether the game has given this key a meaning of its own, with `set.key`.
    pub fn is_bound(&self, key: Key) -> bool {
        self.world.controller_for(key).is_some()
    }

    /// Whether keys have been pressed that the game has not yet taken.
    pub fn has_keys_waiting(&self) -> bool {
        !self.keys.is_empty()
    }

    /// The row of the picture that objects must stay below.
    pub fn horizon(&self) -> u8 {
        self.world.horizon
    }

    /// The priority of an object that stands on this row.
    pub fn priority_at(&self, y: i16) -> u8 {
        self.world.priority_at(y)
    }

    /// The display's pixels, row by row. Each is an index into [`Self::palette`].
    pub fn display(&self) -> &[u8] {
        &self.display.pixels
    }

    /// The display's row of pixels where the picture begins. `None` while it shows only text.
    pub fn picture_top(&self) -> Option<usize> {
        if self.display.is_text {
            return None;
        }
        Some(self.picture_area().top as usize)
    }

    /// The picture's pixels with no object on them, as [`crate::resource::picture`] describes them.
    pub fn picture(&self) -> &[u8] {
        &self.world.picture
    }

    /// The number of the picture that was drawn, and then of those that were laid over it.
    pub fn pictures_drawn(&self) -> &[u8] {
        &self.world.pictures_drawn
    }

    /// Whether `shake.screen` has the display pushed aside just now. The host does the pushing.
    pub fn is_shaken(&self) -> bool {
        let Some(Dialogue::Shake { until }) = self.dialogue else {
            return false;
        };
        let time_left = until.saturating_sub(self.now);
        time_left % SHAKE_TIME >= SHAKE_TIME / 2
    }

    /// Whether a sound is playing.
    pub fn is_playing(&self) -> bool {
        self.playback.is_some()
    }

    /// Whether loading takes as long as it would from a floppy.
    pub fn has_floppy(&self) -> bool {
        self.drive.is_fitted
    }

    /// Whether the floppy drive's light is on.
    pub fn drive_light(&self) -> bool {
        self.drive.is_spinning(self.now)
    }

    /// The time that has gone on one thing since the game was started.
    pub fn time_spent(&self, category: TimeCategory) -> Micros {
        self.drive.spent[category as usize]
    }

    /// How long ago the game was started.
    pub fn elapsed(&self) -> Micros {
        self.drive.spent.iter().sum()
    }

    /// What the computer's clock says, in microseconds since midnight.
    pub fn time_of_day(&self) -> Micros {
        self.random.time_of_day(self.now)
    }

    /// The random generator.
    pub fn random(&self) -> &Random {
        &self.random
    }

    /// What ego would find with its bottom left pixel there, as things are.
    pub fn footing(&self, position: Point) -> Footing {
        let world = &self.world;
        let ego = world.ego();
        if !world.is_in_bounds(ego, position) {
            return Footing::Blocked;
        }
        let ground = world.ground(ego, position);
        let can_stand = ground.allows_object
            && !world.crosses_block(ego, position)
            && !world.collides(EGO, position, position.y);
        if !can_stand {
            Footing::Blocked
        } else if ground.has_signal || ground.is_water {
            Footing::Trigger
        } else {
            Footing::Clear
        }
    }
}
