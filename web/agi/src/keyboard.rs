//! From the browser's key events to the game's keys.

use afterglow_agi::{
    Agi, Input,
    console::AgiConsole,
    interpreter::State,
    keys::{self, Key},
};
use afterglow_console::Console;
use afterglow_machine::Refusal;
use web_sys::KeyboardEvent;

/// Takes a `keydown` or a `keyup`. If the key is the game's, the browser does nothing with it.
pub fn handle(console: &mut AgiConsole, event: &KeyboardEvent) -> Result<(), Refusal> {
    let agi = console.machine();
    let Some(key) = key_of(event, agi) else {
        return Ok(());
    };
    event.prevent_default();
    let is_walking_key = keys::direction_of(key).is_some() && agi.state() == State::Running;
    match event.type_().as_str() {
        // A repeat would stop ego and start him again.
        "keydown" if is_walking_key && event.repeat() => Ok(()),
        "keydown" => press(console, key),
        _ if is_walking_key => let_go(console),
        _ => Ok(()),
    }
}

pub fn press(console: &mut AgiConsole, key: Key) -> Result<(), Refusal> {
    console.input(Input::Keys(vec![key]))
}

/// Stops ego, in a game where he walks only while a key is held.
pub fn let_go(console: &mut AgiConsole) -> Result<(), Refusal> {
    let agi = console.machine();
    let is_walking = agi.ego().direction != 0 || agi.has_keys_waiting();
    if agi.holds_keys() && is_walking {
        console.input(Input::Release)?;
    }
    Ok(())
}

/// Tab is left to the page, and so is any shortcut that the game has not asked for.
fn key_of(event: &KeyboardEvent, agi: &Agi) -> Option<Key> {
    if event.meta_key() || event.is_composing() {
        return None;
    }
    if is_shortcut(event) {
        let mut name = String::from(if event.ctrl_key() { "ctrl-" } else { "alt-" });
        name.push(letter_of(event));
        return keys::named(&name).filter(|key| agi.is_bound(*key));
    }
    match event.key().as_str() {
        "Tab" => None,
        "`" => keys::named("tab"),
        name => keys::named(name.strip_prefix("Arrow").unwrap_or(name)),
    }
}

/// Whether Ctrl or Alt makes a command of this key, and not a character.
fn is_shortcut(event: &KeyboardEvent) -> bool {
    // AltGr reports both Ctrl and Alt.
    if event.ctrl_key() == event.alt_key() {
        return false;
    }
    // A Mac's Option reports Alt, and gives something that is no letter or digit.
    let is_punctuation = matches!(event.key().as_bytes(), [mark] if mark.is_ascii_punctuation());
    event.ctrl_key() || !is_punctuation
}

/// The letter on the key. Option gives another character, and some layouts have another alphabet,
/// but then the key's number is still that of its Latin letter.
fn letter_of(event: &KeyboardEvent) -> char {
    match event.key().as_bytes() {
        [letter] => char::from(*letter),
        _ => char::from(event.key_code() as u8),
    }
}
