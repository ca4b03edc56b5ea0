//! Whole games, in which the machine is given nothing but a seed and keys.

use crate::{
    game::{Game, Place, beside, named},
    survey::{REACH, REGIONS, ROOMS, exits_to, gap, region_of},
};
use afterglow_agi::keys::ENTER;

/// Walks to the nearest of some places, round the room's item unless that is where it is going.
/// It stops early if something happens on the way.
fn walk(game: &mut Game, goals: &[Place]) {
    let number = game.room();
    let held = game.get("held");
    let room = &ROOMS[&number];
    let act = named("act");
    let spot = room
        .spot
        .filter(|spot| game.get("lying") > 0 && !goals.contains(spot));
    let margin = spot.map_or(0, |spot| gap(game.place(), spot).min(REACH));
    let steps = room.steps_from(goals.to_vec(), |place| {
        let is_clear =
            !room.is_in_doorway(place) && spot.is_none_or(|spot| gap(place, spot) >= margin);
        is_clear || room.is_in_doorway(game.place())
    });
    for _ in 0..1000 {
        let (x, y) = game.place();
        if game.room() != number
            || game.get("held") != held
            || game.0.var(act) > 0
            || steps[&(x, y)] == 0
        {
            return;
        }
        let left = |way: &u8| steps.get(&beside((x, y), *way)).unwrap_or(&u32::MAX);
        game.step((1..=8).min_by_key(left).unwrap());
    }
    panic!("stuck at {:?} in room {number}", game.place());
}

fn travel(game: &mut Game, room: u8, place: Place) {
    let counts = exits_to(region_of(&REGIONS, room, place).unwrap());
    for _ in 0..40 {
        let number = game.room();
        let here = region_of(&REGIONS, game.room(), game.place()).unwrap();
        if counts[here] == 0 {
            return walk(game, &[place]);
        }
        let ways = REGIONS[here]
            .exits
            .iter()
            .filter(|(_, beyond)| counts[*beyond] < counts[here]);
        let ways: Vec<_> = ways.map(|(exit, _)| exit).collect();
        walk(game, &ways.iter().map(|exit| exit.from).collect::<Vec<_>>());
        if game.room() == number {
            game.go(ways
                .iter()
                .find(|exit| exit.from == game.place())
                .unwrap()
                .direction);
        }
    }
    panic!("never got to room {room}");
}

fn play(seed: u16) {
    let mut game = Game::begun(seed);
    let pipe = named("item.pipe");
    let bowl = named("item.bowl");
    let fiddlers = named("item.fiddlers_three");
    let others = (11..=30).filter(|item| ![pipe, bowl, fiddlers].contains(item));
    for (done, item) in others.chain([pipe, bowl, fiddlers]).enumerate() {
        let start = game.item_room(item);
        travel(&mut game, start, ROOMS[&start].spot.unwrap());
        assert_eq!(game.get("held"), item);

        let wish = if [bowl, fiddlers].contains(&item) {
            pipe
        } else {
            item
        };
        let (&home, owner) = ROOMS.iter().find(|(_, room)| room.wanted == wish).unwrap();
        travel(&mut game, home, owner.meeting);
        let began = game.0.cycles();
        while game.get("act") > 0 {
            assert!(
                game.0.cycles() < began + 60 * 20,
                "the scene in room {home} never ends"
            );
            game.cycles(1);
        }
        assert_eq!(usize::from(game.get("score")), done + 1, "item {item}");
    }
    assert_eq!(game.room(), named("logic.ending"));
    game.cycles(30 * 20);
    game.press(ENTER);
    game.cycles(2);
    assert_eq!((game.room(), game.get("score")), (named("logic.title"), 0));
}

#[test]
fn it_plays_from_the_title_to_the_ending_by_keys_alone() {
    for seed in [1, 12345, 44046, 65535] {
        play(seed);
    }
}
