//! Files in a browser: what kind one is, and the page's side of the commands that take a FILE.

use crate::{Context, HostEvent, js::to_js};
use afterglow_console::{Artifact, Files};
use afterglow_machine::{MediumId, Refusal};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Which of Afterglow's formats a file has. `docs/formats.md` describes them.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum FileKind {
    Recording,
    Moment,
    Game,
    Save,
    Other,
}

/// What a file says that it is. Its first four bytes are enough.
#[wasm_bindgen(js_name = kindOf)]
pub fn kind_of(bytes: &[u8]) -> Ts<FileKind> {
    to_js(&match bytes.first_chunk() {
        Some(b"AGrc") => FileKind::Recording,
        Some(b"AGmo") => FileKind::Moment,
        Some(b"AGgm") => FileKind::Game,
        Some(b"AGsv") => FileKind::Save,
        _ => FileKind::Other,
    })
}

/// In hexadecimal. The browser's own digest is missing from pages that come over plain HTTP.
#[wasm_bindgen]
pub fn sha256(bytes: &[u8]) -> String {
    MediumId::of(bytes).to_string()
}

/// The exhibit's own scripts and buttons read its media, and write by starting a download.
impl Files for Context {
    fn read(&mut self, name: &str) -> Result<Vec<u8>, Refusal> {
        ReadOnly(self).read(name)
    }

    fn write(&mut self, name: &str, artifact: Artifact) -> Result<(), Refusal> {
        let bytes = match artifact {
            Artifact::Tape([]) => return Err(Refusal("nothing has been punched yet".into())),
            Artifact::Tape(bytes) | Artifact::Recording(bytes) => bytes.into(),
            Artifact::Screenshot(_) => return Err(no_files()),
        };
        let name = name.into();
        self.emit(HostEvent::Download { name, bytes });
        Ok(())
    }
}

/// For an embedder's commands, which may mount the exhibit's media and must not start downloads.
pub struct ReadOnly<'a>(pub &'a Context);

impl Files for ReadOnly<'_> {
    fn read(&mut self, name: &str) -> Result<Vec<u8>, Refusal> {
        let Self(context) = self;
        let mut media = context.media.iter();
        match media.find(|named| named.name.eq_ignore_ascii_case(name)) {
            Some(named) => Ok(named.medium.bytes().into()),
            None => Err(Refusal(format!(
                "this exhibit has no `{name}`: mount one of its own ({}), or use its load button",
                context.settings.tapes.join(", ")
            ))),
        }
    }

    fn write(&mut self, _: &str, _: Artifact) -> Result<(), Refusal> {
        Err(no_files())
    }
}

fn no_files() -> Refusal {
    Refusal("a page has no files: use the exhibit's load and save buttons".into())
}
