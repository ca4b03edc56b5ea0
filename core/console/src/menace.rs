//! MENACE's verbs in the command language. Its numbers are decimal, and its squares are Michie's.

use crate::{
    Artifact, Files, Outcome,
    syntax::{count, misuse, seconds, verb_and_rest},
};
use afterglow_machine::{Machine, Micros, Refusal, Session};
use afterglow_menace::{
    Input, MAX_BEADS, MAX_GAMES, Menace, Stage,
    board::{COLOURS, OPENER, ROWS},
    rules::{Opponent, Rules},
};
use alloc::{format, string::String, vec::Vec};

const FORMS: [&str; 13] = [
    "set rules michie|scroggs|refill, opponent person|random|perfect|menace, beads N N N N, rewards WIN DRAW LOSS, empty resigns|refills, squares merged|apart, or pace SECONDS",
    "clear [SEED]",
    "play [GAMES]",
    "mark SQUARE",
    "refill",
    "step [N]",
    "run SECONDS, or run games N",
    "examine board, box N, results or risk",
    "deposit BOX SQUARE BEADS",
    "status",
    "checksum",
    "record FILE",
    "echo TEXT",
];

/// So many beats pass between looks at the host's clock.
const SLICE_BEATS: Micros = 20_000;

pub enum Wait {
    Until(Micros),
    /// So many more moves, or until it rests.
    Moves(u64),
    Rest,
}

pub struct MenaceConsole {
    pub session: Session<Menace>,
}

fn bytes<const N: usize>(words: &[&str]) -> Option<Result<[u8; N], Refusal>> {
    let numbers = words
        .iter()
        .map(|word| count(word, 255).map(|number| number as u8));
    numbers
        .collect::<Result<Vec<_>, _>>()
        .map(|numbers| numbers.try_into().ok())
        .transpose()
}

fn matchbox(word: &str) -> Result<u16, Refusal> {
    let number = word
        .parse::<u16>()
        .ok()
        .filter(|number| (1..=304).contains(number));
    number
        .map(|number| number - 1)
        .ok_or_else(|| Refusal("the boxes are numbered from 1 to 304".into()))
}

impl MenaceConsole {
    pub fn machine(&self) -> &Menace {
        self.session.machine()
    }

    /// Carries out a command to its end, and gives what it prints.
    pub fn execute(&mut self, line: &str, files: &mut dyn Files) -> Result<String, Refusal> {
        match self.begin(line, files)? {
            Outcome::Done(printed) => Ok(printed),
            Outcome::Waiting(mut wait) => {
                while !self.pursue(&mut wait) {}
                Ok(String::new())
            }
        }
    }

    /// Lets a little time pass for a command, and tells whether it has ended.
    pub fn pursue(&mut self, wait: &mut Wait) -> bool {
        let menace = self.machine();
        let (next, slice) = (
            menace.game().due.max(menace.now()) + 1,
            menace.now() + SLICE_BEATS * menace.beat(),
        );
        match wait {
            Wait::Until(time) if menace.now() >= *time => return true,
            Wait::Until(time) => self.session.run(if menace.is_resting() {
                *time
            } else {
                slice.min(*time)
            }),
            Wait::Moves(0) => return true,
            _ if menace.is_resting() => return true,
            Wait::Moves(moves) => {
                self.session.run(next);
                *moves -= u64::from(self.machine().game().stage == Stage::Marked);
            }
            Wait::Rest => self.session.run(next),
        }
        false
    }

    fn setting(&self, name: &str, words: &[&str]) -> Option<Result<Input, Refusal>> {
        let rules = self.machine().rules();
        let rules = match (name, words) {
            ("opponent", [name]) => {
                return Opponent::named(name).map(|who| Ok(Input::Opponent(who)));
            }
            ("pace", [time]) => return Some(seconds(time).map(Input::Pace)),
            ("rules", [name]) => Ok(Rules::named(name)?),
            ("beads", _) => bytes(words)?.map(|beads| Rules { beads, ..rules }),
            ("rewards", _) => bytes(words)?.map(|rewards| Rules { rewards, ..rules }),
            ("empty", [way @ ("resigns" | "refills")]) => Ok(Rules {
                refills: *way == "refills",
                ..rules
            }),
            ("squares", [way @ ("merged" | "apart")]) => Ok(Rules {
                merges: *way == "merged",
                ..rules
            }),
            _ => return None,
        };
        Some(rules.map(Input::Rules))
    }

    fn examine(&self, words: &[&str]) -> Option<Result<String, Refusal>> {
        let menace = self.machine();
        Some(Ok(match words {
            ["board"] => {
                let mark = |square| {
                    menace
                        .game()
                        .board
                        .mark_at(square)
                        .map_or('.', |side| ['o', 'x'][side])
                };
                ROWS.map(|row| row.map(mark).iter().collect::<String>())
                    .join("\n")
            }
            ["box", number] => {
                let lines = |number: u16| {
                    let (number, labels) = (usize::from(number), &menace.wall().labels[OPENER]);
                    let line = |square: u8| {
                        let square = usize::from(square);
                        format!(
                            "{square} {} {}",
                            COLOURS[square],
                            menace.beads(OPENER)[number][square]
                        )
                    };
                    labels[number]
                        .empty_squares()
                        .map(line)
                        .collect::<Vec<_>>()
                        .join("\n")
                };
                return Some(matchbox(number).map(lines));
            }
            ["results"] => menace.results().map(|outcome| outcome.letter()).collect(),
            ["risk"] => {
                let (chance, line) = menace.risk();
                // Rounded up, so that 0 means none at all.
                let millionths = 1_000_000 - ((1.0 - chance) * 1e6) as u32;
                let millionths = if chance > 0.0 { millionths.max(1) } else { 0 };
                line.iter().fold(format!("{millionths}"), |text, square| {
                    format!("{text} {square}")
                })
            }
            _ => return None,
        }))
    }

    /// Carries out as much of a command as takes no emulated time.
    pub fn begin(&mut self, line: &str, files: &mut dyn Files) -> Result<Outcome<Wait>, Refusal> {
        let (verb, rest) = verb_and_rest(line);
        let lower = rest.to_ascii_lowercase();
        let words: Vec<&str> = lower.split_ascii_whitespace().collect();
        let (menace, misused) = (self.session.machine(), || misuse(&verb, &FORMS));
        let print = |text: String| Ok(Outcome::Done(text + "\n"));
        let games = |word| count(word, MAX_GAMES.into()).map(|games| Input::Play(games as u32));
        let input = match (verb.as_str(), words.as_slice()) {
            ("", _) => return Ok(Outcome::Done(String::new())),
            ("set", [name, rest @ ..]) => self.setting(name, rest).ok_or_else(misused)??,
            ("clear", []) => Input::Fresh(menace.now()),
            ("clear", [seed]) => Input::Fresh(count(seed, u64::MAX)?),
            ("play", []) => Input::Play(1),
            ("play", [number]) => games(number)?,
            ("mark", [square]) => Input::Mark(count(square, 8)? as u8),
            ("refill", []) => Input::Refill,
            ("deposit", [number, square, beads]) => Input::Beads {
                matchbox: matchbox(number)?,
                colour: count(square, 8)? as u8,
                count: count(beads, MAX_BEADS.into())? as u32,
            },
            ("step", []) => return Ok(Outcome::Waiting(Wait::Moves(1))),
            ("step", [moves]) => {
                return Ok(Outcome::Waiting(Wait::Moves(count(
                    moves,
                    u32::MAX.into(),
                )?)));
            }
            ("run", ["games", number]) => {
                self.session.input(games(number)?)?;
                return Ok(Outcome::Waiting(Wait::Rest));
            }
            ("run", [time]) => {
                return Ok(Outcome::Waiting(Wait::Until(menace.now() + seconds(time)?)));
            }
            ("examine", _) => return print(self.examine(&words).ok_or_else(misused)??),
            ("status", []) => {
                let state = match menace.game().stage {
                    Stage::Asking => "waiting",
                    _ if !menace.is_resting() => "running",
                    _ if menace.has_died() => "halted",
                    _ => "stopped",
                };
                return print(format!(
                    "{state} {} {}",
                    menace.now(),
                    menace.ledger().len()
                ));
            }
            ("checksum", []) => return print(format!("{}", menace.checksum())),
            ("record", [_, ..]) => {
                let recording = self.session.recording().to_bytes();
                files.write(rest.trim_matches('"'), Artifact::Recording(&recording))?;
                return Ok(Outcome::Done(String::new()));
            }
            ("echo", _) => return print(rest.into()),
            ("help", _) => return print(FORMS.join("\n")),
            _ => return Err(misused()),
        };
        self.session
            .input(input)
            .map(|()| Outcome::Done(String::new()))
    }
}
