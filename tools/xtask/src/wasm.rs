//! From a crate in `web/` to a wasm module, its glue and its types.
//!
//! A module NAME is the crate `afterglow-web-NAME`. Cargo compiles it, wasm-bindgen writes the
//! JavaScript that calls it, and for a site that is to be published wasm-opt makes it small.

use crate::{
    setup::{self, WASM_TARGET},
    short_names::ShortNames,
};
use anyhow::{Context, Result};
use std::{panic, path::PathBuf, sync::Mutex, thread};
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Cmd, Shell, cmd};

/// Where the modules are left.
pub const BINDINGS: &str = "target/bindings";

/// What wasm-opt last made of each module, and from what.
const SHRUNK: &str = "target/shrunk";

/// How many runs of wasm-opt go on at once.
const OPTIMISERS: usize = 2;

/// How much trouble is taken over a module's size.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Finish {
    /// It is left as wasm-bindgen wrote it, with its functions' names.
    Quick,
    /// It goes through wasm-opt, which takes several seconds.
    Small,
}

/// Cargo, set up to build for wasm.
pub fn cargo<'a>(sh: &'a Shell, verb: &str) -> Result<Cmd<'a>> {
    // Its own folder, because it may be another compiler's.
    let cargo = cmd!(
        sh,
        "cargo {verb} --target {WASM_TARGET} --target-dir target/wasm --profile wasm"
    );
    let flags = flags_that_hide_paths(sh);
    let cargo = cargo.arg(format!("--config=target.{WASM_TARGET}.rustflags={flags:?}"));
    Ok(cargo.envs(setup::wasm_rustc(sh)?.map(|rustc| ("RUSTC", rustc))))
}

/// A panic's message names its file, which must not tell where the museum was built.
fn flags_that_hide_paths(sh: &Shell) -> Vec<String> {
    let cargo_home = std::env::var_os("CARGO_HOME")
        .map(PathBuf::from)
        .or(std::env::home_dir().map(|home| home.join(".cargo")));
    let registries = cargo_home
        .and_then(|home| sh.read_dir(home.join("registry/src")).ok())
        .unwrap_or_default();
    registries
        .iter()
        .map(|path| format!("--remap-path-prefix={}=", path.display()))
        .collect()
}

/// Leaves `NAME.js`, `NAME.d.ts` and `NAME.wasm` in [`BINDINGS`], for each of the modules.
pub fn build(sh: &Shell, modules: &[String], finish: Finish) -> Result<()> {
    for name in modules {
        compile(sh, name)?;
        bind(sh, name)?;
    }
    match finish {
        Finish::Quick => Ok(()),
        Finish::Small => shrink_all(sh, modules),
    }
}

/// Each is compiled alone. Cargo would give modules that it built together each other's features.
fn compile(sh: &Shell, name: &str) -> Result<()> {
    let package = format!("--package=afterglow-web-{name}");
    Ok(cargo(sh, "build")?.arg(package).run()?)
}

fn bind(sh: &Shell, name: &str) -> Result<()> {
    let compiled = format!("target/wasm/{WASM_TARGET}/wasm/afterglow_web_{name}.wasm");
    let folder = sh.current_dir().join(BINDINGS);
    Bindgen::new()
        .input_bytes(name, sh.read_binary_file(compiled)?)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .generate(&folder)?;
    // The two computers' glue is otherwise alike. A bundler would keep one copy, which can serve only one module.
    let glue = folder.join(format!("{name}.js"));
    let named = format!("{}\nexport const name = {name:?};\n", sh.read_file(&glue)?);
    sh.write_file(glue, named)?;
    sh.remove_path(folder.join(format!("{name}_bg.wasm.d.ts")))?;
    let bound = folder.join(format!("{name}_bg.wasm"));
    std::fs::rename(&bound, folder.join(format!("{name}.wasm")))
        .with_context(|| format!("cannot rename {}", bound.display()))
}

fn shrink_all(sh: &Shell, modules: &[String]) -> Result<()> {
    let waiting = Mutex::new(modules.iter());
    let next_module = || waiting.lock().ok()?.next();
    thread::scope(|scope| {
        let mut optimisers = Vec::new();
        for _ in 0..OPTIMISERS {
            let sh = sh.clone();
            optimisers.push(scope.spawn(move || {
                while let Some(name) = next_module() {
                    shrink(&sh, name)?;
                }
                Ok(())
            }));
        }
        optimisers.into_iter().try_for_each(|optimiser| {
            optimiser
                .join()
                .unwrap_or_else(|cause| panic::resume_unwind(cause))
        })
    })
}

fn shrink(sh: &Shell, name: &str) -> Result<()> {
    let wasm_opt = setup::node_tool(sh, "wasm-opt");
    let module = format!("{BINDINGS}/{name}.wasm");
    // Merging functions, or inlining big ones, saves bytes that gzip would have saved better.
    let optimise = cmd!(
        sh,
        "{wasm_opt} -Oz --flatten --rereloop -Oz --flatten --rereloop -Oz -Oz
            --skip-pass=merge-similar-functions --one-caller-inline-max-function-size=30
            --low-memory-unused --zero-filled-memory
            --strip-debug --strip-target-features
            --minify-imports-and-exports-and-modules {module} -o {module}"
    );
    let names: ShortNames = serde_json::from_str(&run_or_recall(sh, optimise, name)?)
        .context("wasm-opt has not listed the names that it shortened")?;
    let glue = format!("{BINDINGS}/{name}.js");
    Ok(sh.write_file(&glue, names.put_in(&sh.read_file(&glue)?))?)
}

/// Gives what wasm-opt prints. It takes seconds, so it is not given the same work twice running.
fn run_or_recall(sh: &Shell, optimise: Cmd, name: &str) -> Result<String> {
    let module = format!("{BINDINGS}/{name}.wasm");
    let [last_work, last_module, last_printed] =
        ["work", "wasm", "json"].map(|ending| format!("{SHRUNK}/{name}.{ending}"));
    let work = [
        optimise.to_string().into_bytes(),
        sh.read_binary_file("node_modules/binaryen/package.json")?,
        sh.read_binary_file(&module)?,
    ]
    .concat();

    let is_done = sh
        .read_binary_file(&last_work)
        .is_ok_and(|last| last == work);
    if !is_done {
        // First, or a build that was stopped half way would leave it with another's result.
        sh.remove_path(&last_work)?;
        sh.write_file(&last_printed, optimise.quiet().read()?)?;
        sh.copy_file(&module, &last_module)?;
        sh.write_file(last_work, work)?;
    }
    sh.copy_file(last_module, module)?;
    Ok(sh.read_file(last_printed)?)
}
