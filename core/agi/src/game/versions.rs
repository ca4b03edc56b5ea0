//! Which of Sierra's interpreters a game is for, and how a visitor chooses another.
//!
//! A version is kept as a number without its dots: 2.917 is 2917, and 3.002.149 is 3002149.

use super::resources::{Game, VERSION_3};
use afterglow_machine::{Medium, Refusal};
use alloc::{format, string::String, vec, vec::Vec};

/// One for each profile, and the last that Sierra made.
const VERSIONS: [u32; 10] = [
    2089, 2230, 2272, 2411, 2440, 2917, 2936, 3_002_086, 3_002_102, 3_002_149,
];
const DEFAULT_VERSION_2: u32 = 2917;
const DEFAULT_VERSION_3: u32 = 3_002_149;

/// The version that the interpreter's own data states, if that suits the game's files. Otherwise
/// the default.
pub(super) fn choose(interpreter_data: &[u8], is_version_3: bool) -> u32 {
    match stated_version(interpreter_data) {
        Some(version) if is_version_3 && version > VERSION_3 => version,
        Some(version @ 2000..3000) if !is_version_3 => version,
        _ if is_version_3 => DEFAULT_VERSION_3,
        _ => DEFAULT_VERSION_2,
    }
}

/// Finds a text such as `Version 2.917`.
fn stated_version(data: &[u8]) -> Option<u32> {
    const LABEL: &[u8] = b"Version ";
    const LONGEST: usize = "3.002.149".len();
    let is_statement = |text: &[u8]| matches!(text.strip_prefix(LABEL), Some([_, b'.']));
    let label_at = data.windows(LABEL.len() + 2).position(is_statement)?;
    let mut version = 0;
    for &byte in data[label_at + LABEL.len()..].iter().take(LONGEST) {
        match byte {
            b'0'..=b'9' => version = 10 * version + u32::from(byte - b'0'),
            b'.' => {}
            _ => break,
        }
    }
    Some(version)
}

fn with_dots(version: u32) -> String {
    let last_part = version % 1000;
    let rest = version / 1000;
    if rest < 1000 {
        format!("{rest}.{last_part:03}")
    } else {
        format!("{}.{last_part:03}", with_dots(rest))
    }
}

/// The version that a game is played with, and then the others that could read its files.
pub fn versions_for(game: &Game) -> Vec<String> {
    let mut versions = vec![with_dots(game.version())];
    for other in VERSIONS {
        let reads_same_files = (other > VERSION_3) == game.is_version_3();
        if reads_same_files && other != game.version() {
            versions.push(with_dots(other));
        }
    }
    versions
}

/// The same game for another interpreter, such as `2.440`. It has another sha256, and its own
/// saves.
pub fn with_version(game: &Medium, version: &str) -> Result<Medium, Refusal> {
    let game = Game::open(game)?;
    let suitable = versions_for(&game);
    let version = version.trim();
    if !suitable.iter().any(|known| known == version) {
        let suitable = suitable.join(", ");
        return Err(Refusal(format!(
            "this game's files suit only these interpreters: {suitable}"
        )));
    }
    let mut packed = game.packed;
    if let Ok(number) = version.replace('.', "").parse() {
        packed.files.version = number;
    }
    Ok(packed.to_medium())
}
