//! Tells the service worker which files make up this build.

use afterglow_machine::MediumId;
use anyhow::Result;
use serde_json::json;
use std::collections::BTreeMap;
use xshell::Shell;

const WORKER: &str = "service-worker.js";

/// Every file in `dist/` so far, by its path there.
pub fn files(sh: &Shell) -> Result<Vec<String>> {
    let (dist, mut files) = (sh.current_dir().join("dist"), Vec::new());
    for entry in walkdir::WalkDir::new(&dist).sort_by_file_name() {
        let path = entry?.into_path();
        if path.is_file() {
            files.push(path.strip_prefix(&dist)?.to_string_lossy().replace('\\', "/"));
        }
    }
    Ok(files)
}

pub fn write(sh: &Shell) -> Result<()> {
    let mut hashes = BTreeMap::new();
    for path in files(sh)?.into_iter().filter(|path| path != WORKER) {
        let hash = MediumId::of(&sh.read_binary_file(format!("dist/{path}"))?);
        hashes.insert(path, hash.to_string());
    }
    let build = json!({ "version": MediumId::of(json!(hashes).to_string().as_bytes()).to_string(), "hashes": hashes });
    let worker = sh.read_file(format!("dist/{WORKER}"))?;
    Ok(sh.write_file(format!("dist/{WORKER}"), format!("const BUILD={build};{worker}"))?)
}
