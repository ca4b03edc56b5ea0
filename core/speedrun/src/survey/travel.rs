//! The quickest ways across the country.
//!
//! A journey is a series of *legs*, one in each room. Every leg ends in a load from the floppy disk: of
//! the next room, of an item, or of a rhyme. The drive's motor stops soon after a load, so a long leg
//! also waits for the motor to start again.
//!
//! [`exit_times`] works out how far each place is from each exit. With that, a [`Walker`] can choose the
//! best leg from anywhere by looking at one room alone.

use super::{
    country::{Exit, Place, Room, Rooms},
    ground::{Steps, UNREACHABLE},
};
use crate::{
    geometry::{Direction, Pixel},
    player::{MILLISECOND, Milliseconds, not_the_rhyme_game},
};
use afterglow_agi::interpreter;
use afterglow_machine::Refusal;
use alloc::{
    collections::{BTreeMap, BinaryHeap},
    vec,
    vec::Vec,
};
use core::cmp::Reverse;

/// One step, at the speed at which a game begins.
const STEP_TIME: Milliseconds = 50;
/// One step at half speed, which is how the game itself walks the child to an owner.
const SLOW_STEP_TIME: Milliseconds = 2 * STEP_TIME;
/// How long the motor takes to start.
const SPIN_UP_TIME: Milliseconds = (interpreter::SPIN_UP / MILLISECOND) as Milliseconds;
/// After a load, the motor runs on for so many steps: 30, less what the load's own cycle has used.
pub const MOTOR_STEPS: u16 = 28;
/// No journey crosses so many rooms.
pub const MAX_LEGS: usize = 60;
/// The time of a walk that cannot be made. It is small enough to add up.
const NEVER: Milliseconds = 1 << 40;

/// The time to one place from just beyond each exit, by the exit's room and its index there.
pub type ExitTimes = BTreeMap<u8, Vec<Milliseconds>>;

/// A place to go to, with the times that guide a walk there.
#[derive(Clone, Copy)]
pub struct Destination<'a> {
    pub place: &'a Place,
    pub exit_times: &'a ExitTimes,
}

/// The part of a journey that lies in one room.
pub struct Leg {
    /// The time of this leg and all the rest, until the child is free to leave the destination.
    pub time: Milliseconds,
    /// Where to walk to.
    pub to: Pixel,
    /// The direction in which to leave the room from there, or `None` if the journey ends there.
    pub exit: Option<Direction>,
}

/// The child, standing somewhere and about to walk.
pub struct Walker<'a> {
    pub room_number: u8,
    pub room: &'a Room,
    /// From where the child stands.
    pub steps: Steps,
    /// For how many more steps the motor will run.
    pub motor_steps: u16,
}

impl<'a> Walker<'a> {
    /// The child who has just come through an exit, unless that leads to no room.
    pub fn beyond(rooms: &'a Rooms, exit: &Exit) -> Option<Self> {
        let room = rooms.get(&exit.room)?;
        Some(Self {
            room_number: exit.room,
            room,
            steps: room.ground.steps_from(exit.arrival),
            motor_steps: MOTOR_STEPS,
        })
    }

    /// The child who is free to leave a place, unless that is in no room.
    pub fn leaving(rooms: &'a Rooms, place: &Place) -> Option<Self> {
        let room = rooms.get(&place.room)?;
        Some(Self {
            room_number: place.room,
            room,
            steps: room.ground.steps_from(place.departure),
            // The motor stops during a rhyme.
            motor_steps: if place.is_home { 0 } else { MOTOR_STEPS },
        })
    }

    /// The first leg of the quickest journey to a destination, if it can be reached.
    pub fn best_leg(&self, destination: Destination) -> Option<Leg> {
        let times_beyond = &destination.exit_times[&self.room_number];
        let exits = self.room.exits.iter().zip(times_beyond);
        let leaving = exits.map(|(exit, time_beyond)| Leg {
            time: self.time_through(exit) + time_beyond,
            to: exit.from,
            exit: Some(exit.direction),
        });
        let staying = self.last_leg(destination.place);
        leaving
            .chain(staying)
            .filter(|leg| leg.time < NEVER)
            .min_by_key(|leg| leg.time)
    }

    /// The leg to the best pixel of a place's rim, if the place is in this room.
    fn last_leg(&self, place: &Place) -> Option<Leg> {
        if place.room != self.room_number {
            return None;
        }
        let legs = place.rim().map(|pixel| {
            let mut time = self.time_to(pixel) + place.stay;
            if place.is_home {
                time += SLOW_STEP_TIME * Milliseconds::from(pixel.steps_to(place.middle));
            }
            Leg {
                time,
                to: pixel,
                exit: None,
            }
        });
        legs.min_by_key(|leg| (leg.time, leg.to))
    }

    /// The time until the child stands in the room beyond an exit.
    fn time_through(&self, exit: &Exit) -> Milliseconds {
        self.time_to(exit.from) + exit.time
    }

    /// The time to walk to a pixel, and to have the motor running for a load there.
    fn time_to(&self, pixel: Pixel) -> Milliseconds {
        let steps = self.steps.to(pixel);
        if steps == UNREACHABLE {
            return NEVER;
        }
        let walking = Milliseconds::from(steps) * STEP_TIME;
        if steps < self.motor_steps {
            walking
        } else {
            walking + SPIN_UP_TIME
        }
    }
}

/// A leg from one exit to the next, as seen from the second.
#[derive(Clone)]
struct Link {
    /// The first exit's index among all the country's.
    from: usize,
    time: Milliseconds,
}

/// The [`ExitTimes`] of each place.
pub fn exit_times(rooms: &Rooms, places: &[Place]) -> Result<Vec<ExitTimes>, Refusal> {
    // All the country's exits go in one list, room after room.
    let mut exits: Vec<&Exit> = Vec::new();
    let mut first_exit_of = BTreeMap::new();
    for (number, room) in rooms {
        first_exit_of.insert(*number, exits.len());
        exits.extend(&room.exits);
    }

    // From beyond each exit, time the single legs: to each exit and each place of that room.
    let mut links_to = vec![Vec::new(); exits.len()];
    let mut times_to_places = vec![vec![NEVER; exits.len()]; places.len()];
    for (from, exit) in exits.iter().enumerate() {
        let Some(walker) = Walker::beyond(rooms, exit) else {
            return Err(not_the_rhyme_game("an exit leads to no room"));
        };
        let first = first_exit_of[&exit.room];
        for (offset, next) in walker.room.exits.iter().enumerate() {
            let time = walker.time_through(next);
            links_to[first + offset].push(Link { from, time });
        }
        for (place, times) in places.iter().zip(&mut times_to_places) {
            if let Some(leg) = walker.last_leg(place) {
                times[from] = leg.time;
            }
        }
    }

    let mut all = Vec::new();
    for mut times in times_to_places {
        spread_backwards(&mut times, &links_to);
        let mut by_room = ExitTimes::new();
        for (number, room) in rooms {
            let first = first_exit_of[number];
            by_room.insert(*number, times[first..first + room.exits.len()].to_vec());
        }
        all.push(by_room);
    }
    Ok(all)
}

/// Given the times to a place from the exits that lead into its room, works out the least time from
/// every exit, by Dijkstra's method.
fn spread_backwards(times: &mut [Milliseconds], links_to: &[Vec<Link>]) {
    let mut queue = BinaryHeap::new();
    for (exit, time) in times.iter().enumerate() {
        if *time < NEVER {
            queue.push(Reverse((*time, exit)));
        }
    }
    while let Some(Reverse((time, exit))) = queue.pop() {
        if time > times[exit] {
            continue;
        }
        for link in &links_to[exit] {
            let total = link.time + time;
            if total < times[link.from] {
                times[link.from] = total;
                queue.push(Reverse((total, link.from)));
            }
        }
    }
}

/// The time from each place to each. It is the delivery problem's table of costs.
pub fn time_table(
    rooms: &Rooms,
    places: &[Place],
    exit_times: &[ExitTimes],
) -> Result<Vec<Vec<Milliseconds>>, Refusal> {
    let unreachable = || not_the_rhyme_game("a place cannot be reached");
    let mut table = Vec::new();
    for from in places {
        let walker = Walker::leaving(rooms, from).ok_or_else(unreachable)?;
        let mut row = Vec::new();
        for (place, exit_times) in places.iter().zip(exit_times) {
            let destination = Destination { place, exit_times };
            let leg = walker.best_leg(destination).ok_or_else(unreachable)?;
            row.push(leg.time);
        }
        table.push(row);
    }
    Ok(table)
}
