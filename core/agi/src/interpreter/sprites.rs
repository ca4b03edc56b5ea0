//! Puts the picture and its objects together on the display.

use super::{
    Agi,
    display::{DISPLAY_WIDTH, Pixels, Rect},
    motion::spiral,
    object::{Object, Sprite},
    world::flag,
};
use crate::{
    Game,
    game::Kind,
    resource::picture::{SIGNAL, WIDTH},
};
use afterglow_machine::Refusal;
use alloc::vec::Vec;

/// In the picture's own pixels, which are two of the display's wide.
const PICTURE: Rect = Rect {
    left: 0,
    top: 0,
    right: 160,
    bottom: 168,
};

/// A pixel of the picture while objects are put on it.
#[derive(Clone, Copy)]
struct Cell {
    colour: u8,
    priority: u8,
}

impl Sprite {
    fn area(self, game: &Game) -> Rect {
        let cel = game
            .view(self.view)
            .ok()
            .and_then(|view| view.cel(self.loop_number, self.cel));
        let (width, height) = cel.map_or((0, 0), |cel| (cel.width.into(), cel.height.into()));
        Rect {
            left: self.x,
            top: self.y + 1 - height,
            right: self.x + width,
            bottom: self.y + 1,
        }
    }

    /// Paints on `canvas`, which is a copy of that `area` of the picture. Tells whether any of it shows.
    fn paint(self, game: &Game, picture: &[u8], canvas: &mut [Cell], area: Rect) -> bool {
        let (own, mut shows) = (self.area(game), false);
        let Ok(view) = game.view(self.view) else {
            return false;
        };
        let Some(cel) = view
            .cel(self.loop_number, self.cel)
            .filter(|_| !own.within(area).is_empty())
        else {
            return false;
        };
        let priority = self.priority.min(15);
        view.paint(cel, |x, y, colour| {
            let (x, y) = (own.left + x, own.top + y);
            if x < area.left || x >= area.right || y < area.top || y >= area.bottom {
                return;
            }
            let pixel = &mut canvas[(y - area.top) as usize * (area.right - area.left) as usize
                + (x - area.left) as usize];
            // A control line hides the priority, which is then looked for below it.
            let is_control = pixel.priority <= SIGNAL;
            let below = || {
                picture[y as usize * WIDTH + x as usize..]
                    .iter()
                    .step_by(WIDTH)
                    .map(|pixel| pixel >> 4)
                    .find(|found| *found > SIGNAL)
            };
            if priority
                >= if is_control {
                    below().unwrap_or(0)
                } else {
                    pixel.priority
                }
            {
                *pixel = Cell {
                    colour,
                    priority: if is_control { pixel.priority } else { priority },
                };
                shows = true;
            }
        });
        shows
    }
}

impl Agi {
    pub(super) fn picture_area(&self) -> Rect {
        Rect::of_cells(self.world.picture_row, 0, 21, 40)
    }

    fn sprite_of(&self, object: &Object) -> Option<Sprite> {
        let Object {
            view,
            loop_number,
            cel,
            x,
            y,
            priority,
            ..
        } = *object;
        let band = || {
            (0..168)
                .find(|y| self.world.priority_at(*y) >= priority)
                .unwrap_or(168)
        };
        let profile = self.game.profile();
        let y_order = match (object.has_fixed_priority, self.world.priority_base) {
            _ if !object.is_updating && !profile.sorts_stopped_objects() => 0,
            (false, _) => y,
            (true, _) if profile.draws_fixed_priority_last() => {
                if priority == 0 {
                    -1
                } else {
                    168
                }
            }
            (true, None) => (i16::from(priority) - 5) * 12 + 48,
            (true, Some(_)) => band(),
        };
        let order = y_order + if object.is_updating { 4000 } else { 0 };
        (object.is_animated && object.is_drawn).then_some(Sprite {
            view,
            loop_number,
            cel,
            x,
            y,
            priority,
            order,
        })
    }

    /// A copy of that area of the picture.
    fn backdrop(&self, area: Rect) -> Vec<Cell> {
        let picture = &self.world.picture.0;
        let (colours, mask) = match &self.world.colours {
            Some(colours) => (&colours.0, 0xff),
            None => (picture, 15),
        };
        let mut canvas = Vec::with_capacity(
            (area.right - area.left) as usize * (area.bottom - area.top) as usize,
        );
        for y in area.top as usize..area.bottom as usize {
            let row = y * WIDTH + area.left as usize..y * WIDTH + area.right as usize;
            let pixels = colours[row.clone()].iter().zip(&picture[row]);
            canvas.extend(pixels.map(|(colour, pixel)| Cell {
                colour: colour & mask,
                priority: pixel >> 4,
            }));
        }
        canvas
    }

    /// Makes a canvas part of the picture.
    fn keep(&mut self, area: Rect, canvas: &[Cell]) {
        let world = &mut self.world;
        if world.colours.is_none() && canvas.iter().any(|cell| cell.colour > 15) {
            world.colours = Some(Pixels(
                world.picture.0.iter().map(|pixel| pixel & 15).collect(),
            ));
        }
        let width = (area.right - area.left) as usize;
        for (index, cell) in canvas.iter().enumerate() {
            let at =
                (area.top as usize + index / width) * WIDTH + area.left as usize + index % width;
            world.picture.0[at] = cell.priority << 4 | cell.colour & 15;
            if let Some(colours) = &mut world.colours {
                colours.0[at] = cell.colour;
            }
        }
    }

    /// That area of the picture, with the objects on it.
    fn compose(&mut self, area: Rect) -> Vec<Cell> {
        let mut canvas = self.backdrop(area);
        let picture = &self.world.picture.0;
        let mut sprites: Vec<(usize, Sprite)> = Vec::new();
        for (number, object) in self.world.objects.iter().enumerate() {
            if let Some(sprite) = object.sprite {
                sprites.insert(
                    sprites.partition_point(|(_, other)| other.order <= sprite.order),
                    (number, sprite),
                );
            }
        }
        for (number, sprite) in sprites {
            let shows = sprite.paint(&self.game, picture, &mut canvas, area);
            let own = sprite.area(&self.game).within(PICTURE);
            if number == 0 && own.within(area) == own {
                self.world.flags[flag::EGO_HIDDEN] = !shows;
            }
        }
        canvas
    }

    fn blit(&mut self, area: Rect, canvas: &[Cell]) {
        let (left, width) = (area.left as usize, (area.right - area.left) as usize);
        let rows = self
            .display
            .pixels
            .0
            .chunks_exact_mut(DISPLAY_WIDTH)
            .skip(8 * usize::from(self.world.picture_row) + area.top as usize);
        for (row, pixels) in rows.zip(canvas.chunks(width.max(1))) {
            for (pair, pixel) in row[2 * left..].as_chunks_mut().0.iter_mut().zip(pixels) {
                *pair = [pixel.colour; 2];
            }
        }
        self.pace.effort += canvas.len() as u32 / 256;
        self.output.display_changed = true;
    }

    /// Shows the picture again in an area of the display.
    pub(super) fn uncover(&mut self, area: Rect) {
        let (
            Rect {
                left,
                top,
                right,
                bottom,
            },
            above,
        ) = (area.within(self.picture_area()), self.picture_area().top);
        let area = Rect {
            left: left / 2,
            top: top - above,
            right: (right + 1) / 2,
            bottom: bottom - above,
        };
        let canvas = self.compose(area);
        self.blit(area, &canvas);
    }

    pub(super) fn show_picture(&mut self) {
        self.close_windows();
        self.display.has_picture = false;
        self.redraw_all();
        self.display.has_picture = true;
        if !self.display.is_text {
            self.uncover(Rect::DISPLAY);
        }
    }

    /// Draws the chosen objects as they now are, wherever that changes the display.
    fn redraw(&mut self, is_chosen: fn(&Object) -> bool, even_unchanged: bool) {
        let mut areas = Vec::new();
        for index in 0..self.world.objects.len() {
            let object = &self.world.objects[index];
            let (old, new) = (object.sprite, self.sprite_of(object));
            if is_chosen(object) && (old != new || even_unchanged) {
                areas.extend(
                    old.into_iter()
                        .chain(new)
                        .map(|sprite| sprite.area(&self.game))
                        .reduce(Rect::joined),
                );
                self.world.objects[index].sprite = new;
            }
        }
        for area in areas {
            let area = area.within(PICTURE);
            let canvas = self.compose(area);
            if self.display.has_picture && !self.display.is_text {
                self.blit(area, &canvas);
            }
        }
    }

    pub(super) fn redraw_all(&mut self) {
        self.pace.effort += 10;
        self.redraw(|_| true, false);
    }

    pub(super) fn force_update(&mut self) {
        self.redraw(|_| true, true);
        self.note_progress(|object| object.is_animated && object.is_drawn);
    }

    pub(super) fn redraw_updating(&mut self) {
        let is_overpainted = core::mem::take(&mut self.display.is_overpainted);
        self.redraw(Object::is_active, is_overpainted);
        self.note_progress(Object::is_active);
    }

    fn note_progress(&mut self, is_chosen: fn(&Object) -> bool) {
        for object in &mut self.world.objects {
            if is_chosen(object) && object.step_countdown == object.step_time {
                object.is_stuck = core::mem::replace(&mut object.previous, (object.x, object.y))
                    == object.previous;
            }
        }
    }

    pub(super) fn add_to_picture(
        &mut self,
        [view, loop_number, cel, x, y, priority, margin]: [u8; 7],
    ) -> Result<(), Refusal> {
        let loops = &self.game.view(view)?.loops;
        let loop_number = loop_number.min(loops.len() as u8 - 1);
        let cel = cel.min(loops[usize::from(loop_number)].len() as u8 - 1);
        self.load(Kind::View, view);
        let mut sprite = Sprite {
            view,
            loop_number,
            cel,
            x: 0,
            y: 0,
            priority,
            order: 0,
        };
        let size = sprite.area(&self.game);
        let fits = |(x, y): &(i16, i16)| {
            (0..=160 - size.right).contains(x) && (-size.top..168).contains(y)
        };
        let start = (x.into(), y.into());
        (sprite.x, sprite.y) = if size.right <= 160 && size.top > -168 {
            spiral(start).find(fits).unwrap_or(start)
        } else {
            start
        };
        let band = self.world.priority_at(sprite.y);
        if priority & 15 == 0 {
            sprite.priority = band;
        }
        let area = sprite.area(&self.game).within(PICTURE);
        let mut canvas = self.backdrop(area);
        sprite.paint(&self.game, &self.world.picture.0, &mut canvas, area);
        self.keep(area, &canvas);
        if margin <= 3 {
            let top = (area.top..area.bottom)
                .find(|y| self.world.priority_at(*y) == band)
                .unwrap_or(area.top);
            for (x, y) in
                (top..area.bottom).flat_map(|y| (area.left..area.right).map(move |x| (x, y)))
            {
                if x == area.left || x == area.right - 1 || y == top || y == area.bottom - 1 {
                    let pixel = &mut self.world.picture.0[y as usize * WIDTH + x as usize];
                    *pixel = *pixel & 15 | margin << 4;
                }
            }
        }
        self.redraw_all();
        let canvas = self.compose(area);
        if self.display.has_picture && !self.display.is_text {
            self.blit(area, &canvas);
        }
        Ok(())
    }

    /// Shows a view's first cel at the foot of the picture, until the windows are closed.
    pub(super) fn hold_up(&mut self, view: u8) {
        let mut sprite = Sprite {
            view,
            loop_number: 0,
            cel: 0,
            x: 0,
            y: 167,
            priority: 15,
            order: 0,
        };
        sprite.x = (159 - sprite.area(&self.game).right) / 2;
        let area = sprite.area(&self.game).within(PICTURE);
        let mut canvas = self.compose(area);
        sprite.paint(&self.game, &self.world.picture.0, &mut canvas, area);
        self.blit(area, &canvas);
        let above = self.picture_area().top;
        self.display.covered.push(Rect {
            left: 2 * area.left,
            top: area.top + above,
            right: 2 * area.right,
            bottom: area.bottom + above,
        });
    }

    pub(super) fn show_priority_screen(&mut self) {
        let mut canvas = self.compose(PICTURE);
        canvas
            .iter_mut()
            .for_each(|cell| cell.colour = cell.priority);
        self.blit(PICTURE, &canvas);
        self.display.covered.push(self.picture_area());
    }
}
