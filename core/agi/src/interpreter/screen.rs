//! Text on the display, outside windows: "Input, Text, Menus, and Inventory", under "Text geometry
//! and surfaces" and "Modal text and alternate text mode".

use super::{
    agi::Agi,
    state::display::{
        BLACK, COLUMNS, Colours, ROWS, TextPosition, WHITE, WHOLE_DISPLAY, area_of_rows,
    },
};
use crate::{
    geometry::Rect,
    reserved::{flag, var},
    resource::picture::colour_of,
    text,
};
use alloc::format;

const SCORE_COLUMN: u8 = 1;
const SOUND_COLUMN: u8 = 30;
/// No more texts are kept for a host that does not take them.
const MAX_ANNOUNCEMENTS: usize = 1000;

impl Agi {
    /// In graphics mode, any paper but black means black on white.
    pub(super) fn text_colours(&self) -> Colours {
        let Colours { ink, paper } = self.world.text_colours;
        if !self.display.is_text && paper != BLACK {
            return Colours::BLACK_ON_WHITE;
        }
        Colours {
            ink: colour_of(ink),
            paper: colour_of(paper),
        }
    }

    fn note_change(&mut self, area: Rect) {
        if !area.clipped_to(self.picture_area()).is_empty() {
            self.display.is_overpainted = true;
        }
        self.output.display_changed = true;
    }

    pub(super) fn fill(&mut self, area: Rect, colour: u8) {
        self.display.fill(area, colour);
        self.note_change(area.clipped_to(WHOLE_DISPLAY));
    }

    pub(super) fn clear_row(&mut self, row: u8, colour: u8) {
        self.fill(area_of_rows(row, 1), colour);
    }

    /// Writes as much as fits on one row, and tells whether that changed any pixel.
    pub(super) fn write(&mut self, position: TextPosition, text: &[u8], colours: Colours) -> bool {
        let has_changed = self.display.write(position, text, colours);
        if has_changed {
            self.note_change(position.area(1, text.len()));
        }
        has_changed
    }

    /// `display`. Text that reaches the right edge, or a line end, goes on at the left edge.
    pub(super) fn display_text(&mut self, mut position: TextPosition, text: &[u8]) {
        let mut has_changed = false;
        for mut line in text::wrap(text, usize::from(COLUMNS) + 1) {
            while position.row < ROWS {
                let room = usize::from(COLUMNS.saturating_sub(position.column));
                let (fitting, rest) = line.split_at(line.len().min(room));
                has_changed |= self.write(position, fitting, self.text_colours());
                position = TextPosition::new(position.row + 1, 0);
                line = rest;
                if line.is_empty() {
                    break;
                }
            }
        }
        // Games write the same text in every cycle, which is no news.
        if has_changed {
            self.output.brief_text.note_text(text, self.now);
            self.announce(text);
        }
    }

    /// Tells the host of text that has been shown.
    pub(super) fn announce(&mut self, text: &[u8]) {
        if self.output.texts.len() < MAX_ANNOUNCEMENTS && !text.trim_ascii().is_empty() {
            self.output.texts.push(text::decode(text));
        }
    }

    pub(super) fn enter_text_mode(&mut self, paper: u8) {
        self.display.is_text = true;
        self.display.covered.clear();
        self.fill(WHOLE_DISPLAY, paper);
    }

    pub(super) fn enter_graphics_mode(&mut self) {
        self.display.is_text = false;
        self.fill(WHOLE_DISPLAY, BLACK);
        self.show_picture();
        self.draw_status_line();
        self.draw_input_line();
    }

    pub(super) fn draw_status_line(&mut self) {
        let world = &self.world;
        if !world.shows_status || self.display.is_text {
            return;
        }
        let score = format!(
            "Score:{} of {}",
            world.vars[var::SCORE],
            world.vars[var::MAX_SCORE]
        );
        let sound = if world.flags[flag::SOUND_ON] {
            "Sound:on"
        } else {
            "Sound:off"
        };
        let row = world.status_row;
        let colours = Colours::BLACK_ON_WHITE;
        self.clear_row(row, WHITE);
        self.write(
            TextPosition::new(row, SCORE_COLUMN),
            score.as_bytes(),
            colours,
        );
        self.write(
            TextPosition::new(row, SOUND_COLUMN),
            sound.as_bytes(),
            colours,
        );
    }

    /// It has string 0 as its prompt, then what has been typed, and then the cursor.
    pub(super) fn draw_input_line(&mut self) {
        if !self.world.accepts_input || self.display.is_text {
            return;
        }
        let mut text = self.expanded(self.world.string(0));
        text.extend_from_slice(&self.line.typed);
        text.extend(self.world.cursor);
        let row = self.world.input_row;
        let colours = self.text_colours();
        self.clear_row(row, colours.paper);
        self.write(TextPosition::new(row, 0), &text, colours);
    }
}
