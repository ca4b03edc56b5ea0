//! Taps and clicks on the display.

use afterglow_agi::{
    Input,
    console::AgiConsole,
    geometry::Point,
    interpreter::{Button, DISPLAY_HEIGHT, DISPLAY_WIDTH, State},
    resource::picture::WIDTH,
    tap::{Sign, walk_target},
};
use afterglow_console::Console;
use afterglow_machine::Refusal;
use afterglow_web_host::Context;

/// A column of the picture is so many of the display's pixels wide.
const PIXELS_A_COLUMN: i16 = (DISPLAY_WIDTH / WIDTH) as i16;

/// The manifest's pairs of objects, of which a tap on the first walks to the second.
pub fn signs(context: &Context) -> Vec<Sign> {
    let (pairs, _) = context.settings.signs.as_chunks();
    let sign_of = |&[figure, stands_for]: &[u8; 2]| Sign { figure, stands_for };
    pairs.iter().map(sign_of).collect()
}

/// A pixel of the display, from its top left.
#[derive(Clone, Copy)]
pub struct Pixel {
    x: i16,
    y: i16,
}

impl Pixel {
    /// From shares of the display's width and height.
    pub fn at(x: f64, y: f64) -> Self {
        Self {
            x: (x * DISPLAY_WIDTH as f64) as i16,
            y: (y * DISPLAY_HEIGHT as f64) as i16,
        }
    }
}

/// Tells whether the game's own mouse took it.
pub fn tap(
    console: &mut AgiConsole,
    pixel: Pixel,
    button: Button,
    signs: &[Sign],
) -> Result<bool, Refusal> {
    let agi = console.machine();
    // A game for AGI Mouse gives clicks its own meaning, unless it is waiting for a key.
    let wants_mouse = agi.state() == State::Running && agi.game().has_mouse();
    if wants_mouse {
        let column = (pixel.x / PIXELS_A_COLUMN).clamp(0, WIDTH as i16 - 1);
        let row = pixel.y.clamp(0, DISPLAY_HEIGHT as i16 - 1);
        console.click(button, column as u8, row as u8)?;
    } else if matches!(button, Button::Left) {
        walk_or_choose(console, pixel, signs)?;
    }
    Ok(wants_mouse)
}

/// Ego walks there; or, where there is no walking to do, the tap chooses what it touches.
fn walk_or_choose(console: &mut AgiConsole, pixel: Pixel, signs: &[Sign]) -> Result<(), Refusal> {
    let agi = console.session.machine();
    if let Some(top) = agi.picture_top().filter(|_| agi.is_steerable()) {
        let column = pixel.x / PIXELS_A_COLUMN;
        let row = pixel.y.saturating_sub(top as i16);
        let target = walk_target(agi, Point::new(column, row), signs);
        console.walker.go_to(agi, target);
        return Ok(());
    }
    let keys = agi.keys_for_tap(pixel.x, pixel.y);
    if !keys.is_empty() {
        console.input(Input::Keys(keys))?;
    }
    Ok(())
}
