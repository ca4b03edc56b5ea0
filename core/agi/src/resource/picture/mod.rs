//! A picture, which is a room's background: the chapter "Picture Resources and Rendering".
//!
//! It is stored as drawing [`command`]s, which paint two screens at once. The *visual* screen is
//! what the player sees. The *priority* screen says how far back each pixel lies, and where the
//! walls are. Here one byte holds a pixel of both: see [`colour_of`] and [`priority_of`].
//!
//! [`paint`] draws a whole picture on a [`blank`] screen, and a [`Painter`] one stroke at a time.

mod brush;
pub mod command;
mod line;
mod painter;
mod screen;

pub use brush::SPLATTER;
pub use line::line;
pub use painter::{Painter, paint};
pub use screen::{
    BACK_PRIORITY, BAND_HEIGHT, BARRIER, BLANK, FRONT_PRIORITY, HEIGHT, PALETTE, SIGNAL, WALL,
    WATER, WIDTH, blank, colour_of, pixel, priority_of,
};
