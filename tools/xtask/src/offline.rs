//! Tells the service worker which files make up this build.

use crate::media::CATALOGUE;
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
            files.push(
                path.strip_prefix(&dist)?
                    .to_string_lossy()
                    .replace('\\', "/"),
            );
        }
    }
    Ok(files)
}

pub fn write(sh: &Shell) -> Result<()> {
    let mut hashes = BTreeMap::new();
    // Earlier releases' media are fetched only when something names them.
    let mut released = BTreeMap::new();
    for path in files(sh)?.into_iter().filter(|path| path != WORKER) {
        let hash = MediumId::of(&sh.read_binary_file(format!("dist/{path}"))?);
        if path.starts_with("released/") && path != CATALOGUE {
            released.insert(path, hash.to_string());
        } else {
            hashes.insert(path, hash.to_string());
        }
    }
    let version = MediumId::of(json!([&hashes, &released]).to_string().as_bytes()).to_string();
    let build = json!({ "version": version, "hashes": hashes, "released": released });
    let worker = sh.read_file(format!("dist/{WORKER}"))?;
    Ok(sh.write_file(
        format!("dist/{WORKER}"),
        format!("const BUILD={build};{worker}"),
    )?)
}
