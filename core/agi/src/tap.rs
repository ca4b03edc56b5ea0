//! What a tap on the picture means: a tap on a thing is a wish to go to that thing.

use crate::{
    Agi,
    interpreter::Object,
    resource::picture::{HEIGHT, WIDTH},
};

/// The most that a door reaches to either side of its doorway, and above it.
const DOOR_SIDE: i16 = 8;
const DOOR_HEIGHT: i16 = 36;
/// A doorway is set back at least so far from the wall, and leaves ego at most so much room.
const DOORWAY_DEPTH: i16 = 2;
const DOORWAY_PLAY: i16 = 8;

/// A figure that only stands for another, as a thought bubble does for the place where it is answered.
#[derive(Debug, Clone, Copy)]
pub struct Sign {
    pub figure: u8,
    pub stands_for: u8,
}

fn covers(object: &Object, x: i16, y: i16) -> bool {
    let across = x - object.x;
    let up = object.y - y;
    object.is_drawn && (0..object.width).contains(&across) && (0..object.height).contains(&up)
}

/// The pixel to walk to: a figure's feet, a door's threshold, or else the one that was tapped.
pub fn meant_by_tap(agi: &Agi, x: i16, y: i16, signs: &[Sign]) -> (i16, i16) {
    let objects = agi.objects();
    let under = (0..=255)
        .zip(objects)
        .skip(1)
        .filter(|(_, object)| covers(object, x, y));
    let Some((number, figure)) = under.max_by_key(|(_, object)| object.y) else {
        return doorway_under(agi, x, y).unwrap_or((x, y));
    };
    let sign = signs.iter().find(|sign| sign.figure == number);
    match sign.and_then(|sign| objects.get(usize::from(sign.stands_for))) {
        Some(meant) if meant.is_drawn => (meant.x + meant.width / 2, meant.y),
        _ => (x, figure.y),
    }
}

/// The row at which ego stands in front of whatever is drawn at a pixel.
fn front_of(agi: &Agi, x: i16, y: i16) -> Option<i16> {
    let (column, row) = (usize::try_from(x).ok()?, usize::try_from(y).ok()?);
    let priority = agi
        .picture()
        .get(row * WIDTH + column)
        .filter(|_| column < WIDTH)?
        >> 4;
    let left = x - agi.ego().width / 2;
    (y..HEIGHT as i16).find(|y| agi.priority_at(*y) >= priority && agi.footing(left, *y).is_some())
}

/// A door is known by the recess at its foot.
fn doorway_under(agi: &Agi, x: i16, y: i16) -> Option<(i16, i16)> {
    let is_ground = |x: i16, y: i16| agi.footing(x - agi.ego().width / 2, y).is_some();
    let fronts = (x - DOOR_SIDE..=x + DOOR_SIDE).filter_map(|x| Some((front_of(agi, x, y)?, x)));
    let near = fronts.filter(|(front, _)| front - y <= DOOR_HEIGHT);
    let recesses = near.filter_map(|(front, within)| {
        let back = (front - DOORWAY_DEPTH..=front).rfind(|y| !is_ground(within, y - 1))?;
        let jamb = |way: i16| {
            let mut columns = (1..=DOORWAY_PLAY).map(|step| within + way * step);
            columns.find(|x| (back..back + DOORWAY_DEPTH).all(|y| !is_ground(*x, y)))
        };
        Some(((jamb(-1)? + jamb(1)?) / 2, back))
    });
    // Open ground means itself, unless it is the doorway's own floor.
    let reach = if front_of(agi, x, y) == Some(y) {
        DOORWAY_PLAY / 2
    } else {
        DOOR_SIDE
    };
    recesses
        .filter(|(middle, _)| (middle - x).abs() <= reach)
        .min_by_key(|(middle, _)| middle.abs_diff(x))
}
