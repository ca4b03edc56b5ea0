//! Compiles a picture, from shapes that are painted over one another.
//!
//! AGI can fill only what is still blank, so shapes cannot simply become its commands. Instead,
//! `scene` follows the source and paints a `canvas`, pixel by pixel. Then `strokes` finds outlines
//! and fills that give exactly those pixels.

mod canvas;
mod frame;
mod scene;
mod scenery;
mod shapes;
mod strokes;

use crate::source::{Error, Span};
use alloc::vec::Vec;

pub(crate) use scenery::Scenery;

/// `shared` is the scenery that every picture may use.
pub(crate) fn compile<'a>(file: Span<'a>, shared: &Scenery<'a>) -> Result<Vec<u8>, Error> {
    let mut scenery = shared.clone();
    let statements = scenery.take_definitions(file)?;
    let canvas = scene::paint(&statements, &scenery)?;
    Ok(canvas.to_strokes())
}
