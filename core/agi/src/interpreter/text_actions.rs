//! The commands that show text, and those that set up the keyboard and the menu.

use super::{
    Agi,
    dialogue::{Dialogue, Outcome, Purpose},
    display::{COLUMNS, Rect},
    world::flag,
};
use crate::{
    game::Kind,
    opcodes::Action::{self, *},
    text,
};
use afterglow_machine::{Micros, Refusal};
use alloc::{format, vec::Vec};

const SHAKE_TIME: Micros = 133_000;
const MOST_BINDINGS: usize = 256;

impl Agi {
    pub(super) fn act_on_text(
        &mut self,
        action: Action,
        [a, b, c, d, e, ..]: [u8; 7],
    ) -> Result<(), Refusal> {
        self.pace.effort += 10;
        let world = &mut self.world;
        // A cleared area is black or white, and in text mode always black.
        let is_text = self.display.is_text;
        let cleared_to = |colour| if colour == 0 || is_text { 0 } else { 15 };
        let span = |first: u8, last: u8| (usize::from(last) + 1).saturating_sub(first.into());
        match action {
            Print | PrintV => self.print(&self.message(a), None, 0),
            PrintAt | PrintAtV => self.print(&self.message(a), Some((b, c)), d),
            CloseWindow => self.close_windows(),
            Display | DisplayV => self.display_text(a, b, &self.message(c)),
            ClearLines => self.fill(
                Rect::of_cells(a, 0, span(a, b).max(1), COLUMNS.into()),
                cleared_to(c),
            ),
            ClearTextRect => self.fill(Rect::of_cells(a, b, span(a, c), span(b, d)), cleared_to(e)),
            TextScreen => self.enter_text_mode(self.world.text_colours.1 & 15),
            Graphics => self.enter_graphics_mode(),
            SetTextAttribute => world.text_colours = (a, b),
            ConfigureScreen => {
                (world.picture_row, world.input_row, world.status_row) = (a.min(4), b, c)
            }
            StatusLineOn => {
                world.shows_status = true;
                self.draw_status_line();
            }
            StatusLineOff => {
                world.shows_status = false;
                self.clear_row(self.world.status_row, 0);
            }
            ShakeScreen if a >= 100 => self.choose_palette(a),
            ShakeScreen => {
                self.dialogue = Some(Dialogue::Shake {
                    until: self.now + Micros::from(a) * SHAKE_TIME,
                })
            }

            Status => self.open_inventory(),
            ShowObj | ShowObjV => {
                if let Ok(view) = self.game.view(a) {
                    let description = self.expanded(view.description());
                    self.load(Kind::View, a);
                    self.print(&description, None, 0);
                    self.hold_up(a);
                }
            }
            ShowPriScreen => {
                self.show_priority_screen();
                self.dialogue = Some(Dialogue::Window {
                    closes_at: None,
                    outcome: Outcome::Resume,
                });
            }
            ObjStatusV => {
                let object = world.object(a);
                let text = format!(
                    "Object {a}: view {}\nat {}, {}, priority {}\n{} by {}, step {}",
                    object.view,
                    object.x,
                    object.y,
                    object.priority,
                    object.width,
                    object.height,
                    object.step_size
                );
                self.print(text.as_bytes(), None, 0);
            }
            ShowMem => self.print(b"There is memory to spare.", None, 0),
            Version => self.print(
                format!(
                    "Afterglow, as AGI {}",
                    if self.game.is_version_3() { 3 } else { 2 }
                )
                .as_bytes(),
                None,
                0,
            ),

            SetString => {
                let text = self.raw_message(b);
                self.world.set_string(a, &text);
            }
            WordToString => {
                let word = self.line.words.get(usize::from(b));
                world.set_string(a, word.map_or(&[], |(word, _)| word));
            }
            Parse => {
                let exists = a < self.game.profile().strings();
                let line = if exists {
                    world.string(a).to_vec()
                } else {
                    Vec::new()
                };
                self.parse(&line);
            }
            GetString => {
                let (row, column) = if c < 25 { (c, d) } else { self.display.cursor };
                self.display_text(row, column, &self.message(b));
                self.prompt(Purpose::String(a), &[], e);
            }
            GetNum => {
                self.clear_row(self.world.input_row, 0);
                self.display_text(self.world.input_row, 0, &self.message(a));
                self.prompt(Purpose::Number(b), &[], 4);
            }
            PreventInput => {
                world.accepts_input = false;
                self.clear_row(self.world.input_row, 0);
            }
            AcceptInput | EchoLine | CancelLine => {
                world.accepts_input |= action == AcceptInput;
                match action {
                    EchoLine if world.accepts_input => self.line.echo(),
                    CancelLine => self.line.typed.clear(),
                    _ => {}
                }
                self.draw_input_line();
            }
            SetCursorChar => self.world.cursor = self.raw_message(a).first().copied(),
            SetKey => {
                let binding = (u16::from_le_bytes([a, b]), c);
                if !world.bindings.contains(&binding) && world.bindings.len() < MOST_BINDINGS {
                    world.bindings.push(binding);
                }
            }
            HoldKey | ReleaseKey => world.holds_keys = action == HoldKey,

            SetMenu => self.menu.add_menu(self.raw_message(a)),
            SetMenuItem => self.menu.add_item(self.raw_message(a), b),
            SubmitMenu => self.menu.is_submitted = true,
            EnableItem | DisableItem => self.menu.enable(Some(a), action == EnableItem),
            MenuInput => self.menu.is_wanted |= world.flags[flag::MENU_ALLOWED],
            AllowMenu => world.forbids_menu = a == 0,
            _ => {}
        }
        Ok(())
    }

    /// Text that reaches the right edge, or a line end, goes on at the left edge.
    fn display_text(&mut self, row: u8, mut column: u8, text: &[u8]) {
        let (mut rows, mut changed) = (row..25, false);
        for mut line in text::wrap(text, usize::from(COLUMNS) + 1) {
            for row in rows.by_ref() {
                let fitting = line
                    .split_off(..line.len().min(COLUMNS.saturating_sub(column).into()))
                    .unwrap_or(&[]);
                changed |= self.write(
                    row,
                    core::mem::take(&mut column),
                    fitting,
                    self.text_colours(),
                );
                if line.is_empty() {
                    break;
                }
            }
        }
        if changed {
            self.output.glimpse.show(text, self.now);
            self.announce(text);
        }
    }
}
