//! What the map is made of: the game's own rooms and items, with the items' pictures.

use crate::{Lab, SEEDS};
use afterglow_agi::{Game, resource::picture::PALETTE, text};
use afterglow_speedrun::{routes::Problem, survey::chart};
use js_sys::Uint8Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The game's name for the number of its first item. The others follow it, and each item's view
/// has the same number as the item.
const FIRST_ITEM: &str = "first_item";
/// Its name for the number of the first room that is indoors. All later ones are too.
const FIRST_INTERIOR: &str = "first_interior";

/// A picture's byte has its colour in these bits, and its priority in the others.
const COLOUR_BITS: u8 = 0x0f;

type Rgba = [u8; 4];
const CLEAR: Rgba = [0; 4];

/// A room, and a pixel of its picture.
#[derive(Clone, Copy, Serialize, Tsify)]
pub struct Position {
    room: u8,
    x: i16,
    y: i16,
}

impl From<chart::Position> for Position {
    fn from(chart::Position { room, x, y }: chart::Position) -> Self {
        Self { room, x, y }
    }
}

/// Pixels as a canvas takes them: four bytes each, row by row.
#[derive(Serialize, Tsify)]
pub struct Bitmap {
    width: usize,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint8Array")]
    pixels: Uint8Array,
}

impl Bitmap {
    fn new(width: usize, pixels: &[Rgba]) -> Self {
        let pixels = Uint8Array::from(pixels.as_flattened());
        Self { width, pixels }
    }
}

/// One screen of the game. Its picture has the same number.
#[derive(Serialize, Tsify)]
pub struct Room {
    number: u8,
    /// If it is an interior, the room outside its door.
    outside: Option<u8>,
    /// Where an item lies in it, if one can.
    spot: Option<Position>,
}

/// Something that has to be taken home.
#[derive(Serialize, Tsify)]
pub struct Item {
    /// The game's own number for it.
    number: u8,
    name: String,
    /// Where its owner waits.
    home: Position,
    sprite: Bitmap,
}

/// All that the map shows before any seed is chosen.
#[derive(Serialize, Tsify)]
pub struct Country {
    rooms: Vec<Room>,
    items: Vec<Item>,
    /// How many seeds there are.
    seeds: u32,
}

fn opaque(colour: u8) -> Rgba {
    let [red, green, blue] = PALETTE[usize::from(colour & COLOUR_BITS)];
    [red, green, blue, u8::MAX]
}

/// A view's first cel.
fn sprite_of(game: &Game, view: u8) -> Result<Bitmap, JsError> {
    let view = game.view(view)?;
    let cel = view.loops[0][0];
    let width = usize::from(cel.width);
    let mut pixels = vec![CLEAR; width * usize::from(cel.height)];
    view.paint(cel, |x, y, colour| {
        pixels[y as usize * width + x as usize] = opaque(colour);
    });
    Ok(Bitmap::new(width, &pixels))
}

#[wasm_bindgen]
impl Lab {
    /// The rooms and the items.
    pub fn country(&self) -> Result<Ts<Country>, JsError> {
        let game = Game::open(&self.medium)?;
        let problem = self.survey.problem(&[])?;
        let country = Country {
            rooms: self.rooms(),
            items: self.items(&game, &problem)?,
            seeds: SEEDS,
        };
        Ok(country.into_ts()?)
    }
}

impl Lab {
    /// Where a place of the delivery problem is.
    pub(crate) fn position(&self, place: usize) -> Position {
        self.survey.position(place).into()
    }

    fn spot_in(&self, room: u8) -> Option<Position> {
        let with_first_item_there = self.survey.problem(&[room]).ok()?;
        let item = with_first_item_there.items.first()?;
        Some(self.position(item.at))
    }

    fn symbol(&self, wanted: &str) -> Option<u8> {
        let (_, number) = self.symbols.iter().find(|(name, _)| name == wanted)?;
        Some(*number as u8)
    }

    /// The room that an interior's one way out leads to.
    fn outside_of(&self, room: u8) -> Option<u8> {
        let is_indoors = room >= self.symbol(FIRST_INTERIOR)?;
        let way_out = self.survey.connections().find(|way| way.from == room)?;
        is_indoors.then_some(way_out.to)
    }

    fn rooms(&self) -> Vec<Room> {
        let connections = self.survey.connections();
        let mut numbers: Vec<_> = connections.map(|connection| connection.from).collect();
        numbers.dedup();
        let room = |number| Room {
            number,
            outside: self.outside_of(number),
            spot: self.spot_in(number),
        };
        numbers.into_iter().map(room).collect()
    }

    fn items(&self, game: &Game, problem: &Problem) -> Result<Vec<Item>, JsError> {
        let first = self.symbol(FIRST_ITEM).unwrap_or(0);
        let mut items = Vec::new();
        for (item, number) in problem.items.iter().zip(first..) {
            let entry = game.items.get(usize::from(number));
            items.push(Item {
                number,
                name: entry
                    .map(|entry| text::decode(&entry.name))
                    .unwrap_or_default(),
                home: self.position(item.to),
                sprite: sprite_of(game, number)?,
            });
        }
        Ok(items)
    }
}
