//! The gamepad, and the buttons that stand for it on the page. Ego walks while a direction is held.

use crate::keyboard::press;
use afterglow_agi::{
    console::AgiConsole,
    direction::heading,
    keys::{self, Key},
};
use afterglow_console::Console;
use std::mem;

// The bits of the word that parts give to `holdButtons`.
const UP: u32 = 1 << 0;
const DOWN: u32 = 1 << 1;
const LEFT: u32 = 1 << 2;
const RIGHT: u32 = 1 << 3;
const ENTER: u32 = 1 << 4;
const ESCAPE: u32 = 1 << 5;

/// Where some buttons point. Each of the two is -1, 0 or 1.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Direction {
    across: i16,
    down: i16,
}

impl Direction {
    const NONE: Self = Self { across: 0, down: 0 };

    fn of(buttons: u32) -> Self {
        let held = |button: u32| i16::from(buttons & button != 0);
        Self {
            across: held(RIGHT) - held(LEFT),
            down: held(DOWN) - held(UP),
        }
    }

    fn key(self) -> Option<Key> {
        keys::for_direction(heading(self.across, self.down, 1))
    }
}

#[derive(Default)]
pub struct Gamepad {
    held: u32,
}

impl Gamepad {
    /// Call it once a frame, with the buttons that are down.
    pub fn follow(&mut self, buttons: u32, console: &mut AgiConsole) {
        let were_held = mem::replace(&mut self.held, buttons);
        let pressed = buttons & !were_held;
        // Menus, and games with no ego, want plain presses.
        if !console.machine().is_steerable()
            && let Some(arrow) = Direction::of(pressed).key()
        {
            let _ = press(console, arrow);
        }
        if pressed & ENTER != 0 {
            let _ = press(console, keys::ENTER);
        }
        if pressed & ESCAPE != 0 {
            let _ = press(console, keys::ESCAPE);
        }
        let direction = Direction::of(buttons);
        let has_turned = direction != Direction::of(were_held);
        // A key stops the walker, so a direction that is still held must be given again.
        let was_interrupted = pressed != 0 && direction != Direction::NONE;
        if has_turned || was_interrupted {
            console.walker.hold(direction.across, direction.down);
        }
    }
}
