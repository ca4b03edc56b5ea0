//! The site's pages, and each exhibit's files.

use crate::{
    halves::{self, Halves},
    manifest, manual, opening,
    site::{Addresses, Purpose},
    stories::{self, Story},
    templates::{Templates, as_folder},
};
use anyhow::{Context, Result};
use serde_json::{Value as Json, json};
use xshell::{Shell, cmd};

/// The pages that list every exhibit or story: each one's folder in `web/pages/`, and its path in the site.
const LISTS: [(&str, &str); 5] = [
    ("hall", "index.html"),
    ("join", "join/index.html"),
    ("kiosk", "kiosk/index.html"),
    ("mine", "mine/index.html"),
    ("stories", "stories/index.html"),
];

struct Writer<'a> {
    sh: &'a Shell,
    templates: Templates,
    addresses: &'a Addresses,
    stories: Vec<Story>,
}

impl Writer<'_> {
    /// Writes an exhibit's files, and gives its description.
    fn exhibit(&self, name: &str) -> Result<Json> {
        let Self {
            sh,
            templates,
            addresses,
            stories,
        } = self;
        let source = format!("static/exhibits/{name}");
        let folder = format!("dist/exhibits/{name}");

        let mut exhibit = manifest::describe(sh, templates, name)?;
        if let Some(url) = as_folder(&addresses.shelf_url) {
            exhibit["shelf_url"] = json!(url);
        }
        if let Some(recording) = opening::record(&exhibit["settings"])? {
            sh.write_file(format!("{folder}/opening.afterglow"), recording)?;
            exhibit["has_glimpse"] = json!(true);
        }
        if exhibit["lab"].is_object() {
            let lab = exhibit["lab"].to_string();
            let prepare = cmd!(sh, "node tools/prepare-lab.js {lab} {folder}/prepared.json");
            sh.create_dir(&folder)?;
            prepare.quiet().run()?;
        }
        let Halves { first, rest } = halves::of(&exhibit);
        sh.write_file(format!("{folder}/exhibit.json"), first.to_string())?;
        sh.write_file(format!("{folder}/rest.json"), rest.to_string())?;
        let tour = templates.read_toml(&format!("{source}/tour.toml"), &json!({}))?;
        sh.write_file(format!("{folder}/tour.json"), tour.to_string())?;

        let context = json!({ "exhibit": exhibit, "stories": stories });
        let room = templates.render("web/pages/room/page.html", &context)?;
        sh.write_file(format!("{folder}/index.html"), room)?;
        let frame = templates.render("web/pages/frame/page.html", &context)?;
        sh.write_file(format!("dist/embed/{name}/index.html"), frame)?;
        let iframe = templates.render("web/pages/frame/oembed.html", &context)?;
        let oembed = self.oembed(name, &exhibit["title"], &iframe);
        sh.write_file(format!("{folder}/oembed.json"), oembed.to_string())?;

        for file in sh.read_dir(source)? {
            let is_copied = file
                .extension()
                .is_some_and(|kind| kind != "toml" && kind != "html");
            if is_copied {
                sh.copy_file(file, &folder)?;
            }
        }
        Ok(exhibit)
    }

    fn oembed(&self, name: &str, title: &Json, iframe: &str) -> Json {
        let museum = as_folder(&self.addresses.public_url).unwrap_or("../../".into());
        json!({
            "version": "1.0",
            "type": "rich",
            "provider_name": "Afterglow",
            "title": title,
            "html": iframe,
            "width": 800,
            "height": 720,
            "thumbnail_url": format!("{museum}exhibits/{name}/card.jpg"),
            "thumbnail_width": 1200,
            "thumbnail_height": 630,
        })
    }
}

pub fn write(sh: &Shell, addresses: &Addresses, purpose: Purpose) -> Result<()> {
    let templates = Templates::new(sh, addresses, purpose);
    let writer = Writer {
        sh,
        stories: stories::read(sh, &templates)?,
        templates,
        addresses,
    };
    let mut exhibits = Vec::new();
    for folder in sh.read_dir("static/exhibits")? {
        let name = folder
            .file_name()
            .context("an exhibit has no name")?
            .display()
            .to_string();
        let exhibit = writer.exhibit(&name);
        exhibits.push(exhibit.with_context(|| format!("cannot build the exhibit {name}"))?);
    }
    exhibits.sort_by_key(|exhibit| exhibit["order"].as_u64().unwrap_or(u64::MAX));

    let context = json!({ "exhibits": exhibits, "stories": writer.stories });
    for (page, path) in LISTS {
        let text = writer
            .templates
            .render(&format!("web/pages/{page}/page.html"), &context)?;
        sh.write_file(format!("dist/{path}"), text)?;
    }
    stories::write(sh, &writer.templates, &writer.stories, &exhibits)?;
    manual::write(sh, &writer.templates, &exhibits)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::path::Path;
    use xshell::TempDir;

    const MANIFEST: &str = "static/exhibits/sketch/manifest.toml";

    /// A copy of the repository whose only exhibit is the example in the manual.
    fn with_the_manuals_example() -> Result<(Shell, TempDir)> {
        let sh = Shell::new()?;
        let root = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("../..")
            .canonicalize()?;
        let scratch = sh.create_temp_dir()?;
        sh.change_dir(scratch.path());
        for folder in [
            "static/drawings",
            "static/looks",
            "static/machines",
            "web/pages",
            "web/parts",
        ] {
            for entry in walkdir::WalkDir::new(root.join(folder)) {
                let path = entry?.into_path();
                // A part's manual names the exhibit that its example is of.
                if path.is_file() && !path.ends_with("manual.toml") {
                    sh.write_file(path.strip_prefix(&root)?, sh.read_file(&path)?)?;
                }
            }
        }
        let manual = sh.read_file(root.join("docs/exhibits.md"))?;
        let (example, _) = manual
            .split_once("\n## ")
            .context("the manual has no sections")?;
        for [before, block] in example.split("```").collect::<Vec<_>>().as_chunks().0 {
            let path = before
                .rsplit('`')
                .nth(1)
                .context("a block has no file's name")?;
            sh.write_file(path, block.split_once('\n').unwrap_or_default().1)?;
        }
        Ok((sh, scratch))
    }

    fn build(sh: &Shell) -> Result<Json> {
        write(sh, &Addresses::default(), Purpose::Publishing)?;
        Ok(serde_json::from_str(
            &sh.read_file("dist/exhibits/sketch/exhibit.json")?,
        )?)
    }

    #[test]
    fn the_manuals_example_becomes_an_exhibit_in_its_machines_usual_room() -> Result<()> {
        let (sh, _scratch) = with_the_manuals_example()?;
        let exhibit = build(&sh)?;
        assert!(
            sh.read_file("dist/index.html")?
                .contains("exhibits/sketch/")
        );
        assert_eq!(exhibit["sources"], json!(["sketchpad.rim"]));
        assert_eq!(exhibit["room"]["side"], json!([{ "label": ["captions"] }]));
        Ok(())
    }

    #[test]
    fn a_host_finds_the_oembed_file_and_the_frame_at_whole_and_plain_addresses() -> Result<()> {
        let (sh, _scratch) = with_the_manuals_example()?;
        let addresses = Addresses {
            public_url: Some("https://example.org/museum".into()),
            shelf_url: None,
        };
        write(&sh, &addresses, Purpose::Publishing)?;
        let room = sh.read_file("dist/exhibits/sketch/index.html")?;
        assert!(room.contains(r#"href="https://example.org/museum/exhibits/sketch/oembed.json""#));
        let oembed: Json =
            serde_json::from_str(&sh.read_file("dist/exhibits/sketch/oembed.json")?)?;
        let markup = oembed["html"].as_str().context("it has no markup")?;
        assert!(markup.contains(r#"<iframe src="https://example.org/museum/embed/sketch/""#));
        Ok(())
    }

    #[test]
    fn a_manifest_arranges_only_the_regions_that_it_names() -> Result<()> {
        let (sh, _scratch) = with_the_manuals_example()?;
        sh.write_file(
            MANIFEST,
            sh.read_file(MANIFEST)? + "[room]\nside = [\"tw\"]\n",
        )?;
        let room = &build(&sh)?["room"];
        assert_eq!(room["side"], json!(["tw"]));
        assert_eq!(room["screen"], "scope");
        Ok(())
    }

    #[test]
    fn a_wrong_name_in_a_manifest_is_named_with_its_cure() -> Result<()> {
        let (sh, _scratch) = with_the_manuals_example()?;
        let good = sh.read_file(MANIFEST)?;
        let faults = [
            (
                good.clone() + "[room]\nside = [{ panel = [\"tac\"] }]",
                "no part `tac`: name a folder",
            ),
            (
                good.clone() + "[kiosk]\nwithout = [\"shelf\"]",
                "without `shelf`, but the room",
            ),
            (
                good.replace("module = \"pdp1\"", "module = \"pdp2\""),
                "no module `pdp2`",
            ),
            (
                good.replace("[\"sketchpad.rim\"]", "[\"sketch.rim\"]"),
                "no tape `sketch.rim`",
            ),
            (
                format!("look = \"plain\"\n{good}"),
                "no static/looks/plain.css",
            ),
        ];
        for (manifest, says) in faults {
            sh.write_file(MANIFEST, manifest)?;
            let message = format!("{:#}", build(&sh).unwrap_err());
            assert!(
                message.contains("the exhibit sketch") && message.contains(says),
                "{message}"
            );
        }
        Ok(())
    }
}
