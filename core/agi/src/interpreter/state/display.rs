//! The display: 320 by 200 pixels, or 40 by 25 cells of text. "Input, Text, Menus, and Inventory"
//! has its layout, under "Text geometry and surfaces".

use crate::{geometry::Rect, text};
use alloc::{vec, vec::Vec};

/// The pixels in a row of the display.
pub const DISPLAY_WIDTH: usize = 320;
/// The display's rows of pixels.
pub const DISPLAY_HEIGHT: usize = 200;
pub(crate) const WHOLE_DISPLAY: Rect = Rect {
    left: 0,
    top: 0,
    right: DISPLAY_WIDTH as i16,
    bottom: DISPLAY_HEIGHT as i16,
};

pub(crate) const COLUMNS: u8 = 40;
pub(crate) const ROWS: u8 = 25;
/// The width and the height of a cell of text, in pixels.
pub(crate) const CELL_SIZE: i16 = 8;

pub(crate) const BLACK: u8 = 0;
pub(crate) const RED: u8 = 4;
pub(crate) const WHITE: u8 = 15;

/// The colours of text.
#[derive(Clone, Copy)]
pub(crate) struct Colours {
    pub ink: u8,
    pub paper: u8,
}

impl Colours {
    pub const BLACK_ON_WHITE: Self = Self {
        ink: BLACK,
        paper: WHITE,
    };
    pub const WHITE_ON_BLACK: Self = Self {
        ink: WHITE,
        paper: BLACK,
    };

    /// For an entry in a list or a menu.
    pub fn of_entry(is_chosen: bool) -> Self {
        if is_chosen {
            Self::WHITE_ON_BLACK
        } else {
            Self::BLACK_ON_WHITE
        }
    }
}

/// A cell of text. It may lie off the display, since logics give any numbers.
#[derive(Clone, Copy, Default)]
pub(crate) struct TextPosition {
    pub row: u8,
    pub column: u8,
}

impl TextPosition {
    pub const fn new(row: u8, column: u8) -> Self {
        Self { row, column }
    }

    /// So many cells to the right.
    pub fn advanced(self, cells: usize) -> Self {
        let cells = u8::try_from(cells).unwrap_or(u8::MAX);
        Self::new(self.row, self.column.saturating_add(cells))
    }

    /// The pixels of so many rows and columns of cells, with this one at their top left.
    pub fn area(self, rows: usize, columns: usize) -> Rect {
        // The limit keeps the sums small. Anything beyond it is far off the display.
        let pixels = |cells: usize| CELL_SIZE * cells.min(256) as i16;
        let left = pixels(self.column.into());
        let top = pixels(self.row.into());
        Rect {
            left,
            top,
            right: left + pixels(columns),
            bottom: top + pixels(rows),
        }
    }
}

/// The pixels of so many whole rows of text.
pub(crate) fn area_of_rows(first_row: u8, rows: usize) -> Rect {
    TextPosition::new(first_row, 0).area(rows, COLUMNS.into())
}

#[derive(Clone)]
pub(crate) struct Display {
    /// A colour for each pixel, row by row.
    pub pixels: Vec<u8>,
    /// After `text.screen`, it shows no picture and no objects.
    pub is_text: bool,
    /// The picture has been shown since it was drawn. Until then, objects are not.
    pub has_picture: bool,
    /// Something lies over the picture, which even an object that has not changed would wipe.
    pub is_overpainted: bool,
    /// What windows and menus hide.
    pub covered: Vec<Rect>,
    /// The cell after the last text.
    pub cursor: TextPosition,
}

impl Default for Display {
    fn default() -> Self {
        Self {
            pixels: vec![BLACK; DISPLAY_WIDTH * DISPLAY_HEIGHT],
            is_text: false,
            has_picture: false,
            is_overpainted: false,
            covered: Vec::new(),
            cursor: TextPosition::default(),
        }
    }
}

impl Display {
    pub fn is_valid(&self) -> bool {
        self.pixels.len() == DISPLAY_WIDTH * DISPLAY_HEIGHT
    }

    pub fn shows_objects(&self) -> bool {
        self.has_picture && !self.is_text
    }

    /// One row of pixels of an area that lies on the display.
    fn row_mut(&mut self, area: Rect, y: i16) -> &mut [u8] {
        let start = y as usize * DISPLAY_WIDTH + area.left as usize;
        &mut self.pixels[start..start + area.width()]
    }

    pub fn fill(&mut self, area: Rect, colour: u8) {
        let area = area.clipped_to(WHOLE_DISPLAY);
        for y in area.top..area.bottom {
            self.row_mut(area, y).fill(colour);
        }
    }

    /// Puts paper over every other pixel, as on a chessboard.
    pub fn dim(&mut self, area: Rect, paper: u8) {
        let area = area.clipped_to(WHOLE_DISPLAY);
        for y in area.top..area.bottom {
            let row = self.row_mut(area, y).iter_mut();
            for pixel in row.skip(y as usize % 2).step_by(2) {
                *pixel = paper;
            }
        }
    }

    /// Writes as much as fits on one row, and tells whether that changed any pixel.
    pub fn write(&mut self, position: TextPosition, text: &[u8], colours: Colours) -> bool {
        self.cursor = position.advanced(text.len());
        if position.row >= ROWS {
            return false;
        }
        let mut has_changed = false;
        for (column, code) in (position.column..COLUMNS).zip(text) {
            let cell = TextPosition::new(position.row, column).area(1, 1);
            for (y, bits) in (cell.top..).zip(text::glyph(*code)) {
                let new = glyph_row(bits, colours);
                let old = self.row_mut(cell, y);
                has_changed |= *old != new;
                old.copy_from_slice(&new);
            }
        }
        has_changed
    }
}

fn glyph_row(bits: u8, colours: Colours) -> [u8; CELL_SIZE as usize] {
    core::array::from_fn(|x| {
        let is_ink = (bits >> x) & 1 != 0;
        if is_ink { colours.ink } else { colours.paper }
    })
}
