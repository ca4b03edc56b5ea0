//! The static site.

use crate::{
    media::Collection,
    offline, package, pages, setup,
    wasm::{self, BINDINGS},
};
use anyhow::{Context, Result};
use serde_json::json;
use xshell::{Shell, cmd};

/// The wasm modules, one for each family of machines, and those that load on demand.
const MODULES: [&str; 7] = [
    "tx0",
    "pdp1",
    "agi",
    "menace",
    "lab",
    "unpacker",
    "workbench",
];

/// Where things outside `dist/` will be.
#[derive(Default, clap::Args)]
pub struct Addresses {
    /// The address that the site will have, for what needs an absolute one
    #[arg(long, value_name = "URL")]
    pub public_url: Option<String>,
    /// A mirror of the shelf, which has each tape at URL/OWNER/REPOSITORY/COMMIT/PATH
    #[arg(long, value_name = "URL")]
    pub shelf_url: Option<String>,
}

pub fn build(sh: &Shell, addresses: &Addresses) -> Result<()> {
    setup::node_packages(sh)?;
    for module in MODULES {
        wasm::build(sh, module)?;
    }
    sh.remove_path("dist")?;
    bundle(sh)?;
    Collection::of_this_build().write(sh)?;
    let rhymes = afterglow_tapes::named("rhymes.zip").context("the rhyme game is missing")?;
    sh.write_file("dist/tapes/rhymes.survey", afterglow_tapes::RHYMES_SURVEY)?;
    sh.write_file(
        "dist/tapes/rhymes.symbols.json",
        json!(rhymes.symbols).to_string(),
    )?;
    pages::write(sh, addresses)?;
    offline::write(sh)?;
    package::write(sh)
}

/// Each file of a folder, as an entry for esbuild.
fn entries(sh: &Shell, folder: &str, destination: &str) -> Result<Vec<String>> {
    let files = sh
        .read_dir(folder)?
        .into_iter()
        .filter(|path| path.is_file());
    let entry = |path: std::path::PathBuf| {
        Some(format!(
            "{destination}/{}={}",
            path.file_stem()?.display(),
            path.display()
        ))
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
            service-worker=web/ts/service-worker.ts extras/lab-worker=web/ts/lab/worker.ts
            --bundle --minify --format=esm --target=es2022,safari16.4,chrome111,firefox115 --charset=utf8
            --loader:.html=text --loader:.woff2=file --asset-names=fonts/[name] --outdir=dist --log-level=warning"
    )
    .quiet()
    .run()?;
    for module in MODULES {
        sh.copy_file(format!("{BINDINGS}/{module}.wasm"), "dist/machines")?;
    }
    sh.copy_file(
        "node_modules/@fontsource/source-serif-4/LICENSE",
        "dist/fonts/LICENSE.txt",
    )?;
    for file in ["icon.svg", "icon.png", "app.webmanifest"] {
        sh.copy_file(format!("static/{file}"), "dist")?;
    }
    Ok(())
}
