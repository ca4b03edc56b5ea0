//! `cargo xtask test`: everything that must pass, or one area of it.

use crate::{
    setup,
    site::{self, Addresses, Purpose},
    wasm::{self, Finish},
};
use anyhow::{Result, ensure};
use std::path::PathBuf;
use xshell::{Shell, cmd};

/// The part of the checks to run.
#[derive(clap::Subcommand)]
pub enum Area {
    /// Format, lints, types and licences
    Lint,
    /// The Rust tests
    Rust {
        /// For `cargo test`, such as `-p afterglow-asm spacing`
        #[arg(allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
    /// The browser tests
    Browser {
        /// Only these files of tests/browser/, such as `mouse` for mouse.test.js
        files: Vec<String>,
        /// Only the tests whose names have these words
        #[arg(long, value_name = "WORDS")]
        named: Option<String>,
    },
    /// The short suite for Firefox and WebKit
    Engines,
}

/// The one file of browser tests that weighs the modules, and so needs them small.
const WEIGHING: &str = "weight";
/// It skips an engine that is not installed.
const ENGINES: &str = "tests/engines/engines.test.js";

fn lint(sh: &Shell) -> Result<()> {
    let biome = setup::node_tool(sh, "biome");
    let tsc = setup::node_tool(sh, "tsc");
    let cargo_deny = setup::cargo_deny(sh)?;
    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(sh, "{cargo_deny} check licenses bans").run()?;
    cmd!(sh, "cargo clippy --workspace --all-targets -- -D warnings").run()?;
    cmd!(sh, "{biome} ci --error-on-warnings").run()?;
    cmd!(sh, "{tsc}").run()?;
    cmd!(
        sh,
        "cargo check --package no-std-check --features panic-handler"
    )
    .run()?;
    Ok(())
}

fn test_rust(sh: &Shell, arguments: &[String]) -> Result<()> {
    let everything = arguments.is_empty().then_some("--workspace");
    Ok(cmd!(sh, "cargo test {everything...} {arguments...}").run()?)
}

/// With no names, every file.
fn browser_tests(sh: &Shell, names: &[String]) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for name in names {
        let file = PathBuf::from(format!("tests/browser/{name}.test.js"));
        ensure!(
            sh.path_exists(&file),
            "there is no {}: give a file's name without its ending",
            file.display()
        );
        files.push(file);
    }
    if names.is_empty() {
        files = sh.read_dir("tests/browser")?;
        files.retain(|path| path.to_string_lossy().ends_with(".test.js"));
    }
    Ok(files)
}

fn test_in_browser(sh: &Shell, files: &[PathBuf], named: Option<&str>) -> Result<()> {
    // The toy machine is no part of the site.
    wasm::build(sh, &["toy".into()], Finish::Quick)?;
    cmd!(sh, "cargo build --quiet --bin afterglow").run()?;
    let afterglow = std::env::current_exe()?.with_file_name("afterglow");
    let pattern = named.map(|words| format!("--test-name-pattern={words}"));
    // A file often waits, so two at once would leave two cores partly idle.
    let node = cmd!(
        sh,
        "node --test --test-concurrency=3 --test-reporter=spec {pattern...} {files...}"
    );
    Ok(node.env("AFTERGLOW", afterglow).run()?)
}

pub fn run(sh: &Shell, area: Option<Area>) -> Result<()> {
    let build = |purpose| site::build(sh, &Addresses::default(), purpose);
    match area {
        None => {
            build(Purpose::Publishing)?;
            lint(sh)?;
            test_rust(sh, &[])?;
            setup::geckodriver(sh)?;
            let mut files = browser_tests(sh, &[])?;
            files.push(ENGINES.into());
            test_in_browser(sh, &files, None)
        }
        Some(Area::Lint) => {
            // The scripts' types come from the modules.
            build(Purpose::Trying)?;
            lint(sh)
        }
        Some(Area::Rust { arguments }) => test_rust(sh, &arguments),
        Some(Area::Browser { files, named }) => {
            let paths = browser_tests(sh, &files)?;
            let weighs = files.is_empty() || files.iter().any(|file| file == WEIGHING);
            build(if weighs {
                Purpose::Publishing
            } else {
                Purpose::Trying
            })?;
            test_in_browser(sh, &paths, named.as_deref())
        }
        Some(Area::Engines) => {
            build(Purpose::Trying)?;
            setup::geckodriver(sh)?;
            test_in_browser(sh, &[ENGINES.into()], None)
        }
    }
}
