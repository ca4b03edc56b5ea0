//! The console's switches, keys and lamps.

use super::Console;
use crate::{dom, dom::Shown};
use afterglow_devices::{
    computer::{Computer, Input},
    lamps::Lamps,
    word::Word,
};
use afterglow_machine::Refusal;
use web_sys::Element;

/// A filament takes about this long to follow its bit.
const FILAMENT_SECONDS: f32 = 0.06;
/// `--lit` runs from 0 to this.
const LAMP_LEVELS: f32 = 10.0;

/// The elements for the bits of one name, each with its mask.
struct Row<T> {
    name: String,
    state: T,
    bits: Vec<(Element, Word, Shown<i32>)>,
}

fn mask_of(element: &Element) -> Word {
    element
        .get_attribute("data-mask")
        .and_then(|mask| mask.parse().ok())
        .unwrap_or(1)
}

fn rows<T: Default>(root: &Element, attribute: &str) -> Vec<Row<T>> {
    let mut rows: Vec<Row<T>> = Vec::new();
    for (element, name) in dom::with(root, attribute) {
        let mask = mask_of(&element);
        match rows.iter_mut().find(|row| row.name == name) {
            Some(row) => row.bits.push((element, mask, Shown::NOTHING)),
            None => rows.push(Row {
                name,
                state: T::default(),
                bits: vec![(element, mask, Shown::NOTHING)],
            }),
        }
    }
    rows
}

/// Flips the switch that a button stands for, if it stands for one.
pub fn flip(console: &mut Console, button: &Element) -> Result<(), Refusal> {
    let Some(name) = button.get_attribute("data-switch") else {
        return Ok(());
    };
    let word = console.machine().examine(&name)? ^ mask_of(button);
    console.input(Input::Deposit { name, word })
}

pub struct Panel {
    switches: Vec<Row<()>>,
    lamps: Vec<Row<Lamps>>,
    keys: Vec<(Element, String)>,
    /// The drawer that most of the lamps are in.
    drawer: Element,
}

impl Panel {
    pub fn new(root: &Element) -> Self {
        Self {
            switches: rows(root, "data-switch"),
            lamps: rows(root, "data-lamp"),
            keys: dom::with(root, "data-command"),
            drawer: dom::one(root, "data-lamp-drawer"),
        }
    }

    pub fn has_lamps_in_view(&self) -> bool {
        self.drawer.has_attribute("open")
    }

    pub fn sample(&mut self, machine: &impl Computer) {
        for row in &mut self.lamps {
            row.state.sample(machine.examine(&row.name).unwrap_or(0));
        }
    }

    /// Shows the key for a command going down, whoever gave the command.
    pub fn show_command(&self, line: &str) {
        self.keys
            .iter()
            .filter(|(_, command)| command == line)
            .for_each(|(key, _)| dom::pulse(key));
    }

    pub fn show(&mut self, machine: &impl Computer, seconds: f32) {
        for row in &mut self.switches {
            let word = machine.examine(&row.name).unwrap_or(0);
            for (switch, mask, shown) in &mut row.bits {
                let on = word & *mask != 0;
                if shown.changes_to(on.into()) {
                    dom::set_state(switch, "aria-checked", on);
                }
            }
        }
        let in_view = self.has_lamps_in_view();
        for row in &mut self.lamps {
            row.state.settle((seconds / FILAMENT_SECONDS).min(1.0));
            // Single lamps and the program flags also stand outside the drawer.
            if !in_view && row.name != "pf" && row.bits.iter().any(|(_, mask, _)| *mask != 1) {
                continue;
            }
            for (lamp, mask, shown) in &mut row.bits {
                let brightness = row
                    .state
                    .brightness()
                    .get(mask.trailing_zeros() as usize)
                    .unwrap_or(&0.0);
                let level = (brightness * LAMP_LEVELS + 0.5) as i32;
                if shown.changes_to(level) {
                    dom::set_number(lamp, "--lit", level);
                }
            }
        }
    }
}
