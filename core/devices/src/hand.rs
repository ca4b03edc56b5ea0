//! A steady hand between a visitor's finger and the light pen.
//!
//! The pen sees only the instant of a flash, and a slow program may not light a point again for
//! half a second, so a quick tap would nearly always miss. The hand takes the pen to a point that
//! was lit lately, keeps it there until it has seen a flash, and lifts it. The machine gets
//! nothing but ordinary pen inputs.

use crate::{phosphor::Phosphor, scope::Point};
use afterglow_machine::{Micros, SECOND};
use alloc::collections::VecDeque;

/// A scribble longer than this many targets loses its end.
const MAX_TARGETS: usize = 512;
/// Targets of one stroke are at least this far apart, in points.
const SPACING: u16 = 5;

/// How far the hand looks for a lit point, in the scope's coordinates.
#[derive(Debug, Clone, Copy)]
pub struct Reach {
    /// Around a tap: a fingertip.
    pub tap: u16,
    /// Beside a drag: little, so that a stroke down a corridor spares its sides.
    pub drag: u16,
}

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

#[derive(Clone, Copy)]
struct Target {
    point: Point,
    /// It was chosen for being lit, so it is not worth waiting for once it has gone dark.
    was_lit: bool,
}

pub struct Hand {
    /// The longest that the pen waits on a target; also how lately a point must have been lit.
    pub hold: Micros,
    /// The pen just follows the finger, for programs that track it.
    pub is_free: bool,
    stroke: Option<Stroke>,
    targets: VecDeque<Target>,
    holding: Option<(Point, Micros)>,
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

    pub fn drag(&mut self, to: Point, scope: &Phosphor, now: Micros) {
        let Some(stroke) = &mut self.stroke else {
            return;
        };
        stroke.dragged |= self.is_free || stroke.start.span_to(to) > stroke.reach.tap / 2;
        if !stroke.dragged {
            return;
        }
        let from = core::mem::replace(&mut stroke.finger, to);
        stroke.answered &= from == to;
        let steps = i32::from(from.span_to(to));
        for step in 1..=steps {
            let along = |a: i16, b: i16| a + ((i32::from(b) - i32::from(a)) * step / steps) as i16;
            self.pass_over(
                Point {
                    x: along(from.x, to.x),
                    y: along(from.y, to.y),
                },
                scope,
                now,
            );
        }
    }

    pub fn release(&mut self, scope: &Phosphor, now: Micros) {
        let Some(stroke) = self.stroke.take() else {
            return;
        };
        if !self.is_free && !stroke.dragged && !stroke.answered && stroke.last_target.is_none() {
            let lit = scope.nearest_lit(
                stroke.start,
                stroke.reach.tap,
                now.saturating_sub(self.hold),
            );
            self.aim(Target {
                point: lit.unwrap_or(stroke.start),
                was_lit: lit.is_some(),
            });
        }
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

    fn pass_over(&mut self, at: Point, scope: &Phosphor, now: Micros) {
        let Some(stroke) = self.stroke.as_mut().filter(|_| !self.is_free) else {
            return;
        };
        if let Some(point) = scope.nearest_lit(at, stroke.reach.drag, now.saturating_sub(self.hold))
            && stroke
                .last_target
                .is_none_or(|last| last.span_to(point) >= SPACING)
        {
            stroke.last_target = Some(point);
            self.aim(Target {
                point,
                was_lit: true,
            });
        }
    }

    fn aim(&mut self, target: Target) {
        if self.targets.len() < MAX_TARGETS {
            self.targets.push_back(target);
        }
    }

    pub fn is_touching(&self) -> bool {
        self.stroke.is_some()
    }

    /// It has targets left.
    pub fn is_busy(&self) -> bool {
        self.holding.is_some() || !self.targets.is_empty()
    }

    /// When the hand next wants to move, if no flash comes first.
    pub fn deadline(&self) -> Micros {
        self.holding.map_or(Micros::MAX, |(_, until)| until)
    }

    /// The pen's new place, if it moves now.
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
        while self.holding.is_none()
            && let Some(Target { point, was_lit }) = self.targets.pop_front()
        {
            if !was_lit
                || scope
                    .nearest_lit(point, 2, now.saturating_sub(self.hold))
                    .is_some()
            {
                self.holding = Some((point, now + self.hold));
            }
        }
        // With no target, the pen rests under the finger until something flashes there.
        let resting = self
            .stroke
            .as_ref()
            .filter(|stroke| !stroke.answered)
            .map(|stroke| stroke.finger);
        let pen = self.holding.map(|(point, _)| point).or(resting);
        (core::mem::replace(&mut self.pen, pen) != pen).then_some(pen)
    }
}
