//! Coverage-guided fuzzing with libFuzzer, which needs a C++ compiler and no nightly Rust.

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

/// The profile has the checks for overflow, which one library must go without.
const FLAGS: &str = "-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=4 \
    -Cllvm-args=-sanitizer-coverage-inline-8bit-counters -Cllvm-args=-sanitizer-coverage-pc-table \
    -Cllvm-args=-sanitizer-coverage-trace-compares";

pub fn run(sh: &Shell, target: &str, seconds: &str) -> Result<()> {
    // Naming the host keeps the flags off build scripts.
    let host = cmd!(sh, "rustc --print host-tuple").read()?;
    let corpus = sh.create_dir(format!("target/corpus/{target}"))?;
    cmd!(
        sh,
        "cargo run --package fuzz --features guided --profile fuzz --target {host} --
            {corpus} -max_total_time={seconds} -timeout=10 -rss_limit_mb=1024 -verbosity=0
            -print_final_stats=1 -artifact_prefix=tests/fuzz/finds/{target}."
    )
    .envs([("RUSTFLAGS", FLAGS), ("TARGET", target)])
    .env("CORPUS", &corpus)
    .run()
    .context("if an input broke the target, it is now in tests/fuzz/finds")
}
