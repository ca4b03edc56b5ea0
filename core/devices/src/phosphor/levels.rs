//! Brightnesses, which run from 0 to 255.

/// How bright each of the phosphor's two layers is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Levels {
    /// The fast, blue layer.
    pub flash: u8,
    /// The slow, yellow-green layer.
    pub glow: u8,
}

impl Levels {
    pub const DARK: Self = Self { flash: 0, glow: 0 };
}

/// A level times `share / 255`, or near enough. A share of 255 leaves the level as it is.
#[inline(always)]
pub(super) fn dimmed(level: u8, share: u8) -> u8 {
    ((u16::from(level) * (u16::from(share) + 1)) >> 8) as u8
}

/// Skipping the even levels halves the redrawing of a faint tail, and cannot be seen. 0 stays 0.
#[inline(always)]
pub(super) fn rounded_to_odd(level: u8) -> u8 {
    level | u8::from(level > 0)
}
