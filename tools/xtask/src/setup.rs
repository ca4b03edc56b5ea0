//! Installs what a fresh clone lacks, and says so.

use anyhow::{Context, Result};
use std::path::PathBuf;
use xshell::{Shell, cmd};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
/// The oldest Rust for which conda-forge has a wasm library.
const CONDA_RUST: &str = "1.96.0";

/// A compiler that has the wasm target, if the usual one does not.
pub fn wasm_rustc(sh: &Shell) -> Result<Option<PathBuf>> {
    let library = cmd!(sh, "rustc --print target-libdir --target {WASM_TARGET}").read()?;
    if sh.path_exists(library) {
        return Ok(None);
    }
    let prefix = sh.current_dir().join("target/wasm-toolchain");
    let rustc = prefix.join("bin/rustc");
    if sh.path_exists(prefix.join("lib/rustlib").join(WASM_TARGET)) {
        return Ok(Some(rustc));
    }
    if which::which("micromamba").is_ok() {
        eprintln!("Installing Rust {CONDA_RUST} with its wasm target in target/wasm-toolchain");
        cmd!(sh, "micromamba create -q -y -p {prefix} -c conda-forge rust={CONDA_RUST} rust-std-{WASM_TARGET}={CONDA_RUST}").run()?;
        return Ok(Some(rustc));
    }
    eprintln!("Installing Rust's wasm target");
    cmd!(sh, "rustup target add {WASM_TARGET}")
        .run()
        .context("install rustup or micromamba, and try again")?;
    Ok(None)
}

/// The path of cargo-deny: the one on `PATH`, or else a copy from conda-forge in `target/`.
pub fn cargo_deny(sh: &Shell) -> Result<PathBuf> {
    if let Ok(on_path) = which::which("cargo-deny") {
        return Ok(on_path);
    }
    let prefix = sh.current_dir().join("target/cargo-deny");
    let program = prefix
        .join("bin/cargo-deny")
        .with_extension(std::env::consts::EXE_EXTENSION);
    if !sh.path_exists(&program) {
        let micromamba = which::which("micromamba").ok().context(
            "cargo-deny is not on PATH: run `cargo install --locked cargo-deny`, or install micromamba, and try again",
        )?;
        eprintln!("Installing cargo-deny in target/cargo-deny");
        cmd!(
            sh,
            "{micromamba} create -q -y -p {prefix} -c conda-forge cargo-deny=0.19"
        )
        .run()?;
    }
    Ok(program)
}

/// Debian's Firefox comes without its WebDriver server, so this puts conda-forge's in `target/`.
/// Where it cannot, the tests say that they have skipped Firefox.
pub fn geckodriver(sh: &Shell) -> Result<()> {
    let is_on_path = |name| which::which(name).is_ok();
    let prefix = sh.current_dir().join("target/geckodriver");
    let has_firefox = is_on_path("firefox-esr") || is_on_path("firefox");
    let has_driver = is_on_path("geckodriver") || sh.path_exists(prefix.join("bin/geckodriver"));
    if has_firefox && !has_driver && is_on_path("micromamba") {
        eprintln!("Installing geckodriver in target/geckodriver");
        cmd!(
            sh,
            "micromamba create -q -y -p {prefix} -c conda-forge geckodriver=0.37"
        )
        .run()?;
    }
    Ok(())
}

pub fn node_packages(sh: &Shell) -> Result<()> {
    const INSTALLED: &str = "node_modules/.installed-lock";
    let lock = sh.read_file("package-lock.json")?;
    if sh
        .read_file(INSTALLED)
        .is_ok_and(|installed| installed == lock)
    {
        return Ok(());
    }
    let npm = which::which("npm").context("npm is not on PATH: install Node 20 or later")?;
    eprintln!("Installing the npm packages in node_modules");
    cmd!(sh, "{npm} ci --ignore-scripts --no-audit --no-fund").run()?;
    Ok(sh.write_file(INSTALLED, lock)?)
}

pub fn node_tool(sh: &Shell, name: &str) -> PathBuf {
    sh.current_dir()
        .join("node_modules/.bin")
        .join(name)
        .with_extension(if cfg!(windows) { "cmd" } else { "" })
}
