//! The manual of parts, which is made from the `manual.toml` in each part's folder.
//!
//! `parts/manual.json` lists them for the Embed panel, and the page `figures/` shows each with a live
//! example. An example and its snippet are the same text, so neither can go stale by itself.

use crate::{manifest, templates::Templates};
use anyhow::{Context, Result, ensure};
use serde_json::{Value as Json, json};
use xshell::Shell;

/// Stands for the room's screen, whichever part that is.
const SCREEN: &str = "screen";

/// The names under which an exhibit shows a folder's part, in its room or over its screen.
fn names_in<'a>(exhibit: &'a Json, folder: &str) -> Vec<&'a str> {
    let mut names = manifest::parts_of(&exhibit["room"]);
    names.extend(manifest::names_in(&exhibit["overlays"]));
    // Any exhibit that has an assembler has this part, once there is source inside its tag.
    if !manifest::names_in(&exhibit["sources"]).is_empty() {
        names.push("code");
    }
    names.retain(|name| exhibit["parts"][name]["part"].as_str().unwrap_or(name) == folder);
    names.sort_unstable();
    names.dedup();
    names
}

/// A wrong example is found now, and not by a reader of the manual.
fn check_example(example: &Json, folder: &str, exhibits: &[Json]) -> Result<()> {
    let exhibit = exhibits
        .iter()
        .find(|exhibit| exhibit["name"] == example["exhibit"])
        .context("its example names no exhibit: give one as `example.exhibit`")?;
    let show = example["show"].as_str().unwrap_or(folder);
    let name = match show {
        SCREEN => exhibit["room"][SCREEN].as_str().unwrap_or_default(),
        name => name,
    };
    ensure!(
        names_in(exhibit, folder).contains(&name),
        "its example shows `{show}`, which is not this part in {}: give it a place in that room",
        exhibit["name"]
    );
    Ok(())
}

fn read_entry(templates: &Templates, folder: &str, exhibits: &[Json]) -> Result<Json> {
    let path = format!("web/parts/{folder}/manual.toml");
    let mut entry = templates.read_toml(&path, &json!({}))?;
    ensure!(entry["about"].is_string(), "it has no `about`");
    check_example(&entry["example"], folder, exhibits)?;

    let mut names = Vec::new();
    let mut found_in = Vec::new();
    for exhibit in exhibits {
        let own_names = names_in(exhibit, folder);
        if !own_names.is_empty() {
            found_in.push(&exhibit["name"]);
        }
        names.extend(own_names);
    }
    names.sort_unstable();
    names.dedup();
    entry["folder"] = json!(folder);
    entry["names"] = json!(names);
    entry["exhibits"] = json!(found_in);
    Ok(entry)
}

/// Every part that has a manual, in the order of their folders' names.
fn read_entries(sh: &Shell, templates: &Templates, exhibits: &[Json]) -> Result<Vec<Json>> {
    let mut entries = Vec::new();
    for path in sh.read_dir("web/parts")? {
        if !path.join("manual.toml").is_file() {
            continue;
        }
        let folder = path.file_name().context("a part has no name")?;
        let folder = folder.display().to_string();
        let entry = read_entry(templates, &folder, exhibits);
        entries.push(entry.with_context(|| format!("in web/parts/{folder}/manual.toml"))?);
    }
    Ok(entries)
}

pub fn write(sh: &Shell, templates: &Templates, exhibits: &[Json]) -> Result<()> {
    let parts = read_entries(sh, templates, exhibits)?;
    sh.write_file("dist/parts/manual.json", json!(parts).to_string())?;
    let context = json!({ "exhibits": exhibits, "parts": parts });
    let page = templates.render("web/pages/figures/page.html", &context)?;
    Ok(sh.write_file("dist/figures/index.html", page)?)
}
