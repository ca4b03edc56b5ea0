//! The phosphor's picture, copied to a canvas.

use super::Console;
use crate::dom;
use afterglow_machine::Machine;
use wasm_bindgen::{Clamped, JsCast, UnwrapThrowExt};
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement, ImageData};

pub struct Scope {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    pixels: dom::Shown<usize>,
}

impl Scope {
    pub fn new(root: &Element) -> Self {
        let canvas: HtmlCanvasElement = dom::one(root, "data-scope").unchecked_into();
        let context = canvas
            .get_context("2d")
            .ok()
            .flatten()
            .expect_throw("no 2D canvas")
            .unchecked_into();
        Self {
            canvas,
            context,
            pixels: dom::Shown::NOTHING,
        }
    }

    pub fn resize(&mut self, console: &mut Console, pixels: usize) {
        if self.pixels.changes_to(pixels) {
            let size = console.phosphor.resize(pixels) as u32;
            self.canvas.set_width(size);
            self.canvas.set_height(size);
        }
    }

    pub fn show(&self, console: &mut Console) {
        let raster = console.phosphor.develop(console.session.machine().now());
        if raster.changed().is_empty() {
            return;
        }
        // A view of wasm memory is void once that memory grows, so it is made afresh each time.
        let Ok(image) =
            ImageData::new_with_u8_clamped_array(Clamped(raster.rgba()), raster.stride() as u32)
        else {
            return;
        };
        for patch in raster.changed() {
            let [x, y, width, height] =
                [patch.x, patch.y, patch.width, patch.height].map(|pixels| pixels as f64);
            let _ = self
                .context
                .put_image_data_with_dirty_x_and_dirty_y_and_dirty_width_and_dirty_height(
                    &image, 0.0, 0.0, x, y, width, height,
                );
        }
    }
}
