//! The survey as a map draws it.

use super::{
    Survey,
    ground::beside,
    travel::{HOT_STEPS, MAX_LEGS, best_leg},
};
use crate::player::Pixel;
use alloc::vec::Vec;

/// A room, and the child's feet in it.
pub type Position = (u8, Pixel);

impl Survey {
    /// Where a place of the delivery problem is.
    pub fn position(&self, place: usize) -> Position {
        (self.places[place].room, self.places[place].middle)
    }

    /// Every step of the quickest walk from one place to another.
    pub fn walk(&self, from: usize, to: usize) -> Vec<Position> {
        let from = &self.places[from];
        let (mut number, mut pixel, mut walk) = (from.room, from.departure, Vec::new());
        let mut hot = if from.is_home { 0 } else { HOT_STEPS };
        for _ in 0..MAX_LEGS {
            let room = &self.rooms[&number];
            let steps = room.ground.steps_from(pixel);
            let leg = best_leg(
                (number, room),
                &steps,
                hot,
                &self.places[to],
                &self.onward[to],
            );
            let Some(leg) = leg else { break };
            for direction in steps.walk_to(leg.to) {
                walk.push((number, pixel));
                pixel = beside(pixel, direction);
            }
            walk.push((number, pixel));
            let taken =
                |exit: &&super::Exit| (exit.from, Some(exit.direction)) == (leg.to, leg.exit);
            let Some(exit) = room.exits.iter().find(taken) else {
                break;
            };
            (number, pixel, hot) = (exit.room, exit.arrival, HOT_STEPS);
        }
        walk
    }
}
