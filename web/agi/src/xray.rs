//! What the x-ray lays over the monitor: the picture's depths, its walls, or its strokes in turn.

use crate::sketch::Drawing;
use afterglow_agi::Agi;
use afterglow_web_host::js::Untyped;
use serde::Serialize;
use tsify::Tsify;

/// How long a picture takes to draw itself again.
const DRAWING_SECONDS: f64 = 8.0;
/// The progress of a finished picture.
const WHOLE: f64 = 1000.0;

/// What the x-ray shows.
#[derive(Clone, Copy, Default, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum XrayView {
    #[default]
    Off,
    Depth,
    Walls,
    Strokes,
}

impl XrayView {
    pub fn read(view: &Untyped) -> Self {
        match view.text().as_deref() {
            Some("depth") => Self::Depth,
            Some("walls") => Self::Walls,
            Some("strokes") => Self::Strokes,
            _ => Self::Off,
        }
    }
}

/// How the x-ray is set.
#[derive(Serialize, Tsify)]
pub struct Xray {
    view: XrayView,
    /// How many of the picture's strokes are shown, from 0 to 1000.
    progress: u32,
}

/// What is laid over the picture.
#[derive(Clone, Copy)]
pub enum Overlay<'a> {
    Depth,
    Walls,
    /// The picture so far.
    Strokes(&'a [u8]),
}

/// What a sketch was made from.
#[derive(PartialEq)]
struct Subject {
    pictures: Vec<u8>,
    progress: u32,
}

#[derive(Default)]
pub struct XrayState {
    view: XrayView,
    /// Out of [`WHOLE`].
    progress: f64,
    /// The progress runs on by itself, until it is set.
    is_drawing: bool,
    sketch: Vec<u8>,
    sketched: Option<Subject>,
}

impl XrayState {
    pub fn settings(&self) -> Xray {
        Xray {
            view: self.view,
            progress: self.progress.round() as u32,
        }
    }

    pub fn set_view(&mut self, view: XrayView) {
        self.view = view;
        self.progress = 0.0;
        self.is_drawing = true;
    }

    pub fn set_progress(&mut self, progress: u32) {
        self.progress = WHOLE.min(progress.into());
        self.is_drawing = false;
    }

    /// What to lay over the picture, so many real seconds after the last call.
    pub fn overlay(&mut self, agi: &Agi, seconds: f64) -> Option<Overlay<'_>> {
        match self.view {
            XrayView::Off => None,
            XrayView::Depth => Some(Overlay::Depth),
            XrayView::Walls => Some(Overlay::Walls),
            XrayView::Strokes => {
                if self.is_drawing {
                    self.progress = WHOLE.min(self.progress + WHOLE * seconds / DRAWING_SECONDS);
                }
                self.update_sketch(agi);
                Some(Overlay::Strokes(&self.sketch))
            }
        }
    }

    fn update_sketch(&mut self, agi: &Agi) {
        let subject = Some(Subject {
            pictures: agi.pictures_drawn().into(),
            progress: self.progress as u32,
        });
        if self.sketched != subject {
            self.sketched = subject;
            let draw = |strokes| Drawing::of(agi.game(), agi.pictures_drawn(), strokes);
            let wanted = f64::from(draw(0).strokes) * self.progress / WHOLE;
            self.sketch = draw(wanted as u32).screen;
        }
    }
}
