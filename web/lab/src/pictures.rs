//! What the map is made of: the game's own pictures and views.

use crate::{Answer, Lab, answer};
use afterglow_agi::{
    Game,
    resource::picture::{self, PALETTE, WIDTH},
    text,
};
use afterglow_speedrun::survey::chart::Position;
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[derive(Serialize)]
struct Item {
    name: String,
    number: u8,
    width: u8,
    home: Position,
}

#[derive(Serialize)]
struct Country {
    rooms: Vec<u8>,
    /// Each interior, with the room outside its door.
    interiors: Vec<(u8, u8)>,
    items: Vec<Item>,
}

fn opaque(colour: u8) -> [u8; 4] {
    let [red, green, blue] = PALETTE[usize::from(colour & 15)];
    [red, green, blue, 255]
}

#[wasm_bindgen]
impl Lab {
    pub fn country(&self) -> Answer {
        let (game, survey) = (Game::open(&self.medium)?, &self.survey);
        let first = self.symbols.iter().find(|(name, _)| name == "first_item");
        let problem = survey.problem(&[])?;
        let items = problem
            .items
            .iter()
            .zip(first.map_or(0, |(_, number)| *number as u8)..);
        let items = items.map(|(item, number)| {
            let name = game
                .items
                .get(usize::from(number))
                .map(|item| text::decode(&item.name));
            let width = game.view(number)?.loops[0][0].width;
            Ok(Item {
                name: name.unwrap_or_default(),
                number,
                width,
                home: survey.position(item.to),
            })
        });
        let mut rooms: Vec<_> = survey.ways().map(|(room, _)| room).collect();
        rooms.dedup();
        let room = |place| survey.position(place).0;
        let interiors = problem
            .warps
            .iter()
            .map(|warp| (room(warp.from), room(warp.to)))
            .collect();
        answer(Country {
            rooms,
            interiors,
            items: items.collect::<Result<_, JsError>>()?,
        })
    }

    /// A room's picture, as RGBA.
    pub fn picture(&self, room: u8) -> Result<Vec<u8>, JsError> {
        let mut screen = picture::blank();
        picture::paint(Game::open(&self.medium)?.picture(room)?, &mut screen);
        Ok(screen[..WIDTH * picture::HEIGHT]
            .iter()
            .copied()
            .flat_map(opaque)
            .collect())
    }

    /// A view's first cel, as RGBA.
    pub fn sprite(&self, number: u8) -> Result<Vec<u8>, JsError> {
        let game = Game::open(&self.medium)?;
        let view = game.view(number)?;
        let (cel, width) = (view.loops[0][0], usize::from(view.loops[0][0].width));
        let mut pixels = vec![[0; 4]; width * usize::from(cel.height)];
        view.paint(cel, |x, y, colour| {
            pixels[y as usize * width + x as usize] = opaque(colour)
        });
        Ok(pixels.concat())
    }
}
