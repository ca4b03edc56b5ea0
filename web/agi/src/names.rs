//! The exhibit's names for its game's places, and the numbers that figures read from those.

use afterglow_agi::console::{AgiConsole, Place};
use afterglow_console::Console;
use afterglow_web_host::{Reading, js::Untyped};

/// From the settings' `places`, a list of pairs such as `["room", "v0"]`.
pub fn read_places(settings: &Untyped) -> Vec<(String, Place)> {
    let mut places = Vec::new();
    for pair in settings.field("places").items() {
        if let Some(name) = pair.field("0").text()
            && let Some(place) = pair.field("1").text()
            && let Some(place) = Place::parse(&place)
        {
            places.push((name, place));
        }
    }
    places
}

pub fn reading(console: &AgiConsole, name: &str) -> Option<Reading> {
    let agi = console.machine();
    let place = console.names.find(agi, name)?;
    let value = place.number(agi)?.into();
    let bits = match place {
        Place::Flag(_) => 1,
        Place::Seed => u16::BITS,
        _ => u8::BITS,
    };
    Some(Reading::Number { value, bits })
}
