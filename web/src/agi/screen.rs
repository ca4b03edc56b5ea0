//! The display, copied to a canvas, with whatever the x-ray lays over it.

use super::xray::Overlay;
use crate::dom::{self, Shown};
use afterglow_agi::{
    Agi,
    interpreter::{DISPLAY_HEIGHT, DISPLAY_WIDTH},
    resource::picture::{PALETTE, WATER, WIDTH},
};
use wasm_bindgen::{Clamped, JsCast, UnwrapThrowExt};
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement, ImageData, MouseEvent};

/// For walls, barriers, signals and water, which the x-ray's key repeats.
const CONTROL_COLOURS: [[u8; 3]; 4] = [
    [255, 255, 255],
    [255, 160, 0],
    [255, 60, 255],
    [0, 200, 255],
];

pub struct Screen {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    pixels: Vec<[u8; 4]>,
    shown: Shown<(bool, bool)>,
}

fn blend(under: [u8; 3], over: [u8; 3], eighths: u16) -> [u8; 3] {
    std::array::from_fn(|channel| {
        ((u16::from(under[channel]) * (8 - eighths) + u16::from(over[channel]) * eighths) / 8) as u8
    })
}

impl Screen {
    pub fn new(root: &Element) -> Self {
        let canvas: HtmlCanvasElement = dom::one(root, "data-display").unchecked_into();
        let context = canvas
            .get_context("2d")
            .ok()
            .flatten()
            .expect_throw("no 2D canvas")
            .unchecked_into();
        Self {
            canvas,
            context,
            pixels: vec![[0; 4]; DISPLAY_WIDTH * DISPLAY_HEIGHT],
            shown: Shown::NOTHING,
        }
    }

    pub fn pixel_under(&self, event: &MouseEvent) -> (i16, i16) {
        let frame = self.canvas.get_bounding_client_rect();
        let x = (f64::from(event.client_x()) - frame.left()) / frame.width() * DISPLAY_WIDTH as f64;
        let y =
            (f64::from(event.client_y()) - frame.top()) / frame.height() * DISPLAY_HEIGHT as f64;
        (x as i16, y as i16)
    }

    pub fn show(&mut self, agi: &Agi, has_changed: bool, overlay: Overlay) {
        let is_plain = matches!(overlay, Overlay::None);
        if !self.shown.changes_to((agi.is_shaken(), is_plain)) && !has_changed && is_plain {
            return;
        }
        dom::flag(&self.canvas, "data-shaken", agi.is_shaken());
        let top = agi.picture_top().unwrap_or(DISPLAY_HEIGHT);
        let palette = agi.palette();
        for (at, (pixel, colour)) in self.pixels.iter_mut().zip(agi.display()).enumerate() {
            let plain = palette[usize::from(*colour)];
            let under = |screen: &[u8]| {
                screen
                    .get((at / DISPLAY_WIDTH).checked_sub(top)? * WIDTH + at % DISPLAY_WIDTH / 2)
                    .copied()
            };
            let priority = || under(agi.picture()).map(|pixel| pixel >> 4);
            let [red, green, blue] = match overlay {
                Overlay::None => None,
                Overlay::Strokes(screen) => {
                    under(screen).map(|pixel| palette[usize::from(pixel & 15)])
                }
                Overlay::Depth | Overlay::Walls => {
                    priority().map(|priority| match (priority, overlay) {
                        (..=WATER, _) => blend(
                            plain,
                            CONTROL_COLOURS[usize::from(priority)],
                            if priority == WATER { 5 } else { 8 },
                        ),
                        (5.., Overlay::Depth) => blend(plain, PALETTE[usize::from(priority)], 6),
                        _ => blend(plain, [0; 3], 4),
                    })
                }
            }
            .unwrap_or(plain);
            *pixel = [red, green, blue, 255];
        }
        if let Ok(image) = ImageData::new_with_u8_clamped_array(
            Clamped(self.pixels.as_flattened()),
            DISPLAY_WIDTH as u32,
        ) {
            let _ = self.context.put_image_data(&image, 0.0, 0.0);
        }
    }
}
