//! The site's pages, and what each exhibit's manifest becomes.

use crate::site::Addresses;
use anyhow::{Context, Result};
use minijinja::{Environment, UndefinedBehavior, Value, context, path_loader, value::Serde};
use serde_json::{Value as Json, json};
use std::{collections::BTreeMap, path::Path};
use xshell::Shell;

struct Press<'a> {
    sh: &'a Shell,
    templates: Environment<'a>,
    public_url: String,
}

impl Press<'_> {
    fn render(&self, template: &str, context: Value) -> Result<String> {
        let text = self.templates.get_template(template)?.render(context)?;
        // A script in an attribute needs its line ends, but nothing needs its indentation.
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        Ok(lines.collect::<Vec<_>>().join("\n"))
    }

    /// Writes an exhibit's files, and gives its manifest.
    fn exhibit(&self, folder: &Path) -> Result<Json> {
        let (sh, name) = (
            self.sh,
            folder
                .file_name()
                .context("an exhibit has no name")?
                .to_string_lossy(),
        );
        let read = |file: &str| -> Result<Json> {
            let path = format!("static/exhibits/{name}/{file}");
            toml::from_str(&self.render(&path, context! {})?).context(path)
        };
        let write =
            |file: &str, text: String| sh.write_file(format!("dist/exhibits/{name}/{file}"), text);
        let mut exhibit = read("manifest.toml")?;
        exhibit["name"] = json!(name);
        if sh.path_exists(folder.join("shelf.toml")) {
            exhibit["shelf"] = read("shelf.toml")?["entries"].take();
        }
        let page = |template: &str| {
            let exhibit = Value::from(Serde(&exhibit));
            self.render(
                &format!("static/templates/{template}.html"),
                context! { exhibit },
            )
        };

        let look = exhibit
            .get("look")
            .unwrap_or(&exhibit["module"])
            .as_str()
            .context("no module")?;
        let tapes = exhibit["settings"]["tapes"]
            .as_array()
            .context("no settings.tapes")?;
        let sources = afterglow_tapes::SOURCES
            .iter()
            .map(|program| json!(program.tape));
        let length = |tape: &Json| Some(afterglow_tapes::named(tape.as_str()?)?.lines.len());
        let styles = if exhibit.get("shelf").is_some() {
            format!("{look}-shelf")
        } else {
            look.into()
        };
        let description = json!({
            "title": exhibit["title"],
            "module": exhibit["module"],
            "look": styles,
            "settings": exhibit["settings"],
            "lengths": tapes.iter().map(length).collect::<Vec<_>>(),
            "extras": exhibit["extras"],
            "sources": sources.filter(|tape| tapes.contains(tape)).collect::<Vec<_>>(),
            "markup": page(&format!("exhibit/{look}"))?,
        });
        write("exhibit.json", description.to_string())?;
        write("tour.json", read("tour.toml")?.to_string())?;
        write("index.html", page("exhibit-page")?)?;
        write(
            "oembed.json",
            self.oembed(&name, &exhibit["title"], page("oembed")?)
                .to_string(),
        )?;
        sh.write_file(format!("dist/embed/{name}/index.html"), page("embed-page")?)?;
        for file in sh.read_dir(folder)? {
            if file
                .extension()
                .is_some_and(|kind| kind != "toml" && kind != "html")
            {
                sh.copy_file(file, format!("dist/exhibits/{name}"))?;
            }
        }
        Ok(exhibit)
    }

    fn oembed(&self, name: &str, title: &Json, html: String) -> Json {
        json!({
            "version": "1.0", "type": "rich", "provider_name": "Afterglow", "title": title,
            "html": html, "width": 800, "height": 720,
            "thumbnail_url": format!("{}exhibits/{name}/card.jpg", self.public_url),
            "thumbnail_width": 1200, "thumbnail_height": 630,
        })
    }
}

pub fn write(sh: &Shell, addresses: &Addresses) -> Result<()> {
    let folder = |url: &Option<String>| {
        url.as_ref()
            .map(|url| format!("{}/", url.trim_end_matches('/')))
    };
    let mut templates = Environment::new();
    templates.set_loader(path_loader(sh.current_dir()));
    templates.set_undefined_behavior(UndefinedBehavior::SemiStrict);
    templates.add_global("public_url", folder(&addresses.public_url));
    templates.add_global("shelf_url", folder(&addresses.shelf_url));
    templates.add_global("symbols", Value::from(Serde(symbols())));
    templates.add_filter("decimal", |octal: &str| u32::from_str_radix(octal, 8).ok());
    let press = Press {
        sh,
        templates,
        public_url: folder(&addresses.public_url).unwrap_or("../../".into()),
    };

    let folders = sh.read_dir("static/exhibits")?;
    let mut exhibits = folders
        .iter()
        .map(|folder| press.exhibit(folder))
        .collect::<Result<Vec<_>>>()?;
    exhibits.sort_by_key(|exhibit| exhibit["order"].as_u64().unwrap_or(u64::MAX));
    for (template, page) in [
        ("index.html", "index.html"),
        ("static/templates/kiosk.html", "kiosk/index.html"),
        ("static/templates/mine.html", "mine/index.html"),
    ] {
        let exhibits = Value::from(Serde(&exhibits));
        sh.write_file(
            format!("dist/{page}"),
            press.render(template, context! { exhibits })?,
        )?;
    }
    Ok(())
}

/// Each program's symbols in octal, by the tape's name without its ending.
fn symbols() -> BTreeMap<&'static str, BTreeMap<&'static str, String>> {
    let of = |tape: &afterglow_tapes::Tape| {
        let values = tape
            .symbols
            .iter()
            .map(|(name, value)| (*name, format!("{value:o}")));
        (
            tape.name.split('.').next().unwrap_or(tape.name),
            values.collect(),
        )
    };
    afterglow_tapes::ALL.iter().map(of).collect()
}

#[test]
fn the_manuals_example_becomes_an_exhibit() -> Result<()> {
    let (sh, root) = (
        Shell::new()?,
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("../..")
            .canonicalize()?,
    );
    let scratch = sh.create_temp_dir()?;
    sh.change_dir(scratch.path());
    let templates = walkdir::WalkDir::new(root.join("static/templates"))
        .into_iter()
        .flatten();
    let templates = templates
        .map(|entry| entry.into_path())
        .filter(|path| path.is_file());
    for path in templates.chain([root.join("index.html")]) {
        sh.write_file(path.strip_prefix(&root)?, sh.read_file(&path)?)?;
    }
    let page = sh.read_file(root.join("docs/exhibits.md"))?;
    for [before, block] in page.split("```").collect::<Vec<_>>().as_chunks().0 {
        let path = before
            .rsplit('`')
            .nth(1)
            .context("a block has no file's name")?;
        sh.write_file(path, block.split_once('\n').unwrap_or_default().1)?;
    }
    write(&sh, &Addresses::default())?;
    assert!(
        sh.read_file("dist/index.html")?
            .contains("exhibits/sketch/")
    );
    assert!(
        sh.read_file("dist/exhibits/sketch/exhibit.json")?
            .contains("sketchpad.rim")
    );
    Ok(())
}
