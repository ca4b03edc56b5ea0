//! Where the child can stand in a room, and how many steps it is from here to there.

use crate::player::Pixel;
use afterglow_agi::{Agi, interpreter::offset_of};
use alloc::{collections::VecDeque, vec, vec::Vec};
use serde::{Deserialize, Serialize};

pub const FAR: u16 = u16::MAX;
/// The picture, with a border that nobody stands on.
const WIDTH: i16 = 162;
const HEIGHT: i16 = 170;

/// What the game's `distance` measures.
pub fn gap(from: Pixel, to: Pixel) -> i16 {
    (from.0 - to.0).abs() + (from.1 - to.1).abs()
}

pub fn beside((x, y): Pixel, direction: u8) -> Pixel {
    let (across, down) = offset_of(direction);
    (x + across, y + down)
}

fn index((x, y): Pixel) -> usize {
    ((y + 1).clamp(0, HEIGHT - 1) * WIDTH + (x + 1).clamp(0, WIDTH - 1)) as usize
}

pub fn pixels() -> impl Iterator<Item = Pixel> {
    (0..HEIGHT - 2).flat_map(|y| (0..WIDTH - 2).map(move |x| (x, y)))
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Ground(Vec<bool>);

pub struct Steps(Vec<u16>);

impl Ground {
    pub fn of(agi: &Agi) -> Self {
        let mut ground = vec![false; (WIDTH * HEIGHT) as usize];
        pixels().for_each(|(x, y)| ground[index((x, y))] = agi.footing(x, y).is_some());
        Self(ground)
    }

    pub fn bears(&self, pixel: Pixel) -> bool {
        self.0[index(pixel)]
    }

    pub fn avoid(&mut self, is_avoided: impl Fn(Pixel) -> bool) {
        pixels()
            .filter(|pixel| is_avoided(*pixel))
            .for_each(|pixel| self.0[index(pixel)] = false);
    }

    /// A diagonal step takes no longer than a straight one.
    pub fn steps_from(&self, start: Pixel) -> Steps {
        let offsets = [
            -WIDTH - 1,
            -WIDTH,
            1 - WIDTH,
            -1,
            1,
            WIDTH - 1,
            WIDTH,
            WIDTH + 1,
        ];
        let (mut steps, mut open) = (vec![FAR; self.0.len()], self.0.clone());
        let mut frontier = VecDeque::from([index((
            start.0.clamp(0, WIDTH - 3),
            start.1.clamp(0, HEIGHT - 3),
        ))]);
        (steps[frontier[0]], open[frontier[0]]) = (0, false);
        while let Some(at) = frontier.pop_front() {
            for next in offsets.map(|offset| at.wrapping_add_signed(offset.into())) {
                if open[next] {
                    (steps[next], open[next]) = (steps[at] + 1, false);
                    frontier.push_back(next);
                }
            }
        }
        Steps(steps)
    }
}

impl Steps {
    pub fn to(&self, pixel: Pixel) -> u16 {
        self.0[index(pixel)]
    }

    /// The directions of a shortest walk to a pixel that can be reached.
    pub fn walk_to(&self, mut pixel: Pixel) -> Vec<u8> {
        let mut walk = Vec::new();
        let nearer = |pixel| {
            [1, 3, 5, 7, 2, 4, 6, 8]
                .into_iter()
                .find(|way| self.to(beside(pixel, *way)) < self.to(pixel))
        };
        while let Some(back) = nearer(pixel) {
            walk.push((back + 3) % 8 + 1);
            pixel = beside(pixel, back);
        }
        walk.reverse();
        walk
    }
}
