//! A picture, drawn afresh as far as one of its strokes.

use crate::Agi;
use afterglow_agi::{
    Game,
    resource::picture::{self, PALETTE, Painter, colour_of, command},
};
use afterglow_machine::Refusal;
use afterglow_web_host::js::{as_bytes, thrown, to_js};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// One line, one fill or one touch of the brush.
#[derive(Serialize, Tsify)]
pub struct Stroke {
    #[tsify(type = r#""line" | "fill" | "brush""#)]
    kind: &'static str,
    /// One of the sixteen.
    colour: u32,
    /// Where it ends.
    x: i32,
    y: i32,
}

/// Some pictures, one over another, part-way drawn. Only strokes that can be seen are counted.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Sketch {
    /// 160 by 168, as an `ImageData` has them.
    #[serde(serialize_with = "as_bytes")]
    #[tsify(type = "Uint8Array")]
    pixels: Vec<u8>,
    /// The last that has been drawn.
    #[tsify(optional)]
    stroke: Option<Stroke>,
    /// How many there are in all.
    strokes: u32,
    bytes_read: u32,
    bytes: u32,
}

/// As [`Sketch`], with the pixels as a picture has them.
pub struct Drawing {
    pub screen: Vec<u8>,
    pub strokes: u32,
    stroke: Option<Stroke>,
    bytes_read: usize,
    bytes: usize,
}

impl Drawing {
    /// Stops at so many strokes. A picture that the game lacks is left out.
    pub fn of(game: &Game, pictures: &[u8], wanted: u32) -> Self {
        let mut drawing = Self {
            screen: picture::blank(),
            strokes: 0,
            stroke: None,
            bytes_read: 0,
            bytes: 0,
        };
        let mut whole = picture::blank();
        for number in pictures {
            if let Ok(bytes) = game.picture(*number) {
                drawing.bytes += bytes.len();
                drawing.follow(Painter::new(bytes, &mut whole, game.profile()), wanted);
            }
        }
        if wanted >= drawing.strokes {
            drawing.screen = whole;
            drawing.bytes_read = drawing.bytes;
        }
        drawing
    }

    /// It paints to the end, to count the strokes.
    fn follow(&mut self, mut painter: Painter, wanted: u32) {
        while let Some(end) = painter.stroke() {
            if !painter.paints_visual() {
                continue;
            }
            self.strokes += 1;
            if self.strokes == wanted {
                self.screen.copy_from_slice(painter.screen());
                self.bytes_read = self.bytes - painter.bytes_left();
                self.stroke = Some(Stroke {
                    kind: match painter.command() {
                        Some(command::FILL) => "fill",
                        Some(command::PLOT_BRUSH) => "brush",
                        _ => "line",
                    },
                    colour: painter.colour().into(),
                    x: end.x.into(),
                    y: end.y.into(),
                });
            }
        }
    }
}

#[wasm_bindgen]
impl Agi {
    /// The number of the room's picture, and then of those that were laid over it.
    pub fn pictures(&self) -> Vec<u8> {
        self.read(|agi| agi.pictures_drawn().into())
    }

    /// Those pictures, as far as so many strokes. It throws if the game lacks one.
    pub fn sketch(&self, pictures: &[u8], strokes: u32) -> Result<Ts<Sketch>, JsError> {
        let drawing = self.read(|agi| {
            for number in pictures {
                agi.game().picture(*number)?;
            }
            Ok::<_, Refusal>(Drawing::of(agi.game(), pictures, strokes))
        });
        let drawing = drawing.map_err(thrown)?;
        let mut pixels = Vec::with_capacity(4 * drawing.screen.len());
        for pixel in &drawing.screen {
            let [red, green, blue] = PALETTE[usize::from(colour_of(*pixel))];
            pixels.extend_from_slice(&[red, green, blue, u8::MAX]);
        }
        Ok(to_js(&Sketch {
            pixels,
            stroke: drawing.stroke,
            strokes: drawing.strokes,
            bytes_read: drawing.bytes_read as u32,
            bytes: drawing.bytes as u32,
        }))
    }
}
