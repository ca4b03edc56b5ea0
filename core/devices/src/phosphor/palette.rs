//! From the light of the two layers to colours, eight pixels at a time.
//!
//! The arithmetic is in 16-bit fractions: `mul_scale_round` gives `a * b / 2^15`. The colours were
//! chosen by eye.

use wide::i16x8;

/// The light at the middle of one fresh spot. A layer gives four times this at most.
pub(super) const ONE_SPOT: f32 = 8000.0;

/// The red, green and blue of each layer at the middle of one fresh spot.
const FLASH_COLOUR: [f32; 3] = [0.15, 0.45, 3.6];
const GLOW_COLOUR: [f32; 3] = [1.0, 1.35, 0.12];
/// In those units, the light at which a channel can grow no brighter.
const SATURATION: f32 = 2.0;
const RED: usize = 0;
const GREEN: usize = 1;
const BLUE: usize = 2;

/// 1 as a 16-bit fraction.
const ONE: f32 = 32768.0;
/// Saturation in the palette's own units. Its square, as a fraction, is 255.
const HEADROOM: i16 = 2891;

/// Eight RGBA pixels, in pairs of bytes.
pub(super) type EightPixels = [[i16; 8]; 2];

/// The value in every lane. In a build for size, `i16x8::splat` stays a loop through memory, and
/// drawing takes five times as long.
#[inline(always)]
pub(super) fn splat(value: i16) -> i16x8 {
    let pair = u32::from(value as u16) * 0x1_0001;
    bytemuck::cast([pair, pair, pair, pair])
}

#[derive(Clone, Copy)]
pub(super) struct Palette {
    flash: [i16x8; 3],
    glow: [i16x8; 3],
    headroom: i16x8,
}

impl Palette {
    pub fn new() -> Self {
        let gain = |colour: f32| {
            let gain = colour / SATURATION * f32::from(HEADROOM) / ONE_SPOT;
            splat((gain * ONE) as i16)
        };
        Self {
            flash: FLASH_COLOUR.map(gain),
            glow: GLOW_COLOUR.map(gain),
            headroom: splat(HEADROOM),
        }
    }

    /// 255 less the channel. It saturates along a parabola, so crowded spots burn towards white.
    #[inline(always)]
    fn darkness(&self, flash: i16x8, glow: i16x8, channel: usize) -> i16x8 {
        let of_flash = flash.mul_scale_round(self.flash[channel]);
        let of_glow = glow.mul_scale_round(self.glow[channel]);
        let headroom = self.headroom - (of_flash + of_glow).min(self.headroom);
        headroom.mul_scale_round(headroom)
    }

    /// The opaque pixels that this much light from each layer makes.
    #[inline(always)]
    pub fn mix(&self, flash: i16x8, glow: i16x8) -> EightPixels {
        let green: i16x8 = self.darkness(flash, glow, GREEN) << 8u32;
        let red_and_green = !(self.darkness(flash, glow, RED) | green);
        let blue_and_alpha = !self.darkness(flash, glow, BLUE);
        [
            red_and_green.interleave_low(blue_and_alpha).to_array(),
            red_and_green.interleave_high(blue_and_alpha).to_array(),
        ]
    }
}
