//! The 320 by 200 display, and text on it.

use super::{
    Agi,
    world::{flag, var},
};
use crate::text;
use alloc::{format, vec, vec::Vec};

pub const DISPLAY_WIDTH: usize = 320;
pub const DISPLAY_HEIGHT: usize = 200;
pub const COLUMNS: u8 = 40;

/// Ink and paper.
pub type Colours = (u8, u8);
pub const BLACK_ON_WHITE: Colours = (0, 15);
pub const WHITE_ON_BLACK: Colours = (15, 0);
const RED: u8 = 4;

/// A byte for each pixel.
#[derive(Clone)]
pub struct Pixels(pub Vec<u8>);

/// The right and bottom edges lie outside it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rect {
    pub left: i16,
    pub top: i16,
    pub right: i16,
    pub bottom: i16,
}

impl Rect {
    pub const DISPLAY: Self = Self {
        left: 0,
        top: 0,
        right: 320,
        bottom: 200,
    };

    /// Of the display, for so many cells of text.
    pub fn of_cells(row: u8, column: u8, rows: usize, columns: usize) -> Self {
        let (left, top) = (8 * i16::from(column), 8 * i16::from(row));
        Self {
            left,
            top,
            right: left + 8 * columns.min(256) as i16,
            bottom: top + 8 * rows.min(256) as i16,
        }
    }

    fn grown(self, across: i16, down: i16) -> Self {
        Self {
            left: self.left - across,
            top: self.top - down,
            right: self.right + across,
            bottom: self.bottom + down,
        }
    }

    pub fn within(self, other: Self) -> Self {
        let (left, top) = (
            self.left.clamp(other.left, other.right),
            self.top.clamp(other.top, other.bottom),
        );
        Self {
            left,
            top,
            right: self.right.clamp(left, other.right),
            bottom: self.bottom.clamp(top, other.bottom),
        }
    }

    pub fn joined(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub fn is_empty(self) -> bool {
        self.left >= self.right || self.top >= self.bottom
    }
}

#[derive(Clone)]
pub struct Display {
    pub pixels: Pixels,
    pub is_text: bool,
    /// The picture has been shown since it was drawn. Until then, objects are not.
    pub has_picture: bool,
    /// Something lies over the picture, which even an object that has not changed would wipe.
    pub is_overpainted: bool,
    /// What windows and menus hide.
    pub covered: Vec<Rect>,
    /// The row and column after the last text.
    pub cursor: (u8, u8),
}

impl Default for Display {
    fn default() -> Self {
        let pixels = Pixels(vec![0; DISPLAY_WIDTH * DISPLAY_HEIGHT]);
        Self {
            pixels,
            is_text: false,
            has_picture: false,
            is_overpainted: false,
            covered: Vec::new(),
            cursor: (0, 0),
        }
    }
}

impl Display {
    pub fn is_possible(&self) -> bool {
        self.pixels.0.len() == DISPLAY_WIDTH * DISPLAY_HEIGHT
    }
}

impl Agi {
    /// In graphics mode, any paper but black means black on white.
    pub(super) fn text_colours(&self) -> Colours {
        match self.world.text_colours {
            (ink, paper) if self.display.is_text || paper == 0 => (ink & 15, paper & 15),
            _ => BLACK_ON_WHITE,
        }
    }

    fn note_overpainting(&mut self, area: Rect) {
        self.display.is_overpainted |= !area.within(self.picture_area()).is_empty();
        self.output.display_changed = true;
    }

    pub(super) fn fill(&mut self, area: Rect, colour: u8) {
        let area = area.within(Rect::DISPLAY);
        for y in area.top as usize..area.bottom as usize {
            self.display.pixels.0[y * DISPLAY_WIDTH..][area.left as usize..area.right as usize]
                .fill(colour);
        }
        self.note_overpainting(area);
    }

    /// Puts paper over every other pixel, as on a chessboard.
    pub(super) fn dim(&mut self, area: Rect, paper: u8) {
        let area = area.within(Rect::DISPLAY);
        for y in area.top as usize..area.bottom as usize {
            for x in (area.left as usize + y % 2..area.right as usize).step_by(2) {
                self.display.pixels.0[y * DISPLAY_WIDTH + x] = paper;
            }
        }
    }

    pub(super) fn clear_row(&mut self, row: u8, colour: u8) {
        self.fill(Rect::of_cells(row, 0, 1, COLUMNS.into()), colour);
    }

    /// Writes as much as fits on one row, and tells whether that changed anything.
    pub(super) fn write(
        &mut self,
        row: u8,
        column: u8,
        text: &[u8],
        (ink, paper): Colours,
    ) -> bool {
        self.display.cursor = (row, column.saturating_add(text.len().min(255) as u8));
        let mut changed = false;
        for (column, byte) in (column..COLUMNS).zip(text).filter(|_| row < 25) {
            for (y, bits) in (8 * usize::from(row)..).zip(text::glyph(*byte)) {
                let pixels: [u8; 8] =
                    core::array::from_fn(|x| if bits >> x & 1 != 0 { ink } else { paper });
                let old =
                    &mut self.display.pixels.0[y * DISPLAY_WIDTH + 8 * usize::from(column)..][..8];
                changed |= *old != pixels;
                old.copy_from_slice(&pixels);
            }
        }
        if changed {
            self.note_overpainting(Rect::of_cells(row, column, 1, text.len()));
        }
        changed
    }

    /// A white box with a line in it, around so many cells. It stays until [`Self::close_windows`].
    pub(super) fn draw_box(&mut self, cells: Rect, line: u8) {
        for (across, down, colour) in [(10, 5, 15), (8, 4, line), (6, 3, 15)] {
            self.fill(cells.grown(across, down), colour);
        }
        self.display.covered.push(cells.grown(10, 5));
    }

    /// Gives the row and column of its first line. With no place, it is centred.
    pub(super) fn draw_window(
        &mut self,
        text: &[u8],
        place: Option<(u8, u8)>,
        width: u8,
    ) -> (u8, u8) {
        self.close_windows();
        let mut lines = text::wrap(
            text,
            if width == 0 {
                30
            } else {
                width.min(COLUMNS).into()
            },
        );
        lines.truncate(20);
        let width = lines.iter().map(|line| line.len()).max().unwrap_or(0);
        let centred = (
            19usize.saturating_sub(lines.len()) as u8 / 2 + 1,
            (COLUMNS - width as u8) / 2,
        );
        let (row, column) = place.unwrap_or(centred);
        let row = row.saturating_add(self.world.picture_row);
        self.draw_box(Rect::of_cells(row, column, lines.len(), width), RED);
        for (row, line) in (row..25).zip(lines) {
            self.write(row, column, line, BLACK_ON_WHITE);
        }
        self.announce(text);
        (row, column)
    }

    pub(super) fn announce(&mut self, text: &[u8]) {
        if self.output.texts.len() < 1000 && !text.trim_ascii().is_empty() {
            self.output.texts.push(text::decode(text));
        }
    }

    pub(super) fn close_windows(&mut self) {
        for area in core::mem::take(&mut self.display.covered) {
            self.fill(
                area,
                if self.display.is_text {
                    self.text_colours().1
                } else {
                    0
                },
            );
            if !self.display.is_text {
                self.uncover(area);
                if area.within(self.picture_area()) != area {
                    self.draw_status_line();
                    self.draw_input_line();
                }
            }
        }
    }

    pub(super) fn enter_text_mode(&mut self, paper: u8) {
        (self.display.is_text, self.display.covered) = (true, Vec::new());
        self.fill(Rect::DISPLAY, paper);
    }

    pub(super) fn enter_graphics_mode(&mut self) {
        self.display.is_text = false;
        self.fill(Rect::DISPLAY, 0);
        self.show_picture();
        self.draw_status_line();
        self.draw_input_line();
    }

    pub(super) fn draw_status_line(&mut self) {
        let world = &self.world;
        if world.shows_status && !self.display.is_text {
            let score = format!(
                "Score:{} of {}",
                world.vars[var::SCORE],
                world.vars[var::MOST_SCORE]
            );
            let sound: &[u8] = if world.flags[flag::SOUND_ON] {
                b"Sound:on"
            } else {
                b"Sound:off"
            };
            let row = world.status_row;
            self.clear_row(row, 15);
            self.write(row, 1, score.as_bytes(), BLACK_ON_WHITE);
            self.write(row, 30, sound, BLACK_ON_WHITE);
        }
    }
}
