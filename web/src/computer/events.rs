//! Sends the visitor's clicks, touches and keys where the markup says.

use super::{panel, stage::Desk};
use crate::dom;
use afterglow_machine::Refusal;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

pub const KINDS: &[&str] = &[
    "click",
    "keydown",
    "pointerdown",
    "pointermove",
    "pointerup",
    "pointercancel",
];

pub fn handle(desk: &mut Desk, event: &Event) {
    let Some(target) = event.target().map(JsCast::unchecked_into::<Element>) else {
        return;
    };
    let kind = event.type_();
    // Only these count as a gesture that lets sound begin, or begin again.
    if matches!(kind.as_str(), "keydown" | "pointerup") {
        desk.wake_sound();
    }
    let result = match kind.as_str() {
        "click" => click(desk, &target),
        "keydown" => key(desk, &target, event.unchecked_ref()),
        kind if target.has_attribute("data-scope") => {
            if desk
                .pen
                .point(&mut desk.runner.console, kind, event.unchecked_ref())
            {
                hint_if_idle(desk);
            }
            Ok(())
        }
        _ => Ok(()),
    };
    desk.runner.report(result);
}

fn click(desk: &mut Desk, target: &Element) -> Result<(), Refusal> {
    let Ok(Some(button)) = target.closest("button") else {
        return Ok(());
    };
    if let Some(script) = button.get_attribute("data-script") {
        if button.has_attribute("data-at-once") {
            desk.runner.change_tool(script)?;
        } else {
            desk.runner.queue_script(script);
        }
    } else if let Some(command) = button.get_attribute("data-command") {
        // Whoever presses a key on the console has taken it over.
        if command.starts_with("press") {
            desk.runner.drop_scripts();
        }
        desk.runner.obey(&command)?;
    } else if let Some(model) = button.get_attribute("data-power") {
        desk.runner.power_on(&model)?;
    } else {
        panel::flip(&mut desk.runner.console, &button)?;
    }
    Ok(())
}

fn key(desk: &mut Desk, target: &Element, event: &KeyboardEvent) -> Result<(), Refusal> {
    if dom::is_shortcut(event) || event.is_composing() {
        return Ok(());
    }
    let (key, console) = (event.key(), &mut desk.runner.console);
    if target.has_attribute("data-scope") && desk.pen.steer(console, &key, event.shift_key()) {
        event.prevent_default();
        if key == " " {
            hint_if_idle(desk);
        }
    } else if matches!(target.closest("[data-keyboard]"), Ok(Some(_))) {
        let text = match key.as_str() {
            "Enter" => "\n",
            "Backspace" => "\x08",
            one if one.chars().count() == 1 => one,
            _ => return Ok(()),
        };
        event.prevent_default();
        console.type_text(text)?;
    }
    Ok(())
}

/// Draws the eye to the hints whose conditions say that the pen can do nothing just now.
fn hint_if_idle(desk: &Desk) {
    for (hint, _) in dom::with(&desk.root, "data-pen-hint") {
        if hint.has_attribute("data-on") {
            dom::pulse(&hint);
        }
    }
}
