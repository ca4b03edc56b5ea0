//! What the npm package has besides the site: an entry for bundlers, and types.

use crate::{offline, setup};
use anyhow::Result;
use xshell::{Shell, cmd};

/// The folders that the element fetches from.
const FOLDERS: [&str; 9] = [
    "element/",
    "exhibits/",
    "looks/",
    "machines/",
    "parts/",
    "released/",
    "sources/",
    "tapes/",
    "tools/",
];
/// What only the pages need, in those folders.
const OF_PAGES: [&str; 3] = [".html", ".jpg", "oembed.json"];

fn is_for_element(path: &str) -> bool {
    FOLDERS.iter().any(|folder| path.starts_with(folder))
        && !OF_PAGES.iter().any(|ending| path.ends_with(ending))
}

/// A bundler copies a file only if it sees its address written out.
fn write_entry(sh: &Shell) -> Result<()> {
    let mut addresses = String::new();
    for path in offline::files(sh)? {
        if is_for_element(&path) {
            addresses +=
                &format!("\"{path}\": new URL(\"./{path}?no-inline\", import.meta.url),\n");
        }
    }
    sh.write_file(
        "dist/files.js",
        format!("globalThis.afterglowFiles = {{\n{addresses}}};\n"),
    )?;
    sh.write_file(
        "dist/bundled.js",
        "import \"./files.js\";\nimport \"./afterglow.js\";\n",
    )?;
    Ok(())
}

fn write_types(sh: &Shell) -> Result<()> {
    let tsc = setup::node_tool(sh, "tsc");
    let declarations = [
        "--noCheck",
        "--noEmit",
        "false",
        "--declaration",
        "--emitDeclarationOnly",
    ];
    cmd!(
        sh,
        "{tsc} {declarations...} --rootDir web --outDir target/types"
    )
    .quiet()
    .run()?;
    sh.create_dir("dist/types")?;
    for name in [
        "afterglow",
        "element",
        "figure",
        "figure-elements",
        "public",
    ] {
        sh.copy_file(format!("target/types/element/{name}.d.ts"), "dist/types")?;
    }
    Ok(())
}

pub fn write(sh: &Shell) -> Result<()> {
    write_entry(sh)?;
    write_types(sh)
}
