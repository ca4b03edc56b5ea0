//! Where the child can stand in a room, and the shortest walks over that ground.
//!
//! Both are grids of the picture with a border of one cell, on which nobody can stand. So a search
//! never needs to ask whether it has come to an edge.

use crate::geometry::{Direction, PICTURE_HEIGHT, PICTURE_WIDTH, Pixel};
use afterglow_agi::{Agi, geometry::Point, interpreter::Footing};
use alloc::{collections::VecDeque, vec, vec::Vec};
use serde::{Deserialize, Serialize};

/// The number of steps to a pixel that no walk leads to.
pub const UNREACHABLE: u16 = u16::MAX;

const GRID_WIDTH: i16 = PICTURE_WIDTH + 2;
const GRID_HEIGHT: i16 = PICTURE_HEIGHT + 2;
/// From a cell's index to those of the eight cells round it.
const NEIGHBOUR_OFFSETS: [i16; 8] = [
    -GRID_WIDTH - 1,
    -GRID_WIDTH,
    -GRID_WIDTH + 1,
    -1,
    1,
    GRID_WIDTH - 1,
    GRID_WIDTH,
    GRID_WIDTH + 1,
];

/// The index of a pixel's cell. A pixel outside the picture is on the border.
fn cell_of(pixel: Pixel) -> usize {
    let row = (pixel.y + 1).clamp(0, GRID_HEIGHT - 1);
    let column = (pixel.x + 1).clamp(0, GRID_WIDTH - 1);
    (row * GRID_WIDTH + column) as usize
}

/// For each pixel of a room, whether the child can stand there.
#[derive(Clone, Serialize, Deserialize)]
pub struct Ground(Vec<bool>);

impl Ground {
    /// The ground of the room that the game is in.
    pub fn of(agi: &Agi) -> Self {
        let mut cells = vec![false; (GRID_WIDTH * GRID_HEIGHT) as usize];
        for pixel in Pixel::all() {
            let footing = agi.footing(Point::new(pixel.x, pixel.y));
            cells[cell_of(pixel)] = footing != Footing::Blocked;
        }
        Self(cells)
    }

    pub fn is_walkable(&self, pixel: Pixel) -> bool {
        self.0[cell_of(pixel)]
    }

    /// Takes some pixels away, so that walks go round them.
    pub fn avoid(&mut self, is_avoided: impl Fn(Pixel) -> bool) {
        for pixel in Pixel::all() {
            if is_avoided(pixel) {
                self.0[cell_of(pixel)] = false;
            }
        }
    }

    /// Counts the steps to every pixel, breadth first. A diagonal step takes no longer than a straight one.
    pub fn steps_from(&self, start: Pixel) -> Steps {
        let first = cell_of(Pixel {
            x: start.x.clamp(0, PICTURE_WIDTH - 1),
            y: start.y.clamp(0, PICTURE_HEIGHT - 1),
        });
        let mut steps = vec![UNREACHABLE; self.0.len()];
        // The cells that are walkable, and not yet counted.
        let mut is_open = self.0.clone();
        steps[first] = 0;
        is_open[first] = false;

        let mut queue = VecDeque::from([first]);
        while let Some(cell) = queue.pop_front() {
            for offset in NEIGHBOUR_OFFSETS {
                let next = cell.wrapping_add_signed(offset.into());
                if is_open[next] {
                    steps[next] = steps[cell] + 1;
                    is_open[next] = false;
                    queue.push_back(next);
                }
            }
        }
        Steps(steps)
    }
}

/// For each pixel of a room, how many steps it is from one starting pixel.
pub struct Steps(Vec<u16>);

impl Steps {
    /// The number of steps to a pixel, or [`UNREACHABLE`].
    pub fn to(&self, pixel: Pixel) -> u16 {
        self.0[cell_of(pixel)]
    }

    /// The directions of a shortest walk to a pixel that can be reached.
    pub fn walk_to(&self, goal: Pixel) -> Vec<Direction> {
        let mut walk = Vec::new();
        let mut pixel = goal;
        while let Some(back) = self.way_back(pixel) {
            walk.push(back.opposite());
            pixel = pixel.neighbour(back);
        }
        walk.reverse();
        walk
    }

    /// A direction that leads nearer to the starting pixel, and a straight one if possible.
    fn way_back(&self, pixel: Pixel) -> Option<Direction> {
        Direction::STRAIGHT
            .into_iter()
            .chain(Direction::DIAGONAL)
            .find(|direction| self.to(pixel.neighbour(*direction)) < self.to(pixel))
    }
}
