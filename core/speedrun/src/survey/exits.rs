//! Finds a room's ways out, by walking the child at them in the game.
//!
//! Only the room's logic knows where they are and where they lead. So this tries the door and the
//! edges, and also sweeps across the room for exits that come before an edge.

use super::{country::Exit, ground::Ground};
use crate::{
    geometry::{Direction, PICTURE_HEIGHT, PICTURE_WIDTH, Pixel},
    player::Player,
};
use afterglow_machine::{Machine, Refusal};
use alloc::vec::Vec;

/// An edge is tried at every so many pixels, and at each end of every opening, however narrow.
const EDGE_SPACING: i16 = 6;
/// The room is swept along every so many rows and columns.
const SWEEP_SPACING: i16 = 12;
/// A door is tried so many pixels to the right of the middle of its sill.
const DOOR_OFFSETS: [i16; 3] = [-2, 0, 2];
/// One step touches an edge or a doorway, and the logic sees that in the next.
const STEPS_TO_LEAVE: usize = 2;

/// A walk that may lead out of the room.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Trial {
    from: Pixel,
    direction: Direction,
}

/// The exits of the room that `here` is in. `at_map` is the same game with its map open.
pub fn find(
    at_map: &Player,
    here: &Player,
    ground: &Ground,
    door: Option<Pixel>,
) -> Result<Vec<Exit>, Refusal> {
    let finder = Finder {
        at_map,
        here,
        ground,
    };
    let mut trials = Vec::new();
    if let Some(sill) = door {
        trials.extend(door_trials(sill));
    }
    for direction in Direction::STRAIGHT {
        for from in Pixel::all().filter(|pixel| ground.is_walkable(*pixel)) {
            let trial = Trial { from, direction };
            if finder.is_edge_to_try(trial) {
                trials.push(trial);
            }
            if finder.begins_sweep(trial) {
                trials.extend(finder.sweep(trial)?);
            }
        }
    }
    trials.retain(|trial| ground.is_walkable(trial.from));
    trials.sort();
    trials.dedup();

    let mut exits = Vec::new();
    for trial in trials {
        if let Some(mut exit) = finder.walk_out(trial, STEPS_TO_LEAVE)? {
            exit.from = trial.from;
            exits.push(exit);
        }
    }
    Ok(exits)
}

fn door_trials(sill: Pixel) -> [Trial; 3] {
    DOOR_OFFSETS.map(|offset| Trial {
        from: Pixel {
            x: sill.x + offset,
            y: sill.y,
        },
        direction: Direction::NORTH,
    })
}

impl Trial {
    /// The column or the row that the walk keeps to.
    fn lane(self) -> i16 {
        match self.direction {
            Direction::NORTH | Direction::SOUTH => self.from.x,
            _ => self.from.y,
        }
    }
}

/// The room whose exits are being found.
struct Finder<'a> {
    at_map: &'a Player<'a>,
    here: &'a Player<'a>,
    ground: &'a Ground,
}

impl Finder<'_> {
    /// Whether the child would be blocked, one step from a pixel.
    fn is_blocked(&self, from: Pixel, direction: Direction) -> bool {
        !self.ground.is_walkable(from.neighbour(direction))
    }

    /// Whether a trial faces an edge from right beside it, at one of the pixels that are tried.
    fn is_edge_to_try(&self, trial: Trial) -> bool {
        let Trial { from, direction } = trial;
        let agi = &self.here.agi;
        let is_at_edge = match direction {
            Direction::NORTH => from.y == i16::from(agi.horizon()) + 1,
            Direction::EAST => from.x == PICTURE_WIDTH - agi.ego().width,
            Direction::SOUTH => from.y == PICTURE_HEIGHT - 1,
            _ => from.x == 0,
        };
        if !is_at_edge {
            return false;
        }
        let ends_opening = self.is_blocked(from, direction.turned_right())
            || self.is_blocked(from, direction.turned_left());
        ends_opening || trial.lane() % EDGE_SPACING == 0
    }

    /// Whether a trial is at the beginning of a clear stretch of a lane that is swept.
    fn begins_sweep(&self, trial: Trial) -> bool {
        trial.lane() % SWEEP_SPACING == 0 && self.is_blocked(trial.from, trial.direction.opposite())
    }

    /// Walks the length of a clear stretch. If that leaves the room, it returns the step that did so.
    fn sweep(&self, trial: Trial) -> Result<Option<Trial>, Refusal> {
        let direction = trial.direction;
        let mut pixel = trial.from;
        let mut steps = 0;
        while !self.is_blocked(pixel, direction) {
            pixel = pixel.neighbour(direction);
            steps += 1;
        }
        let exit = self.walk_out(trial, steps)?;
        Ok(exit.map(|Exit { from, .. }| Trial { from, direction }))
    }

    /// Walks straight on for so many steps at most. If that leaves the room, it returns the exit,
    /// which is `from` where the last step began.
    fn walk_out(&self, trial: Trial, max_steps: usize) -> Result<Option<Exit>, Refusal> {
        let mut player = self.at_map.teleported(self.here.room(), trial.from)?;
        let first_room = player.room();
        // The first step waits for this room to load, so the clock starts after it.
        let mut first_step_ended = None;
        for _ in 0..max_steps {
            let from = player.pixel();
            player.step(trial.direction)?;
            let began = *first_step_ended.get_or_insert(player.agi.now());
            let room = player.room();
            if room != first_room {
                let arrival = player.pixel();
                player.run_cycles(1)?;
                return Ok(Some(Exit {
                    from,
                    direction: trial.direction,
                    room,
                    arrival,
                    time: player.time_since(began),
                }));
            }
        }
        Ok(None)
    }
}
