//! The room's picture with what is hidden behind it, for figures that have a canvas of their own.
//!
//! Each is 160 by 168 pixels, row by row.

use crate::Agi;
use afterglow_agi::{
    interpreter::{Plane, TimeCategory},
    resource::picture::priority_of,
};
use afterglow_console::Console;
use afterglow_web_host::js::to_js;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Where ego stands. Only its bottom row of pixels counts.
#[derive(Serialize, Tsify)]
pub struct Baseline {
    x: i32,
    y: i32,
    width: i32,
    depth: u32,
}

/// What there is to know of the room, besides its pixels.
#[derive(Serialize, Tsify)]
pub struct Stage {
    /// While this stays the same, so do the pixels.
    edition: f64,
    /// The display's row where the picture begins, unless only text is shown.
    #[tsify(optional)]
    top: Option<u32>,
    /// There is none while ego is not drawn.
    #[tsify(optional)]
    ego: Option<Baseline>,
}

#[wasm_bindgen]
impl Agi {
    /// How the room is.
    pub fn stage(&self) -> Ts<Stage> {
        let runner = self.shared.runner();
        let agi = runner.console.machine();
        let ego = agi.ego();
        // A picture is drawn some time before the display shows it.
        let loading_time = agi.time_spent(TimeCategory::RoomLoading);
        let reading_time = agi.time_spent(TimeCategory::Data);
        let changes = runner.driver.displays.changes() + agi.cycles() + loading_time + reading_time;
        to_js(&Stage {
            edition: (changes + (u64::from(runner.driver.landings) << u32::BITS)) as f64,
            top: agi.picture_top().map(|top| top as u32),
            ego: ego.is_visible().then_some(Baseline {
                x: ego.x.into(),
                y: ego.y.into(),
                width: ego.width.into(),
                depth: ego.priority.into(),
            }),
        })
    }

    /// The picture with its objects. A pixel is its red, green and blue, and then its depth.
    pub fn scene(&self) -> Vec<u8> {
        self.read(|agi| agi.plane(Plane::Whole))
    }

    /// As `scene`, with no objects.
    pub fn scenery(&self) -> Vec<u8> {
        self.read(|agi| agi.plane(Plane::Scenery))
    }

    /// As `scene`, with only the objects, whole. Elsewhere the depth is 0.
    pub fn objects(&self) -> Vec<u8> {
        self.read(|agi| agi.plane(Plane::Objects))
    }

    /// The priority screen, a byte for each pixel: 0 to 3 are walls, barriers, signals and water.
    pub fn priorities(&self) -> Vec<u8> {
        let mut pixels = self.read(|agi| agi.picture().to_vec());
        for pixel in &mut pixels {
            *pixel = priority_of(*pixel);
        }
        pixels
    }
}
