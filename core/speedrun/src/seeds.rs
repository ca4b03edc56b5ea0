//! Finds where the items start for each seed, by running the game's own scattering.
//!
//! [`scatter_all`] does it for seeds 1 to 65,535, and a [`Scatterer`] for one at a time. The game takes
//! its seed from the clock as the title is left, so [`times_of`] says when to leave it.

use crate::{
    player::{Disk, Game, Player},
    workers::Workers,
};
use afterglow_agi::{Input, interpreter::time_of_tick, keys::ENTER};
use afterglow_machine::{Micros, Refusal, SECOND};
use alloc::{format, string::String, vec::Vec};
use core::ops::RangeInclusive;
use hashbrown::HashMap;

/// The time of day at which seeds are tried. At midnight, a re-seeding would get state 0 again.
const TRIAL_TIME: Micros = 1000 * SECOND;
/// The clock then gives seed 0.
const MIDNIGHT: Micros = 0;
/// So many seeds make one job, which has a game of its own.
const SEEDS_A_JOB: u16 = 2048;

/// One way for the items to start, and the seeds that give it.
#[derive(Clone)]
pub struct Assignment {
    /// The room in which each item starts, in the order of the items' numbers.
    pub rooms: Vec<u8>,
    /// The seeds, lowest first. There is at least one.
    pub seeds: Vec<u16>,
}

/// What every seed gives.
pub struct Seeds {
    /// Each different assignment, once, in the order of their rooms.
    pub assignments: Vec<Assignment>,
    /// The seeds that *re-seed*: the generator reaches state 0 part-way, and reads the clock again.
    /// Their rooms depend on the machine's speed, so they belong to no assignment.
    pub reseeders: Vec<u16>,
}

/// [`Seeds`] in the making. They must be added lowest first.
#[derive(Default)]
struct Tally {
    seeds_by_rooms: HashMap<Vec<u8>, Vec<u16>>,
    reseeders: Vec<u16>,
}

impl Tally {
    /// Calls `on_found` if no seed has given these rooms before.
    fn add(&mut self, seed: u16, rooms: Option<Vec<u8>>, on_found: impl FnOnce(u16, &[u8])) {
        let Some(rooms) = rooms else {
            self.reseeders.push(seed);
            return;
        };
        let seeds = self
            .seeds_by_rooms
            .entry(rooms)
            .or_insert_with_key(|rooms| {
                on_found(seed, rooms);
                Vec::new()
            });
        seeds.push(seed);
    }

    fn finish(self) -> Seeds {
        let found = self.seeds_by_rooms.into_iter();
        let mut assignments: Vec<_> = found
            .map(|(rooms, seeds)| Assignment { rooms, seeds })
            .collect();
        assignments.sort_unstable_by(|one, other| one.rooms.cmp(&other.rooms));
        Seeds {
            assignments,
            reseeders: self.reseeders,
        }
    }
}

/// The game at its title, ready to scatter the items for any seed.
pub struct Scatterer<'a> {
    player: Player<'a>,
    /// The items' numbers.
    items: RangeInclusive<u8>,
    /// The number of the flag that makes the game leave its title.
    is_playing_flag: u8,
}

impl<'a> Scatterer<'a> {
    /// Runs the game as far as its title.
    pub fn new(game: &'a Game<'a>) -> Result<Self, Refusal> {
        let mut player = Player::at_title(game, Disk::Fast)?;
        // Drawing the title's parade would take a third of each seed's time. The game runs the logic
        // that has its room's number, so for one cycle that is the one which clears the stage.
        player.set_variable("room", player.symbol("logic.clear_stage"))?;
        player.run_cycles(1)?;
        player.set_variable("room", player.symbol("logic.title"))?;
        Ok(Self {
            items: player.symbol("first_item")..=player.symbol("last_item"),
            is_playing_flag: player.symbol("is_playing"),
            player,
        })
    }

    /// The room in which each item starts, or `None` if the seed re-seeds.
    pub fn rooms(&mut self, seed: u16) -> Result<Option<Vec<u8>>, Refusal> {
        let player = &mut self.player;
        // State 0 means that there is no seed yet, so only the clock can give seed 0.
        let is_from_clock = seed == 0;
        let seedings_expected = player.agi.random().seedings + u32::from(is_from_clock);
        player.input(Input::Clock(if is_from_clock {
            MIDNIGHT
        } else {
            TRIAL_TIME
        }))?;
        player.input(Input::Seed(seed))?;
        player.press(ENTER)?;
        // The title stays up for the next seed.
        player.input(Input::Flag(self.is_playing_flag, false))?;
        player.log.clear();

        if player.agi.random().seedings != seedings_expected {
            return Ok(None);
        }
        let rooms = self.items.clone().map(|item| player.agi.item_room(item));
        Ok(Some(rooms.collect()))
    }

    /// Tries every seed but 0, which the published counts also leave out.
    ///
    /// `on_found` is called once for each assignment, with its lowest seed and its rooms.
    pub fn all(&mut self, mut on_found: impl FnMut(u16, &[u8])) -> Result<Seeds, Refusal> {
        let mut tally = Tally::default();
        for seed in 1..=u16::MAX {
            tally.add(seed, self.rooms(seed)?, &mut on_found);
        }
        Ok(tally.finish())
    }
}

/// Scatters the items for every seed but 0, and groups the seeds by what they give.
pub fn scatter_all(game: &Game, workers: &impl Workers) -> Result<Seeds, Refusal> {
    let firsts = (1..=u16::MAX).step_by(SEEDS_A_JOB.into());
    let jobs: Vec<_> = firsts
        .map(|first| first..=first.saturating_add(SEEDS_A_JOB - 1))
        .collect();
    let results = workers.map(&jobs, |seeds| -> Result<Vec<_>, Refusal> {
        let mut scatterer = Scatterer::new(game)?;
        seeds.clone().map(|seed| scatterer.rooms(seed)).collect()
    });

    let mut tally = Tally::default();
    for (seeds, result) in jobs.into_iter().zip(results) {
        for (seed, rooms) in seeds.zip(result?) {
            tally.add(seed, rooms, |_, _| {});
        }
    }
    Ok(tally.finish())
}

/// The times of day at which the clock gives a seed, earliest first.
///
/// A seed is the low 16 bits of the PC's count of timer ticks, so it comes round about once an hour.
/// Each time is the beginning of such a tick.
pub fn times_of(seed: u16) -> impl Iterator<Item = Micros> {
    let ticks = (u32::from(seed)..).step_by(1 << u16::BITS);
    ticks.map_while(time_of_tick)
}

/// Writes a time of day to a hundredth of a second, as in `3:40:18.02`.
///
/// It is rounded up, so that the beginning of a tick is written as a time within that tick.
pub fn format_time_of_day(time: Micros) -> String {
    let all_hundredths = time.div_ceil(SECOND / 100);
    let all_seconds = all_hundredths / 100;
    let hours = all_seconds / 3600;
    let minutes = all_seconds / 60 % 60;
    let seconds = all_seconds % 60;
    let hundredths = all_hundredths % 100;
    format!("{hours}:{minutes:02}:{seconds:02}.{hundredths:02}")
}
