//! `afterglow route`: solves the delivery problem in a JSON file. `docs/routes.md` is its manual.

use crate::files;
use afterglow_speedrun::routes::{self, Problem};
use anyhow::{Context, Result};
use serde_json::Value;
use std::{
    io::{self, Write},
    path::Path,
};

const MAX_FILE_BYTES: usize = 4 << 20;

/// Prints the best route that can be found with `limit` states, as JSON.
pub fn run(file: &Path, limit: usize) -> Result<()> {
    let text = files::read_text(file, MAX_FILE_BYTES)?;
    let complaint = || format!("{} is not a delivery problem", file.display());
    let problem = parse(text).with_context(complaint)?;
    let route = routes::solve(&problem, limit).with_context(complaint)?;
    if !route.optimal {
        let gap = route.cost - route.lower_bound;
        eprintln!("Not proven: a route may be up to {gap} shorter. A greater --limit searches on.");
    }
    let json = serde_json::to_string(&route)?;
    writeln!(io::stdout(), "{json}")?;
    Ok(())
}

/// Reads JSON as people write it, with comments and trailing commas. An error names the field at fault.
fn parse(mut text: String) -> Result<Problem> {
    json_strip_comments::strip(&mut text).context("a comment is not closed, or a `/` is astray")?;
    let mut value = serde_json::from_str(&text)?;
    convert_whole_numbers(&mut value);
    Ok(serde_path_to_error::deserialize(value)?)
}

/// Turns every `5.0` and `"5"` into `5`. Spreadsheets and notebooks write numbers in those ways.
fn convert_whole_numbers(value: &mut Value) {
    match value {
        Value::Array(values) => values.iter_mut().for_each(convert_whole_numbers),
        Value::Object(fields) => fields.values_mut().for_each(convert_whole_numbers),
        _ => {
            if let Some(whole) = whole_number_in(value) {
                *value = whole.into();
            }
        }
    }
}

fn whole_number_in(value: &Value) -> Option<i64> {
    let number: f64 = match value {
        Value::String(text) => text.trim().parse().ok()?,
        _ => value.as_f64()?,
    };
    let is_whole = number.fract() == 0.0;
    is_whole.then_some(number as i64)
}
