//! The commands that compute, load, and steer the game as a whole.

use super::{Agi, dialogue::Outcome, world::flag};
use crate::{
    game::Kind,
    opcodes::Action::{self, *},
    resource::{
        items::CARRIED,
        picture::{self, Painter},
    },
};
use afterglow_machine::Refusal;

impl Agi {
    #[inline]
    pub(super) fn act(&mut self, action: Action, arguments: [u8; 7]) -> Result<(), Refusal> {
        let [a, b, c, d, ..] = arguments;
        let world = &mut self.world;
        let (vars, flags) = (&mut world.vars, &mut world.flags);
        match action {
            Increment => vars[a] = vars[a].saturating_add(1),
            Decrement => vars[a] = vars[a].saturating_sub(1),
            Assignn | Assignv | Lindirectv | Lindirectn => vars[a] = b,
            Rindirect => vars[a] = vars[b],
            Addn | Addv => vars[a] = vars[a].wrapping_add(b),
            Subn | Subv => vars[a] = vars[a].wrapping_sub(b),
            MulN | MulV => vars[a] = vars[a].wrapping_mul(b),
            DivN | DivV => vars[a] = vars[a].checked_div(b).ok_or_else(division_by_zero)?,
            Random => {
                let range = u16::from(b).wrapping_sub(a.into()).wrapping_add(1);
                let drawn = u16::from(self.random.draw(self.now)).checked_rem(range);
                vars[c] = a.wrapping_add(drawn.ok_or_else(division_by_zero)? as u8);
            }
            Set | SetV => flags[a] = true,
            Reset | ResetV => flags[a] = false,
            Toggle | ToggleV => flags[a] = !flags[a],

            Return => self.return_from_logic(),
            Call | CallV => self.call(a)?,
            NewRoom | NewRoomV => {
                self.pace.effort += 500;
                self.new_room(a)?;
            }
            SetScanStart | ResetScanStart => {
                if let Some(frame) = self.stack.last() {
                    world.scan_starts[frame.logic] = if action == SetScanStart {
                        frame.next
                    } else {
                        0
                    };
                }
            }

            LoadLogics | LoadLogicsV => self
                .game
                .logic(a)
                .map(drop)
                .map(|()| self.load(Kind::Logic, a))?,
            LoadPic => self
                .game
                .picture(a)
                .map(drop)
                .map(|()| self.load(Kind::Picture, a))?,
            LoadView | LoadViewV => self
                .game
                .view(a)
                .map(drop)
                .map(|()| self.load(Kind::View, a))?,
            LoadSound => self.load(Kind::Sound, a),
            DiscardPic => world.set_loaded(Kind::Picture, a, false),
            DiscardView | DiscardViewV => world.set_loaded(Kind::View, a, false),
            DrawPic | OverlayPic => self.draw_picture(a, action == DrawPic)?,
            ShowPic => {
                if self.game.profile().show_pic_clears_f15() {
                    flags[flag::LEAVES_WINDOW] = false;
                }
                self.show_picture();
            }
            AddToPic | AddToPicV => self.add_to_picture(arguments)?,

            SetHorizon => world.horizon = a,
            SetPriBase => world.priority_base = Some(a),
            Block => world.block = Some([a, b, c, d]),
            Unblock => world.block = None,
            Get | GetV => world.item_rooms[a] = CARRIED,
            Drop => world.item_rooms[a] = 0,
            Put | PutV => world.item_rooms[a] = b,
            GetRoomV => vars[b] = world.item_rooms[a],

            Sound => self.start_sound(a, b),
            StopSound => self.stop_sound(),

            SaveGame => self.offer_slots(true)?,
            RestoreGame => self.offer_slots(false)?,
            SetSimple => self.set_simple(a),
            PushScript => self.poll_mouse(),
            RestartGame
                if flags[flag::RESTARTS_UNASKED] && !self.game.profile().restart_always_asks() =>
            {
                self.restart()?
            }
            RestartGame => self.ask(
                b"Enter starts the game again.\nEsc goes on with this one.",
                Outcome::Restart,
            ),
            Quit if a == 1 || !self.game.profile().quit_can_ask() => self.quit(),
            Quit => self.ask(b"Enter ends the game.\nEsc goes on with it.", Outcome::Quit),
            Pause => {
                self.stop_sound();
                self.ask(
                    b"The game is paused.\nEnter goes on with it.",
                    Outcome::Resume,
                );
            }

            // Saves hold the picture itself, so there is no script to keep. DOS has no mouse either.
            InitDisk | InitJoy | ToggleMonitor | ScriptSize | SetGameId | Log | TraceOn
            | TraceInfo | SetUpperLeft | OpenDialogue | CloseDialogue | PopScript
            | DiscardSound | HideMouse | ShowMouse | FenceMouse | MousePosn | AdjEgoMoveToXY => {}

            _ if action.arguments().starts_with('o')
                || matches!(action, UnanimateAll | ProgramControl | PlayerControl) =>
            {
                self.act_on_object(action, arguments)?;
            }
            _ => self.act_on_text(action, arguments)?,
        }
        Ok(())
    }

    /// Its argument numbers a string, or for AGI256 a variable.
    fn set_simple(&mut self, number: u8) {
        let picture = self.world.vars[number];
        if self.has_256_colours(picture) {
            return self.draw_256_colours(picture);
        }
        let name = self.world.string(number);
        self.world.simple_name = (!name.is_empty()).then(|| name.into());
    }

    fn draw_picture(&mut self, number: u8, clears: bool) -> Result<(), Refusal> {
        let game = self.game.clone();
        let strokes = game.picture(number)?;
        self.load(Kind::Picture, number);
        let world = &mut self.world;
        if clears {
            world.picture.0.fill(picture::BLANK);
            world.pictures_drawn.clear();
            world.colours = None;
        }
        world.pictures_drawn.truncate(15);
        world.pictures_drawn.push(number);
        let plotted = Painter::new(strokes, &mut world.picture.0, game.profile()).finish();
        self.take_time_to_draw(plotted);
        self.pace.effort += 500;
        self.display.has_picture = false;
        Ok(())
    }
}

fn division_by_zero() -> Refusal {
    Refusal("it divides by zero, which hangs the original".into())
}
