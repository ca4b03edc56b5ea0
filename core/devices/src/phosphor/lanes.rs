//! Eight samples at a time, in 16 bits. `mul_scale_round` gives `a * b / 2^15`.

use wide::i16x8;

/// A grid is cut into upright strips, each so many samples wide.
pub(super) const STRIP: usize = 8;

/// A number for each sample across a strip.
pub(super) type Row = i16x8;

/// The value in every lane. In a build for size, `i16x8::splat` stays a loop through memory, and
/// drawing takes five times as long.
#[inline(always)]
pub(super) fn splat(value: i16) -> Row {
    let pair = u32::from(value as u16) * 0x1_0001;
    bytemuck::cast([pair, pair, pair, pair])
}
