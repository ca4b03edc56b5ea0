//! Plays a route in the real game, and records the run.
//!
//! It does only what a person could: it sets the clock to get the seed, and then presses keys. In each
//! room it plans its walk afresh from the survey, going round any item that it does not want.

use crate::{
    geometry::{Direction, Pixel, Position},
    player::{Disk, Game, Milliseconds, Player, TimedInput, not_the_rhyme_game},
    routes::{Route, Step},
    seeds::times_of,
    survey::{
        Survey,
        country::{Place, Room, spot_in},
        ground::Ground,
        travel::{Destination, MAX_LEGS, MOTOR_STEPS, Walker},
    },
};
use afterglow_agi::{Agi, Input};
use afterglow_machine::{Machine, Media, Micros, Refusal, Session};
use alloc::{format, vec::Vec};

/// The game's `held` variable when the child holds nothing.
const NOTHING: u8 = 0;
/// A doorway reaches so many pixels to each side of the middle of its sill.
const DOORWAY_HALF_WIDTH: i16 = 2;
/// A doorway reaches so many pixels above its sill.
const DOORWAY_DEPTH: i16 = 3;
/// A child who is above a sill, and no further from it than this, may be standing in the doorway.
const NEAR_DOOR: i16 = 8;

/// One playing of the game, from its title to its ending.
pub struct Run {
    /// The machine's own time at leaving the title.
    pub began: Micros,
    /// For each step of the route, the time from leaving the title until it was done.
    pub splits: Vec<Milliseconds>,
    /// Where the child was after each pixel that it walked.
    pub track: Vec<TrackPoint>,
    /// The run as a recording's file, which `afterglow replay` and the exhibit can open.
    pub recording: Vec<u8>,
}

/// Where the child was at one moment of a run.
#[derive(Clone, Copy)]
pub struct TrackPoint {
    /// The machine's own time.
    pub time: Micros,
    /// The left end of the child's feet.
    pub position: Position,
}

/// Plays the game with a seed, along a route that solves the survey's problem for that seed.
pub fn play(game: &Game, survey: &Survey, seed: u16, route: &Route) -> Result<Run, Refusal> {
    let mut player = Player::at_title(game, Disk::Floppy)?;
    let began = player.agi.now();
    // The next cycle is less than a tick away, so it reads this seed.
    let time_of_day = times_of(seed).next().unwrap_or(0);
    player.input(Input::Clock(time_of_day))?;
    player.start_game()?;

    let mut autopilot = Autopilot {
        player,
        survey,
        track: Vec::new(),
    };
    let mut splits = Vec::new();
    for step in &route.steps {
        autopilot.take_step(*step)?;
        splits.push(autopilot.player.time_since(began));
    }

    let Autopilot { player, track, .. } = autopilot;
    player.expect_room("logic.ending")?;
    let end = player.agi.now();
    Ok(Run {
        began,
        splits,
        track,
        recording: record(game, player.log, end)?,
    })
}

struct Autopilot<'a> {
    player: Player<'a>,
    survey: &'a Survey,
    track: Vec<TrackPoint>,
}

impl Autopilot<'_> {
    /// Does one step of a route, and checks that the child then holds what it should.
    fn take_step(&mut self, step: Step) -> Result<(), Refusal> {
        let should_hold = match step {
            Step::Deliver(_) => {
                let item = self.survey.unscattered.items.get(step.item());
                let home = item.map_or(0, |item| item.to);
                self.go_to(home)?;
                NOTHING
            }
            Step::Get(index) | Step::Swap(index) => {
                let item = self.player.symbol("first_item").saturating_add(index);
                let room = self.player.agi.item_room(item);
                self.go_to(spot_in(&self.survey.places, room)?)?;
                item
            }
        };
        if self.player.variable("held") != should_hold {
            let how = format!("{step:?} went wrong in room {}", self.player.room());
            return Err(not_the_rhyme_game(&how));
        }
        Ok(())
    }

    /// Walks to one of the survey's places, until the child takes an item or has watched a rhyme.
    fn go_to(&mut self, place: usize) -> Result<(), Refusal> {
        let destination = self.survey.destination(place);
        let held = self.player.variable("held");
        let has_arrived = |player: &Player| player.variable("held") != held || player.is_in_rhyme();

        for _ in 0..MAX_LEGS {
            let room = self.player.room();
            let walk = self.plan_walk(destination)?;
            if walk.is_empty() {
                self.player.run_cycles(1)?;
            }
            for direction in walk {
                self.step(direction)?;
                if self.player.room() != room || has_arrived(&self.player) {
                    break;
                }
            }
            if has_arrived(&self.player) {
                return self.player.finish_rhyme();
            }
        }
        let how = format!("the child never gets to room {}", destination.place.room);
        Err(not_the_rhyme_game(&how))
    }

    /// Walks one pixel, and adds it to the track.
    fn step(&mut self, direction: Direction) -> Result<(), Refusal> {
        self.player.step(direction)?;
        self.track.push(TrackPoint {
            time: self.player.agi.now(),
            position: self.player.pixel().in_room(self.player.room()),
        });
        Ok(())
    }

    /// The steps to take in this room: to the destination if it is here, or else out by the best exit.
    fn plan_walk(&self, destination: Destination) -> Result<Vec<Direction>, Refusal> {
        let player = &self.player;
        let place = destination.place;
        let room_number = player.room();
        let Some(room) = self.survey.rooms.get(&room_number) else {
            return Err(not_the_rhyme_game("it has left the country"));
        };
        let is_motor_running = player.agi.drive_light();
        let walker = Walker {
            room_number,
            room,
            steps: self.safe_ground(room, place)?.steps_from(player.pixel()),
            motor_steps: if is_motor_running { MOTOR_STEPS } else { 0 },
        };
        let Some(leg) = walker.best_leg(destination) else {
            let how = format!("the child is stuck in room {room_number}");
            return Err(not_the_rhyme_game(&how));
        };

        if let Some(direction) = leg.exit {
            let mut walk = walker.steps.walk_to(leg.to);
            // One step touches the edge or the doorway, and the logic sees that in the next.
            walk.extend([direction, direction]);
            return Ok(walk);
        }
        // What has just been put down cannot be taken until the child has been away from it.
        if !place.is_home && player.agi.flag(player.symbol("just_swapped")) {
            let away = Pixel::all()
                .filter(|pixel| pixel.distance_to(place.middle) > place.reach + 1)
                .min_by_key(|pixel| walker.steps.to(*pixel));
            return Ok(walker.steps.walk_to(away.unwrap_or(leg.to)));
        }
        Ok(walker.steps.walk_to(leg.to))
    }

    /// The room's ground, less the pixels at which the child would go indoors or take an item by mistake.
    fn safe_ground(&self, room: &Room, goal: &Place) -> Result<Ground, Refusal> {
        let room_number = self.player.room();
        let start = self.player.pixel();
        let mut ground = room.ground.clone();

        if let Some(sill) = room.door {
            let may_be_in_doorway = start.y < sill.y && start.distance_to(sill) <= NEAR_DOOR;
            if !may_be_in_doorway {
                ground.avoid(|pixel| is_in_doorway(pixel, sill));
            }
        }

        let is_item_here = self.player.variable("lying") != NOTHING;
        let wants_item = !goal.is_home && goal.room == room_number;
        if is_item_here && !wants_item {
            let places = &self.survey.places;
            let spot = &places[spot_in(places, room_number)?];
            // What has just been put down may be walked over, but only until the child is once clear of it.
            if !spot.is_in_reach(start) {
                ground.avoid(|pixel| spot.is_in_reach(pixel));
            }
        }
        Ok(ground)
    }
}

fn is_in_doorway(pixel: Pixel, sill: Pixel) -> bool {
    let aside = (pixel.x - sill.x).abs();
    let above = sill.y - pixel.y;
    aside <= DOORWAY_HALF_WIDTH && (1..=DOORWAY_DEPTH).contains(&above)
}

/// Gives the logged inputs again to a fresh session, and returns its recording as a file.
fn record(game: &Game, log: Vec<TimedInput>, end: Micros) -> Result<Vec<u8>, Refusal> {
    let mut session = Session::<Agi>::power_on("agi", Media::default())
        .map_err(|error| Refusal(format!("{error}")))?;
    session.media.publish(game.medium.clone());
    for TimedInput { time, input } in log {
        run_until(&mut session, time);
        session.input(input)?;
    }
    run_until(&mut session, end);
    Ok(session.recording().to_bytes())
}

fn run_until(session: &mut Session<Agi>, time: Micros) {
    while session.machine().now() < time {
        session.run(time);
    }
}
