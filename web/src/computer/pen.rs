//! Mouse, finger, stylus and arrow keys as the light pen.

use super::Console;
use crate::{Settings, dom};
use afterglow_devices::{computer::Computer, hand::Reach, phosphor::MARGIN, scope::Point};
use afterglow_machine::Machine;
use web_sys::{Element, PointerEvent};

const EXTENT: i16 = super::Computer::TUBE.extent;
/// In CSS pixels.
const TAP_REACH: f32 = 22.0;
const DRAG_REACH: f32 = 4.0;

pub struct Pen {
    glass: Element,
    /// Marks where the machine's pen is.
    tip: Element,
    tip_shown: dom::Shown<Option<Point>>,
    /// Marks where the arrow keys have got to.
    sight: Element,
    aim: Point,
    step: i16,
    pointer: Option<i32>,
    is_attached: bool,
}

impl Pen {
    pub fn new(root: &Element, settings: &Settings) -> Self {
        Self {
            glass: dom::one(root, "data-scope"),
            tip: dom::one(root, "data-pen-tip"),
            tip_shown: dom::Shown::NOTHING,
            sight: dom::one(root, "data-pen-sight"),
            aim: Point { x: 0, y: 0 },
            step: settings.pen_step(),
            is_attached: settings.pen() != "none",
            pointer: None,
        }
    }

    /// How many of the scope's points make a CSS pixel.
    fn scale(&self) -> f32 {
        2.0 * f32::from(EXTENT) / (1.0 - 2.0 * MARGIN) / self.glass.client_width().max(100) as f32
    }

    fn reach(&self) -> Reach {
        Reach {
            tap: (TAP_REACH * self.scale()) as u16,
            drag: ((DRAG_REACH * self.scale()) as u16).max(3),
        }
    }

    /// Tells whether this event put the pen to the glass.
    pub fn point(&mut self, console: &mut Console, kind: &str, event: &PointerEvent) -> bool {
        let id = event.pointer_id();
        let begins =
            self.is_attached && kind == "pointerdown" && event.button() == 0 && event.is_primary();
        if !begins && self.pointer != Some(id) {
            return false;
        }
        let frame = self.glass.get_bounding_client_rect();
        let coordinate = |client: i32, edge: f64| {
            let from_centre = ((f64::from(client) - edge) / frame.width() - 0.5) as f32;
            let points = from_centre * 2.0 * f32::from(EXTENT) / (1.0 - 2.0 * MARGIN);
            (points.round() as i16).clamp(-2 * EXTENT, 2 * EXTENT)
        };
        let at = Point {
            x: coordinate(event.client_x(), frame.left()),
            y: -coordinate(event.client_y(), frame.top()),
        };
        let now = console.machine().now();
        match kind {
            "pointerdown" => {
                let _ = self.glass.set_pointer_capture(id);
                console.hand.touch(at, self.reach(), &console.phosphor, now);
            }
            "pointermove" => console.hand.drag(at, &console.phosphor, now),
            "pointerup" => console.hand.release(&console.phosphor, now),
            _ => console.hand.cancel(),
        }
        self.pointer = matches!(kind, "pointerdown" | "pointermove").then_some(id);
        begins
    }

    /// Tells whether the key is one of the pen's.
    pub fn steer(&mut self, console: &mut Console, key: &str, finely: bool) -> bool {
        let step = if finely {
            (self.step / 8).max(1)
        } else {
            self.step
        };
        let now = console.machine().now();
        let (dx, dy) = match key {
            _ if !self.is_attached => return false,
            "ArrowLeft" => (-step, 0),
            "ArrowRight" => (step, 0),
            "ArrowUp" => (0, step),
            "ArrowDown" => (0, -step),
            " " => {
                // A free pen stays on the glass until Space is pressed again.
                let lifts = !console.hand.is_free || console.hand.is_touching();
                console
                    .hand
                    .touch(self.aim, self.reach(), &console.phosphor, now);
                if lifts {
                    console.hand.release(&console.phosphor, now);
                }
                (0, 0)
            }
            _ => return false,
        };
        // One past the edge, so that the steps stay on their grid.
        let limit = EXTENT + 1;
        self.aim = Point {
            x: (self.aim.x + dx).clamp(-limit, limit),
            y: (self.aim.y + dy).clamp(-limit, limit),
        };
        console.hand.drag(self.aim, &console.phosphor, now);
        place(&self.sight, self.aim);
        true
    }

    pub fn show(&mut self, console: &Console) {
        let pen = console.machine().peripherals().pen();
        if self.tip_shown.changes_to(pen) {
            dom::flag(&self.tip, "data-on", pen.is_some());
            if let Some(at) = pen {
                place(&self.tip, at);
            }
        }
    }
}

/// Gives an element its place on the glass, in thousandths of the width from the centre.
fn place(element: &Element, at: Point) {
    let share = |coordinate: i16| {
        (f32::from(coordinate) / f32::from(EXTENT) * (0.5 - MARGIN) * 1000.0) as i32
    };
    dom::set_number(element, "--x", share(at.x));
    dom::set_number(element, "--y", -share(at.y));
}
