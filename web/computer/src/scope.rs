//! The phosphor's picture, copied to any number of canvases.
//!
//! There is one picture, as big as the biggest canvas wants it. The browser scales it for the rest.

use afterglow_devices::phosphor::{Patch, Phosphor};
use afterglow_machine::{Micros, Refusal};
use afterglow_web_host::canvas::{Area, Canvases};
use web_sys::HtmlCanvasElement;

pub struct Scopes {
    /// The tube flickers as the real one did.
    pub has_flicker: bool,
    /// Without flicker, a point stays bright for this long at most.
    hold: Micros,
    canvases: Canvases,
    /// The width that the phosphor was last asked for, unless a canvas has been added since.
    fitted_width: Option<usize>,
}

impl Scopes {
    pub fn new(hold: Micros) -> Self {
        Self {
            has_flicker: false,
            hold,
            canvases: Canvases::default(),
            fitted_width: None,
        }
    }

    /// For [`Phosphor::set_steadiness`].
    pub fn steadiness(&self) -> Micros {
        if self.has_flicker { 0 } else { self.hold }
    }

    pub fn add(&mut self, canvas: HtmlCanvasElement) -> Result<u32, Refusal> {
        self.fitted_width = None;
        self.canvases.add(canvas)
    }

    pub fn resize(&mut self, id: u32, pixels: usize) {
        if let Some(canvas) = self.canvases.all.iter_mut().find(|canvas| canvas.id == id) {
            canvas.wanted_width = pixels;
        }
    }

    pub fn remove(&mut self, id: u32) {
        self.canvases.remove(id);
    }

    /// Sizes the picture and the canvases, if they need it. The whole picture is then drawn again.
    pub fn fit(&mut self, phosphor: &mut Phosphor) {
        let widths = self.canvases.all.iter().map(|canvas| canvas.wanted_width);
        let Some(widest) = widths.max() else {
            return;
        };
        if self.fitted_width.replace(widest) != Some(widest) {
            let size = phosphor.resize(widest);
            self.canvases.set_size(size, size);
        }
    }

    /// Copies what has changed. With no canvas, no picture is made at all.
    pub fn paint(&self, phosphor: &mut Phosphor, now: Micros) {
        if self.canvases.all.is_empty() {
            return;
        }
        let raster = phosphor.develop(now);
        let areas: Vec<Area> = raster.changed().iter().map(area_of).collect();
        if !areas.is_empty() {
            self.canvases.paint(raster.rgba(), raster.stride(), &areas);
        }
    }
}

fn area_of(patch: &Patch) -> Area {
    Area {
        x: patch.x,
        y: patch.y,
        width: patch.width,
        height: patch.height,
    }
}
