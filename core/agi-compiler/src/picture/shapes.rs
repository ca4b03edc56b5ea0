//! The pixels of each shape. Points may lie off the picture, and a pixel may be given twice.

use afterglow_agi::{
    geometry::{LAST_COLUMN, LAST_ROW, Point},
    resource::picture::line,
};
use alloc::{collections::BTreeSet, vec::Vec};
use core::ops::RangeInclusive;

/// The parts of a pixel, each way.
pub(super) const SUBPIXELS: i32 = 16;
/// No pixel lies further off than this, which keeps lines short.
const MAX_COORDINATE: i32 = 1000;
const MAX_FINE_RADIUS: i32 = 20_000;
/// A solid shape is cut off so far outside the picture, so that its edge is not drawn along the
/// picture's.
const MARGIN: i16 = 2;
const SMOOTHING_PASSES: usize = 2;

/// A point in sixteenths of a pixel, so that scaling and smoothing lose little.
#[derive(Clone, Copy)]
pub(super) struct FinePoint {
    pub x: i32,
    pub y: i32,
}

impl FinePoint {
    pub fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub fn pixel(self) -> Point {
        Point::new(nearest_pixel(self.x), nearest_pixel(self.y))
    }

    fn quarter_way_to(self, other: Self) -> Self {
        Self::new((3 * self.x + other.x) / 4, (3 * self.y + other.y) / 4)
    }
}

fn nearest_pixel(fine: i32) -> i16 {
    let rounded = (fine + SUBPIXELS / 2).div_euclid(SUBPIXELS);
    rounded.clamp(-MAX_COORDINATE, MAX_COORDINATE) as i16
}

fn columns(left: i16, right: i16) -> RangeInclusive<i16> {
    left.max(-MARGIN)..=right.min(LAST_COLUMN + MARGIN)
}

fn rows(top: i16, bottom: i16) -> RangeInclusive<i16> {
    top.max(-MARGIN)..=bottom.min(LAST_ROW + MARGIN)
}

/// Straight lines from each point to the next. There must be at least one.
pub(super) fn path(points: &[FinePoint]) -> Vec<Point> {
    let mut pixels = Vec::from([points[0].pixel()]);
    for side in points.windows(2) {
        line(side[0].pixel(), side[1].pixel(), |pixel| pixels.push(pixel));
    }
    pixels
}

/// A path with rounded corners, from its first point to its last.
pub(super) fn curve(points: &[FinePoint]) -> Vec<Point> {
    let first = points[0];
    let last = points[points.len() - 1];
    let mut points = points.to_vec();
    for _ in 0..SMOOTHING_PASSES {
        points = cut_corners(&points);
        points.insert(0, first);
        points.push(last);
    }
    path(&points)
}

/// A polygon with rounded corners.
pub(super) fn blob(corners: &[FinePoint]) -> Vec<Point> {
    let mut corners = corners.to_vec();
    for _ in 0..SMOOTHING_PASSES {
        corners = cut_corners(&closed(&corners));
    }
    polygon(&corners)
}

/// Keeps the middle half of each side. A point that is given twice stays a corner.
fn cut_corners(points: &[FinePoint]) -> Vec<FinePoint> {
    let mut cut = Vec::new();
    for side in points.windows(2) {
        cut.push(side[0].quarter_way_to(side[1]));
        cut.push(side[1].quarter_way_to(side[0]));
    }
    cut
}

/// With the first point again at the end.
fn closed(corners: &[FinePoint]) -> Vec<FinePoint> {
    let mut points = corners.to_vec();
    points.push(corners[0]);
    points
}

pub(super) fn rectangle(corner: FinePoint, opposite: FinePoint) -> Vec<Point> {
    let one = corner.pixel();
    let other = opposite.pixel();
    let mut pixels = Vec::new();
    for y in rows(one.y.min(other.y), one.y.max(other.y)) {
        for x in columns(one.x.min(other.x), one.x.max(other.x)) {
            pixels.push(Point::new(x, y));
        }
    }
    pixels
}

pub(super) fn ellipse(centre: FinePoint, radii: FinePoint) -> Vec<Point> {
    // Half a pixel more, so that the outermost pixels lie inside it.
    let padded = |radius: i32| radius.abs().min(MAX_FINE_RADIUS) + SUBPIXELS / 2;
    let across = padded(radii.x);
    let down = padded(radii.y);
    let top_left = FinePoint::new(centre.x - across, centre.y - down);
    let bottom_right = FinePoint::new(centre.x + across, centre.y + down);
    let squared_product = |one: i32, other: i32| (i64::from(one) * i64::from(other)).pow(2);
    let mut pixels = rectangle(top_left, bottom_right);
    pixels.retain(|pixel| {
        let offset = *pixel - centre.pixel();
        let x = i32::from(offset.x) * SUBPIXELS;
        let y = i32::from(offset.y) * SUBPIXELS;
        // (x / across)² + (y / down)² < 1, without the divisions.
        squared_product(x, down) + squared_product(y, across) < squared_product(across, down)
    });
    pixels
}

/// Its outline, and in each row whatever lies between one crossing of that and the next.
pub(super) fn polygon(corners: &[FinePoint]) -> Vec<Point> {
    let outline = closed(corners);
    let mut pixels = path(&outline);
    for y in rows(i16::MIN, i16::MAX) {
        let mut crossings = Vec::new();
        for side in outline.windows(2) {
            crossings.extend(crossing(side[0].pixel(), side[1].pixel(), y));
        }
        crossings.sort_unstable();
        let (stretches, _) = crossings.as_chunks();
        for &[left, right] in stretches {
            pixels.extend(columns(left, right).map(|x| Point::new(x, y)));
        }
    }
    pixels
}

/// The column at which a side crosses a row, if it does.
fn crossing(from: Point, to: Point, y: i16) -> Option<i16> {
    if (from.y <= y) == (to.y <= y) {
        return None;
    }
    let side = to - from;
    let fine_width = i32::from(side.x) * SUBPIXELS;
    let fine_across = fine_width * i32::from(y - from.y) / i32::from(side.y);
    Some(nearest_pixel(i32::from(from.x) * SUBPIXELS + fine_across))
}

/// Those of a shape's pixels that touch the outside.
pub(super) fn edge(pixels: &[Point]) -> Vec<Point> {
    let inside = BTreeSet::from_iter(pixels);
    let touches_outside = |pixel: &Point| {
        let neighbours = pixel.neighbours();
        neighbours
            .iter()
            .any(|neighbour| !inside.contains(neighbour))
    };
    pixels.iter().copied().filter(touches_outside).collect()
}
