//! The mouse, in a game for the fan patch AGI Mouse.

/// What the game will be told when it next asks.
#[derive(Clone, Copy, Default)]
pub(crate) struct Mouse {
    /// The button of a click that has not been reported yet, or 0.
    pub button: u8,
    /// A column of the picture.
    pub x: u8,
    /// A row of the display.
    pub y: u8,
}
