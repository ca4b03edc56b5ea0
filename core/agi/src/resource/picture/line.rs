//! Which pixels make a line: "Picture Resources and Rendering", under "General line rasterization".
//!
//! Other ways of drawing a line choose other pixels, and a fill would then leak between them.

use crate::geometry::Point;

/// Calls `plot` with each point of a line after its first. Which end is first matters.
pub fn line(from: Point, to: Point, plot: impl FnMut(Point)) {
    trace(from, to, i16::MAX, plot);
}

/// The same as the original draws it. Its sums are bytes, so its longest diagonals fall short.
pub(super) fn line_with_byte_sums(from: Point, to: Point, plot: impl FnMut(Point)) {
    trace(from, to, u8::MAX.into(), plot);
}

/// The progress of a line along `x` or along `y`.
struct Axis {
    position: i16,
    distance: i16,
    /// Each time that this passes the line's count of steps, `position` moves by one.
    sum: i16,
}

impl Axis {
    #[inline]
    fn step(&mut self, steps: i16, sum_mask: i16) {
        self.sum = (self.sum + self.distance.abs()) & sum_mask;
        if self.sum >= steps {
            self.sum -= steps;
            self.position += self.distance.signum();
        }
    }
}

fn trace(from: Point, to: Point, sum_mask: i16, mut plot: impl FnMut(Point)) {
    let distance = to - from;
    let steps = distance.x.abs().max(distance.y.abs());
    let is_steep = distance.y.abs() > distance.x.abs();
    let mut x = Axis {
        position: from.x,
        distance: distance.x,
        sum: if is_steep { steps / 2 } else { 0 },
    };
    let mut y = Axis {
        position: from.y,
        distance: distance.y,
        sum: if is_steep { 0 } else { steps / 2 },
    };
    for _ in 0..steps {
        x.step(steps, sum_mask);
        y.step(steps, sum_mask);
        plot(Point::new(x.position, y.position));
    }
}
