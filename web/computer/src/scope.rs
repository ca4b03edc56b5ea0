//! The phosphor's picture, copied to any number of canvases; and the path of the beam.
//!
//! There is one picture, as big as the biggest canvas wants it. The browser scales it for the rest.

use afterglow_computer::KEPT_FLASHES;
use afterglow_devices::{
    phosphor::{MARGIN, MAX_SIZE, Patch, Phosphor},
    scope::{Flash, Tube},
};
use afterglow_machine::{Micros, Refusal, SECOND};
use afterglow_web_host::canvas::{Area, Canvases};
use web_sys::HtmlCanvasElement;

/// A point that was lit longer ago has faded away, and a seek would not light it again.
const OLDEST_IN_PATH: Micros = 5 * SECOND;

pub struct Scopes {
    /// The visitor has chosen that the tube should flicker as the real one did.
    pub has_flicker: bool,
    /// The ids of the canvases that want it to, whatever the visitor has chosen.
    flickering: Vec<u32>,
    /// Without flicker, a point stays bright for this long at most.
    hold: Micros,
    canvases: Canvases,
    /// The width that the phosphor was last asked for.
    fitted_width: usize,
    /// Some canvas has yet to be given its size, and the whole picture.
    has_blank_canvas: bool,
}

impl Scopes {
    pub fn new(hold: Micros) -> Self {
        Self {
            has_flicker: false,
            flickering: Vec::new(),
            hold,
            canvases: Canvases::default(),
            fitted_width: 0,
            has_blank_canvas: false,
        }
    }

    /// For [`Phosphor::set_steadiness`].
    pub fn steadiness(&self) -> Micros {
        let is_steady = !self.has_flicker && self.flickering.is_empty();
        if is_steady { self.hold } else { 0 }
    }

    pub fn add(&mut self, canvas: HtmlCanvasElement) -> Result<u32, Refusal> {
        self.has_blank_canvas = true;
        self.canvases.add(canvas)
    }

    pub fn adjust(&mut self, id: u32, pixels: usize, flickers: bool) {
        let Some(canvas) = self.canvases.all.iter_mut().find(|canvas| canvas.id == id) else {
            return;
        };
        canvas.wanted_width = pixels.min(MAX_SIZE);
        self.flickering.retain(|each| *each != id);
        if flickers {
            self.flickering.push(id);
        }
    }

    pub fn remove(&mut self, id: u32) {
        self.adjust(id, 0, false);
        self.canvases.remove(id);
    }

    /// Sets the phosphor up to suit the canvases. With none, its picture's memory is given back.
    pub fn fit(&mut self, phosphor: &mut Phosphor, now: Micros) {
        phosphor.set_steadiness(self.steadiness());
        let widths = self.canvases.all.iter().map(|canvas| canvas.wanted_width);
        let widest = widths.max().unwrap_or(0);
        if widest != self.fitted_width {
            self.fitted_width = widest;
            self.has_blank_canvas = true;
            phosphor.resize(widest);
        }
        self.paint(phosphor, now);
    }

    /// Copies what has changed. With no canvas, no picture is made at all.
    pub fn paint(&mut self, phosphor: &mut Phosphor, now: Micros) {
        if self.canvases.all.is_empty() {
            return;
        }
        let raster = phosphor.develop(now);
        let whole = [Patch {
            x: 0,
            y: 0,
            width: raster.size(),
            height: raster.size(),
        }];
        let mut patches = raster.changed();
        if self.has_blank_canvas {
            self.has_blank_canvas = false;
            self.canvases.set_size(raster.size(), raster.size());
            patches = &whole;
        }
        let areas: Vec<Area> = patches.iter().map(area_of).collect();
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

/// The last so many `points` of `flashes`, as [`Computer::beam`](crate::Computer::beam) gives them.
pub fn path_of_beam(flashes: &[Flash], points: usize, tube: Tube, now: Micros) -> Vec<f32> {
    let first = flashes.len().saturating_sub(points.min(KEPT_FLASHES));
    let pitch = (0.5 - MARGIN) / f32::from(tube.extent);
    let mut path = Vec::new();
    for Flash { point, at, .. } in flashes.iter().skip(first) {
        if at + OLDEST_IN_PATH >= now {
            path.push(0.5 + f32::from(point.x) * pitch);
            path.push(0.5 - f32::from(point.y) * pitch);
        }
    }
    path
}
