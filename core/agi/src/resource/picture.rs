//! A picture: a list of strokes, painted on a visual and a priority screen at once.

use crate::profile::Profile;
use alloc::{vec, vec::Vec};

pub const WIDTH: usize = 160;
pub const HEIGHT: usize = 168;

/// A pixel holds its colour in the low half of a byte, and its priority in the high half.
pub const BLANK: u8 = 0x4f;
const VISUAL: u8 = 0x0f;
const PRIORITY: u8 = 0xf0;

/// The priorities below 4 are control colours.
pub const WALL: u8 = 0;
pub const BARRIER: u8 = 1;
pub const SIGNAL: u8 = 2;
pub const WATER: u8 = 3;

pub const PALETTE: [[u8; 3]; 16] = {
    let (mut palette, mut colour) = ([[0; 3]; 16], 0);
    while colour < 16 {
        let (bits, bright) = (colour as u8, colour as u8 / 8 * 0x55);
        palette[colour] = [
            (bits >> 2 & 1) * 0xaa + bright,
            (bits >> 1 & 1) * 0xaa + bright,
            (bits & 1) * 0xaa + bright,
        ];
        colour += 1;
    }
    // The monitor turned dark yellow into brown.
    palette[6][1] = 0x55;
    palette
};

/// The widths of the rows of each round brush, down to its middle.
const ROUND: [&[u8]; 8] = [
    &[1],
    &[2, 2],
    &[1, 3, 3],
    &[2, 2, 4, 4],
    &[1, 3, 5, 5, 5],
    &[2, 4, 4, 4, 6, 6],
    &[3, 5, 5, 5, 7, 7, 7],
    &[2, 4, 6, 6, 6, 8, 8, 8],
];
const SQUARE: u8 = 0x10;
const SPLATTER: u8 = 0x20;

pub fn blank() -> Vec<u8> {
    vec![BLANK; WIDTH * HEIGHT]
}

/// Paints a whole picture as 2.917 does, and tells how many pixels that plotted.
pub fn paint(strokes: &[u8], screen: &mut [u8]) -> u64 {
    Painter::new(strokes, screen, Profile::V2917).finish()
}

/// Gives the points of a line after its first. Which end is first matters.
pub fn line(from: (i16, i16), to: (i16, i16), plot: impl FnMut(i16, i16)) {
    line_with_sums(from, to, i16::MAX, plot);
}

/// The sums keep only the bits of `mask`.
fn line_with_sums(from: (i16, i16), to: (i16, i16), mask: i16, mut plot: impl FnMut(i16, i16)) {
    let ((mut x, mut y), (dx, dy)) = (from, (to.0 - from.0, to.1 - from.1));
    let steps = dx.abs().max(dy.abs());
    let (mut across, mut down) = if dx.abs() >= dy.abs() {
        (0, steps / 2)
    } else {
        (steps / 2, 0)
    };
    for _ in 0..steps {
        for (sum, distance, place) in [(&mut across, dx, &mut x), (&mut down, dy, &mut y)] {
            *sum = (*sum + distance.abs()) & mask;
            if *sum >= steps {
                *sum -= steps;
                *place += distance.signum();
            }
        }
        plot(x, y);
    }
}

pub struct Painter<'a> {
    rest: &'a [u8],
    screen: &'a mut [u8],
    profile: Profile,
    /// What plotting writes, and which halves of a pixel it writes to.
    ink: u8,
    screens_on: u8,
    pen: u8,
    /// The command whose list of arguments is being read, and where its last stroke ended.
    command: u8,
    at: Option<(u8, u8)>,
    pub plotted: u64,
}

impl<'a> Painter<'a> {
    pub fn new(strokes: &'a [u8], screen: &'a mut [u8], profile: Profile) -> Self {
        Self {
            rest: strokes,
            screen,
            profile,
            ink: 0,
            screens_on: 0,
            pen: 0,
            command: 0,
            at: None,
            plotted: 0,
        }
    }

    /// Paints all that is left, and tells how many pixels the picture plotted.
    pub fn finish(mut self) -> u64 {
        while self.stroke().is_some() {}
        self.plotted
    }

    /// Paints one line, fill or dab, and gives where it ended; `None` at the picture's end.
    pub fn stroke(&mut self) -> Option<(u8, u8)> {
        loop {
            if *self.rest.first()? < 0xf0 {
                if let Some(at) = self.go_on() {
                    return Some(at);
                }
                continue;
            }
            (self.command, self.at) = (self.byte()?, None);
            match self.command {
                0xf0 => {
                    (self.ink, self.screens_on) = (
                        self.ink & PRIORITY | self.byte()? & VISUAL,
                        self.screens_on | VISUAL,
                    )
                }
                0xf1 => self.screens_on &= PRIORITY,
                0xf2 => {
                    (self.ink, self.screens_on) = (
                        self.ink & VISUAL | self.byte()? << 4,
                        self.screens_on | PRIORITY,
                    )
                }
                0xf3 => self.screens_on &= VISUAL,
                // Brushes came in 2.411, but only as single pixels.
                0xf9 | 0xfa if self.profile < Profile::V2411 => self.command = 0,
                0xf9 if self.profile == Profile::V2411 => _ = self.byte()?,
                0xf9 => self.pen = self.byte()?,
                0xff => self.rest = &[],
                _ => {}
            }
        }
    }

    pub fn paints_visual(&self) -> bool {
        self.screens_on & VISUAL != 0
    }

    fn byte(&mut self) -> Option<u8> {
        self.rest.split_off_first().copied()
    }

    fn argument(&mut self, most: u8) -> Option<u8> {
        (*self.rest.first()? < 0xf0)
            .then(|| self.byte())?
            .map(|byte| byte.min(most))
    }

    fn point(&mut self) -> Option<(u8, u8)> {
        Some((self.argument(159)?, self.argument(167)?))
    }

    fn go_on(&mut self) -> Option<(u8, u8)> {
        let to = match (self.command, self.at) {
            (0xf4..=0xf7, None) => {
                let (x, y) = self.point()?;
                self.plot(x.into(), y.into());
                (x, y)
            }
            (0xf4 | 0xf5, Some((x, y))) => {
                self.command ^= 1;
                if self.command == 0xf5 {
                    (x, self.argument(167)?)
                } else {
                    (self.argument(159)?, y)
                }
            }
            (0xf6, _) => self.point()?,
            (0xf7, Some((x, y))) => {
                let byte = self.byte()?;
                let moved = |place: u8, bits: u8| match bits & 8 {
                    0 => place + (bits & 7),
                    _ => place.wrapping_sub(bits & 7),
                };
                (moved(x, byte >> 4).min(159), moved(y, byte).min(167))
            }
            (0xf8, _) => return self.point().inspect(|at| self.fill(*at)),
            (0xfa, _) => {
                let texture = if self.pen & SPLATTER != 0 {
                    self.argument(255)?
                } else {
                    0
                };
                return self.point().inspect(|at| self.dab(*at, texture));
            }
            _ => return self.byte().and(None),
        };
        if let Some((x, y)) = self.at.replace(to) {
            // The original's sums are bytes, so its longest diagonals fall short.
            let (from, to) = ((x.into(), y.into()), (to.0.into(), to.1.into()));
            line_with_sums(from, to, 0xff, |x, y| self.plot(x, y));
        }
        Some(to)
    }

    /// Column 160 is the next row's first, as in the original.
    #[inline]
    fn plot(&mut self, x: i16, y: i16) {
        if let Some(pixel) = self.screen.get_mut(y as usize * WIDTH + x as usize) {
            *pixel = *pixel & !self.screens_on | self.ink & self.screens_on;
            self.plotted += 1;
        }
    }

    /// The list of places to come back to is on the heap, so no shape can overflow it.
    fn fill(&mut self, (x, y): (u8, u8)) {
        let judged = if self.screens_on & VISUAL != 0 {
            VISUAL
        } else {
            self.screens_on
        };
        if self.ink & judged == BLANK & judged {
            return;
        }
        let mut seeds = Vec::from([(i16::from(x), i16::from(y))]);
        while let Some((mut x, y)) = seeds.pop() {
            let is_blank = |screen: &[u8], x: i16, y: i16| {
                (0..160).contains(&x)
                    && (0..168).contains(&y)
                    && screen[y as usize * WIDTH + x as usize] & judged == BLANK & judged
            };
            while is_blank(self.screen, x, y) && is_blank(self.screen, x - 1, y) {
                x -= 1;
            }
            let mut were_blank = [false; 2];
            while is_blank(self.screen, x, y) {
                self.plot(x, y);
                for (was_blank, y) in were_blank.iter_mut().zip([y - 1, y + 1]) {
                    let blank = is_blank(self.screen, x, y);
                    if !core::mem::replace(was_blank, blank) && blank {
                        seeds.push((x, y));
                    }
                }
                x += 1;
            }
        }
    }

    fn dab(&mut self, (x, y): (u8, u8), texture: u8) {
        let size = i16::from(self.pen & 7);
        let is_version_3 = self.profile >= Profile::V3086;
        let limit = if is_version_3 { 318 } else { 320 };
        let left = (2 * i16::from(x) - size).clamp(0, limit - 2 * size) / 2;
        let top = (i16::from(y) - size).clamp(0, 167 - 2 * size);
        let mut texture = texture | 1;
        for row in 0..=2 * size {
            let round = match (size, row) {
                (1, 0 | 2) if is_version_3 => 0,
                _ => ROUND[size as usize][row.min(2 * size - row) as usize].into(),
            };
            let width = if self.pen & SQUARE != 0 {
                size + 1
            } else {
                round
            };
            for column in 0..width {
                texture = texture >> 1 ^ if texture & 1 != 0 { 0xb8 } else { 0 };
                if self.pen & SPLATTER == 0 || texture & 3 == 2 {
                    self.plot(left + (size + 1 - width) / 2 + column, top + row);
                }
            }
        }
    }
}
