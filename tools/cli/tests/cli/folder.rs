//! A scratch folder in which to run the command.

use std::{fs, path::Path, process::Command};
use tempfile::TempDir;

pub const AFTERGLOW: &str = env!("CARGO_BIN_EXE_afterglow");

pub struct Folder(pub TempDir);

pub struct Run {
    pub status: i32,
    pub out: String,
    pub errors: String,
}

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        self.finish(Command::new(AFTERGLOW).args(arguments))
    }

    pub fn finish(&self, command: &mut Command) -> Run {
        let output = command.current_dir(&self.0).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            status: output.status.code().unwrap_or(-1),
            out: text(output.stdout),
            errors: text(output.stderr),
        }
    }

    pub fn console(&self, model: &str, script: impl AsRef<[u8]>) -> Run {
        self.write("script", script);
        self.run(&["console", model, "script"])
    }
}

pub fn files_in(folder: &str) -> Vec<std::path::PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../../tests")
        .join(folder);
    let files: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    assert!(!files.is_empty());
    files
}
