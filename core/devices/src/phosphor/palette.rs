//! From the light of the two layers to colours, eight pixels at a time.
//!
//! The colours were chosen by eye.

use super::lanes::{Row, splat};
use bytemuck::cast;
use wide::u16x8;

/// The light at the middle of one fresh spot.
pub(super) const ONE_SPOT: f32 = 472.0;

/// The red, green and blue that each layer's light gives.
const FLASH_COLOUR: [i16; 3] = [4, 11, 86];
const GLOW_COLOUR: [i16; 3] = [24, 32, 3];
const RED: usize = 0;
const GREEN: usize = 1;
const BLUE: usize = 2;
/// More light than this would overflow the glow's green.
const MOST_LIGHT: i16 = (u16::MAX / GLOW_COLOUR[GREEN] as u16) as i16;
/// The flash's blue would overflow sooner, and is saturated well before that.
const MOST_BLUE_FLASH: i16 = (u16::MAX / FLASH_COLOUR[BLUE] as u16) as i16;

/// With this much, a channel can grow no brighter. It is about the red of two spots' glow.
const SATURATION: i16 = 2891 << FINE_BITS;
/// Without these bits, the square of [`SATURATION`], as a fraction, is 255.
const FINE_BITS: u32 = 3;

/// Eight RGBA pixels, in pairs of bytes.
pub(super) type EightPixels = [[i16; 8]; 2];

/// The constants above. A browser would build each afresh at every use, if it knew it for one.
#[derive(Clone, Copy)]
pub(super) struct Palette {
    flash: [Row; 3],
    glow: [Row; 3],
    most_light: Row,
    most_blue_flash: Row,
    saturation: Row,
}

impl Palette {
    pub fn new() -> Self {
        Self {
            flash: FLASH_COLOUR.map(splat),
            glow: GLOW_COLOUR.map(splat),
            most_light: splat(MOST_LIGHT),
            most_blue_flash: splat(MOST_BLUE_FLASH),
            saturation: splat(SATURATION),
        }
    }

    /// The light of one layer's spots and its halo.
    #[inline(always)]
    pub fn light(&self, sums: Row, spare_bits: u32, halo: Row) -> Row {
        let spots = cast::<_, u16x8>(sums) >> spare_bits;
        cast(spots.saturating_add(cast(halo)).min(cast(self.most_light)))
    }

    /// 255 less the channel. It saturates along a parabola, so crowded spots burn towards white.
    #[inline(always)]
    fn darkness(&self, flash: Row, glow: Row, channel: usize) -> Row {
        let saturation: u16x8 = cast(self.saturation);
        let headroom = saturation
            .saturating_sub(cast(flash * self.flash[channel]))
            .saturating_sub(cast(glow * self.glow[channel]));
        let headroom: Row = cast(headroom >> FINE_BITS);
        headroom.mul_scale_round(headroom)
    }

    /// The opaque pixels that this much light from each layer makes.
    #[inline(always)]
    pub fn mix(&self, flash: Row, glow: Row) -> EightPixels {
        let green: Row = self.darkness(flash, glow, GREEN) << 8u32;
        let red_and_green = !(self.darkness(flash, glow, RED) | green);
        let blue_and_alpha = !self.darkness(flash.min(self.most_blue_flash), glow, BLUE);
        [
            red_and_green.interleave_low(blue_and_alpha).to_array(),
            red_and_green.interleave_high(blue_and_alpha).to_array(),
        ]
    }
}
