//! A pointer and the arrow keys as the light pen. Both work the console's [`Hand`].

use afterglow_devices::{
    hand::{Hand, Reach},
    phosphor::{MARGIN, Phosphor},
    scope::Point,
};
use afterglow_machine::Micros;
use afterglow_web_host::{PenKind, Settings};
use serde::Serialize;
use tsify::Tsify;

/// How far the hand looks for a lit point around a tap and beside a drag, in CSS pixels.
const TAP_REACH: f32 = 22.0;
const DRAG_REACH: f32 = 4.0;
/// However big the canvas, a drag reaches so many of the scope's points.
const LEAST_DRAG_REACH: u16 = 3;
/// A narrower canvas is taken to be this wide, or a tap would reach across it.
const LEAST_WIDTH: f32 = 100.0;
/// So many fine steps make one of the arrow keys' usual steps.
const FINE_STEPS: i16 = 8;

/// A place on the glass, in thousandths of its width from the centre.
#[derive(Serialize, Tsify)]
pub struct Spot {
    /// To the right.
    x: i32,
    /// Downwards.
    y: i32,
}

/// What is to be marked on the glass.
#[derive(Serialize, Tsify)]
pub struct PenMarks {
    /// Where the machine's pen is, while it is on the glass.
    #[tsify(optional)]
    tip: Option<Spot>,
    /// Where the arrow keys have got to, once they have been used.
    #[tsify(optional)]
    sight: Option<Spot>,
}

/// The parts of a console that the pen works with.
pub struct Glass<'a> {
    pub hand: &'a mut Hand,
    pub phosphor: &'a mut Phosphor,
    pub now: Micros,
}

pub struct Pen {
    is_attached: bool,
    /// The scope's greatest coordinate.
    extent: i16,
    /// How far an arrow key moves it.
    step: i16,
    /// Where the arrow keys have got to.
    aim: Option<Point>,
    is_pointer_down: bool,
}

impl Pen {
    pub fn new(settings: &Settings, extent: i16) -> Self {
        Self {
            is_attached: settings.pen != PenKind::None,
            extent,
            step: settings.pen_step,
            aim: None,
            is_pointer_down: false,
        }
    }

    /// At shares of a canvas that is `width` CSS pixels wide. Tells whether there is a pen.
    pub fn press(&mut self, glass: Glass, x: f32, y: f32, width: f32) -> bool {
        if self.is_attached {
            self.is_pointer_down = true;
            let point = self.point_at(x, y);
            let reach = self.reach(width);
            glass.hand.touch(point, reach, glass.phosphor, glass.now);
        }
        self.is_attached
    }

    pub fn drag(&self, glass: Glass, x: f32, y: f32) {
        if self.is_pointer_down {
            let point = self.point_at(x, y);
            glass.hand.drag(point, glass.phosphor, glass.now);
        }
    }

    pub fn release(&mut self, glass: Glass) {
        if self.is_pointer_down {
            glass.hand.release(glass.phosphor, glass.now);
        }
        self.is_pointer_down = false;
    }

    pub fn cancel(&mut self, glass: Glass) {
        if self.is_pointer_down {
            glass.hand.cancel();
        }
        self.is_pointer_down = false;
    }

    /// Tells whether the key is one of the pen's.
    pub fn steer(&mut self, glass: Glass, key: &str, is_fine: bool, width: f32) -> bool {
        let step = if is_fine {
            (self.step / FINE_STEPS).max(1)
        } else {
            self.step
        };
        let mut aim = self.aim.unwrap_or(Point { x: 0, y: 0 });
        // One past the edge, so that the steps stay on their grid.
        let limit = self.extent + 1;
        match key {
            _ if !self.is_attached => return false,
            "ArrowLeft" => aim.x = aim.x.saturating_sub(step).max(-limit),
            "ArrowRight" => aim.x = aim.x.saturating_add(step).min(limit),
            "ArrowUp" => aim.y = aim.y.saturating_add(step).min(limit),
            "ArrowDown" => aim.y = aim.y.saturating_sub(step).max(-limit),
            " " => {
                // A free pen stays on the glass until Space is pressed again.
                let lifts = !glass.hand.is_free || glass.hand.is_touching();
                let reach = self.reach(width);
                glass.hand.touch(aim, reach, glass.phosphor, glass.now);
                if lifts {
                    glass.hand.release(glass.phosphor, glass.now);
                }
            }
            _ => return false,
        }
        self.aim = Some(aim);
        glass.hand.drag(aim, glass.phosphor, glass.now);
        true
    }

    /// `tip` is where the machine has its pen.
    pub fn marks(&self, tip: Option<Point>) -> PenMarks {
        PenMarks {
            tip: tip.map(|point| self.spot_of(point)),
            sight: self.aim.map(|point| self.spot_of(point)),
        }
    }

    /// How many of the scope's points would span the whole canvas, with its dark margins.
    fn points_across(&self) -> f32 {
        2.0 * f32::from(self.extent) / (1.0 - 2.0 * MARGIN)
    }

    fn reach(&self, width: f32) -> Reach {
        let points_a_pixel = self.points_across() / width.max(LEAST_WIDTH);
        Reach {
            tap: (TAP_REACH * points_a_pixel) as u16,
            drag: ((DRAG_REACH * points_a_pixel) as u16).max(LEAST_DRAG_REACH),
        }
    }

    /// From shares of the canvas's width and height, counted from its top left.
    fn point_at(&self, x: f32, y: f32) -> Point {
        let limit = 2 * self.extent;
        let coordinate = |share: f32| {
            let points = (share - 0.5) * self.points_across();
            (points.round() as i16).min(limit).max(-limit)
        };
        Point {
            x: coordinate(x),
            y: -coordinate(y),
        }
    }

    fn spot_of(&self, point: Point) -> Spot {
        let thousandths = |coordinate: i16| {
            (f32::from(coordinate) / f32::from(self.extent) * (0.5 - MARGIN) * 1000.0) as i32
        };
        Spot {
            x: thousandths(point.x),
            y: -thousandths(point.y),
        }
    }
}
