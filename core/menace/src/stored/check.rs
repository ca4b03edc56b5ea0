//! Checks a machine that has been read from bytes, so that no file can make it panic later.

use crate::{
    board::{Board, OPENER, SECOND_PLAYER, squares},
    game::{Draw, Stage},
    ledger,
    rules::Beads,
    state::{MAX_BEADS, MAX_GAMES, Menace, PACES},
    wall::{MOVES_WITH_BOXES, Wall},
};
use afterglow_machine::Micros;

/// A machine's time must be below this, so that sums of times cannot overflow.
const TIME_LIMIT: Micros = 1 << 60;

/// Whether everything in a machine is in range, and its parts agree.
pub fn is_valid(menace: &Menace) -> bool {
    let games_to_come = u64::from(menace.games_left) + u64::from(menace.game.is_on());
    let games = menace.ledger.len() as u64 + games_to_come;
    menace.now < TIME_LIMIT
        && PACES.contains(&menace.pace)
        && games <= MAX_GAMES.into()
        && menace.ledger.iter().copied().all(ledger::is_valid)
        && are_boxes_valid(menace, OPENER)
        && are_boxes_valid(menace, SECOND_PLAYER)
        && is_game_valid(menace)
}

fn are_boxes_valid(menace: &Menace, side: usize) -> bool {
    let boxes = &menace.beads[side];
    let labels = &menace.wall.labels[side];
    boxes.len() == labels.len()
        && boxes
            .iter()
            .zip(labels)
            .all(|(beads, label)| is_box_valid(beads, *label))
}

/// A box has beads only for the empty squares of its label, and not too many.
fn is_box_valid(beads: &Beads, label: Board) -> bool {
    squares().zip(beads).all(|(colour, count)| {
        if label.is_empty_at(colour) {
            *count <= MAX_BEADS
        } else {
            *count == 0
        }
    })
}

fn is_game_valid(menace: &Menace) -> bool {
    let game = &menace.game;
    let last_position = game.draws.last().map(|draw| draw.position);
    let fits_stage = match game.stage {
        Stage::Shaking => last_position == Some(game.board),
        Stage::Over => !menace.ledger.is_empty(),
        Stage::Ready | Stage::Marked | Stage::Asking => true,
    };
    fits_stage
        && game.board.is_well_formed()
        && game.due < 2 * TIME_LIMIT
        && game.draws.len() <= MOVES_WITH_BOXES
        && game
            .draws
            .iter()
            .all(|draw| is_draw_valid(draw, &menace.wall))
}

/// A draw's position has a box, and its colour is one that the box could hold.
fn is_draw_valid(draw: &Draw, wall: &Wall) -> bool {
    if !draw.position.is_well_formed() {
        return false;
    }
    let Some(matchbox) = wall.matchbox_for(draw.position) else {
        return false;
    };
    let label = wall.labels[draw.position.side_to_move()][matchbox.number];
    draw.colour.is_none_or(|colour| label.is_empty_at(colour))
}
