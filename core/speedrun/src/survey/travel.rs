//! The quickest ways across the country, with the floppy's motor counted in.

use super::{
    Milliseconds, Place, Room,
    ground::{FAR, Steps},
};
use crate::player::{Pixel, unlike};
use afterglow_machine::Refusal;
use alloc::{
    collections::{BTreeMap, BinaryHeap},
    vec,
    vec::Vec,
};
use core::cmp::Reverse;

const STEP: Milliseconds = 50;
const SPIN_UP: Milliseconds = afterglow_agi::interpreter::SPIN_UP as Milliseconds / 1000;
/// The motor runs on for 30 steps, less what the last load's cycle has used.
pub const HOT_STEPS: u16 = 28;
/// No errand crosses so many rooms.
pub const MAX_LEGS: usize = 60;
const NEVER: Milliseconds = 1 << 40;

/// The time to one place from just beyond each exit, by the exit's room and its index there.
pub type Onward = BTreeMap<u8, Vec<Milliseconds>>;

/// A walk that ends in a load, when the motor will run for `hot` steps more.
fn walk(steps: u16, hot: u16) -> Milliseconds {
    match steps {
        FAR => NEVER,
        _ => Milliseconds::from(steps) * STEP + if steps < hot { 0 } else { SPIN_UP },
    }
}

/// The best pixel of a place's rim, and the time until the child is free again.
fn approach(place: &Place, steps: &Steps, hot: u16) -> Option<(Milliseconds, Pixel)> {
    let time = |pixel: Pixel| {
        // The game walks the child the rest of the way to an owner, at half speed.
        let rest = (pixel.0 - place.middle.0)
            .abs()
            .max((pixel.1 - place.middle.1).abs());
        let led = if place.is_home {
            2 * STEP * Milliseconds::from(rest)
        } else {
            0
        };
        (walk(steps.to(pixel), hot) + led + place.stay, pixel)
    };
    place.rim().map(time).min()
}

/// Where to walk in this room, and the direction in which to leave from there, if any.
pub struct Leg {
    pub time: Milliseconds,
    pub to: Pixel,
    pub exit: Option<u8>,
}

pub fn best_leg(
    (number, room): (u8, &Room),
    steps: &Steps,
    hot: u16,
    place: &Place,
    onward: &Onward,
) -> Option<Leg> {
    let leaving = room
        .exits
        .iter()
        .zip(&onward[&number])
        .map(|(exit, rest)| Leg {
            time: walk(steps.to(exit.from), hot) + exit.time + rest,
            to: exit.from,
            exit: Some(exit.direction),
        });
    let staying = (place.room == number)
        .then(|| approach(place, steps, hot))
        .flatten();
    let legs = leaving.chain(staying.map(|(time, to)| Leg {
        time,
        to,
        exit: None,
    }));
    legs.filter(|leg| leg.time < NEVER)
        .min_by_key(|leg| leg.time)
}

/// For each place its [`Onward`], and the table of times from each place to each.
pub fn measure(
    rooms: &BTreeMap<u8, Room>,
    places: &[Place],
) -> Result<(Vec<Onward>, Vec<Vec<Milliseconds>>), Refusal> {
    let exits: Vec<_> = rooms
        .iter()
        .flat_map(|(number, room)| room.exits.iter().map(move |exit| (*number, exit)))
        .collect();
    // For each exit, those that lead to it with the time between; and the times within one room.
    let mut earlier = vec![Vec::new(); exits.len()];
    let mut times = vec![vec![NEVER; exits.len()]; places.len()];
    for (index, (_, exit)) in exits.iter().enumerate() {
        let room = rooms
            .get(&exit.room)
            .ok_or_else(|| unlike("an exit leads to no room"))?;
        let steps = room.ground.steps_from(exit.arrival);
        let first = exits.partition_point(|(number, _)| *number < exit.room);
        for (next, earlier) in room.exits.iter().zip(&mut earlier[first..]) {
            earlier.push((index, walk(steps.to(next.from), HOT_STEPS) + next.time));
        }
        for (place, times) in places
            .iter()
            .zip(&mut times)
            .filter(|(place, _)| place.room == exit.room)
        {
            times[index] = approach(place, &steps, HOT_STEPS).map_or(NEVER, |(time, _)| time);
        }
    }

    let spread = |mut times: Vec<Milliseconds>| {
        let known = times
            .iter()
            .copied()
            .zip(0..)
            .filter(|(time, _)| *time < NEVER);
        let mut frontier: BinaryHeap<Reverse<(_, usize)>> = known.map(Reverse).collect();
        while let Some(Reverse((time, index))) = frontier.pop() {
            if time > times[index] {
                continue;
            }
            for &(before, between) in &earlier[index] {
                if time + between < times[before] {
                    times[before] = time + between;
                    frontier.push(Reverse((time + between, before)));
                }
            }
        }
        let mut times = times.into_iter();
        rooms
            .iter()
            .map(|(number, room)| (*number, times.by_ref().take(room.exits.len()).collect()))
            .collect()
    };
    let onward: Vec<Onward> = times.into_iter().map(spread).collect();

    let row = |from: &Place| {
        let room = rooms.get(&from.room)?;
        let (steps, hot) = (
            room.ground.steps_from(from.departure),
            if from.is_home { 0 } else { HOT_STEPS },
        );
        let legs = places
            .iter()
            .zip(&onward)
            .map(|(to, onward)| best_leg((from.room, room), &steps, hot, to, onward));
        legs.map(|leg| Some(leg?.time)).collect()
    };
    let table = places.iter().map(row).collect::<Option<_>>();
    Ok((
        onward,
        table.ok_or_else(|| unlike("a place cannot be reached"))?,
    ))
}
