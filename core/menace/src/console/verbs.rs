//! What each of MENACE's verbs does. Its numbers are decimal, and its squares are Michie's.

use super::{MenaceConsole, Wait};
use crate::{
    Input, MAX_BEADS, MAX_GAMES, Menace,
    board::{COLOURS, OPENER, ROWS},
    odds::Risk,
    rules::{Opponent, Rules},
};
use afterglow_console::{
    Console, Line, Outcome,
    syntax::{count, seconds},
};
use afterglow_machine::{Machine, Refusal};
use alloc::{format, string::String, vec::Vec};
use core::fmt::Write;

pub const FORMS: &[&str] = &[
    "set rules michie|scroggs|refill, opponent person|random|perfect|menace, beads N N N N, rewards WIN DRAW LOSS, empty resigns|refills, squares merged|apart, win-adds|draw-adds|defeat-takes|first-beads N, or pace SECONDS",
    "clear [SEED]",
    "play [GAMES]",
    "mark SQUARE",
    "refill",
    "step [N]",
    "run SECONDS, or run games N",
    "examine board, box N, results, risk, BOX SQUARE, or a number such as games, wins, draws, losses or beads",
    "deposit BOX SQUARE BEADS",
];

/// How many boxes the opener has.
const BOXES: u16 = 304;
const LAST_SQUARE: u64 = 8;
const MILLION: u32 = 1_000_000;

pub fn begin(console: &mut MenaceConsole, line: &Line) -> Result<Outcome<Wait>, Refusal> {
    let words = line.words();
    let menace = console.session.machine();
    let misuse = || MenaceConsole::misuse(line);
    let input = match (line.verb(), words.as_slice()) {
        ("step", []) => return Ok(Outcome::Waiting(Wait::Moves(1))),
        ("step", [moves]) => {
            let moves = count(moves, u32::MAX.into())?;
            return Ok(Outcome::Waiting(Wait::Moves(moves)));
        }
        ("run", ["games", games]) => {
            console.session.input(play(games)?)?;
            return Ok(Outcome::Waiting(Wait::Rest));
        }
        ("run", [time]) => return Ok(Outcome::Waiting(Wait::Until(menace.now() + seconds(time)?))),

        ("examine", ["board"]) => return Ok(Outcome::Done(board(menace))),
        ("examine", ["box", number]) => return Ok(Outcome::Done(beads(menace, matchbox(number)?))),
        ("examine", ["results"]) => {
            let letters = menace.results().map(|outcome| outcome.letter());
            return Ok(Outcome::printing(letters.collect()));
        }
        ("examine", ["risk"]) => return Ok(Outcome::printing(risk(menace))),
        ("examine", name) => {
            let number = menace.number(&name.join(" ")).ok_or_else(misuse)?;
            return Ok(Outcome::printing(format!("{number}")));
        }

        ("set", ["opponent", name]) => Input::Opponent(Opponent::named(name).ok_or_else(misuse)?),
        ("set", ["pace", time]) => Input::Pace(seconds(time)?),
        ("set", ["rules", name]) => Input::Rules(Rules::named(name).ok_or_else(misuse)?),
        ("set", _) => Input::Rules(changed_rules(menace.rules(), line)?),
        ("clear", []) => Input::Fresh(menace.now()),
        ("clear", [seed]) => Input::Fresh(count(seed, u64::MAX)?),
        ("play", []) => Input::Play(1),
        ("play", [games]) => play(games)?,
        ("mark", [square]) => Input::Mark(count(square, LAST_SQUARE)? as u8),
        ("refill", []) => Input::Refill,
        ("deposit", [number, square, beads]) => Input::Beads {
            matchbox: matchbox(number)?,
            colour: count(square, LAST_SQUARE)? as u8,
            count: count(beads, MAX_BEADS.into())? as u32,
        },
        _ => return Err(misuse()),
    };
    console.session.input(input)?;
    Ok(Outcome::silent())
}

fn play(games: &str) -> Result<Input, Refusal> {
    Ok(Input::Play(count(games, MAX_GAMES.into())? as u32))
}

/// A box's index, from its number.
fn matchbox(number: &str) -> Result<u16, Refusal> {
    match number.parse::<u16>() {
        Ok(number @ 1..=BOXES) => Ok(number - 1),
        _ => Err(Refusal("the boxes are numbered from 1 to 304".into())),
    }
}

/// The rules, with the one change that a `set` asks for.
fn changed_rules(mut rules: Rules, line: &Line) -> Result<Rules, Refusal> {
    let misuse = || MenaceConsole::misuse(line);
    match line.words().as_slice() {
        ["beads", counts @ ..] => rules.beads = bytes(counts)?.try_into().map_err(|_| misuse())?,
        ["rewards", counts @ ..] => {
            rules.rewards = bytes(counts)?.try_into().map_err(|_| misuse())?;
        }
        ["empty", "resigns"] => rules.refills = false,
        ["empty", "refills"] => rules.refills = true,
        ["squares", "merged"] => rules.merges = true,
        ["squares", "apart"] => rules.merges = false,
        [name, number] => {
            let figure = rules.figure(name).ok_or_else(misuse)?;
            *figure = count(number, u8::MAX.into())? as u8;
        }
        _ => return Err(misuse()),
    }
    Ok(rules)
}

fn bytes(words: &[&str]) -> Result<Vec<u8>, Refusal> {
    let mut bytes = Vec::new();
    for word in words {
        bytes.push(count(word, u8::MAX.into())? as u8);
    }
    Ok(bytes)
}

fn board(menace: &Menace) -> String {
    let mut printed = String::new();
    for row in ROWS {
        for square in row {
            printed.push(match menace.game().board.mark_at(square) {
                None => '.',
                Some(OPENER) => 'o',
                Some(_) => 'x',
            });
        }
        printed.push('\n');
    }
    printed
}

/// A line for each empty square of one of the opener's boxes.
fn beads(menace: &Menace, matchbox: u16) -> String {
    let label = menace.wall().labels[OPENER][usize::from(matchbox)];
    let beads = menace.beads(OPENER)[usize::from(matchbox)];
    let mut printed = String::new();
    for square in label.empty_squares().map(usize::from) {
        let _ = writeln!(printed, "{square} {} {}", COLOURS[square], beads[square]);
    }
    printed
}

/// The chance in a million that it can be beaten, and the squares of the line that does it.
fn risk(menace: &Menace) -> String {
    let Risk { chance, line } = menace.risk();
    // Rounded up, so that 0 means none at all.
    let millionths = if chance > 0.0 {
        let safe_millionths = ((1.0 - chance) * f64::from(MILLION)) as u32;
        (MILLION - safe_millionths).max(1)
    } else {
        0
    };
    let mut printed = format!("{millionths}");
    for square in line {
        let _ = write!(printed, " {square}");
    }
    printed
}
