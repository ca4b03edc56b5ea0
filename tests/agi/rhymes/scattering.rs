//! Where the items start. The expected figures were computed apart from the game, from its rule.
//! `tests/speedrun` tries all 65,536 seeds.

use crate::game::{Game, WATERING_CAN};
use afterglow_agi::{Input, keys::ENTER};
use afterglow_machine::SECOND;

#[test]
fn seed_1_gives_its_rooms_and_the_can_is_in_34() {
    let game = Game::begun(1);
    let rooms = [
        16, 11, 30, 14, 6, 29, 20, 19, 36, 39, 37, 22, 28, 44, 38, 8, 2, 41, 42,
    ];
    assert_eq!(
        (game.assignment(), game.item_room(WATERING_CAN)),
        (rooms.into(), 34)
    );
}

#[test]
fn a_game_begun_at_3_40_18_02_is_seed_44046_however_long_the_title_ran() {
    let mut game = Game::at_title();
    game.cycles(2000);
    game.give(Input::Clock((3 * 3600 + 40 * 60 + 18) * SECOND + 20_000));
    game.press(ENTER);
    let rooms = [
        8, 11, 22, 20, 14, 29, 16, 19, 28, 43, 40, 42, 38, 36, 41, 2, 6, 44, 30,
    ];
    assert_eq!(game.assignment(), rooms);
}
