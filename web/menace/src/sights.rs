//! What the page may see of MENACE.
//!
//! Squares are Michie's: 0 is the centre, and 1 to 8 go clockwise from the top left.

use afterglow_machine::Machine;
use afterglow_menace::{
    self as machine, Menace,
    board::{self, OPENER, SECOND_PLAYER, Symmetry},
    rules,
};
use serde::Serialize;
use tsify::Tsify;

/// Any odd number of about this size mixes a hash well. This one is FNV's.
const HASH_FACTOR: u32 = 16_777_619;

/// A position. Each side has a bit for each square that it has marked.
#[derive(Serialize, Tsify)]
pub struct Board {
    /// The opener's.
    noughts: u16,
    /// The second player's.
    crosses: u16,
}

impl From<board::Board> for Board {
    fn from(board::Board([noughts, crosses]): board::Board) -> Self {
        Self { noughts, crosses }
    }
}

/// How far a game has got.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    /// No game has begun.
    Ready,
    /// A box is out.
    Shaking,
    /// A square has been marked.
    Marked,
    /// It is the person's turn.
    Asking,
    /// The boxes have had their rewards.
    Over,
}

impl From<machine::Stage> for Stage {
    fn from(stage: machine::Stage) -> Self {
        match stage {
            machine::Stage::Ready => Self::Ready,
            machine::Stage::Shaking => Self::Shaking,
            machine::Stage::Marked => Self::Marked,
            machine::Stage::Asking => Self::Asking,
            machine::Stage::Over => Self::Over,
        }
    }
}

/// Who plays second.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    Person,
    Random,
    Perfect,
    Menace,
}

impl From<rules::Opponent> for Opponent {
    fn from(opponent: rules::Opponent) -> Self {
        match opponent {
            rules::Opponent::Person => Self::Person,
            rules::Opponent::Random => Self::Random,
            rules::Opponent::Perfect => Self::Perfect,
            rules::Opponent::Menace => Self::Menace,
        }
    }
}

/// How a game ended, for the opener.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Win,
    Draw,
    Loss,
}

impl From<rules::Outcome> for Outcome {
    fn from(outcome: rules::Outcome) -> Self {
        match outcome {
            rules::Outcome::Win => Self::Win,
            rules::Outcome::Draw => Self::Draw,
            rules::Outcome::Loss => Self::Loss,
        }
    }
}

/// What the builder of the boxes has chosen.
#[derive(Serialize, Tsify)]
pub struct Rules {
    /// Of each colour in a new box, for a side's first to fourth moves.
    beads: Vec<u8>,
    /// Added for a win, added for a draw, and taken for a defeat.
    rewards: Vec<u8>,
    /// Squares that symmetry makes equal share a colour.
    merges: bool,
    /// An empty box gets its starting beads again, where it would have resigned.
    refills: bool,
}

impl From<rules::Rules> for Rules {
    fn from(rules: rules::Rules) -> Self {
        Self {
            beads: rules.beads.into(),
            rewards: rules.rewards.into(),
            merges: rules.merges,
            refills: rules.refills,
        }
    }
}

/// A box that has been opened in this game.
#[derive(Serialize, Tsify)]
pub struct Opened {
    side: u32,
    /// Its index among that side's boxes.
    number: u32,
    /// From its label to the board: mirrored if 4 or more, then turned so many quarters clockwise.
    #[tsify(type = "number")]
    symmetry: Symmetry,
    /// The bead that was drawn. With none, the box was empty.
    #[tsify(optional)]
    colour: Option<u8>,
    /// The square on the board that the bead stands for.
    #[tsify(optional)]
    square: Option<u8>,
}

impl Opened {
    fn of(menace: &Menace, draw: &machine::Draw) -> Option<Self> {
        let machine::wall::Matchbox { number, symmetry } =
            menace.wall().matchbox_for(draw.position)?;
        Some(Self {
            side: draw.position.side_to_move() as u32,
            number: number as u32,
            symmetry,
            colour: draw.colour,
            square: draw.colour.map(|colour| symmetry.apply(colour)),
        })
    }
}

/// The game in hand, and how the machine is set.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Sight {
    board: Board,
    /// The three squares that have won.
    #[tsify(optional)]
    line: Option<Vec<u8>>,
    stage: Stage,
    /// Through the stage, from 0 to 1.
    progress: f64,
    /// A beat's length, in microseconds.
    beat: u32,
    opened: Vec<Opened>,
    #[tsify(optional)]
    outcome: Option<Outcome>,
    /// How many it has played.
    games: u32,
    /// How many more it has been asked to begin.
    games_left: u32,
    rules: Rules,
    opponent: Opponent,
    /// It has nothing to do.
    is_resting: bool,
    /// The first box is empty, so it cannot begin a game.
    has_died: bool,
    /// The results are not those of one set of rules and one opponent, from new boxes.
    is_mixed: bool,
}

impl Sight {
    pub fn of(menace: &Menace) -> Self {
        let game = menace.game();
        let draws = game.draws.iter();
        let time_left = game.due.saturating_sub(menace.now()) as f64;
        let stage_time = (menace.beat() * game.stage.beats()) as f64;
        let is_over = game.stage == machine::Stage::Over;
        let last_outcome = menace.results().next_back();
        Self {
            board: game.board.into(),
            line: game.board.winning_line().map(Vec::from),
            stage: game.stage.into(),
            progress: (1.0 - time_left / stage_time).max(0.0),
            beat: menace.beat() as u32,
            opened: draws.filter_map(|draw| Opened::of(menace, draw)).collect(),
            outcome: last_outcome.filter(|_| is_over).map(Outcome::from),
            games: menace.ledger().len() as u32,
            games_left: menace.games_left(),
            rules: menace.rules().into(),
            opponent: menace.opponent().into(),
            is_resting: menace.is_resting(),
            has_died: menace.has_died(),
            is_mixed: menace.is_mixed(),
        }
    }
}

/// One box on the wall.
#[derive(Serialize, Tsify)]
pub struct Matchbox {
    /// The position that it is for.
    label: Board,
    /// How many it has, by the square that their colour stands for.
    beads: Vec<u32>,
}

pub fn boxes(menace: &Menace, side: usize) -> Vec<Matchbox> {
    let mut boxes = Vec::new();
    for (label, beads) in menace.wall().labels[side].iter().zip(menace.beads(side)) {
        boxes.push(Matchbox {
            label: Board::from(*label),
            beads: beads.into(),
        });
    }
    boxes
}

/// A hash of the beads in both sides' boxes.
pub fn digest(menace: &Menace) -> u32 {
    let mut hash = 0_u32;
    for side in [OPENER, SECOND_PLAYER] {
        for count in menace.beads(side).as_flattened() {
            hash = (hash ^ count).wrapping_mul(HASH_FACTOR);
        }
    }
    hash
}

/// How the most punishing opponent would fare in the next game.
#[derive(Serialize, Tsify)]
pub struct Risk {
    /// That it wins, from 0 to 1.
    chance: f64,
    /// The squares of the likeliest way that it does.
    line: Vec<u8>,
}

impl Risk {
    pub fn of(menace: &Menace) -> Self {
        let machine::odds::Risk { chance, line } = menace.risk();
        Self { chance, line }
    }
}
