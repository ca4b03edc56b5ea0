//! Finds a room's ways out by walking the child at them in the game.

use super::{
    Milliseconds,
    ground::{Ground, beside, pixels},
};
use crate::player::{Pixel, Player};
use afterglow_machine::{Machine, Refusal};
use alloc::vec::Vec;
use serde::{Deserialize, Serialize};

/// An edge is tried at every so many pixels, and at each end of every opening, however narrow.
const EDGE_SPACING: i16 = 6;
/// The room is crossed along every so many rows and columns, for exits that come early.
const SWEEP_SPACING: i16 = 12;

#[derive(Serialize, Deserialize)]
pub struct Exit {
    pub from: Pixel,
    pub direction: u8,
    pub room: u8,
    pub arrival: Pixel,
    /// With the drive's motor running.
    pub time: Milliseconds,
}

/// Walks straight on for so many steps at most, and gives the way out if that leaves the room.
fn walk_out(mut player: Player, direction: u8, steps: usize) -> Result<Option<Exit>, Refusal> {
    let (room, mut began) = (player.room(), None);
    for _ in 0..steps {
        let from = player.pixel();
        player.step(direction)?;
        let began = *began.get_or_insert(player.agi.now());
        if player.room() != room {
            let (room, arrival) = (player.room(), player.pixel());
            player.cycles(1)?;
            let time = player.since(began);
            return Ok(Some(Exit {
                from,
                direction,
                room,
                arrival,
                time,
            }));
        }
    }
    Ok(None)
}

pub fn find(
    map: &Player,
    here: &Player,
    ground: &Ground,
    door: Option<Pixel>,
) -> Result<Vec<Exit>, Refusal> {
    let (room, top, right) = (
        here.room(),
        i16::from(here.agi.horizon()) + 1,
        160 - here.agi.ego().width,
    );
    let edge = |(x, y): Pixel, direction| match direction {
        1 => y == top,
        3 => x == right,
        5 => y == 167,
        _ => x == 0,
    };
    let mut trials: Vec<_> = door
        .iter()
        .flat_map(|&(x, y)| [((x - 2, y), 1), ((x, y), 1), ((x + 2, y), 1)])
        .collect();
    for direction in [1, 3, 5, 7] {
        let [back, side, other_side] = [3, 1, 5].map(|turn| (direction + turn) % 8 + 1);
        for pixel in pixels().filter(|pixel| ground.bears(*pixel)) {
            let lane = if direction % 4 == 1 { pixel.0 } else { pixel.1 };
            let is_jamb = || {
                [side, other_side]
                    .iter()
                    .any(|way| !ground.bears(beside(pixel, *way)))
            };
            if edge(pixel, direction) && (lane % EDGE_SPACING == 0 || is_jamb()) {
                trials.push((pixel, direction));
            }
            if lane % SWEEP_SPACING == 0 && !ground.bears(beside(pixel, back)) {
                let length =
                    core::iter::successors(Some(pixel), |pixel| Some(beside(*pixel, direction)));
                let length = length.take_while(|pixel| ground.bears(*pixel)).count();
                let early = walk_out(map.placed(room, pixel)?, direction, length - 1)?;
                trials.extend(early.map(|exit| (exit.from, direction)));
            }
        }
    }
    trials.retain(|(pixel, _)| ground.bears(*pixel));
    trials.sort();
    trials.dedup();
    // The logic sees that an edge or a doorway has been touched in the cycle after.
    let exits = trials.into_iter().map(|(from, direction)| {
        Ok(walk_out(map.placed(room, from)?, direction, 2)?.map(|exit| Exit { from, ..exit }))
    });
    exits.filter_map(Result::transpose).collect()
}
