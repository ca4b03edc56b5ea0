//! The scene, as pixels.

use super::{shapes::Pixel, strokes};
use afterglow_agi::resource::picture::{self, BLANK, HEIGHT, WIDTH};
use alloc::{vec, vec::Vec};

const SPLATTER: u8 = 0x20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Paint {
    Colour(u8),
    /// A wall, barrier, signal or water.
    Control(u8),
    /// Rubs control colours out.
    Open,
    /// Changes only the depth.
    Clear,
}

/// One dab of the splatter brush, which stays a single stroke of the picture.
struct Dab {
    colour: u8,
    size: u8,
    arguments: [u8; 3],
    pixels: Vec<usize>,
}

pub struct Canvas {
    visual: Vec<u8>,
    depth: Vec<u8>,
    /// It is kept apart, so that no scenery can paint a gap in a wall.
    control: Vec<Option<u8>>,
    dabs: Vec<Dab>,
    /// For each pixel, how many dabs had been made when it was last painted.
    dabs_under: Vec<usize>,
}

fn index((x, y): Pixel) -> Option<usize> {
    ((0..WIDTH as i16).contains(&x) && (0..HEIGHT as i16).contains(&y))
        .then(|| y as usize * WIDTH + x as usize)
}

impl Canvas {
    pub fn new() -> Self {
        let area = WIDTH * HEIGHT;
        Self {
            visual: vec![BLANK & 15; area],
            depth: vec![BLANK >> 4; area],
            control: vec![None; area],
            dabs: Vec::new(),
            dabs_under: vec![0; area],
        }
    }

    /// With `only_on`, it touches no pixel of any other colour.
    pub fn paint(&mut self, pixels: &[Pixel], paint: Paint, depth: u8, only_on: Option<u8>) {
        for at in pixels.iter().copied().filter_map(index) {
            match paint {
                _ if only_on.is_some_and(|colour| colour != self.visual[at]) => {}
                // A marking on something lies at that thing's depth.
                Paint::Colour(colour) if only_on.is_some() => {
                    (self.visual[at], self.dabs_under[at]) = (colour, self.dabs.len())
                }
                Paint::Colour(colour) => {
                    (self.visual[at], self.depth[at], self.dabs_under[at]) =
                        (colour, depth, self.dabs.len())
                }
                Paint::Clear => self.depth[at] = depth,
                Paint::Control(colour) => self.control[at] = Some(colour),
                Paint::Open => self.control[at] = None,
            }
        }
    }

    /// A dab that would stray from `only_on` is left out.
    pub fn dab(&mut self, centre: Pixel, colour: u8, size: u8, texture: u8, only_on: Option<u8>) {
        if index(centre).is_none() || centre.0 + i16::from(size) / 2 > 158 {
            return;
        }
        let (arguments, mut screen) = ([texture, centre.0 as u8, centre.1 as u8], picture::blank());
        picture::paint(
            &[&[0xf0, 0, 0xf9, SPLATTER | size, 0xfa][..], &arguments].concat(),
            &mut screen,
        );
        let near =
            (centre.1 - 16).max(0) as usize * WIDTH..(centre.1 + 16).min(168) as usize * WIDTH;
        let pixels: Vec<usize> = near.filter(|at| screen[*at] != BLANK).collect();
        if !pixels.is_empty()
            && only_on.is_none_or(|under| pixels.iter().all(|at| self.visual[*at] == under))
        {
            self.dabs.push(Dab {
                colour,
                size,
                arguments,
                pixels,
            });
        }
    }

    pub fn into_strokes(self) -> Vec<u8> {
        let mut bytes = strokes::of_plane(&self.visual, BLANK & 15, 0xf0);
        let mut brush = None;
        for (number, dab) in self.dabs.iter().enumerate() {
            // One that was partly painted over is left out as well.
            if dab.pixels.iter().all(|at| self.dabs_under[*at] <= number) {
                if brush.replace((dab.colour, dab.size)) != brush {
                    bytes.extend([0xf0, dab.colour, 0xf9, SPLATTER | dab.size, 0xfa]);
                }
                bytes.extend(dab.arguments);
            }
        }
        bytes.extend([0xf1, 0xf9, 0]);
        let priorities: Vec<u8> = self
            .depth
            .iter()
            .zip(&self.control)
            .map(|(depth, control)| control.unwrap_or(*depth))
            .collect();
        bytes.extend(strokes::of_plane(&priorities, BLANK >> 4, 0xf2));
        bytes.push(0xff);
        bytes
    }
}
