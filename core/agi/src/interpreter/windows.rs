//! Windows of text over the picture: "Input, Text, Menus, and Inventory", under "Modal text and
//! alternate text mode".

use super::{
    agi::Agi,
    state::{
        dialogue::{Dialogue, Outcome},
        display::{BLACK, COLUMNS, Colours, RED, ROWS, TextPosition, WHITE},
    },
};
use crate::{
    geometry::{Point, Rect},
    reserved::{flag, var},
    text,
};
use afterglow_machine::{Micros, Refusal, SECOND};

const MAX_LINES: usize = 20;

// How far each part of a window's frame reaches beyond its text, in the display's pixels.
pub(super) const FRAME_MARGIN: Point = Point::new(10, 5);
const LINE_MARGIN: Point = Point::new(8, 4);
const INNER_MARGIN: Point = Point::new(6, 3);

#[derive(Clone, Copy)]
pub(super) struct WindowLayout {
    /// Of its first character, with rows counted from the picture's top. With none, it is centred.
    position: Option<TextPosition>,
    /// Its lines are broken when they reach so many columns.
    width: u8,
}

impl WindowLayout {
    /// For a game's messages.
    pub const DEFAULT: Self = Self {
        position: None,
        width: 30,
    };
    /// For the interpreter's own.
    pub const WIDE: Self = Self {
        position: None,
        width: 34,
    };

    /// For `print.at`, where a width of 0 means the default.
    pub fn at(position: TextPosition, width: u8) -> Self {
        Self {
            position: Some(position),
            width: if width == 0 {
                Self::DEFAULT.width
            } else {
                width.min(COLUMNS)
            },
        }
    }
}

impl Agi {
    /// Shows a game's message, and waits for the player unless the game has asked it not to.
    pub(super) fn print(&mut self, text: &[u8], layout: WindowLayout) {
        self.draw_window(text, layout);
        if self.world.flags[flag::LEAVES_WINDOW] {
            self.world.flags[flag::LEAVES_WINDOW] = false;
            self.output.brief_text.note_text(text, self.now);
            return;
        }
        let closes_at = match Micros::from(self.world.vars[var::WINDOW_TIME]) {
            0 => None,
            half_seconds => Some(self.now + half_seconds * SECOND / 2),
        };
        self.dialogue = Some(Dialogue::Window {
            closes_at,
            outcome: Outcome::Nothing,
        });
    }

    /// Shows one of the interpreter's own windows.
    pub(super) fn ask(&mut self, text: &[u8], outcome: Outcome) {
        self.draw_window(text, WindowLayout::WIDE);
        self.wait_for_answer(outcome);
    }

    /// Holds the game up until Enter or Esc.
    pub(super) fn wait_for_answer(&mut self, outcome: Outcome) {
        self.dialogue = Some(Dialogue::Window {
            closes_at: None,
            outcome,
        });
    }

    /// Does what Enter does to a window, apart from closing it.
    pub(super) fn confirm(&mut self, outcome: Outcome) -> Result<(), Refusal> {
        match outcome {
            Outcome::Restart => self.restart()?,
            Outcome::Quit => self.quit(),
            Outcome::Nothing | Outcome::Resume => {}
        }
        Ok(())
    }

    /// Draws a window in place of any other, and gives the position of its first character.
    pub(super) fn draw_window(&mut self, text: &[u8], layout: WindowLayout) -> TextPosition {
        self.close_windows();
        let mut lines = text::wrap(text, layout.width.into());
        lines.truncate(MAX_LINES);
        let width = lines.iter().map(|line| line.len()).max().unwrap_or(0);
        let spare_rows = (MAX_LINES - 1).saturating_sub(lines.len()) as u8;
        let spare_columns = COLUMNS - width as u8;
        let centred = TextPosition::new(spare_rows / 2 + 1, spare_columns / 2);
        let mut start = layout.position.unwrap_or(centred);
        start.row = start.row.saturating_add(self.world.picture_row);
        self.draw_frame(start.area(lines.len(), width), RED);
        for (row, line) in (start.row..ROWS).zip(lines) {
            self.write(
                TextPosition::new(row, start.column),
                line,
                Colours::BLACK_ON_WHITE,
            );
        }
        self.announce(text);
        start
    }

    /// A white box with a line round it, behind an area of text. It stays until
    /// [`Self::close_windows`].
    pub(super) fn draw_frame(&mut self, text_area: Rect, line_colour: u8) {
        self.fill(text_area.grown(FRAME_MARGIN), WHITE);
        self.fill(text_area.grown(LINE_MARGIN), line_colour);
        self.fill(text_area.grown(INNER_MARGIN), WHITE);
        self.display.covered.push(text_area.grown(FRAME_MARGIN));
    }

    /// Brings back whatever windows and menus have covered.
    pub(super) fn close_windows(&mut self) {
        for area in core::mem::take(&mut self.display.covered) {
            if self.display.is_text {
                self.fill(area, self.text_colours().paper);
                continue;
            }
            self.fill(area, BLACK);
            self.uncover(area);
            let sticks_out = area.clipped_to(self.picture_area()) != area;
            if sticks_out {
                self.draw_status_line();
                self.draw_input_line();
            }
        }
    }
}
