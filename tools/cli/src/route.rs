//! `afterglow route`.

use crate::files;
use afterglow_speedrun::routes::{self, Problem};
use anyhow::{Context, Result};
use serde_json::Value;
use std::{
    io::{self, Write},
    path::Path,
};

const MAX_BYTES: usize = 4 << 20;

/// Spreadsheets and notebooks write 5 as `5.0` or `"5"`.
fn make_whole(value: &mut Value) {
    match value {
        Value::Array(values) => values.iter_mut().for_each(make_whole),
        Value::Object(fields) => fields.values_mut().for_each(make_whole),
        _ => {
            let number = value
                .as_f64()
                .or_else(|| value.as_str()?.trim().parse().ok());
            if let Some(whole) = number.filter(|number| number.fract() == 0.0) {
                *value = (whole as i64).into();
            }
        }
    }
}

fn parse(mut text: String) -> Result<Problem> {
    json_strip_comments::strip(&mut text).context("a comment is not closed, or a `/` is astray")?;
    let mut value = serde_json::from_str(&text)?;
    make_whole(&mut value);
    Ok(serde_path_to_error::deserialize(value)?)
}

pub fn run(file: &Path, limit: usize) -> Result<()> {
    let text = files::read_text(file, MAX_BYTES)?;
    let is_wrong = || format!("{} is not a delivery problem", file.display());
    let problem = parse(text).with_context(is_wrong)?;
    let route = routes::solve(&problem, limit).with_context(is_wrong)?;
    if !route.optimal {
        let gap = route.cost - route.lower_bound;
        eprintln!("Not proven: a route may be up to {gap} shorter. A greater --limit searches on.");
    }
    Ok(writeln!(
        io::stdout(),
        "{}",
        serde_json::to_string(&route)?
    )?)
}
