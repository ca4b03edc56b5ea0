//! What the exhibit needs from the survey to draw a map, and a route on it.

use super::{
    Survey,
    country::Exit,
    travel::{MAX_LEGS, Walker},
};
use alloc::vec::Vec;

pub use crate::geometry::Position;

/// Two rooms, of which the second can be walked into from the first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Connection {
    /// The number of the room that is left.
    pub from: u8,
    /// The number of the room that is entered.
    pub to: u8,
}

impl Survey {
    /// Where a place of the delivery problem is.
    pub fn position(&self, place: usize) -> Position {
        let place = &self.places[place];
        place.middle.in_room(place.room)
    }

    /// Every pixel of the quickest walk from one place of the delivery problem to another.
    pub fn walk(&self, from: usize, to: usize) -> Vec<Position> {
        let destination = self.destination(to);
        let mut walk = Vec::new();
        let mut pixel = self.places[from].departure;
        let mut next_walker = Walker::leaving(&self.rooms, &self.places[from]);
        for _ in 0..MAX_LEGS {
            let Some(walker) = next_walker else {
                break;
            };
            let Some(leg) = walker.best_leg(destination) else {
                break;
            };
            walk.push(pixel.in_room(walker.room_number));
            for direction in walker.steps.walk_to(leg.to) {
                pixel = pixel.neighbour(direction);
                walk.push(pixel.in_room(walker.room_number));
            }

            let is_taken = |exit: &&Exit| exit.from == leg.to && Some(exit.direction) == leg.exit;
            let Some(exit) = walker.room.exits.iter().find(is_taken) else {
                break;
            };
            pixel = exit.arrival;
            next_walker = Walker::beyond(&self.rooms, exit);
        }
        walk
    }

    /// The connection that each exit makes, in the order of the rooms. Many exits make the same one.
    pub fn connections(&self) -> impl Iterator<Item = Connection> {
        self.rooms.iter().flat_map(|(number, room)| {
            room.exits.iter().map(|exit| Connection {
                from: *number,
                to: exit.room,
            })
        })
    }
}
