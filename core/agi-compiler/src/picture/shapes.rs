//! The pixels of each shape. Points may lie off the picture.

use afterglow_agi::resource::picture::line;
use alloc::{collections::BTreeSet, vec::Vec};

pub type Pixel = (i16, i16);
/// In sixteenths of a pixel, so that scaling and smoothing lose little.
pub type Point = (i32, i32);
pub const PIXEL: i32 = 16;

pub fn pixel_of((x, y): Point) -> Pixel {
    let nearest = |fine: i32| (fine + PIXEL / 2).div_euclid(PIXEL).clamp(-1000, 1000) as i16;
    (nearest(x), nearest(y))
}

/// Two pixels of margin, so that an edge is not drawn along the picture's own.
fn columns(left: i16, right: i16) -> core::ops::RangeInclusive<i16> {
    left.max(-2)..=right.min(161)
}

fn rows(top: i16, bottom: i16) -> core::ops::RangeInclusive<i16> {
    top.max(-2)..=bottom.min(169)
}

pub fn path(points: &[Point]) -> Vec<Pixel> {
    let mut pixels = Vec::from_iter(points.first().copied().map(pixel_of));
    for pair in points.windows(2) {
        line(pixel_of(pair[0]), pixel_of(pair[1]), |x, y| {
            pixels.push((x, y))
        });
    }
    pixels
}

pub fn rectangle(one: Point, other: Point) -> Vec<Pixel> {
    let ((x0, y0), (x1, y1)) = (pixel_of(one), pixel_of(other));
    rows(y0.min(y1), y0.max(y1))
        .flat_map(|y| columns(x0.min(x1), x0.max(x1)).map(move |x| (x, y)))
        .collect()
}

pub fn ellipse(centre: Point, radii: Point) -> Vec<Pixel> {
    let (across, down) = (
        i64::from(radii.0.abs().min(20_000) + PIXEL / 2),
        i64::from(radii.1.abs().min(20_000) + PIXEL / 2),
    );
    let mut pixels = rectangle(
        (centre.0 - across as i32, centre.1 - down as i32),
        (centre.0 + across as i32, centre.1 + down as i32),
    );
    let middle = pixel_of(centre);
    pixels.retain(|(x, y)| {
        let (x, y) = (
            i64::from(i32::from(x - middle.0) * PIXEL),
            i64::from(i32::from(y - middle.1) * PIXEL),
        );
        (x * down).pow(2) + (y * across).pow(2) < (across * down).pow(2)
    });
    pixels
}

pub fn polygon(corners: &[Point]) -> Vec<Pixel> {
    let closed: Vec<Point> = corners.iter().chain(corners.first()).copied().collect();
    let mut pixels = path(&closed);
    for y in rows(i16::MIN, i16::MAX) {
        let crossing = |side: &[Point]| {
            let [(x0, y0), (x1, y1)] = [side[0], side[1]]
                .map(pixel_of)
                .map(|(x, y)| (i32::from(x), i32::from(y)));
            ((y0 <= y.into()) != (y1 <= y.into()))
                .then(|| x0 * PIXEL + (x1 - x0) * PIXEL * (i32::from(y) - y0) / (y1 - y0))
        };
        let mut crossings: Vec<i16> = closed
            .windows(2)
            .filter_map(crossing)
            .map(|x| pixel_of((x, 0)).0)
            .collect();
        crossings.sort_unstable();
        pixels.extend(
            crossings
                .as_chunks()
                .0
                .iter()
                .flat_map(|[left, right]| columns(*left, *right))
                .map(|x| (x, y)),
        );
    }
    pixels
}

/// Cuts the corners, twice. A point that is given twice stays a corner.
pub fn smoothed(points: &[Point], is_closed: bool) -> Vec<Point> {
    let mut points = Vec::from(points);
    for _ in 0..2 {
        let (first, last) = (points.first().copied(), points.last().copied());
        points.extend(first.filter(|_| is_closed));
        let near = |a: Point, b: Point| ((3 * a.0 + b.0) / 4, (3 * a.1 + b.1) / 4);
        let cut = points
            .windows(2)
            .flat_map(|side| [near(side[0], side[1]), near(side[1], side[0])]);
        points = first
            .filter(|_| !is_closed)
            .into_iter()
            .chain(cut)
            .chain(last.filter(|_| !is_closed))
            .collect();
    }
    points
}

/// Those of a shape's pixels that touch the outside.
pub fn edge(pixels: &[Pixel]) -> Vec<Pixel> {
    let inside = BTreeSet::from_iter(pixels);
    let is_outer = |&(x, y): &Pixel| {
        [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
            .iter()
            .any(|beside| !inside.contains(beside))
    };
    pixels.iter().copied().filter(is_outer).collect()
}
