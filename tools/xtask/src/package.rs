//! What the npm package has besides the site: an entry for bundlers, and types.

use crate::{offline, setup};
use anyhow::Result;
use xshell::{Shell, cmd};

pub fn write(sh: &Shell) -> Result<()> {
    // A bundler copies a file only if it sees its address written out.
    let is_for_element = |path: &String| {
        let folders = [
            "exhibits/",
            "extras/",
            "machines/",
            "released/",
            "sources/",
            "styles/",
            "tapes/",
            "tools/",
        ];
        let of_pages = [
            ".html",
            ".jpg",
            "oembed.json",
            "site.css",
            "kiosk.css",
            "mine.css",
            "frame.css",
        ];
        folders.iter().any(|folder| path.starts_with(folder))
            && !of_pages.iter().any(|end| path.ends_with(end))
    };
    let paths = offline::files(sh)?.into_iter().filter(is_for_element);
    let entries: String = paths
        .map(|path| format!("\"{path}\": new URL(\"./{path}?no-inline\", import.meta.url),\n"))
        .collect();
    sh.write_file(
        "dist/files.js",
        format!("globalThis.afterglowFiles = {{\n{entries}}};\n"),
    )?;
    sh.write_file(
        "dist/bundled.js",
        "import \"./files.js\";\nimport \"./afterglow.js\";\n",
    )?;

    let tsc = setup::node_tool(sh, "tsc");
    cmd!(sh, "{tsc} --noCheck --noEmit false --declaration --emitDeclarationOnly --rootDir web/ts --outDir target/types").quiet().run()?;
    sh.create_dir("dist/types")?;
    for name in ["afterglow", "element", "files"] {
        sh.copy_file(format!("target/types/{name}.d.ts"), "dist/types")?;
    }
    Ok(())
}
