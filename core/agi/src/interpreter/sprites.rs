//! Puts the picture and its objects together on the display: "Object Behavior", under "Drawing
//! order and refresh".
//!
//! Each object remembers how it was last drawn, as a sprite. When that changes, the area of the old
//! sprite and the new is composed afresh on a canvas, and copied to the display.

use super::{
    agi::Agi,
    canvas::Canvas,
    state::{
        display::DISPLAY_WIDTH,
        object::{EGO, Object, Sprite},
        progress::effort,
    },
};
use crate::{
    geometry::{PICTURE_HEIGHT, Rect},
    reserved::flag,
    resource::picture::BAND_HEIGHT,
};
use alloc::vec::Vec;

/// This is added to the order of objects that are updating, so that they come after all stopped
/// ones.
const UPDATING_ORDER: i16 = 4000;

/// Which objects are drawn again, among those that were chosen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Redraw {
    Changed,
    All,
}

/// A sprite, while the sprites are put in order.
pub(super) struct Layer {
    pub sprite: Sprite,
    is_ego: bool,
}

impl Agi {
    /// After a command has changed which objects are seen.
    pub(super) fn redraw_objects(&mut self) {
        self.timing.effort += effort::REDRAW;
        self.redraw(|_| true, Redraw::Changed);
    }

    /// `force.update`.
    pub(super) fn force_update(&mut self) {
        self.redraw(|_| true, Redraw::All);
        self.note_who_is_stuck(Object::is_visible);
    }

    /// At the end of a cycle.
    pub(super) fn redraw_active_objects(&mut self) {
        let which = if self.display.is_overpainted {
            Redraw::All
        } else {
            Redraw::Changed
        };
        self.display.is_overpainted = false;
        self.redraw(Object::is_active, which);
        self.note_who_is_stuck(Object::is_active);
    }

    fn note_who_is_stuck(&mut self, is_chosen: fn(&Object) -> bool) {
        for object in &mut self.world.objects {
            let has_just_stepped = object.step_countdown == object.step_time;
            if is_chosen(object) && has_just_stepped {
                object.is_stuck = object.position() == object.previous;
                object.previous = object.position();
            }
        }
    }

    fn redraw(&mut self, is_chosen: fn(&Object) -> bool, which: Redraw) {
        let mut areas = Vec::new();
        for index in 0..self.world.objects.len() {
            let object = &self.world.objects[index];
            if !is_chosen(object) {
                continue;
            }
            let old = object.sprite;
            let new = self.sprite_of(object);
            if old != new || which == Redraw::All {
                let sprites = old.into_iter().chain(new);
                let sprite_areas = sprites.map(|sprite| sprite.area(&self.game));
                areas.extend(sprite_areas.reduce(Rect::union));
                self.world.objects[index].sprite = new;
            }
        }
        for area in areas {
            self.refresh(area.clipped_to(Rect::PICTURE));
        }
    }

    fn sprite_of(&self, object: &Object) -> Option<Sprite> {
        if !object.is_visible() {
            return None;
        }
        let group_order = if object.is_updating {
            UPDATING_ORDER
        } else {
            0
        };
        Some(Sprite {
            view: object.view,
            loop_number: object.loop_number,
            cel: object.cel,
            position: object.position(),
            priority: object.priority,
            order: group_order + self.sorting_row(object),
        })
    }

    /// The row on which an object counts as standing, when the objects are put in order.
    fn sorting_row(&self, object: &Object) -> i16 {
        let profile = self.game.profile();
        if !object.is_updating && !profile.sorts_stopped_objects() {
            return 0;
        }
        if !object.has_fixed_priority {
            return object.y;
        }
        if profile.draws_fixed_priority_last() {
            return if object.priority == 0 {
                -1
            } else {
                PICTURE_HEIGHT
            };
        }
        // The top of its priority's band.
        if self.world.priority_base.is_none() {
            return (i16::from(object.priority) - 1) * BAND_HEIGHT;
        }
        let is_in_band = |y: &i16| self.world.priority_at(*y) >= object.priority;
        (0..PICTURE_HEIGHT)
            .find(is_in_band)
            .unwrap_or(PICTURE_HEIGHT)
    }

    /// Composes an area of the picture again, and shows it if objects are being shown.
    pub(super) fn refresh(&mut self, area: Rect) {
        let canvas = self.compose(area);
        if self.display.shows_objects() {
            self.show_canvas(&canvas);
        }
    }

    /// That area of the picture, with the objects on it. If it holds all of ego, this also finds
    /// out whether ego is hidden.
    pub(super) fn compose(&mut self, area: Rect) -> Canvas {
        let mut canvas = Canvas::copy_of(&self.world, area);
        for Layer { sprite, is_ego } in self.layers() {
            let shows = canvas.paint(sprite, &self.game, &self.world.picture);
            if is_ego {
                let ego_area = sprite.area(&self.game).clipped_to(Rect::PICTURE);
                if ego_area.clipped_to(area) == ego_area {
                    self.world.flags[flag::EGO_HIDDEN] = !shows;
                }
            }
        }
        canvas
    }

    /// By rising order, and then by number.
    pub(super) fn layers(&self) -> Vec<Layer> {
        let mut layers: Vec<Layer> = Vec::new();
        for (number, object) in self.world.objects.iter().enumerate() {
            if let Some(sprite) = object.sprite {
                // There are few, and the library's sort would add kilobytes to the browser's
                // module.
                let index = layers.partition_point(|layer| layer.sprite.order <= sprite.order);
                let is_ego = number == usize::from(EGO);
                layers.insert(index, Layer { sprite, is_ego });
            }
        }
        layers
    }

    /// Copies a canvas to the display, where each of its pixels is two wide.
    pub(super) fn show_canvas(&mut self, canvas: &Canvas) {
        let left = 2 * canvas.area.left as usize;
        let top = (self.picture_area().top + canvas.area.top) as usize;
        let display_rows = self
            .display
            .pixels
            .chunks_exact_mut(DISPLAY_WIDTH)
            .skip(top);
        let canvas_rows = canvas.pixels.chunks(canvas.area.width().max(1));
        for (display_row, canvas_row) in display_rows.zip(canvas_rows) {
            let (pairs, _) = display_row[left..].as_chunks_mut();
            for (pair, pixel) in pairs.iter_mut().zip(canvas_row) {
                *pair = [pixel.colour; 2];
            }
        }
        self.timing.effort += canvas.pixels.len() as u32 / effort::PIXELS_SHOWN;
        self.output.display_changed = true;
    }
}
