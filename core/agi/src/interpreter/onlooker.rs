//! What a host, a test or the x-ray may see of the interpreter.

use super::{Agi, Category, Object, Random, cycle::Phase, dialogue::Dialogue, offset_of};
use crate::{Game, keys::Key};
use afterglow_machine::{MediumId, Micros};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum State<'a> {
    Running,
    /// For the player to answer a window, a menu, a prompt or a loop on `have.key`.
    Waiting,
    /// There is no game, or it has quit.
    Ended,
    /// With the logic, the offset and the cause.
    Faulted(&'a str),
}

impl Agi {
    pub fn state(&self) -> State<'_> {
        match &self.phase {
            Phase::Ended => State::Ended,
            Phase::Faulted(message) => State::Faulted(message),
            _ if self.dialogue.is_some() => State::Waiting,
            Phase::Logic if self.pace.looked_for_key.is_some() => State::Waiting,
            _ => State::Running,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn medium(&self) -> Option<MediumId> {
        self.medium
    }

    pub fn cycles(&self) -> u64 {
        self.pace.cycles
    }

    pub fn var(&self, number: u8) -> u8 {
        self.world.vars[number]
    }

    pub fn flag(&self, number: u8) -> bool {
        self.world.flags[number]
    }

    pub fn string(&self, number: u8) -> &[u8] {
        self.world.string(number)
    }

    pub fn item_room(&self, number: u8) -> u8 {
        self.world.item_rooms[number]
    }

    /// Ego first.
    pub fn objects(&self) -> &[Object] {
        &self.world.objects
    }

    pub fn ego(&self) -> &Object {
        &self.world.objects[0]
    }

    /// The direction keys would move ego.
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

    /// The game has given this key a meaning of its own.
    pub fn is_bound(&self, key: Key) -> bool {
        self.world.bindings.iter().any(|(bound, _)| *bound == key)
    }

    pub fn has_keys_waiting(&self) -> bool {
        !self.keys.is_empty()
    }

    pub fn horizon(&self) -> u8 {
        self.world.horizon
    }

    /// That of a figure which stands on this row.
    pub fn priority_at(&self, y: i16) -> u8 {
        self.world.priority_at(y)
    }

    /// A colour of [`Self::palette`] for each of the display's pixels.
    pub fn display(&self) -> &[u8] {
        &self.display.pixels.0
    }

    /// The display's row where the picture begins, unless it shows only text.
    pub fn picture_top(&self) -> Option<usize> {
        (!self.display.is_text).then_some(8 * usize::from(self.world.picture_row))
    }

    /// Both screens, as [`crate::resource::picture`] has them.
    pub fn picture(&self) -> &[u8] {
        &self.world.picture.0
    }

    pub fn pictures_drawn(&self) -> &[u8] {
        &self.world.pictures_drawn
    }

    /// `shake.screen` has the display pushed aside just now.
    pub fn is_shaken(&self) -> bool {
        matches!(self.dialogue, Some(Dialogue::Shake { until }) if until.saturating_sub(self.now) / 66_500 % 2 == 1)
    }

    pub fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    pub fn has_floppy(&self) -> bool {
        self.drive.is_fitted
    }

    pub fn drive_light(&self) -> bool {
        self.drive.is_spinning(self.now)
    }

    /// Since the game was started.
    pub fn time_spent(&self, category: Category) -> Micros {
        self.drive.spent[category as usize]
    }

    pub fn time_of_day(&self) -> Micros {
        self.random.time_of_day(self.now)
    }

    pub fn random(&self) -> &Random {
        &self.random
    }

    /// Whether ego could stand there as things are, and if so whether that touches a signal line or water.
    pub fn footing(&self, x: i16, y: i16) -> Option<bool> {
        let (world, ego) = (&self.world, self.ego());
        let ground = world
            .is_in_bounds(ego, x, y)
            .then(|| world.ground(ego, x, y))?;
        let is_blocked =
            !ego.ignores_blocks && world.is_in_block(x, y) != world.is_in_block(ego.x, ego.y);
        (ground.bears && !is_blocked && !world.collides(0, x, y, y))
            .then_some(ground.has_signal || ground.is_water)
    }

    /// Where ego's next step in a direction would land, walls apart.
    pub fn step_towards(&self, direction: u8) -> (i16, i16) {
        let (ego, (across, down)) = (self.ego(), offset_of(direction));
        (
            ego.x + across * i16::from(ego.step_size),
            ego.y + down * i16::from(ego.step_size),
        )
    }
}
