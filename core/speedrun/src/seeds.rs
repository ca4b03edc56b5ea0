//! Runs the game's own scattering for every seed.

use crate::player::{Game, Player};
use afterglow_agi::{Input, interpreter::time_of_tick, keys::ENTER};
use afterglow_machine::{Micros, Refusal, SECOND};
use alloc::{collections::BTreeMap, format, string::String, vec::Vec};
use core::ops::RangeInclusive;

#[derive(Clone)]
pub struct Assignment {
    /// Where each item starts, from the first.
    pub rooms: Vec<u8>,
    pub seeds: Vec<u16>,
}

pub struct Seeds {
    pub assignments: Vec<Assignment>,
    /// These read the clock again part-way, so their rooms depend on the machine's speed.
    pub reseeders: Vec<u16>,
}

/// The game at its title, ready to scatter for any seed.
pub struct Scatterer<'a> {
    player: Player<'a>,
    items: RangeInclusive<u8>,
    is_playing: u8,
}

impl<'a> Scatterer<'a> {
    pub fn new(game: &'a Game<'a>) -> Result<Self, Refusal> {
        let mut player = Player::at_title(game, false)?;
        // At midnight, a re-seeding would get state 0 again.
        player.give(Input::Clock(1000 * SECOND))?;
        let items = player.named("first_item")..=player.named("last_item");
        Ok(Self {
            is_playing: player.named("is_playing"),
            items,
            player,
        })
    }

    /// Where each item starts, unless the seed re-seeds.
    pub fn rooms(&mut self, seed: u16) -> Result<Option<Vec<u8>>, Refusal> {
        let player = &mut self.player;
        let seedings = player.agi.random().seedings;
        player.give(Input::Seed(seed))?;
        player.press(ENTER)?;
        // The title stays up for the next seed.
        player.give(Input::Flag(self.is_playing, false))?;
        player.log.clear();
        let rooms = self.items.clone().map(|item| player.agi.item_room(item));
        Ok((player.agi.random().seedings == seedings).then(|| rooms.collect()))
    }

    /// `found` hears of each assignment once, with its lowest seed.
    pub fn all(&mut self, mut found: impl FnMut(u16, &[u8])) -> Result<Seeds, Refusal> {
        let (mut groups, mut reseeders) = (BTreeMap::<Vec<u8>, Vec<u16>>::new(), Vec::new());
        for seed in 0..=u16::MAX {
            match self.rooms(seed)? {
                Some(rooms) => {
                    let new = |rooms: &Vec<u8>| {
                        found(seed, rooms);
                        Vec::new()
                    };
                    groups.entry(rooms).or_insert_with_key(new).push(seed);
                }
                None => reseeders.push(seed),
            }
        }
        let assignments = groups
            .into_iter()
            .map(|(rooms, seeds)| Assignment { rooms, seeds });
        Ok(Seeds {
            assignments: assignments.collect(),
            reseeders,
        })
    }
}

pub fn scatter_all(game: &Game) -> Result<Seeds, Refusal> {
    Scatterer::new(game)?.all(|_, _| {})
}

/// When each of the day's ticks that give a seed begins.
pub fn times_of(seed: u16) -> impl Iterator<Item = Micros> {
    (0..).map_while(move |hour: u32| time_of_tick(hour << 16 | u32::from(seed)))
}

/// A time of day to a hundredth, rounded up so that it falls within a tick that begins then.
pub fn on_the_clock(time: Micros) -> String {
    let hundredths = time.div_ceil(SECOND / 100);
    let (minutes, rest) = (hundredths / 6000, hundredths % 6000);
    format!(
        "{}:{:02}:{:02}.{:02}",
        minutes / 60,
        minutes % 60,
        rest / 100,
        rest % 100
    )
}
