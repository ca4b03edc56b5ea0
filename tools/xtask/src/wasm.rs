//! From the browser host's Rust to a small module and its glue.

use crate::setup::{self, WASM_TARGET};
use anyhow::Result;
use std::{cmp::Reverse, path::PathBuf};
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Cmd, Shell, cmd};

pub const BINDINGS: &str = "target/bindings";

/// Cargo, set up to build for wasm.
pub fn cargo<'a>(sh: &'a Shell, verb: &str) -> Result<Cmd<'a>> {
    // Its own folder, because it may be another compiler's.
    let cargo = cmd!(
        sh,
        "cargo {verb} --target {WASM_TARGET} --target-dir target/wasm --profile wasm"
    );
    // A panic's message names its file, which must not tell where the museum was built.
    let home = std::env::var_os("CARGO_HOME")
        .map(PathBuf::from)
        .or(std::env::home_dir().map(|home| home.join(".cargo")));
    let registries = home
        .and_then(|home| sh.read_dir(home.join("registry/src")).ok())
        .unwrap_or_default();
    let flags: Vec<_> = registries
        .iter()
        .map(|path| format!("--remap-path-prefix={}=", path.display()))
        .collect();
    let cargo = cargo.arg(format!("--config=target.{WASM_TARGET}.rustflags={flags:?}"));
    Ok(cargo.envs(setup::wasm_rustc(sh)?.map(|rustc| ("RUSTC", rustc))))
}

/// Leaves `NAME.min.js`, `NAME.d.ts` and `NAME.wasm` in [`BINDINGS`].
pub fn build(sh: &Shell, name: &str) -> Result<()> {
    let (package, feature) = match name {
        "lab" | "unpacker" | "workbench" => (name, None),
        "tx0" => ("web", None),
        _ => ("web", Some(format!("--features={name}"))),
    };
    cargo(sh, "build")?
        .arg(format!("--package=afterglow-{package}"))
        .args(feature)
        .run()?;
    let compiled = sh.read_binary_file(format!(
        "target/wasm/{WASM_TARGET}/wasm/afterglow_{package}.wasm"
    ))?;
    let last_compiled = format!("{BINDINGS}/{name}.compiled");
    if sh
        .read_binary_file(&last_compiled)
        .is_ok_and(|last| last == compiled)
    {
        return Ok(());
    }
    Bindgen::new()
        .input_bytes(name, compiled.clone())
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .generate(sh.current_dir().join(BINDINGS))?;
    shrink(sh, name)?;
    Ok(sh.write_file(last_compiled, compiled)?)
}

/// Optimises for size, and shortens the names by which the module and its glue call each other.
fn shrink(sh: &Shell, name: &str) -> Result<()> {
    let wasm_opt = setup::node_tool(sh, "wasm-opt");
    let renamed = cmd!(
        sh,
        "{wasm_opt} -Oz --flatten --rereloop -Oz --flatten --rereloop -Oz -Oz
            --low-memory-unused --zero-filled-memory
            --strip-debug --strip-target-features
            --minify-imports-and-exports-and-modules {BINDINGS}/{name}_bg.wasm -o {BINDINGS}/{name}.wasm"
    )
    .quiet()
    .read()?;
    let mut renamed: serde_json::Value = serde_json::from_str(&renamed)?;
    let imports: Vec<[String; 3]> = serde_json::from_value(renamed["imports"].take())?;
    let mut exports: Vec<[String; 2]> = serde_json::from_value(renamed["exports"].take())?;
    // One name may begin another.
    exports.sort_by_key(|[old, _]| Reverse(old.len()));

    let mut glue = sh.read_file(format!("{BINDINGS}/{name}.js"))?;
    for [module, old, new] in imports {
        glue = glue.replace(&format!("\"{module}\":"), "a:");
        glue = glue.replace(&format!(" {old}:"), &format!(" {new}:"));
    }
    for [old, new] in exports {
        glue = glue.replace(&format!("wasm.{old}"), &format!("wasm.{new}"));
    }
    Ok(sh.write_file(format!("{BINDINGS}/{name}.min.js"), glue)?)
}
