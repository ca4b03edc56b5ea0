//! Finds every room's ground and ways out, by standing at each of them in the game and taking a step.
//! It shares nothing with the speedrun's survey, so that a fault in that cannot hide one in the game.

use crate::game::{Game, MAP_KEY, Place, beside};
use afterglow_agi::{geometry::Point, interpreter::Footing};
use std::{
    collections::{BTreeMap, HashMap, HashSet, VecDeque},
    sync::LazyLock,
};

/// `distance` under this is a swap.
pub const REACH: i16 = 12;

pub fn gap(from: Place, to: Place) -> i16 {
    (from.0 - to.0).abs() + (from.1 - to.1).abs()
}

pub struct Exit {
    pub from: Place,
    pub direction: u8,
    pub room: u8,
    pub arrival: Place,
}

pub struct Room {
    pub ground: HashSet<Place>,
    pub exits: Vec<Exit>,
    pub door: Option<Place>,
    pub spot: Option<Place>,
    pub wanted: u8,
    pub meeting: Place,
}

impl Room {
    /// The steps to each place from the nearest of some, going only where `allows`.
    pub fn steps_from(
        &self,
        starts: impl IntoIterator<Item = Place>,
        allows: impl Fn(Place) -> bool,
    ) -> HashMap<Place, u32> {
        let mut frontier: VecDeque<_> = starts.into_iter().collect();
        let mut steps: HashMap<_, _> = frontier.iter().map(|start| (*start, 0)).collect();
        while let Some(place) = frontier.pop_front() {
            for next in (1..=8).map(|direction| beside(place, direction)) {
                if self.ground.contains(&next) && allows(next) && !steps.contains_key(&next) {
                    steps.insert(next, steps[&place] + 1);
                    frontier.push_back(next);
                }
            }
        }
        steps
    }

    pub fn is_in_doorway(&self, (x, y): Place) -> bool {
        self.door
            .is_some_and(|door| (x - door.0).abs() < 3 && (1..=3).contains(&(door.1 - y)))
    }

    pub fn is_clear_of_spot(&self, place: Place) -> bool {
        self.spot.is_none_or(|spot| gap(place, spot) >= REACH)
    }
}

fn survey(map: &Game, number: u8) -> Room {
    let standing = |place| {
        let mut game = map.clone();
        game.jump(number, place);
        game
    };
    let mut empty = map.clone();
    empty.set("spot_x", 0);
    empty.jump(number, (76, 140));
    let places = (0..168).flat_map(|y| (0..160).map(move |x| (x, y)));
    let ground: HashSet<_> = places
        .filter(|&(x, y)| empty.0.footing(Point::new(x, y)) != Footing::Blocked)
        .collect();

    let door = (empty.get("door_to") > 0).then(|| empty.place_of("door"));
    let mut trials = Vec::new();
    for &(x, y) in &ground {
        let at_door = door.is_some_and(|door| (x - door.0).abs() < 3 && y == door.1);
        let ways = [
            (y == 79 || at_door, 1),
            (x == 152, 3),
            (y == 167, 5),
            (x == 0, 7),
        ];
        trials.extend(ways.iter().filter(|way| way.0).map(|way| ((x, y), way.1)));
    }
    trials.sort();
    let exits = trials.into_iter().filter_map(|(from, direction)| {
        let mut game = standing(from);
        (0..2).for_each(|_| {
            if game.room() == number {
                game.step(direction)
            }
        });
        let room = game.room();
        let arrival = game.place();
        (room != number).then_some(Exit {
            from,
            direction,
            room,
            arrival,
        })
    });
    let exits = exits.collect();
    Room {
        ground,
        exits,
        door,
        spot: (empty.get("spot_x") > 0).then(|| empty.place_of("spot")),
        wanted: empty.get("wanted"),
        meeting: empty.place_of("meeting"),
    }
}

pub static ROOMS: LazyLock<BTreeMap<u8, Room>> = LazyLock::new(|| {
    let mut map = Game::begun(1);
    map.press(MAP_KEY);
    (1..=44)
        .map(|number| (number, survey(&map, number)))
        .collect()
});

/// A room, or the part of one on one side of a hedge, which the child can arrive in.
pub struct Region {
    pub room: u8,
    pub ground: HashSet<Place>,
    pub arrivals: Vec<Place>,
    /// With the region that each leads to.
    pub exits: Vec<(&'static Exit, usize)>,
}

/// All that can be reached from where a game begins, which is the first.
pub static REGIONS: LazyLock<Vec<Region>> = LazyLock::new(|| {
    fn arrive(regions: &mut Vec<Region>, room: u8, place: Place) -> usize {
        let index = region_of(regions, room, place).unwrap_or_else(|| {
            let ground = ROOMS[&room]
                .steps_from([place], |_| true)
                .into_keys()
                .collect();
            regions.push(Region {
                room,
                ground,
                arrivals: Vec::new(),
                exits: Vec::new(),
            });
            regions.len() - 1
        });
        regions[index].arrivals.push(place);
        index
    }
    let start = Game::begun(1);
    let mut regions = Vec::new();
    let mut next = arrive(&mut regions, start.room(), start.place());
    while next < regions.len() {
        for exit in &ROOMS[&regions[next].room].exits {
            if regions[next].ground.contains(&exit.from) {
                let beyond = arrive(&mut regions, exit.room, exit.arrival);
                regions[next].exits.push((exit, beyond));
            }
        }
        next += 1;
    }
    regions
});

pub fn region_of(regions: &[Region], room: u8, place: Place) -> Option<usize> {
    regions
        .iter()
        .position(|region| region.room == room && region.ground.contains(&place))
}

/// How many exits each region is from one; `u32::MAX` if there is no way.
pub fn exits_to(goal: usize) -> Vec<u32> {
    let mut counts = vec![u32::MAX; REGIONS.len()];
    counts[goal] = 0;
    for _ in 0..REGIONS.len() {
        for (index, region) in REGIONS.iter().enumerate() {
            let beyond = region
                .exits
                .iter()
                .map(|(_, beyond)| counts[*beyond].saturating_add(1));
            counts[index] = beyond.fold(counts[index], u32::min);
        }
    }
    counts
}
