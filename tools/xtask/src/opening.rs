//! A computer's opening commands, as a recording that `web/glimpse` can play with no console.

use afterglow_computer::{ComputerConsole, Symbol, Symbols};
use afterglow_console::{Artifact, Console, Files};
use afterglow_devices::computer::Computer;
use afterglow_machine::{Media, Medium, Refusal, Session};
use afterglow_pdp1::Pdp1;
use afterglow_tx0::Tx0;
use anyhow::{Result, anyhow};
use serde_json::Value as Json;

/// The museum's own tapes, by name.
struct OurTapes;

impl Files for OurTapes {
    fn read(&mut self, name: &str) -> Result<Vec<u8>, Refusal> {
        let tape = afterglow_tapes::named(name);
        let tape = tape.ok_or_else(|| Refusal(format!("there is no tape `{name}`")))?;
        Ok(tape.lines.into())
    }

    fn write(&mut self, _: &str, _: Artifact) -> Result<(), Refusal> {
        Err(Refusal("an opening can save no file".into()))
    }
}

fn symbols_of(settings: &Json) -> Symbols {
    let read = |symbol: &Json| {
        Some(Symbol {
            name: symbol["name"].as_str()?.into(),
            value: symbol["value"].as_u64()?.try_into().ok()?,
        })
    };
    let symbols = settings["symbols"].as_array().into_iter().flatten();
    Symbols(symbols.filter_map(read).collect())
}

/// Nothing, if the settings' model is not one of this computer's.
fn record_on<C: Computer>(settings: &Json) -> Result<Option<Vec<u8>>> {
    let model = settings["model"].as_str().unwrap_or_default();
    let names = settings["tapes"].as_array().into_iter().flatten();
    let tapes = names.filter_map(|name| afterglow_tapes::named(name.as_str()?));
    let media = Media::new(tapes.map(|tape| Medium::new(tape.lines)));
    let Ok(session) = Session::<C>::power_on(model, media) else {
        return Ok(None);
    };
    let mut console = ComputerConsole::new(session);
    console.symbols = symbols_of(settings);
    for line in settings["boot"].as_str().unwrap_or_default().lines() {
        let outcome = console.execute(line, &mut OurTapes);
        outcome.map_err(|Refusal(why)| anyhow!("in `settings.boot`, at `{line}`: {why}"))?;
    }
    Ok(Some(console.session.recording().to_bytes()))
}

/// Nothing, unless these are a computer's settings.
pub fn record(settings: &Json) -> Result<Option<Vec<u8>>> {
    match record_on::<Tx0>(settings)? {
        Some(recording) => Ok(Some(recording)),
        None => record_on::<Pdp1>(settings),
    }
}
