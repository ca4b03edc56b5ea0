//! The typewriter's paper, as lines of text.

use afterglow_devices::paper::{Mark, Paper};
use serde::Serialize;
use tsify::Tsify;

/// A stretch of a line that is all in one colour.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PaperRun {
    text: String,
    is_red: bool,
}

/// A typed line. A blank one has no runs.
#[derive(Serialize, Tsify)]
pub struct PaperLine {
    runs: Vec<PaperRun>,
}

/// The last so many lines, the one under the type bars last.
pub fn latest_lines(paper: &Paper, count: usize) -> Vec<PaperLine> {
    let older = paper.lines().count().saturating_sub(count);
    paper.lines().skip(older).map(line_of).collect()
}

fn line_of(marks: &[Mark]) -> PaperLine {
    let runs = marks.chunk_by(|left, right| left.red == right.red);
    PaperLine {
        runs: runs.map(run_of).collect(),
    }
}

fn run_of(marks: &[Mark]) -> PaperRun {
    let mut text = String::new();
    for mark in marks {
        text.push(mark.character);
        if let Some(overstrike) = mark.overstrike {
            text.push(overstrike);
        }
    }
    let is_red = marks.first().is_some_and(|mark| mark.red);
    PaperRun { text, is_red }
}
