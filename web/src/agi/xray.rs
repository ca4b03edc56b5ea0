//! A look inside the game: its priority screen, its strokes, its variables and its logic.

use crate::dom::{self, Shown};
use afterglow_agi::{
    Agi,
    decompiler::decompile,
    resource::picture::{self, Painter},
};
use afterglow_machine::{Machine, MediumId, Refusal, SECOND};
use std::fmt::Write;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};

/// How long a picture takes to draw itself again.
const DRAWING_SECONDS: f64 = 8.0;
/// The slider's greatest value.
const WHOLE: f64 = 1000.0;

#[derive(Clone, Copy)]
pub enum Overlay<'a> {
    None,
    Depth,
    Walls,
    /// The picture so far.
    Strokes(&'a [u8]),
}

pub struct Xray {
    view: String,
    slider: HtmlInputElement,
    /// Out of [`WHOLE`]. It runs on by itself until the slider is moved.
    progress: f64,
    is_drawing: bool,
    drawn: Shown<(Vec<u8>, u32)>,
    sketch: Vec<u8>,
    drawer: Element,
    state: Element,
    state_shown: Shown<u64>,
    logic: Element,
    /// With none, the room's.
    chosen_logic: Option<u8>,
    logic_shown: Shown<(Option<MediumId>, u8)>,
}

impl Xray {
    pub fn new(root: &Element) -> Self {
        Self {
            view: String::new(),
            slider: dom::one(root, "data-strokes").unchecked_into(),
            progress: 0.0,
            is_drawing: false,
            drawn: Shown::NOTHING,
            sketch: Vec::new(),
            drawer: dom::one(root, "data-inside"),
            state: dom::one(root, "data-variables"),
            state_shown: Shown::NOTHING,
            logic: dom::one(root, "data-logic"),
            chosen_logic: None,
            logic_shown: Shown::NOTHING,
        }
    }

    pub fn adjust(&mut self, input: &HtmlInputElement) {
        match input.name().as_str() {
            "xray" => (self.view, self.progress, self.is_drawing) = (input.value(), 0.0, true),
            "strokes" => (self.progress, self.is_drawing) = (input.value_as_number(), false),
            "logic" => self.chosen_logic = input.value().parse().ok(),
            _ => {}
        }
    }

    pub fn show(&mut self, agi: &Agi, seconds: f64) -> Overlay<'_> {
        if self.drawer.has_attribute("open") {
            self.show_inside(agi, seconds == 0.0);
        }
        match self.view.as_str() {
            "depth" => Overlay::Depth,
            "walls" => Overlay::Walls,
            "strokes" => {
                if self.is_drawing {
                    self.progress = WHOLE.min(self.progress + WHOLE * seconds / DRAWING_SECONDS);
                    self.slider.set_value_as_number(self.progress.round());
                }
                if self
                    .drawn
                    .changes_to((agi.pictures_drawn().into(), self.progress as u32))
                {
                    let strokes = self.sketch(agi, usize::MAX);
                    self.sketch(agi, (strokes as f64 * self.progress / WHOLE) as usize);
                }
                Overlay::Strokes(&self.sketch)
            }
            _ => Overlay::None,
        }
    }

    /// Paints the room's pictures as far as so many strokes that can be seen, and tells how many there were.
    fn sketch(&mut self, agi: &Agi, most: usize) -> usize {
        self.sketch = picture::blank();
        let mut count = 0;
        for strokes in agi
            .pictures_drawn()
            .iter()
            .filter_map(|number| agi.game().picture(*number).ok())
        {
            let mut painter = Painter::new(strokes, &mut self.sketch, agi.game().profile());
            while count < most && painter.stroke().is_some() {
                count += usize::from(painter.paints_visual());
            }
        }
        count
    }

    fn show_inside(&mut self, agi: &Agi, is_still: bool) {
        if self.state_shown.changes_to(agi.now() / (SECOND / 10)) || is_still {
            let mut text = String::new();
            for number in (0..=255).filter(|number| agi.var(*number) != 0) {
                let _ = write!(text, "v{number}\u{a0}=\u{a0}{}\t", agi.var(number));
            }
            text.push_str("\n\n");
            for number in (0..=255).filter(|number| agi.flag(*number)) {
                let _ = write!(text, "f{number} ");
            }
            self.state.set_text_content(Some(&text));
        }
        let number = self.chosen_logic.unwrap_or(agi.var(0));
        if self.logic_shown.changes_to((agi.medium(), number)) {
            self.logic.set_text_content(Some(
                &decompile(agi.game(), number).unwrap_or_else(|Refusal(why)| why),
            ));
        }
    }
}
