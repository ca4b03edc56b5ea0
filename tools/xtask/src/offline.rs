//! Tells the service worker which files make up this build.

use crate::{media::CATALOGUE, site::Purpose};
use afterglow_machine::MediumId;
use anyhow::Result;
use serde_json::json;
use std::collections::BTreeMap;
use xshell::Shell;

const WORKER: &str = "service-worker.js";
/// While developing: the script that reloads a page, and the file that it asks for the build's name.
const RELOADER: &str = "pages/reload.js";
const BUILD_NAME: &str = "build.txt";

/// Every file in `dist/` so far, by its path there.
pub fn files(sh: &Shell) -> Result<Vec<String>> {
    let dist = sh.current_dir().join("dist");
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(&dist).sort_by_file_name() {
        let path = entry?.into_path();
        if path.is_file() {
            files.push(
                path.strip_prefix(&dist)?
                    .to_string_lossy()
                    .replace('\\', "/"),
            );
        }
    }
    Ok(files)
}

/// Has the script begin by declaring `BUILD`.
fn declare_build(sh: &Shell, script: &str, build: &serde_json::Value) -> Result<()> {
    let path = format!("dist/{script}");
    let code = sh.read_file(&path)?;
    Ok(sh.write_file(&path, format!("const BUILD={build};{code}"))?)
}

pub fn write(sh: &Shell, purpose: Purpose) -> Result<()> {
    if purpose != Purpose::Developing {
        sh.remove_path(format!("dist/{RELOADER}"))?;
    }
    let mut hashes = BTreeMap::new();
    // Earlier releases' media are fetched only when something names them.
    let mut released = BTreeMap::new();
    for path in files(sh)? {
        if [WORKER, BUILD_NAME].contains(&path.as_str()) {
            continue;
        }
        let bytes = sh.read_binary_file(format!("dist/{path}"))?;
        let hash = MediumId::of(&bytes).to_string();
        if path.starts_with("released/") && path != CATALOGUE {
            released.insert(path, hash);
        } else {
            hashes.insert(path, hash);
        }
    }
    let listing = json!([&hashes, &released]).to_string();
    let version = MediumId::of(listing.as_bytes()).to_string();
    let build = json!({ "version": version, "hashes": hashes, "released": released });
    declare_build(sh, WORKER, &build)?;
    if purpose == Purpose::Developing {
        // Last, since the pages reload as soon as it changes.
        sh.write_file(format!("dist/{BUILD_NAME}"), version)?;
    }
    Ok(())
}
