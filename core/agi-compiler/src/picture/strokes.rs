//! Finds lines and fills that paint one screen exactly.
//!
//! The screen is cut into *regions*, each of one colour. Thin regions go first. Each draws those of
//! its pixels that border on what is still to come, and fills the rest. So every boundary is drawn
//! once, from one side, and no fill can leak.
//!
//! A pixel is known by its index, which counts row by row.

use afterglow_agi::{
    geometry::Point,
    resource::picture::{WIDTH, command, line},
};
use alloc::{vec, vec::Vec};

/// A region is thin if no more than one of so many of its pixels is an inner one.
const THIN_RATIO: usize = 6;
/// A region is large if it has more inner pixels than this.
const LARGE_REGION: usize = 600;

/// The furthest that a relative line goes, each way.
const MAX_STEP: i16 = 7;
/// Seven to the left would make a byte that reads as a command.
const MAX_STEP_LEFT: i16 = 6;
/// What a line gains for each pixel of border that it draws. It loses 1 for each pixel of its
/// length.
const BORDER_SCORE: i32 = 3;

/// The commands that paint `screen`. `set_colour` is the one that chooses this screen's colour.
pub(super) fn for_screen(screen: &[u8], blank: u8, set_colour: u8) -> Vec<u8> {
    let mut is_free: Vec<bool> = screen.iter().map(|colour| *colour != blank).collect();
    let mut regions = Vec::new();
    for pixels in take_regions(0..screen.len(), &mut is_free, screen) {
        regions.push(Region::new(pixels, screen));
    }
    regions.sort_by_key(|region| region.batch);

    let mut writer = Writer {
        screen,
        is_unpainted: vec![true; screen.len()],
        is_border: vec![false; screen.len()],
        bytes: Vec::new(),
    };
    for batch in regions.chunk_by(|one, other| one.batch == other.batch) {
        let pixels: Vec<usize> = batch
            .iter()
            .flat_map(|region| &region.pixels)
            .copied()
            .collect();
        writer.bytes.extend([set_colour, batch[0].batch.colour]);
        writer.paint(&pixels);
    }
    writer.bytes
}

fn point_at(index: usize) -> Point {
    Point::new((index % WIDTH) as i16, (index / WIDTH) as i16)
}

/// A pixel as a command's arguments.
fn coordinates(index: usize) -> [u8; 2] {
    let point = point_at(index);
    [point.x as u8, point.y as u8]
}

fn neighbours(index: usize) -> impl Iterator<Item = usize> {
    let points = point_at(index).neighbours().into_iter();
    points.filter_map(Point::picture_index)
}

/// The regions of free pixels that any of `seeds` lie in. Their pixels are then no longer free.
fn take_regions(
    seeds: impl Iterator<Item = usize>,
    is_free: &mut [bool],
    screen: &[u8],
) -> Vec<Vec<usize>> {
    let mut regions = Vec::new();
    for seed in seeds {
        if !is_free[seed] {
            continue;
        }
        is_free[seed] = false;
        let mut region = Vec::new();
        let mut to_visit = vec![seed];
        while let Some(pixel) = to_visit.pop() {
            region.push(pixel);
            for next in neighbours(pixel) {
                if is_free[next] && screen[next] == screen[seed] {
                    is_free[next] = false;
                    to_visit.push(next);
                }
            }
        }
        region.sort_unstable();
        regions.push(region);
    }
    regions
}

/// Regions with the same batch are painted together, and batches in rising order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Batch {
    /// 0 if they are thin and small, 2 if they are neither, and otherwise 1.
    bulk: u8,
    colour: u8,
}

struct Region {
    pixels: Vec<usize>,
    batch: Batch,
}

impl Region {
    fn new(pixels: Vec<usize>, screen: &[u8]) -> Self {
        let colour = screen[pixels[0]];
        let is_inner = |pixel: &&usize| neighbours(**pixel).all(|next| screen[next] == colour);
        let inner_count = pixels.iter().filter(is_inner).count();
        let is_thick = inner_count * THIN_RATIO > pixels.len();
        let is_large = inner_count > LARGE_REGION;
        let bulk = u8::from(is_thick) + u8::from(is_large);
        Self {
            pixels,
            batch: Batch { bulk, colour },
        }
    }
}

struct Writer<'a> {
    screen: &'a [u8],
    is_unpainted: Vec<bool>,
    /// The pixels of the present batch that must still be drawn, before it can be filled.
    is_border: Vec<bool>,
    bytes: Vec<u8>,
}

impl Writer<'_> {
    /// Paints one batch, whose colour has been chosen.
    fn paint(&mut self, pixels: &[usize]) {
        for &pixel in pixels {
            let is_still_to_come =
                |next: usize| self.screen[next] != self.screen[pixel] && self.is_unpainted[next];
            // An earlier batch of this colour may have drawn a line across it.
            self.is_border[pixel] =
                self.is_unpainted[pixel] && neighbours(pixel).any(is_still_to_come);
        }
        let mut dots = Vec::new();
        for &pixel in pixels {
            if !self.is_border[pixel] {
                continue;
            }
            let steps = self.trace_border(pixel);
            if steps.is_empty() {
                dots.push(pixel);
            } else {
                self.write(command::RELATIVE_LINE, &[pixel]);
                self.bytes.extend(steps);
            }
        }
        self.write(command::PLOT_BRUSH, &dots);
        let insides = take_regions(pixels.iter().copied(), &mut self.is_unpainted, self.screen);
        let seeds: Vec<usize> = insides.iter().map(|inside| inside[0]).collect();
        self.write(command::FILL, &seeds);
    }

    /// A command with no pixels is left out.
    fn write(&mut self, command: u8, pixels: &[usize]) {
        if !pixels.is_empty() {
            self.bytes.push(command);
        }
        for pixel in pixels {
            self.bytes.extend(coordinates(*pixel));
        }
    }

    fn mark_drawn(&mut self, pixel: usize) {
        self.is_border[pixel] = false;
        self.is_unpainted[pixel] = false;
    }

    /// Follows the border from a pixel as far as it can, and gives the steps of a relative line.
    fn trace_border(&mut self, start: usize) -> Vec<u8> {
        self.mark_drawn(start);
        let mut steps = Vec::new();
        let mut from = point_at(start);
        while let Some(to) = self.best_step(from) {
            line(from, to, |point| self.mark_drawn(point.index()));
            let step = to - from;
            steps.push((half_byte(step.x) << 4) | half_byte(step.y));
            from = to;
        }
        steps
    }

    /// The pixel of border to go to next. Of equally good ones, it takes the last.
    fn best_step(&self, from: Point) -> Option<Point> {
        let mut best = None;
        let mut best_score = i32::MIN;
        for across in -MAX_STEP_LEFT..=MAX_STEP {
            for down in -MAX_STEP..=MAX_STEP {
                let to = from + Point::new(across, down);
                if to
                    .picture_index()
                    .is_some_and(|pixel| self.is_border[pixel])
                    && let Some(score) = self.score(from, to)
                    && score >= best_score
                {
                    best = Some(to);
                    best_score = score;
                }
            }
        }
        best
    }

    /// `None` for a line that strays out of its colour.
    fn score(&self, from: Point, to: Point) -> Option<i32> {
        let colour = self.screen[from.index()];
        let mut score = 0;
        let mut strays = false;
        line(from, to, |point| {
            let pixel = point.index();
            strays |= self.screen[pixel] != colour;
            score -= 1;
            if self.is_border[pixel] {
                score += BORDER_SCORE;
            }
        });
        (!strays).then_some(score)
    }
}

fn half_byte(distance: i16) -> u8 {
    let sign = if distance < 0 {
        command::NEGATIVE_STEP
    } else {
        0
    };
    sign | distance.unsigned_abs() as u8
}
