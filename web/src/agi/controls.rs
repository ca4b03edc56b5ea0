//! The keyboard, taps on the picture, the pad, and the page's own controls.

use super::stage::Tandy;
use crate::dom;
use afterglow_agi::{
    Input,
    interpreter::{Button, State, heading},
    keys::{self, DIRECTIONS, ENTER, ESCAPE, Key},
    tap::{Sign, meant_by_tap},
};
use afterglow_console::agi::AgiConsole;
use afterglow_machine::Refusal;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlInputElement, KeyboardEvent, MouseEvent};

pub const EVENTS: &[&str] = &[
    "click",
    "contextmenu",
    "focusout",
    "input",
    "keydown",
    "keyup",
    "pointerup",
];

pub fn handle(tandy: &mut Tandy, event: &Event) -> Result<(), Refusal> {
    let Some(target) = event.target().map(JsCast::unchecked_into::<Element>) else {
        return Ok(());
    };
    let kind = event.type_();
    // Only these count as a gesture that lets sound begin.
    if matches!(kind.as_str(), "keydown" | "pointerup") {
        tandy.sound.wake();
    }
    match kind.as_str() {
        "keydown" | "keyup" => {
            return key(
                &mut tandy.console,
                &target,
                event.unchecked_ref(),
                kind == "keydown",
            );
        }
        "click" | "contextmenu"
            if target.has_attribute("data-display") && wants_mouse(&tandy.console) =>
        {
            event.prevent_default();
            let button = if kind == "click" {
                Button::Left
            } else {
                Button::Right
            };
            let (x, y) = tandy
                .screen
                .pixel_under(event.unchecked_ref::<MouseEvent>());
            tandy
                .console
                .click(button, (x / 2).clamp(0, 159) as u8, y.clamp(0, 199) as u8)?
        }
        "click" if target.has_attribute("data-display") => {
            let pixel = tandy
                .screen
                .pixel_under(event.unchecked_ref::<MouseEvent>());
            let signs = signs_of(tandy, &target);
            tap(&mut tandy.console, pixel, &signs)?
        }
        "click" => {
            let Ok(Some(button)) = target.closest("button") else {
                return Ok(());
            };
            if let Some(command) = button.get_attribute("data-command") {
                tandy.console.begin(&command, &mut tandy.files)?;
            } else if button.has_attribute("data-floppy") {
                tandy
                    .console
                    .input(Input::Floppy(!tandy.console.machine().has_floppy()))?;
            } else {
                tandy.sound.click(&button);
            }
        }
        // The key will come up somewhere else.
        "focusout" => let_go(&mut tandy.console)?,
        "input" if target.tag_name() == "INPUT" => {
            let input: &HtmlInputElement = target.unchecked_ref();
            tandy.sound.adjust(input);
            tandy.xray.adjust(input);
        }
        _ => {}
    }
    Ok(())
}

/// A game for AGI Mouse gives clicks its own meaning, unless it is waiting for a key.
fn wants_mouse(console: &AgiConsole) -> bool {
    let agi = console.machine();
    agi.state() == State::Running && agi.game().has_mouse()
}

fn press(console: &mut AgiConsole, key: Key) -> Result<(), Refusal> {
    console.input(Input::Keys(vec![key]))
}

fn let_go(console: &mut AgiConsole) -> Result<(), Refusal> {
    let agi = console.machine();
    let is_walking = agi.holds_keys() && (agi.ego().direction != 0 || agi.has_keys_waiting());
    if is_walking {
        console.input(Input::Release)
    } else {
        Ok(())
    }
}

/// The letter on the key. Option gives another character, and some layouts have another alphabet,
/// but then the key's number is still that of its Latin letter.
fn letter_of(event: &KeyboardEvent) -> char {
    match event.key().as_bytes() {
        [letter] => char::from(*letter),
        _ => char::from(event.key_code() as u8),
    }
}

/// Tab is left to the page, and so is any shortcut that the game has not asked for.
fn key(
    console: &mut AgiConsole,
    target: &Element,
    event: &KeyboardEvent,
    is_down: bool,
) -> Result<(), Refusal> {
    let name = event.key();
    let works_target = match target.tag_name().as_str() {
        "CANVAS" | "TEXTAREA" => false,
        "BUTTON" | "SUMMARY" => matches!(name.as_str(), "Enter" | " "),
        "INPUT" => target.get_attribute("type").as_deref() != Some("checkbox") || name == " ",
        _ => true,
    };
    let key = match name.as_str() {
        _ if works_target || event.meta_key() || event.is_composing() => None,
        _ if dom::is_shortcut(event) => {
            let mut name = String::from(if event.ctrl_key() { "ctrl-" } else { "alt-" });
            name.push(letter_of(event));
            keys::named(&name).filter(|key| console.machine().is_bound(*key))
        }
        "Tab" => None,
        "`" => keys::named("tab"),
        _ => keys::named(name.strip_prefix("Arrow").unwrap_or(&name)),
    };
    let Some(key) = key else { return Ok(()) };
    event.prevent_default();
    let walks = keys::direction_of(key).is_some() && console.machine().state() == State::Running;
    match (is_down, walks) {
        // A repeat would stop ego and start him again.
        (true, true) if event.repeat() => Ok(()),
        (true, _) => press(console, key),
        (false, true) => let_go(console),
        (false, _) => Ok(()),
    }
}

/// The manifest's, as pairs of objects' numbers. They hold only for the exhibit's own game.
fn signs_of(tandy: &Tandy, display: &Element) -> Vec<Sign> {
    let game = tandy.console.machine().medium();
    let is_own = tandy
        .files
        .tapes
        .iter()
        .any(|(_, own)| Some(own.id()) == game);
    let text = display
        .get_attribute("data-signs")
        .filter(|_| is_own)
        .unwrap_or_default();
    let numbers: Vec<u8> = text.split_ascii_whitespace().flat_map(str::parse).collect();
    let pairs = numbers.as_chunks().0.iter();
    pairs
        .map(|&[figure, stands_for]| Sign { figure, stands_for })
        .collect()
}

/// It walks there; or, where there is no walking to do, it chooses what it touches.
fn tap(console: &mut AgiConsole, (x, y): (i16, i16), signs: &[Sign]) -> Result<(), Refusal> {
    let agi = console.session.machine();
    match agi.picture_top().filter(|_| agi.is_steerable()) {
        Some(top) => {
            let (x, y) = meant_by_tap(agi, x / 2, y - top as i16, signs);
            console.walker.go_to(agi, x, y);
        }
        None => {
            let keys = agi.keys_for_tap(x, y);
            if !keys.is_empty() {
                console.input(Input::Keys(keys))?;
            }
        }
    }
    Ok(())
}

/// The gamepad, and the buttons that stand for it on the page. Ego walks while a direction is held.
#[derive(Default)]
pub struct Pad {
    held: u32,
}

impl Pad {
    /// From the lowest bit: up, down, left, right, Enter and Esc.
    pub fn follow(&mut self, buttons: u32, console: &mut AgiConsole) {
        let was_held = std::mem::replace(&mut self.held, buttons);
        let way = |buttons: u32| {
            let bit = |number: u32| (buttons >> number & 1) as i16;
            (bit(3) - bit(2), bit(1) - bit(0))
        };
        let (pressed, (across, down)) = (buttons & !was_held, way(buttons));
        // Menus, and games with no ego, want plain presses.
        let arrow = usize::from(heading(way(pressed).0, way(pressed).1, 1))
            .checked_sub(1)
            .filter(|_| !console.machine().is_steerable());
        let keys = [
            arrow.map(|index| DIRECTIONS[index]),
            (pressed & 0o20 != 0).then_some(ENTER),
            (pressed & 0o40 != 0).then_some(ESCAPE),
        ];
        for key in keys.into_iter().flatten() {
            let _ = press(console, key);
        }
        if (across, down) != way(was_held) || pressed != 0 && (across, down) != (0, 0) {
            console.walker.hold(across, down);
        }
    }
}
