//! The typewriter's paper, as text.

use crate::dom::{self, Shown};
use afterglow_devices::paper::Paper;
use wasm_bindgen::JsValue;
use web_sys::Element;

pub struct Sheet {
    element: Element,
    /// How many of the latest lines it has room for.
    lines: usize,
    revision: Shown<usize>,
}

impl Sheet {
    pub fn all(root: &Element) -> Vec<Self> {
        let sheet = |(element, lines): (Element, String)| Self {
            element,
            lines: lines.parse::<u32>().unwrap_or(1) as usize,
            revision: Shown::NOTHING,
        };
        dom::with(root, "data-paper")
            .into_iter()
            .map(sheet)
            .collect()
    }

    pub fn show(&mut self, paper: &Paper) {
        if self.revision.changes_to(paper.revision()) {
            let _ = self.write(paper);
        }
    }

    fn write(&self, paper: &Paper) -> Result<(), JsValue> {
        let document = dom::window().document().ok_or(JsValue::NULL)?;
        self.element.set_text_content(None);
        let mut is_blank = true;
        for line in paper
            .lines()
            .skip(paper.lines().count().saturating_sub(self.lines))
        {
            let row = document.create_element("div")?;
            for run in line.chunk_by(|a, b| a.red == b.red) {
                let span = document.create_element("span")?;
                dom::flag(&span, "data-red", run[0].red);
                span.set_text_content(Some(
                    &run.iter()
                        .flat_map(|mark| [Some(mark.character), mark.overstrike])
                        .flatten()
                        .collect::<String>(),
                ));
                row.append_child(&span)?;
                is_blank = false;
            }
            self.element.append_child(&row)?;
        }
        if !is_blank {
            dom::pulse(&self.element);
        }
        Ok(())
    }
}
