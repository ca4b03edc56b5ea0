//! What the survey records of the country: its rooms, their exits, and the places that a route visits.

use super::ground::Ground;
use crate::{
    geometry::{Direction, Pixel},
    player::{Milliseconds, not_the_rhyme_game},
};
use afterglow_machine::Refusal;
use alloc::{collections::BTreeMap, vec::Vec};
use serde::{Deserialize, Serialize};

/// Among the places, the index of the one where a game begins.
pub const START: usize = 0;
/// A diagonal step brings the child two pixels nearer to a place, so its rim is that thick.
const RIM_THICKNESS: i16 = 2;

/// Every room, by its number in the game.
pub type Rooms = BTreeMap<u8, Room>;

/// One screen of the game.
#[derive(Serialize, Deserialize)]
pub struct Room {
    pub ground: Ground,
    /// Where the child stands to be in the middle of the door's sill, if the room has a door.
    pub door: Option<Pixel>,
    pub exits: Vec<Exit>,
}

/// One pixel from which a room can be left. A wide opening has many.
#[derive(Serialize, Deserialize)]
pub struct Exit {
    pub from: Pixel,
    /// The way to walk from there.
    pub direction: Direction,
    /// The room that it leads to.
    pub room: u8,
    /// Where the child appears in that room.
    pub arrival: Pixel,
    /// How long that takes, if the drive's motor is already running.
    pub time: Milliseconds,
}

/// The start, a *spot* where an item can lie, or an item's *home* beside its owner.
#[derive(Serialize, Deserialize)]
pub struct Place {
    pub room: u8,
    pub middle: Pixel,
    /// When the child is nearer to the middle than this, the game takes or delivers the item.
    pub reach: i16,
    pub is_home: bool,
    /// How long the taking or the rhyme lasts.
    pub stay: Milliseconds,
    /// Where the child stands afterwards.
    pub departure: Pixel,
}

impl Place {
    pub fn is_in_reach(&self, pixel: Pixel) -> bool {
        pixel.distance_to(self.middle) < self.reach
    }

    /// The pixels at which a walk towards the place first comes within reach.
    pub fn rim(&self) -> impl Iterator<Item = Pixel> {
        let Self { middle, reach, .. } = *self;
        let rows = middle.y - reach..middle.y + reach;
        let columns = middle.x - reach..middle.x + reach;
        let square = rows.flat_map(move |y| columns.clone().map(move |x| Pixel { x, y }));
        let distances = reach - RIM_THICKNESS..reach;
        square.filter(move |pixel| distances.contains(&pixel.distance_to(middle)))
    }
}

/// Among the places, the index of a room's spot.
pub fn spot_in(places: &[Place], room: u8) -> Result<usize, Refusal> {
    for (index, place) in places.iter().enumerate() {
        if place.room == room && !place.is_home && index != START {
            return Ok(index);
        }
    }
    Err(not_the_rhyme_game("an item lies in a room with no spot"))
}
