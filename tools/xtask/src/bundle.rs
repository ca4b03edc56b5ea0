//! From `web/` and `static/looks/` to the site's scripts and style sheets, with esbuild.
//!
//! A part, a tool or a page is a folder, and is found by being there. A part's or a tool's
//! `style.css` travels inside its script, so that it takes one request. Styles are therefore
//! prepared first, in `target/styles/`, and each script is built from a stub that adds its own.

use crate::{setup, wasm::BINDINGS};
use anyhow::{Context, Result};
use serde_json::json;
use std::path::PathBuf;
use xshell::{Shell, cmd};

const STYLES: &str = "target/styles";
const STUBS: &str = "target/stubs";

/// For every run of esbuild.
const OPTIONS: [&str; 6] = [
    "--bundle",
    "--minify",
    "--format=esm",
    // As docs/visiting.md states them.
    "--target=es2022,chrome117,firefox121,safari16.4",
    "--charset=utf8",
    "--log-level=warning",
];

/// A script with a style sheet beside it, which it exports as `style`.
struct Styled {
    /// Its path in `dist/`, without `.js`.
    output: String,
    script: PathBuf,
}

impl Styled {
    fn style(&self) -> PathBuf {
        self.script.with_file_name("style.css")
    }
}

/// A file or folder, with the name that it has without any ending.
struct Named {
    name: String,
    path: PathBuf,
}

fn contents(sh: &Shell, folder: &str) -> Result<Vec<Named>> {
    let mut found = Vec::new();
    for path in sh.read_dir(folder)? {
        let stem = path.file_stem().context("a file has no name")?;
        let name = stem.display().to_string();
        found.push(Named { name, path });
    }
    Ok(found)
}

/// The file of this name in each of a folder's own folders that has one, under that folder's name.
fn each_with(sh: &Shell, folder: &str, file: &str) -> Result<Vec<Named>> {
    let mut found = contents(sh, folder)?;
    for each in &mut found {
        each.path.push(file);
    }
    found.retain(|each| each.path.is_file());
    Ok(found)
}

/// As esbuild takes them: `OUTPUT=INPUT`.
fn entries(files: Vec<Named>, output: impl Fn(&str) -> String) -> Vec<String> {
    let entry = |file: &Named| format!("{}={}", output(&file.name), file.path.display());
    files.iter().map(entry).collect()
}

fn styled_scripts(sh: &Shell) -> Result<Vec<Styled>> {
    let mut scripts = vec![Styled {
        output: "element/keeper".into(),
        script: sh.current_dir().join("web/element/keeper/script.ts"),
    }];
    for (folder, file) in [("parts", "part.ts"), ("tools", "tool.ts")] {
        for Named { name, path } in each_with(sh, &format!("web/{folder}"), file)? {
            scripts.push(Styled {
                output: format!("{folder}/{name}"),
                script: path,
            });
        }
    }
    // What a screen needs only now and then is kept out of its first download.
    for Named { name, path } in each_with(sh, "web/parts", "later/script.ts")? {
        scripts.push(Styled {
            output: format!("parts/{name}-later"),
            script: path,
        });
    }
    Ok(scripts)
}

fn esbuild(sh: &Shell, entries: &[String], options: &[&str]) -> Result<()> {
    let esbuild = setup::node_tool(sh, "esbuild");
    cmd!(sh, "{esbuild} {entries...}")
        .args(OPTIONS)
        .args(options)
        .quiet()
        .run()
        .ok()
        .context("esbuild has failed")
}

/// Minifies the style sheets that travel inside scripts, with their imports.
fn prepare_styles(sh: &Shell, scripts: &[Styled]) -> Result<()> {
    let mut sheets = entries(contents(sh, "web/element/styles")?, |name| {
        format!("element/{name}")
    });
    for script in scripts.iter().filter(|script| script.style().is_file()) {
        sheets.push(format!("{}={}", script.output, script.style().display()));
    }
    esbuild(sh, &sheets, &[&format!("--outdir={STYLES}")])
}

/// Writes the stub that joins a script to its prepared style sheet, and gives its entry.
fn write_stub(sh: &Shell, styled: &Styled) -> Result<String> {
    let Styled { output, script } = styled;
    let prepared = sh.current_dir().join(format!("{STYLES}/{output}.css"));
    let style = if styled.style().is_file() {
        format!("export {{ default as style }} from {};", json!(prepared))
    } else {
        String::from("export const style = \"\";")
    };
    let stub = format!("{STUBS}/{output}.js");
    sh.write_file(
        &stub,
        format!("export * from {};\n{style}\n", json!(script)),
    )?;
    Ok(format!("{output}={stub}"))
}

/// `to_museum` leads from where the scripts will be to the top of the site.
fn write_scripts(sh: &Shell, entries: &[String], to_museum: &str) -> Result<()> {
    let define = format!("--define:PATH_TO_MUSEUM={}", json!(to_museum));
    esbuild(
        sh,
        entries,
        &[
            &define,
            "--loader:.html=text",
            "--loader:.css=text",
            "--outdir=dist",
        ],
    )
}

/// The style sheets that are fetched by themselves: the rooms' looks, and the pages' own.
fn write_style_sheets(sh: &Shell) -> Result<()> {
    let mut sheets = Vec::new();
    for folder in ["looks", "looks/later"] {
        let mut looks = contents(sh, &format!("static/{folder}"))?;
        looks.retain(|look| look.path.is_file());
        sheets.extend(entries(looks, |name| format!("{folder}/{name}")));
    }
    cmd!(sh, "node tools/fonts.js").quiet().run()?;
    let of_pages = each_with(sh, "web/pages", "style.css")?;
    sheets.extend(entries(of_pages, |name| format!("styles/{name}")));
    esbuild(
        sh,
        &sheets,
        &[
            "--loader:.woff2=file",
            "--asset-names=fonts/[name]",
            "--outdir=dist",
        ],
    )
}

/// Writes every script and style sheet, and the glue of each of the wasm `modules`.
pub fn write(sh: &Shell, modules: &[String]) -> Result<()> {
    let styled = styled_scripts(sh)?;
    prepare_styles(sh, &styled)?;
    write_style_sheets(sh)?;

    let at_the_top = [
        "afterglow=web/element/afterglow.ts",
        "service-worker=web/pages/install/service-worker.ts",
    ];
    write_scripts(sh, &at_the_top.map(String::from), "./")?;

    let mut in_folders = Vec::new();
    for script in &styled {
        in_folders.push(write_stub(sh, script)?);
    }
    for name in [
        "visit",
        "opening",
        "overlays",
        "furnishing",
        "glimpse",
        "storage",
        "diagnosis",
    ] {
        in_folders.push(format!("element/{name}=web/element/{name}.ts"));
    }
    for name in ["distance", "figures", "guide", "heights"] {
        in_folders.push(format!("element/{name}=web/element/{name}/script.ts"));
    }
    in_folders.push("element/figure-part=web/element/figures/part-script.ts".into());
    in_folders.push("element/notice-gap=web/element/notices/gap.ts".into());
    in_folders.push("element/leftovers=web/store/leftovers.ts".into());
    in_folders.push("parts/inside=web/parts/shared/inside/script.ts".into());
    for module in modules {
        in_folders.push(format!("machines/{module}={BINDINGS}/{module}.js"));
    }
    let workers = each_with(sh, "web/parts", "worker.ts")?;
    in_folders.extend(entries(workers, |name| format!("parts/{name}-worker")));
    let pages = each_with(sh, "web/pages", "page.ts")?;
    in_folders.extend(entries(pages, |name| format!("pages/{name}")));
    let later = each_with(sh, "web/pages", "later.ts")?;
    in_folders.extend(entries(later, |name| format!("pages/{name}-later")));
    write_scripts(sh, &in_folders, "../")
}

/// Writes the elements' script again as `output`, for another's bundler to take in. It keeps the
/// comments that tell a bundler to leave an `import()` alone, and has no address of its own.
pub fn write_for_bundlers(sh: &Shell, output: &str) -> Result<()> {
    esbuild(
        sh,
        &[format!("{output}=web/element/afterglow.ts")],
        &[
            "--minify-whitespace=false",
            "--define:PATH_TO_MUSEUM=\"./\"",
            "--define:import.meta.url=document.baseURI",
            "--loader:.css=text",
            "--outdir=dist",
        ],
    )
}
