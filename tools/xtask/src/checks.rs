//! Everything that must pass.

use crate::{setup, site};
use anyhow::Result;
use xshell::{Shell, cmd};

pub fn run(sh: &Shell) -> Result<()> {
    site::build(sh, &Default::default())?;
    let (biome, tsc) = (setup::node_tool(sh, "biome"), setup::node_tool(sh, "tsc"));
    cmd!(sh, "cargo fmt --all --check").run()?;
    let cargo_deny = setup::cargo_deny(sh)?;
    cmd!(sh, "{cargo_deny} check licenses bans").run()?;
    cmd!(sh, "cargo clippy --workspace --all-targets -- -D warnings").run()?;
    for machine in ["agi", "menace"] {
        cmd!(
            sh,
            "cargo clippy --package afterglow-web --features {machine} -- -D warnings"
        )
        .run()?;
    }
    cmd!(sh, "{biome} ci --error-on-warnings").run()?;
    cmd!(sh, "{tsc}").run()?;
    cmd!(
        sh,
        "cargo check --package no-std-check --features panic-handler"
    )
    .run()?;
    cmd!(sh, "cargo test --workspace").run()?;

    let mut browser_tests = sh.read_dir("tests/browser")?;
    browser_tests.retain(|path| path.to_string_lossy().ends_with(".test.js"));
    let afterglow = std::env::current_exe()?.with_file_name("afterglow");
    Ok(cmd!(
        sh,
        "node --test --test-concurrency=2 --test-reporter=spec {browser_tests...}"
    )
    .env("AFTERGLOW", afterglow)
    .run()?)
}
