//! The display, copied to any number of canvases, with whatever the x-ray lays over it.

use crate::xray::Overlay;
use afterglow_agi::{
    Agi,
    interpreter::{DISPLAY_HEIGHT, DISPLAY_WIDTH},
    resource::picture::{PALETTE, WATER, WIDTH},
};
use afterglow_machine::Refusal;
use afterglow_web_host::canvas::{Area, Canvases};
use std::array;
use web_sys::HtmlCanvasElement;

type Colour = [u8; 3];

/// For walls, barriers, signals and water, which the x-ray's key repeats.
const CONTROL_COLOURS: [Colour; 4] = [
    [255, 255, 255],
    [255, 160, 0],
    [255, 60, 255],
    [0, 200, 255],
];
const BLACK: Colour = [0, 0, 0];
/// The priority of a picture's background.
const FARTHEST: u8 = 4;

// How much of an overlay's colour is seen, in eighths.
const OPAQUE: u16 = 8;
const DEPTH_OPACITY: u16 = 6;
const WATER_OPACITY: u16 = 5;
const SHADE_OPACITY: u16 = 4;

const WHOLE_DISPLAY: Area = Area {
    x: 0,
    y: 0,
    width: DISPLAY_WIDTH,
    height: DISPLAY_HEIGHT,
};

/// One monitor's canvas.
struct Monitor {
    id: u32,
    canvas: Canvases,
    /// It is off screen, so frames pass it by once it has a picture.
    is_away: bool,
    /// The count of changes at which it last showed the display, with nothing over it.
    shown: Option<u64>,
    is_blank: bool,
}

#[derive(Default)]
pub struct Displays {
    monitors: Vec<Monitor>,
    last_id: u32,
    changes: u64,
    rgba: Vec<[u8; 4]>,
}

impl Displays {
    pub fn add(&mut self, element: HtmlCanvasElement) -> Result<u32, Refusal> {
        element.set_width(DISPLAY_WIDTH as u32);
        element.set_height(DISPLAY_HEIGHT as u32);
        let mut canvas = Canvases::default();
        canvas.add(element)?;
        self.last_id += 1;
        self.monitors.push(Monitor {
            id: self.last_id,
            canvas,
            is_away: false,
            shown: None,
            is_blank: true,
        });
        Ok(self.last_id)
    }

    pub fn remove(&mut self, id: u32) {
        self.monitors.retain(|monitor| monitor.id != id);
    }

    pub fn set_away(&mut self, id: u32, is_away: bool) {
        if let Some(monitor) = self.monitors.iter_mut().find(|monitor| monitor.id == id) {
            monitor.is_away = is_away;
        }
    }

    pub fn mark_stale(&mut self) {
        self.changes += 1;
    }

    /// How many times the display has changed.
    pub fn changes(&self) -> u64 {
        self.changes
    }

    /// A change between frames is rare, so it reaches even a monitor that is off screen.
    pub fn paint(&mut self, agi: &Agi, overlay: Option<Overlay>, is_frame: bool) {
        let showing = overlay.is_none().then_some(self.changes);
        let is_due = |monitor: &Monitor| {
            let is_passed_by = is_frame && monitor.is_away && !monitor.is_blank;
            !is_passed_by && (showing.is_none() || monitor.shown != showing)
        };
        if !self.monitors.iter().any(is_due) {
            return;
        }
        self.colour(agi, overlay);
        let rgba = self.rgba.as_flattened();
        for monitor in self.monitors.iter_mut().filter(|monitor| is_due(monitor)) {
            monitor.canvas.paint(rgba, DISPLAY_WIDTH, &[WHOLE_DISPLAY]);
            monitor.shown = showing;
            monitor.is_blank = false;
        }
    }

    fn colour(&mut self, agi: &Agi, overlay: Option<Overlay>) {
        self.rgba.resize(DISPLAY_WIDTH * DISPLAY_HEIGHT, [0; 4]);
        let palette = agi.palette();
        for (pixel, colour) in self.rgba.iter_mut().zip(agi.display()) {
            let [red, green, blue] = palette[usize::from(*colour)];
            *pixel = [red, green, blue, u8::MAX];
        }
        if let Some(overlay) = overlay {
            self.lay_over(agi, overlay);
        }
    }

    /// It covers only the picture, if one is being shown.
    fn lay_over(&mut self, agi: &Agi, overlay: Overlay) {
        let Some(top) = agi.picture_top() else {
            return;
        };
        let palette = agi.palette();
        let screen = match overlay {
            Overlay::Strokes(sketch) => sketch,
            Overlay::Depth | Overlay::Walls => agi.picture(),
        };
        let pixels = self.rgba.iter_mut().skip(top * DISPLAY_WIDTH);
        for (index, pixel) in pixels.enumerate() {
            // A byte of the picture is two pixels wide. Its high half is the priority.
            let Some(byte) = screen.get(index / (DISPLAY_WIDTH / WIDTH)) else {
                break;
            };
            let [red, green, blue, alpha] = *pixel;
            let [red, green, blue] = match overlay {
                Overlay::Strokes(_) => palette[usize::from(byte & 0x0f)],
                Overlay::Depth => tint([red, green, blue], byte >> 4, true),
                Overlay::Walls => tint([red, green, blue], byte >> 4, false),
            };
            *pixel = [red, green, blue, alpha];
        }
    }
}

/// A pixel, coloured for the priority that lies under it.
fn tint(plain: Colour, priority: u8, shows_depth: bool) -> Colour {
    let index = usize::from(priority);
    match priority {
        ..WATER => CONTROL_COLOURS[index],
        WATER => blend(plain, CONTROL_COLOURS[index], WATER_OPACITY),
        _ if shows_depth && priority > FARTHEST => blend(plain, PALETTE[index], DEPTH_OPACITY),
        _ => blend(plain, BLACK, SHADE_OPACITY),
    }
}

fn blend(under: Colour, over: Colour, opacity: u16) -> Colour {
    array::from_fn(|channel| {
        let hidden = u16::from(under[channel]) * (OPAQUE - opacity);
        let seen = u16::from(over[channel]) * opacity;
        ((hidden + seen) / OPAQUE) as u8
    })
}
