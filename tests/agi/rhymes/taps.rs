//! A tap anywhere on a door, an item, an owner or a thought bubble means that thing.

use crate::{
    game::{Game, MAP_KEY, Place, named},
    survey::{ROOMS, Room, gap},
};
use afterglow_agi::{
    geometry::Point,
    tap::{Sign, walk_target},
    walker::Walker,
};

/// As the exhibit's manifest has them.
fn signs() -> Vec<Sign> {
    let to_marker = [
        "bubble", "wish", "actor1", "actor2", "actor3", "actor4", "actor5",
    ];
    let pairs = to_marker
        .map(|figure| (figure, "marker"))
        .into_iter()
        .chain([("twinkle", "item")]);
    pairs
        .map(|(figure, meant)| Sign {
            figure: named(figure),
            stands_for: named(meant),
        })
        .collect()
}

/// In a room, some way from a place, on ground that is joined to it.
fn standing(map: &Game, number: u8, room: &Room, goal: Place) -> Game {
    let steps = room.steps_from([goal], |place| !room.is_in_doorway(place));
    let clear = steps
        .iter()
        .filter(|(place, _)| room.is_clear_of_spot(**place));
    let (start, _) = clear
        .min_by_key(|(place, steps)| ((gap(**place, goal) - 50).abs(), **steps, **place))
        .unwrap();
    let mut game = map.clone();
    game.jump(number, *start);
    game.cycles(2);
    game
}

/// Its corners and edges, and every few pixels between.
fn over((left, right): (i16, i16), (top, bottom): (i16, i16)) -> Vec<Place> {
    let columns = (left..right).step_by(4).chain([right]);
    columns
        .flat_map(|x| {
            (top..bottom)
                .step_by(7)
                .chain([bottom])
                .map(move |y| (x, y))
        })
        .collect()
}

fn over_figure(game: &Game, name: &str) -> Vec<Place> {
    let figure = &game.0.objects()[usize::from(named(name))];
    let columns = (figure.x, figure.x + figure.width - 1);
    let taps = over(columns, (figure.y - figure.height + 1, figure.y));
    taps.into_iter().filter(|_| figure.is_drawn).collect()
}

/// The taps after which it has not happened.
fn failures(game: &Game, taps: Vec<Place>, has_happened: impl Fn(&Game) -> bool) -> Vec<Place> {
    let fails = |&(x, y): &Place| {
        let mut game = game.clone();
        let mut walker = Walker::default();
        let target = walk_target(&game.0, Point::new(x, y), &signs());
        walker.go_to(&game.0, target);
        for _ in 0..300 {
            if let Some(input) = walker.steer(&game.0) {
                game.give(input);
            }
            game.cycles(1);
            if has_happened(&game) {
                return false;
            }
        }
        true
    };
    taps.into_iter().filter(fails).collect()
}

fn map() -> Game {
    let mut map = Game::begun(1);
    map.press(MAP_KEY);
    map
}

fn assert_none(misses: Vec<(u8, Vec<Place>)>, rooms: usize) {
    assert!(
        misses.len() >= rooms,
        "only {} rooms were tried",
        misses.len()
    );
    let misses: Vec<_> = misses
        .into_iter()
        .filter(|(_, taps)| !taps.is_empty())
        .collect();
    assert!(misses.is_empty(), "{misses:?}");
}

#[test]
fn a_door_lets_the_child_in() {
    let map = map();
    let misses = ROOMS.iter().filter_map(|(&number, room)| {
        let (x, y) = room.door?;
        let game = standing(&map, number, room, (x, y + 4));
        let inside = game.get("door_to");
        let taps = over((x + 4 - 6, x + 4 + 6), (y - 24, y - 1));
        Some((number, failures(&game, taps, |game| game.room() == inside)))
    });
    assert_none(misses.collect(), 9);
}

#[test]
fn an_item_and_its_twinkle_are_picked_up() {
    let map = map();
    let misses = ROOMS.iter().filter_map(|(&number, room)| {
        let game = standing(&map, number, room, room.spot?);
        let item = Some(game.get("lying")).filter(|item| *item > 0)?;
        let taps = [over_figure(&game, "item"), over_figure(&game, "twinkle")].concat();
        Some((
            number,
            failures(&game, taps, |game| game.get("held") == item),
        ))
    });
    assert_none(misses.collect(), 20);
}

#[test]
fn an_owner_and_their_bubble_are_given_what_they_want() {
    let misses = ROOMS
        .iter()
        .filter(|(_, room)| room.wanted > 0)
        .map(|(&number, room)| {
            let mut map = map();
            map.set("held", room.wanted);
            let game = standing(&map, number, room, room.meeting);
            assert_eq!(game.get("act"), 0, "room {number}");
            let figures = [
                "bubble", "wish", "actor1", "actor2", "actor3", "actor4", "actor5",
            ];
            let taps = figures
                .iter()
                .flat_map(|name| over_figure(&game, name))
                .collect();
            (number, failures(&game, taps, |game| game.get("act") > 0))
        });
    assert_none(misses.collect(), 18);
}

#[test]
fn open_ground_means_itself() {
    let map = map();
    for (&number, room) in ROOMS.iter().filter(|(_, room)| room.door.is_some()) {
        let (x, y) = room.door.unwrap();
        let game = standing(&map, number, room, (x, y + 4));
        for (across, down) in [(4, 4), (4, 10), (8, 6)] {
            let tap = Point::new(x + across, y + down);
            assert_eq!(walk_target(&game.0, tap, &[]), tap, "room {number}");
        }
    }
}
