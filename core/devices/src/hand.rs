//! A steady hand between a visitor's finger and the light pen.
//!
//! The pen sees only the instant of a flash, and a slow program may not light a point again for
//! half a second, so a quick tap would nearly always miss. The hand takes the pen to a point that
//! was lit lately, keeps it there until it has seen a flash, and lifts it. The machine gets
//! nothing but ordinary pen inputs.
//!
//! The host reports the finger with [`Hand::touch`], [`Hand::drag`] and [`Hand::release`]. Between
//! runs of the machine it calls [`Hand::guide`], and moves the pen as that says.

use crate::{phosphor::Phosphor, scope::Point};
use afterglow_machine::{Micros, SECOND};
use alloc::collections::VecDeque;

/// A scribble longer than this many targets loses its end.
const MAX_TARGETS: usize = 512;
/// Targets of one stroke are at least this far apart, in points.
const SPACING: u16 = 5;
/// A target is still lit if some point within this distance of it is.
const STILL_LIT_REACH: u16 = 2;

/// How far the hand looks for a lit point, in the scope's coordinates.
#[derive(Debug, Clone, Copy)]
pub struct Reach {
    /// Around a tap: a fingertip.
    pub tap: u16,
    /// Beside a drag: little, so that a stroke down a corridor spares its sides.
    pub drag: u16,
}

/// A finger's path, from touching the glass to leaving it.
struct Stroke {
    start: Point,
    finger: Point,
    reach: Reach,
    last_target: Option<Point>,
    /// The finger has gone too far for this to be a tap.
    dragged: bool,
    /// The pen has seen a flash since the finger last moved.
    answered: bool,
}

/// A point to which the pen is to be taken.
#[derive(Clone, Copy)]
struct Target {
    point: Point,
    /// It was chosen for being lit, so it is not worth waiting for once it has gone dark.
    was_lit: bool,
}

/// The pen is waiting on a target for a flash.
#[derive(Clone, Copy)]
struct Holding {
    point: Point,
    until: Micros,
}

/// Turns a finger's taps and drags into places for the light pen.
pub struct Hand {
    /// The longest that the pen waits on a target; also how lately a point must have been lit.
    pub hold: Micros,
    /// The pen just follows the finger, for programs that track it.
    pub is_free: bool,
    stroke: Option<Stroke>,
    targets: VecDeque<Target>,
    holding: Option<Holding>,
    /// Where the machine was last told that the pen is.
    pen: Option<Point>,
}

impl Default for Hand {
    fn default() -> Self {
        Self {
            hold: SECOND,
            is_free: false,
            stroke: None,
            targets: VecDeque::new(),
            holding: None,
            pen: None,
        }
    }
}

impl Hand {
    /// A finger comes down on the glass.
    pub fn touch(&mut self, at: Point, reach: Reach, scope: &Phosphor, now: Micros) {
        self.stroke = Some(Stroke {
            start: at,
            finger: at,
            reach,
            last_target: None,
            dragged: false,
            answered: false,
        });
        self.pass_over(at, scope, now);
    }

    /// The finger moves. Each lit point on its way becomes a target.
    pub fn drag(&mut self, to: Point, scope: &Phosphor, now: Micros) {
        let Some(stroke) = &mut self.stroke else {
            return;
        };
        let has_left_tap = stroke.start.axis_distance_to(to) > stroke.reach.tap / 2;
        stroke.dragged |= self.is_free || has_left_tap;
        if !stroke.dragged {
            return;
        }
        let from = stroke.finger;
        stroke.finger = to;
        if from != to {
            stroke.answered = false;
        }
        let steps = i32::from(from.axis_distance_to(to));
        for step in 1..=steps {
            let along = |start: i16, end: i16| {
                let length = i32::from(end) - i32::from(start);
                start + (length * step / steps) as i16
            };
            let on_the_way = Point {
                x: along(from.x, to.x),
                y: along(from.y, to.y),
            };
            self.pass_over(on_the_way, scope, now);
        }
    }

    /// The finger is lifted. A tap that has found nothing yet goes to the nearest lit point.
    pub fn release(&mut self, scope: &Phosphor, now: Micros) {
        let Some(stroke) = self.stroke.take() else {
            return;
        };
        let has_found_point = stroke.answered || stroke.last_target.is_some();
        if self.is_free || stroke.dragged || has_found_point {
            return;
        }
        let lit = scope.nearest_lit(stroke.start, stroke.reach.tap, self.lately(now));
        self.aim(Target {
            point: lit.unwrap_or(stroke.start),
            was_lit: lit.is_some(),
        });
    }

    /// Ends a stroke that the visitor did not finish.
    pub fn cancel(&mut self) {
        self.stroke = None;
    }

    /// Gives up everything, for a machine that is no longer the one it was touching.
    pub fn withdraw(&mut self) {
        *self = Self {
            hold: self.hold,
            is_free: self.is_free,
            ..Self::default()
        };
    }

    /// A point lit at this time or later still counts as lit.
    fn lately(&self, now: Micros) -> Micros {
        now.saturating_sub(self.hold)
    }

    /// Aims at the lit point under the finger, unless that is close to the last target.
    fn pass_over(&mut self, at: Point, scope: &Phosphor, now: Micros) {
        if self.is_free {
            return;
        }
        let lately = self.lately(now);
        let Some(stroke) = &mut self.stroke else {
            return;
        };
        let Some(point) = scope.nearest_lit(at, stroke.reach.drag, lately) else {
            return;
        };
        let is_close = |last: Point| last.axis_distance_to(point) < SPACING;
        if stroke.last_target.is_some_and(is_close) {
            return;
        }
        stroke.last_target = Some(point);
        self.aim(Target {
            point,
            was_lit: true,
        });
    }

    fn aim(&mut self, target: Target) {
        if self.targets.len() < MAX_TARGETS {
            self.targets.push_back(target);
        }
    }

    /// Whether a finger is on the glass.
    pub fn is_touching(&self) -> bool {
        self.stroke.is_some()
    }

    /// Whether it has targets left.
    pub fn is_busy(&self) -> bool {
        self.holding.is_some() || !self.targets.is_empty()
    }

    /// When the hand next wants to move, if no flash comes first.
    pub fn deadline(&self) -> Micros {
        self.holding.map_or(Micros::MAX, |holding| holding.until)
    }

    /// The pen's new place, if it moves now: `Some(None)` lifts it. `saw_flash` tells whether the
    /// pen has seen a flash since the last call.
    pub fn guide(
        &mut self,
        saw_flash: bool,
        scope: &Phosphor,
        now: Micros,
    ) -> Option<Option<Point>> {
        if saw_flash || now >= self.deadline() {
            self.holding = None;
        }
        if let Some(stroke) = &mut self.stroke {
            stroke.answered |= saw_flash && self.pen.is_some() && !self.is_free;
        }
        if self.holding.is_none() {
            self.holding = self.next_target(scope, now);
        }
        let pen = match (self.holding, &self.stroke) {
            (Some(holding), _) => Some(holding.point),
            // With no target, the pen rests under the finger until something flashes there.
            (None, Some(stroke)) if !stroke.answered => Some(stroke.finger),
            (None, _) => None,
        };
        if pen == self.pen {
            return None;
        }
        self.pen = pen;
        Some(pen)
    }

    /// Takes the first target that is still worth waiting for.
    fn next_target(&mut self, scope: &Phosphor, now: Micros) -> Option<Holding> {
        let lately = self.lately(now);
        loop {
            let Target { point, was_lit } = self.targets.pop_front()?;
            if !was_lit || scope.nearest_lit(point, STILL_LIT_REACH, lately).is_some() {
                let until = now + self.hold;
                return Some(Holding { point, until });
            }
        }
    }
}
