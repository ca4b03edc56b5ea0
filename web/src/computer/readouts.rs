//! What the manifest asks to have shown of the guest's state. The host knows no program: it only
//! tests words and reads numbers where it is told to.

use crate::dom::{self, Shown};
use afterglow_devices::{
    computer::Computer,
    word::{self, ONES, Word},
};
use web_sys::Element;

fn octal(text: &str) -> Option<Word> {
    Word::from_str_radix(text, 8).ok()
}

fn read(machine: &impl Computer, place: &str) -> Option<Word> {
    octal(place)
        .map_or_else(|| machine.examine(place), |address| machine.fetch(address))
        .ok()
}

/// `PLACE=WORD` or `PLACE&MASK=WORD`; or a model's name; any of them after `!`.
fn holds(machine: &impl Computer, test: &str) -> Option<bool> {
    if let Some(test) = test.strip_prefix('!') {
        return holds(machine, test).map(|holds| !holds);
    }
    let Some((place, value)) = test.split_once('=') else {
        return Some(test == machine.model());
    };
    let (place, mask) = place
        .split_once('&')
        .map_or((place, Some(ONES)), |(place, mask)| (place, octal(mask)));
    Some(read(machine, place)? & mask? == octal(value)?)
}

struct Readout<T> {
    element: Element,
    source: String,
    shown: Shown<T>,
}

fn all<T: PartialEq>(root: &Element, attribute: &str) -> Vec<Readout<T>> {
    let readout = |(element, source)| Readout {
        element,
        source,
        shown: Shown::NOTHING,
    };
    dom::with(root, attribute)
        .into_iter()
        .map(readout)
        .collect()
}

pub struct Readouts {
    conditions: Vec<Readout<bool>>,
    numbers: Vec<Readout<i32>>,
    is_between_games: bool,
}

impl Readouts {
    pub fn new(root: &Element) -> Self {
        Self {
            conditions: all(root, "data-when"),
            numbers: all(root, "data-number"),
            is_between_games: false,
        }
    }

    /// As of the last [`Self::show`].
    pub fn is_between_games(&self) -> bool {
        self.is_between_games
    }

    /// Gives the final score, if a game has just ended.
    pub fn show(&mut self, machine: &impl Computer) -> Option<i32> {
        let mut score = None;
        self.is_between_games = false;
        for Readout {
            element,
            source,
            shown,
        } in &mut self.conditions
        {
            let on = source
                .split_ascii_whitespace()
                .all(|test| holds(machine, test) == Some(true));
            self.is_between_games |= on && element.has_attribute("data-between-games");
            if shown.changes_to(on) {
                dom::flag(element, "data-on", on);
                if on && let Some(place) = element.get_attribute("data-score") {
                    score = read(machine, &place).map(|word| word::signed(18, word));
                }
                let _ = element.remove_attribute("data-pulse");
                if element.has_attribute("aria-pressed") {
                    dom::set_state(element, "aria-pressed", on);
                }
            }
        }
        for Readout {
            element,
            source,
            shown,
        } in &mut self.numbers
        {
            let (sign, place) = source
                .strip_prefix('-')
                .map_or((1, source.as_str()), |place| (-1, place));
            let value = sign * word::signed(18, read(machine, place).unwrap_or(0));
            if shown.changes_to(value) {
                let full = element
                    .get_attribute("data-full")
                    .and_then(|full| full.parse().ok());
                dom::set_number(
                    element,
                    "--percent",
                    100 * value / full.unwrap_or(100).max(1),
                );
                element.set_text_content(Some(&value.to_string()));
            }
        }
        score
    }
}
