//! The commands that show text, and those that set up the keyboard and the menu: "Logic Bytecode",
//! under "Action opcodes: text and input".

use super::{
    agi::Agi,
    code::Arguments,
    state::{
        dialogue::{Dialogue, Outcome, Purpose},
        display::{BLACK, Colours, ROWS, TextPosition, WHITE, area_of_rows},
        progress::effort,
        world::Binding,
    },
    windows::WindowLayout,
};
use crate::{
    game::Kind,
    geometry::Rect,
    opcodes::Action::{self, *},
    reserved::flag,
    resource::picture::colour_of,
};
use afterglow_machine::{Micros, Refusal};
use alloc::{format, vec::Vec};

/// One shake, there and back. It is a guess.
pub(super) const SHAKE_TIME: Micros = 133_000;
/// From here up, the argument of `shake.screen` numbers one of AGIPAL's palettes.
const FIRST_PALETTE: u8 = 100;
/// Any lower down, the picture would not fit on the display.
const MAX_PICTURE_ROW: u8 = 4;
const MAX_BINDINGS: usize = 256;
const MAX_DIGITS: u8 = 4;

impl Agi {
    pub(super) fn act_on_text(
        &mut self,
        action: Action,
        arguments: Arguments,
    ) -> Result<(), Refusal> {
        self.timing.effort += effort::TEXT_COMMAND;
        // Most commands begin with the number of the message, string or view that they work on.
        let [number, operand, ..] = arguments;
        let world = &mut self.world;
        match action {
            Print | PrintV => self.print(&self.message(number), WindowLayout::DEFAULT),
            PrintAt | PrintAtV => {
                let [message, row, column, width, ..] = arguments;
                let layout = WindowLayout::at(TextPosition::new(row, column), width);
                self.print(&self.message(message), layout);
            }
            CloseWindow => self.close_windows(),
            Display | DisplayV => {
                let [row, column, message, ..] = arguments;
                self.display_text(TextPosition::new(row, column), &self.message(message));
            }
            ClearLines => {
                let [top, bottom, colour, ..] = arguments;
                let rows = count_from(top, bottom).max(1);
                self.clear_area(area_of_rows(top, rows), colour);
            }
            ClearTextRect => {
                let [top, left, bottom, right, colour, ..] = arguments;
                let rows = count_from(top, bottom);
                let columns = count_from(left, right);
                self.clear_area(TextPosition::new(top, left).area(rows, columns), colour);
            }
            TextScreen => self.enter_text_mode(colour_of(self.world.text_colours.paper)),
            Graphics => self.enter_graphics_mode(),
            SetTextAttribute => {
                let [ink, paper, ..] = arguments;
                world.text_colours = Colours { ink, paper };
            }
            ConfigureScreen => {
                let [picture_row, input_row, status_row, ..] = arguments;
                world.picture_row = picture_row.min(MAX_PICTURE_ROW);
                world.input_row = input_row;
                world.status_row = status_row;
            }
            StatusLineOn => {
                world.shows_status = true;
                self.draw_status_line();
            }
            StatusLineOff => {
                world.shows_status = false;
                self.clear_row(self.world.status_row, BLACK);
            }
            ShakeScreen if number >= FIRST_PALETTE => self.choose_palette(number),
            ShakeScreen => {
                let until = self.now + Micros::from(number) * SHAKE_TIME;
                self.dialogue = Some(Dialogue::Shake { until });
            }

            Status => self.open_inventory(),
            ShowObj | ShowObjV => self.show_item(number),
            ShowPriScreen => {
                self.show_priority_screen();
                self.wait_for_answer(Outcome::Resume);
            }
            ObjStatusV => self.show_object_status(number),
            ShowMem => self.print(b"There is memory to spare.", WindowLayout::DEFAULT),
            Version => {
                let version = if self.game.is_version_3() { 3 } else { 2 };
                let text = format!("Afterglow, as AGI {version}");
                self.print(text.as_bytes(), WindowLayout::DEFAULT);
            }

            SetString => {
                let text = self.raw_message(operand);
                self.world.set_string(number, &text);
            }
            WordToString => world.set_string(number, self.line.word(operand.into())),
            Parse => {
                let exists = number < self.game.profile().strings();
                let line = if exists {
                    world.string(number).to_vec()
                } else {
                    Vec::new()
                };
                self.parse(&line);
            }
            GetString => self.get_string(arguments),
            GetNum => self.get_number(arguments),
            PreventInput => {
                world.accepts_input = false;
                self.clear_row(self.world.input_row, BLACK);
            }
            AcceptInput => {
                world.accepts_input = true;
                self.draw_input_line();
            }
            EchoLine if world.accepts_input => {
                self.line.echo();
                self.draw_input_line();
            }
            CancelLine => {
                self.line.typed.clear();
                self.draw_input_line();
            }
            SetCursorChar => self.world.cursor = self.raw_message(number).first().copied(),
            SetKey => self.bind_key(arguments),
            HoldKey => world.holds_keys = true,
            ReleaseKey => world.holds_keys = false,

            SetMenu => self.menu_bar.add_menu(self.raw_message(number)),
            SetMenuItem => self.menu_bar.add_item(self.raw_message(number), operand),
            SubmitMenu => self.menu_bar.is_submitted = true,
            EnableItem => self.menu_bar.set_enabled(number, true),
            DisableItem => self.menu_bar.set_enabled(number, false),
            MenuInput if world.flags[flag::MENU_ALLOWED] => self.menu_bar.is_wanted = true,
            AllowMenu => world.forbids_menu = number == 0,
            _ => {}
        }
        Ok(())
    }

    /// A cleared area is black or white, and in text mode always black.
    fn clear_area(&mut self, area: Rect, colour: u8) {
        let is_black = colour == BLACK || self.display.is_text;
        self.fill(area, if is_black { BLACK } else { WHITE });
    }

    /// `show.obj`, which shows a view of an item, and its description.
    fn show_item(&mut self, view_number: u8) {
        let Ok(view) = self.game.view(view_number) else {
            return;
        };
        let description = self.expanded(view.description());
        self.load(Kind::View, view_number);
        self.print(&description, WindowLayout::DEFAULT);
        self.show_first_cel(view_number);
    }

    fn show_object_status(&mut self, number: u8) {
        let object = self.world.object(number);
        let text = format!(
            "Object {number}: view {}\nat {}, {}, priority {}\n{} by {}, step {}",
            object.view,
            object.x,
            object.y,
            object.priority,
            object.width,
            object.height,
            object.step_size
        );
        self.print(text.as_bytes(), WindowLayout::DEFAULT);
    }

    fn get_string(&mut self, arguments: Arguments) {
        let [string, message, row, column, max_length, ..] = arguments;
        let position = if row < ROWS {
            TextPosition::new(row, column)
        } else {
            self.display.cursor
        };
        self.display_text(position, &self.message(message));
        self.open_prompt(Purpose::String(string), b"", max_length);
    }

    fn get_number(&mut self, arguments: Arguments) {
        let [message, variable, ..] = arguments;
        let row = self.world.input_row;
        self.clear_row(row, BLACK);
        self.display_text(TextPosition::new(row, 0), &self.message(message));
        self.open_prompt(Purpose::Number(variable), b"", MAX_DIGITS);
    }

    fn bind_key(&mut self, arguments: Arguments) {
        let [character, scan_code, controller, ..] = arguments;
        let binding = Binding {
            key: u16::from_le_bytes([character, scan_code]),
            controller,
        };
        let bindings = &mut self.world.bindings;
        if !bindings.contains(&binding) && bindings.len() < MAX_BINDINGS {
            bindings.push(binding);
        }
    }
}

/// How many rows or columns there are from one to another, with both of those.
fn count_from(first: u8, last: u8) -> usize {
    (first..=last).len()
}
