//! Drawing the picture, adding to it and showing it: "Picture Resources and Rendering", under
//! "Picture lifecycle".

use super::{
    agi::Agi,
    canvas::Canvas,
    code::Arguments,
    placement::spiral,
    state::{
        display::{CELL_SIZE, WHOLE_DISPLAY, area_of_rows},
        object::Sprite,
        progress::effort,
    },
};
use crate::{
    game::Kind,
    geometry::{LAST_COLUMN, LAST_ROW, PICTURE_HEIGHT, PICTURE_WIDTH, Point, Rect},
    resource::picture::{self, BLANK, FRONT_PRIORITY, Painter, WATER, colour_of},
};
use afterglow_machine::Refusal;

const PICTURE_TEXT_ROWS: usize = (PICTURE_HEIGHT / CELL_SIZE) as usize;
/// How many of the pictures that lie over one another are remembered, for a host to show.
const MAX_PICTURES_NOTED: usize = 16;

impl Agi {
    /// The part of the display where the picture is.
    pub(super) fn picture_area(&self) -> Rect {
        area_of_rows(self.world.picture_row, PICTURE_TEXT_ROWS)
    }

    /// `draw.pic`. The player sees nothing of it until `show.pic`.
    pub(super) fn draw_picture(&mut self, number: u8) -> Result<(), Refusal> {
        self.game.picture(number)?;
        self.world.picture.fill(BLANK);
        self.world.pictures_drawn.clear();
        self.world.colours_256 = None;
        self.overlay_picture(number)
    }

    /// `overlay.pic`.
    pub(super) fn overlay_picture(&mut self, number: u8) -> Result<(), Refusal> {
        let strokes = self.game.picture(number)?;
        let world = &mut self.world;
        let pixels_plotted =
            Painter::new(strokes, &mut world.picture, self.game.profile()).finish();
        world.pictures_drawn.truncate(MAX_PICTURES_NOTED - 1);
        world.pictures_drawn.push(number);
        self.load(Kind::Picture, number);
        self.take_time_to_draw(pixels_plotted);
        self.timing.effort += effort::PICTURE;
        self.display.has_picture = false;
        Ok(())
    }

    /// `show.pic`.
    pub(super) fn show_picture(&mut self) {
        self.close_windows();
        // This brings the sprites up to date without showing each of them.
        self.display.has_picture = false;
        self.redraw_objects();
        self.display.has_picture = true;
        if !self.display.is_text {
            self.uncover(WHOLE_DISPLAY);
        }
    }

    /// Shows the picture and its objects again in an area of the display.
    pub(super) fn uncover(&mut self, area: Rect) {
        let picture_area = self.picture_area();
        let area = area.clipped_to(picture_area);
        let canvas = self.compose(Rect {
            left: area.left / 2,
            top: area.top - picture_area.top,
            right: (area.right + 1) / 2,
            bottom: area.bottom - picture_area.top,
        });
        self.show_canvas(&canvas);
    }

    /// `add.to.pic`, which makes a cel part of the picture. It follows NAGI's `obj_add_pic_pri`.
    pub(super) fn add_to_picture(&mut self, arguments: Arguments) -> Result<(), Refusal> {
        let [view, loop_number, cel, x, y, priority, control_colour] = arguments;
        let loops = &self.game.view(view)?.loops;
        let loop_number = loop_number.min(loops.len() as u8 - 1);
        let cels = &loops[usize::from(loop_number)];
        let cel = cel.min(cels.len() as u8 - 1);
        let shown = cels[usize::from(cel)];
        self.load(Kind::View, view);

        let size = Point::from_bytes(shown.width, shown.height);
        let position = nearest_fit(Point::from_bytes(x, y), size);
        let row_priority = self.world.priority_at(position.y);
        let sprite = Sprite {
            view,
            loop_number,
            cel,
            position,
            priority: if priority & 0x0f == 0 {
                row_priority
            } else {
                priority
            },
            order: 0,
        };
        let area = sprite.area(&self.game).clipped_to(Rect::PICTURE);
        let mut canvas = Canvas::copy_of(&self.world, area);
        canvas.paint(sprite, &self.game, &self.world.picture);
        canvas.write_back(&mut self.world);
        if control_colour <= WATER {
            self.draw_base(area, row_priority, control_colour);
        }
        self.redraw_objects();
        self.refresh(area);
        Ok(())
    }

    /// Draws a box in a control colour round the part of an area that lies in one priority's band.
    /// That keeps objects from walking through what was added.
    fn draw_base(&mut self, area: Rect, band: u8, control_colour: u8) {
        let band_top = (area.top..area.bottom).find(|y| self.world.priority_at(*y) == band);
        let base = Rect {
            top: band_top.unwrap_or(area.top),
            ..area
        };
        let inside = base.grown(Point::new(-1, -1));
        for point in base.points().filter(|point| !inside.contains(*point)) {
            let pixel = &mut self.world.picture[point.index()];
            *pixel = picture::pixel(colour_of(*pixel), control_colour);
        }
    }

    /// Shows a view's first cel at the foot of the picture, until the windows are closed: "View
    /// Resources and Cel Drawing", under "Embedded display string".
    pub(super) fn show_first_cel(&mut self, view: u8) {
        let mut sprite = Sprite {
            view,
            position: Point::new(0, LAST_ROW),
            priority: FRONT_PRIORITY,
            ..Sprite::default()
        };
        let width = sprite.area(&self.game).width() as i16;
        sprite.position.x = (LAST_COLUMN - width) / 2;
        let area = sprite.area(&self.game).clipped_to(Rect::PICTURE);
        let mut canvas = self.compose(area);
        canvas.paint(sprite, &self.game, &self.world.picture);
        self.show_canvas(&canvas);
        let picture_top = self.picture_area().top;
        self.display.covered.push(Rect {
            left: 2 * area.left,
            top: picture_top + area.top,
            right: 2 * area.right,
            bottom: picture_top + area.bottom,
        });
    }

    /// Shows each pixel's priority as a colour, until the windows are closed.
    pub(super) fn show_priority_screen(&mut self) {
        let mut canvas = self.compose(Rect::PICTURE);
        for pixel in &mut canvas.pixels {
            pixel.colour = pixel.priority;
        }
        self.show_canvas(&canvas);
        self.display.covered.push(self.picture_area());
    }
}

/// The position nearest to `wanted` at which a cel of that size is wholly on the picture, if any
/// is.
fn nearest_fit(wanted: Point, size: Point) -> Point {
    let fitting = Rect {
        left: 0,
        top: size.y - 1,
        right: PICTURE_WIDTH - size.x + 1,
        bottom: PICTURE_HEIGHT,
    };
    if fitting.is_empty() {
        return wanted;
    }
    spiral(wanted)
        .find(|position| fitting.contains(*position))
        .unwrap_or(wanted)
}
