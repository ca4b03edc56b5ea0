//! The canvases that parts have lent for a machine's screen. All of them show the same picture.

use afterglow_machine::Refusal;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

/// A rectangle of pixels.
#[derive(Clone, Copy)]
pub struct Area {
    /// Its left edge.
    pub x: usize,
    /// Its top edge.
    pub y: usize,
    /// Its width.
    pub width: usize,
    /// Its height.
    pub height: usize,
}

/// One of the canvases.
pub struct Canvas {
    /// The number by which its part knows it.
    pub id: u32,
    /// The width in pixels that its part would like it to have.
    pub wanted_width: usize,
    element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
}

/// Any number of canvases, including none.
#[derive(Default)]
pub struct Canvases {
    /// In the order in which they were added.
    pub all: Vec<Canvas>,
    last_id: u32,
}

impl Canvases {
    /// Gives the new canvas's id.
    pub fn add(&mut self, element: HtmlCanvasElement) -> Result<u32, Refusal> {
        let Ok(Some(context)) = element.get_context("2d") else {
            return Err(Refusal("this browser has no 2D canvas to give".into()));
        };
        self.last_id += 1;
        self.all.push(Canvas {
            id: self.last_id,
            wanted_width: 0,
            element,
            context: context.unchecked_into(),
        });
        Ok(self.last_id)
    }

    /// Paints that canvas no more.
    pub fn remove(&mut self, id: u32) {
        self.all.retain(|canvas| canvas.id != id);
    }

    /// Gives every canvas so many pixels, which also clears it.
    pub fn set_size(&self, width: usize, height: usize) {
        for canvas in &self.all {
            canvas.element.set_width(width as u32);
            canvas.element.set_height(height as u32);
        }
    }

    /// Copies some areas of a picture, whose rows are `stride` pixels long, to every canvas.
    pub fn paint(&self, rgba: &[u8], stride: usize, areas: &[Area]) {
        // A view of wasm memory is void once that memory grows, so it is made afresh each time.
        let Ok(image) = ImageData::new_with_u8_clamped_array(Clamped(rgba), stride as u32) else {
            return;
        };
        for Canvas { context, .. } in &self.all {
            for area in areas {
                let _ = context
                    .put_image_data_with_dirty_x_and_dirty_y_and_dirty_width_and_dirty_height(
                        &image,
                        0.0,
                        0.0,
                        area.x as f64,
                        area.y as f64,
                        area.width as f64,
                        area.height as f64,
                    );
            }
        }
    }
}
