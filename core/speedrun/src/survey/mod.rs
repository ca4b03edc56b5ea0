//! Measures the country by playing the game, from a floppy disk: there is no other map.

pub mod chart;
mod exits;
pub(crate) mod ground;
pub(crate) mod travel;

use crate::{
    player::{Game, MAP_KEY, Pixel, Player, unlike},
    routes::{Cost, Item, Problem, Warp},
};
use afterglow_agi::Input;
use afterglow_machine::{
    Machine, Refusal,
    format::{Error, FirstVersion, Format},
};
use alloc::{collections::BTreeMap, vec, vec::Vec};
use exits::Exit;
use ground::{Ground, gap};
use serde::{Deserialize, Serialize};

pub type Milliseconds = Cost;

/// It passes from the build to the same build's hosts, and nobody stores it.
const FORMAT: Format = Format {
    name: "survey",
    magic: *b"AGsu",
};

/// Any will do. The items that it scatters make a room slower to load, as in a real game.
const SEED: u16 = 1;

#[derive(Serialize, Deserialize)]
pub(crate) struct Room {
    pub ground: Ground,
    pub door: Option<Pixel>,
    pub exits: Vec<Exit>,
}

/// The start, a spot where an item can lie, or an item's home.
#[derive(Serialize, Deserialize)]
pub(crate) struct Place {
    pub room: u8,
    pub middle: Pixel,
    /// Nearer than this, the game takes over.
    pub reach: i16,
    pub is_home: bool,
    /// The taking, or the rhyme.
    pub stay: Milliseconds,
    pub departure: Pixel,
}

#[derive(Serialize, Deserialize)]
pub struct Survey {
    pub(crate) rooms: BTreeMap<u8, Room>,
    pub(crate) places: Vec<Place>,
    /// For each place, the time to it from the far side of each exit.
    pub(crate) onward: Vec<travel::Onward>,
    /// With every item lying at the start.
    pub(crate) blank: Problem,
    /// From leaving the title to the first step.
    pub opening: Milliseconds,
}

fn timed(
    player: &mut Player,
    action: impl FnOnce(&mut Player) -> Result<(), Refusal>,
) -> Result<Milliseconds, Refusal> {
    let began = player.agi.now();
    action(player)?;
    Ok(player.since(began))
}

/// The time to take an item with the motor running, measured where the watering can lies.
fn taking_time(map: &Player) -> Result<Milliseconds, Refusal> {
    let room = map.agi.item_room(map.named("item.watering_can"));
    let mut player = map.placed(room, map.placed(room, (0, 0))?.pixel_of("spot"))?;
    player.cycles(1)?;
    player.give(Input::Flag(player.named("just_swapped"), false))?;
    timed(&mut player, |player| player.cycles(2))
}

/// Delivers whatever the room's owner asks for, until there is no new wish.
fn homes(map: &Player, here: &Player) -> Result<Vec<(u8, Place)>, Refusal> {
    let (room, middle) = (here.room(), here.pixel_of("meeting"));
    let (mut player, mut homes) = (map.clone(), Vec::<(u8, Place)>::new());
    let mut wanted = here.get("wanted");
    while wanted > 0 && homes.iter().all(|(item, _)| *item != wanted) {
        player = player.placed(room, middle)?;
        player.cycles(1)?;
        player.set("held", wanted)?;
        let stay = timed(&mut player, |player| {
            player.cycles(1).and_then(|()| player.watch())
        })?;
        let reach = player.named("delivery_reach").into();
        homes.push((
            wanted,
            Place {
                room,
                middle,
                reach,
                is_home: true,
                stay,
                departure: player.pixel(),
            },
        ));
        wanted = player.get("wanted");
        player.press(MAP_KEY)?;
    }
    Ok(homes)
}

impl FirstVersion for Survey {}

impl Survey {
    pub fn of(game: &Game) -> Result<Self, Refusal> {
        let mut map = Player::at_title(game, true)?;
        map.give(Input::Seed(SEED))?;
        let opening = timed(&mut map, |player| {
            player.begin().and_then(|()| player.cycles(1))
        })?;
        let still = |room, middle, reach, stay| Place {
            room,
            middle,
            reach,
            is_home: false,
            stay,
            departure: middle,
        };
        let mut places = vec![still(map.room(), map.pixel(), 1, 0)];
        map.press(MAP_KEY)?;
        map.expect_room("logic.map")?;
        map.set("spot_x", 0)?;

        let taking = taking_time(&map)?;
        let (mut rooms, mut wishes, mut outsides) = (BTreeMap::new(), BTreeMap::new(), Vec::new());
        for number in 1..map.named("logic.title") {
            let here = map.placed(number, (76, 140))?;
            let (ground, door) = (
                Ground::of(&here.agi),
                (here.get("door_to") > 0).then(|| here.pixel_of("door")),
            );
            let exits = exits::find(&map, &here, &ground, door)?;
            rooms.insert(
                number,
                Room {
                    ground,
                    door,
                    exits,
                },
            );
            if here.get("spot_x") > 0 {
                places.push(still(
                    number,
                    here.pixel_of("spot"),
                    here.named("swap_reach").into(),
                    taking,
                ));
            }
            if number >= here.named("first_interior") {
                outsides.push((number, here.get("to_south")));
            }
            let mut before = None;
            for (item, home) in homes(&map, &here)? {
                wishes.insert(item, (places.len(), before.replace(item)));
                places.push(home);
            }
        }

        let (first, last_walker) = (map.named("first_item"), map.named("last_walker"));
        if !wishes.keys().copied().eq(first..=map.named("last_item")) {
            return Err(unlike("its items and their owners do not match"));
        }
        let items = wishes.iter().map(|(item, &(to, before))| Item {
            at: 0,
            to,
            after: before.map(|item| usize::from(item - first)),
            walks: *item <= last_walker,
        });
        let warps = outsides.iter().map(|&(inside, outside)| {
            Ok(Warp {
                from: spot_in(&places, inside)?,
                to: spot_in(&places, outside)?,
            })
        });
        let warps = warps.collect::<Result<_, Refusal>>()?;
        let (onward, cost) = travel::measure(&rooms, &places)?;
        // Taking an item is part of the time to its spot, so a swap adds nothing.
        let blank = Problem {
            start: 0,
            swap: Some(0),
            warps,
            items: items.collect(),
            cost,
        };
        Ok(Self {
            rooms,
            places,
            onward,
            blank,
            opening,
        })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        miniz_oxide::deflate::compress_to_vec(&FORMAT.write(self), 6)
    }

    /// Takes back what [`Self::to_bytes`] gave.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let bytes = miniz_oxide::inflate::decompress_to_vec_with_limit(
            bytes,
            afterglow_machine::format::MAX_BYTES,
        );
        FORMAT.read(&bytes.map_err(|_| FORMAT.damaged())?)
    }

    /// The game in which the items start in those rooms, in milliseconds.
    pub fn problem(&self, rooms: &[u8]) -> Result<Problem, Refusal> {
        let mut problem = self.blank.clone();
        self.scatter(&mut problem, rooms)?;
        Ok(problem)
    }

    pub(crate) fn scatter(&self, problem: &mut Problem, rooms: &[u8]) -> Result<(), Refusal> {
        for (item, room) in problem.items.iter_mut().zip(rooms) {
            item.at = spot_in(&self.places, *room)?;
        }
        Ok(())
    }

    /// Each room, with each that can be walked into from it.
    pub fn ways(&self) -> impl Iterator<Item = (u8, u8)> {
        self.rooms
            .iter()
            .flat_map(|(number, room)| room.exits.iter().map(|exit| (*number, exit.room)))
    }
}

pub(crate) fn spot_in(places: &[Place], room: u8) -> Result<usize, Refusal> {
    let is_spot =
        |(number, place): (usize, &Place)| number > 0 && place.room == room && !place.is_home;
    places
        .iter()
        .enumerate()
        .position(is_spot)
        .ok_or_else(|| unlike("an item lies in a room with no spot"))
}

impl Place {
    /// The pixels at which a walk towards it is taken over.
    pub fn rim(&self) -> impl Iterator<Item = Pixel> {
        let (x, y, reach) = (self.middle.0, self.middle.1, self.reach);
        let square =
            (y - reach..y + reach).flat_map(move |y| (x - reach..x + reach).map(move |x| (x, y)));
        square.filter(move |pixel| (reach - 2..reach).contains(&gap(*pixel, self.middle)))
    }
}
