//! What a tap on the picture means: a tap on a thing is a wish to go to that thing.
//!
//! A host passes the result of [`walk_target`] to a [`crate::walker::Walker`]. The original had no
//! pointer, so all of this is our own.

use crate::{
    geometry::{PICTURE_HEIGHT, Point},
    interpreter::{Agi, Footing, Object},
    resource::picture::priority_of,
};

/// The most that a door reaches to either side of its doorway.
const DOOR_SIDE: i16 = 8;
/// The most that it reaches above its doorway.
const DOOR_HEIGHT: i16 = 36;
/// A doorway is set back at least so far from the wall.
const DOORWAY_DEPTH: i16 = 2;
/// A doorway leaves ego at most so much room to either side.
const DOORWAY_ROOM: i16 = 8;

/// An object that only stands for another, as a thought bubble does for the place where it is
/// answered.
#[derive(Debug, Clone, Copy)]
pub struct Sign {
    /// The number of the object that is tapped.
    pub figure: u8,
    /// The number of the object to walk to.
    pub stands_for: u8,
}

/// The pixel to walk to: a figure's feet, a door's threshold, or else the one that was tapped.
pub fn walk_target(agi: &Agi, tap: Point, signs: &[Sign]) -> Point {
    feet_of_figure(agi, tap, signs)
        .or_else(|| doorway_under(agi, tap))
        .unwrap_or(tap)
}

fn covers(object: &Object, point: Point) -> bool {
    let across = point.x - object.x;
    let up = object.y - point.y;
    object.is_drawn && (0..object.width).contains(&across) && (0..object.height).contains(&up)
}

/// Of the figures under a tap, apart from ego, the one in front counts.
fn feet_of_figure(agi: &Agi, tap: Point, signs: &[Sign]) -> Option<Point> {
    let objects = agi.objects();
    let others = objects.iter().enumerate().skip(1);
    let tapped = others.filter(|(_, object)| covers(object, tap));
    let (number, figure) = tapped.max_by_key(|(_, object)| object.y)?;
    if let Some(sign) = signs.iter().find(|sign| usize::from(sign.figure) == number)
        && let Some(meant) = objects.get(usize::from(sign.stands_for))
        && meant.is_drawn
    {
        return Some(Point::new(meant.middle(), meant.y));
    }
    Some(Point::new(tap.x, figure.y))
}

/// Whether ego could stand with the middle of its baseline there.
fn is_ground(agi: &Agi, x: i16, y: i16) -> bool {
    let position = Point::new(x - agi.ego().width / 2, y);
    agi.footing(position) != Footing::Blocked
}

/// The row at which ego stands in front of whatever is drawn at a pixel.
fn row_in_front_of(agi: &Agi, pixel: Point) -> Option<i16> {
    let priority = priority_of(agi.picture()[pixel.picture_index()?]);
    let mut rows_below = pixel.y..PICTURE_HEIGHT;
    rows_below.find(|y| agi.priority_at(*y) >= priority && is_ground(agi, pixel.x, *y))
}

/// A door is known by the recess at its foot. This gives the nearest.
fn doorway_under(agi: &Agi, tap: Point) -> Option<Point> {
    // A tap on open ground means that ground, unless it is the doorway's own floor.
    let is_open_ground = row_in_front_of(agi, tap) == Some(tap.y);
    let reach = if is_open_ground {
        DOORWAY_ROOM / 2
    } else {
        DOOR_SIDE
    };
    let distance = |recess: &Point| (recess.x - tap.x).abs();
    (tap.x - DOOR_SIDE..=tap.x + DOOR_SIDE)
        .filter_map(|x| recess_below(agi, Point::new(x, tap.y)))
        .filter(|recess| distance(recess) <= reach)
        .min_by_key(distance)
}

/// The middle of the back of a recess, if the ground in front of this pixel is in one.
fn recess_below(agi: &Agi, pixel: Point) -> Option<Point> {
    let front = row_in_front_of(agi, pixel)?;
    if front - pixel.y > DOOR_HEIGHT {
        return None;
    }
    let back = (front - DOORWAY_DEPTH..=front).rfind(|y| !is_ground(agi, pixel.x, y - 1))?;
    let is_side_wall = |x: &i16| (back..back + DOORWAY_DEPTH).all(|y| !is_ground(agi, *x, y));
    let left = (pixel.x - DOORWAY_ROOM..pixel.x).rfind(is_side_wall)?;
    let right = (pixel.x + 1..=pixel.x + DOORWAY_ROOM).find(is_side_wall)?;
    Some(Point::new((left + right) / 2, back))
}
