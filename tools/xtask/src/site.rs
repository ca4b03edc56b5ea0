//! The static site.

use crate::{
    setup,
    wasm::{self, BINDINGS},
};
use anyhow::{Context, Result};
use minijinja::{Environment, UndefinedBehavior, Value, context, path_loader, value::Serde};
use serde_json::json;
use std::collections::BTreeMap;
use xshell::{Shell, cmd};

/// The wasm modules, one for each family of machines, the speedrun's solver and the workbench.
const MODULES: [&str; 6] = ["tx0", "pdp1", "agi", "menace", "lab", "workbench"];

/// Where things outside `dist/` will be.
#[derive(Default, clap::Args)]
pub struct Addresses {
    /// The address that the site will have, for what needs an absolute one
    #[arg(long, value_name = "URL")]
    public_url: Option<String>,
    /// A mirror of the shelf, which has each tape at URL/OWNER/REPOSITORY/COMMIT/PATH
    #[arg(long, value_name = "URL")]
    shelf_url: Option<String>,
}

pub fn build(sh: &Shell, addresses: &Addresses) -> Result<()> {
    setup::node_packages(sh)?;
    for module in MODULES {
        wasm::build(sh, module)?;
    }
    sh.remove_path("dist")?;
    bundle(sh)?;
    for tape in afterglow_tapes::ALL {
        sh.write_file(format!("dist/tapes/{}", tape.name), tape.lines)?;
    }
    for program in afterglow_tapes::SOURCES {
        let files = BTreeMap::from_iter(program.files.iter().copied());
        let source = json!({ "model": program.model, "main": program.files[0].0, "files": files });
        sh.write_file(format!("dist/sources/{}.json", program.tape), source.to_string())?;
    }
    let rhymes = afterglow_tapes::named("rhymes.zip").context("the rhyme game is missing")?;
    sh.write_file("dist/tapes/rhymes.survey", afterglow_tapes::RHYMES_SURVEY)?;
    sh.write_file("dist/tapes/rhymes.symbols.json", json!(rhymes.symbols).to_string())?;
    pages(sh, addresses)
}

/// Each file of a folder, as an entry for esbuild.
fn entries(sh: &Shell, folder: &str, destination: &str) -> Result<Vec<String>> {
    let files = sh.read_dir(folder)?.into_iter().filter(|path| path.is_file());
    let entry = |path: std::path::PathBuf| {
        Some(format!("{destination}/{}={}", path.file_stem()?.display(), path.display()))
    };
    Ok(files.filter_map(entry).collect())
}

fn bundle(sh: &Shell) -> Result<()> {
    let esbuild = setup::node_tool(sh, "esbuild");
    let modules = MODULES.map(|module| format!("machines/{module}={BINDINGS}/{module}.min.js"));
    let styles = entries(sh, "static/styles", "styles")?;
    let extras = entries(sh, "web/ts/extras", "extras")?;
    let pages = entries(sh, "web/ts/pages", "pages")?;
    let tools = entries(sh, "web/ts/tools", "tools")?;
    cmd!(
        sh,
        "{esbuild} afterglow=web/ts/afterglow.ts {modules...} {extras...} {tools...} {pages...} {styles...}
            extras/lab-worker=web/ts/lab/worker.ts
            --bundle --minify --format=esm --target=es2022,safari16.4,chrome111,firefox115 --charset=utf8
            --loader:.html=text --loader:.woff2=file --asset-names=fonts/[name] --outdir=dist --log-level=warning"
    )
    .quiet()
    .run()?;
    for module in MODULES {
        sh.copy_file(format!("{BINDINGS}/{module}.wasm"), "dist/machines")?;
    }
    sh.copy_file("node_modules/@fontsource/source-serif-4/LICENSE", "dist/fonts/LICENSE.txt")?;
    Ok(sh.copy_file("static/icon.svg", "dist")?)
}

fn pages(sh: &Shell, addresses: &Addresses) -> Result<()> {
    let mut templates = Environment::new();
    templates.set_loader(path_loader(sh.current_dir()));
    templates.set_undefined_behavior(UndefinedBehavior::SemiStrict);
    for (name, url) in [("public_url", &addresses.public_url), ("shelf_url", &addresses.shelf_url)]
    {
        templates
            .add_global(name, url.as_ref().map(|url| format!("{}/", url.trim_end_matches('/'))));
    }
    templates.add_global("symbols", Value::from(Serde(symbols())));
    templates.add_filter("decimal", |octal: &str| u32::from_str_radix(octal, 8).ok());
    let render = |template: &str, context: Value| -> Result<String> {
        let text = templates.get_template(template)?.render(context)?;
        // A script in an attribute needs its line ends, but nothing needs its indentation.
        Ok(text
            .lines()
            .map(str::trim)
            .filter(|line| !line.is_empty())
            .collect::<Vec<_>>()
            .join("\n"))
    };

    let mut exhibits = Vec::new();
    for folder in sh.read_dir("static/exhibits")? {
        let name = folder.file_name().context("an exhibit has no name")?.to_string_lossy();
        let read = |file: &str| -> Result<serde_json::Value> {
            let path = format!("static/exhibits/{name}/{file}");
            toml::from_str(&render(&path, context! {})?).context(path)
        };
        let mut exhibit = read("manifest.toml")?;
        if sh.path_exists(folder.join("shelf.toml")) {
            exhibit["shelf"] = read("shelf.toml")?["entries"].take();
        }
        exhibit["name"] = json!(name);
        let of_exhibit = |template: &str| {
            render(
                &format!("static/templates/{template}.html"),
                context! { exhibit => Value::from(Serde(&exhibit)) },
            )
        };
        let look =
            exhibit.get("look").unwrap_or(&exhibit["module"]).as_str().context("no module")?;
        let markup = of_exhibit(&format!("exhibit/{look}"))?;
        let sources = afterglow_tapes::SOURCES.iter().map(|program| program.tape);
        let is_own = |tape: &&str| {
            exhibit["settings"]["tapes"]
                .as_array()
                .is_some_and(|tapes| tapes.contains(&json!(tape)))
        };
        let sources: Vec<_> = sources.filter(is_own).collect();
        let description = json!({ "sources": sources, "module": exhibit["module"], "look": look, "settings": exhibit["settings"], "extras": exhibit["extras"], "markup": markup });
        sh.write_file(format!("dist/exhibits/{name}/exhibit.json"), description.to_string())?;
        sh.write_file(format!("dist/exhibits/{name}/index.html"), of_exhibit("exhibit-page")?)?;
        sh.write_file(format!("dist/embed/{name}/index.html"), of_exhibit("embed-page")?)?;
        exhibits.push(exhibit);
    }
    exhibits.sort_by_key(|exhibit| exhibit["bare"] == true);
    Ok(sh.write_file(
        "dist/index.html",
        render("index.html", context! { exhibits => Value::from(Serde(&exhibits)) })?,
    )?)
}

/// Each program's symbols in octal, by the tape's name without its ending.
fn symbols() -> BTreeMap<&'static str, BTreeMap<&'static str, String>> {
    let of = |tape: &afterglow_tapes::Tape| {
        let values = tape.symbols.iter().map(|(name, value)| (*name, format!("{value:o}")));
        (tape.name.split('.').next().unwrap_or(tape.name), values.collect())
    };
    afterglow_tapes::ALL.iter().map(of).collect()
}
