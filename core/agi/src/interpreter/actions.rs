//! The commands that compute, load, and steer the game as a whole: "Logic Bytecode", in its
//! sections "Action opcodes".
//!
//! Every action begins in [`Agi::act`], which hands those for objects and for text to their own
//! modules.

use super::{
    agi::Agi,
    code::Arguments,
    state::{dialogue::Outcome, random::Choices, world::Block},
};
use crate::{
    game::Kind,
    opcodes::Action::{self, *},
    reserved::flag,
    resource::items::CARRIED,
};
use afterglow_machine::Refusal;

/// The room of an item that has been dropped.
const NOWHERE: u8 = 0;
/// With this argument, `quit` does not ask first.
const QUIT_AT_ONCE: u8 = 1;

impl Agi {
    #[inline]
    pub(super) fn act(&mut self, action: Action, arguments: Arguments) -> Result<(), Refusal> {
        // Most commands begin with the number of the variable, flag, item or resource that they
        // work on.
        let [number, operand, ..] = arguments;
        let world = &mut self.world;
        let vars = &mut world.vars;
        let flags = &mut world.flags;
        match action {
            Increment => vars[number] = vars[number].saturating_add(1),
            Decrement => vars[number] = vars[number].saturating_sub(1),
            Assignn | Assignv | Lindirectv | Lindirectn => vars[number] = operand,
            Rindirect => vars[number] = vars[operand],
            Addn | Addv => vars[number] = vars[number].wrapping_add(operand),
            Subn | Subv => vars[number] = vars[number].wrapping_sub(operand),
            MulN | MulV => vars[number] = vars[number].wrapping_mul(operand),
            DivN | DivV if operand == 0 => return Err(division_by_zero()),
            DivN | DivV => vars[number] /= operand,
            Random => self.draw_random(arguments)?,
            Set | SetV => flags[number] = true,
            Reset | ResetV => flags[number] = false,
            Toggle | ToggleV => flags[number] = !flags[number],

            Return => self.return_from_logic(),
            Call | CallV => self.call(number)?,
            NewRoom | NewRoomV => self.new_room(number)?,
            SetScanStart | ResetScanStart => {
                if let Some(frame) = self.stack.last() {
                    let start = if action == SetScanStart {
                        frame.next
                    } else {
                        0
                    };
                    world.scan_starts[frame.logic] = start;
                }
            }

            LoadLogics | LoadLogicsV => self.check_and_load(Kind::Logic, number)?,
            LoadPic => self.check_and_load(Kind::Picture, number)?,
            LoadView | LoadViewV => self.check_and_load(Kind::View, number)?,
            LoadSound => self.check_and_load(Kind::Sound, number)?,
            DiscardPic => world.discard(Kind::Picture, number),
            DiscardView | DiscardViewV => world.discard(Kind::View, number),
            DrawPic => self.draw_picture(number)?,
            OverlayPic => self.overlay_picture(number)?,
            ShowPic => {
                if self.game.profile().show_pic_clears_f15() {
                    flags[flag::LEAVES_WINDOW] = false;
                }
                self.show_picture();
            }
            AddToPic | AddToPicV => self.add_to_picture(arguments)?,

            SetHorizon => world.horizon = number,
            SetPriBase => world.priority_base = Some(number),
            Action::Block => {
                let [left, top, right, bottom, ..] = arguments;
                world.block = Some(Block {
                    left,
                    top,
                    right,
                    bottom,
                });
            }
            Unblock => world.block = None,
            Get | GetV => world.item_rooms[number] = CARRIED,
            Drop => world.item_rooms[number] = NOWHERE,
            Put | PutV => world.item_rooms[number] = operand,
            GetRoomV => vars[operand] = world.item_rooms[number],

            Sound => self.start_sound(number, operand),
            StopSound => self.stop_sound(),

            SaveGame => self.save_game(),
            RestoreGame => self.restore_game()?,
            SetSimple => self.set_simple(number),
            PushScript => self.poll_mouse(),
            RestartGame => self.restart_or_ask()?,
            Quit => self.quit_or_ask(number),
            Pause => {
                self.stop_sound();
                self.ask(
                    b"The game is paused.\nEnter goes on with it.",
                    Outcome::Resume,
                );
            }

            // The original's saves replay a script of what was loaded. Ours hold the picture
            // itself.
            ScriptSize | PopScript => {}
            // Sierra's interpreters for DOS had no mouse.
            HideMouse | ShowMouse | FenceMouse | MousePosn | AdjEgoMoveToXY => {}
            // These are left out. `docs/agi.md` lists what that means for a game.
            InitDisk | InitJoy | ToggleMonitor | SetGameId | Log | TraceOn | TraceInfo
            | SetUpperLeft | OpenDialogue | CloseDialogue | DiscardSound => {}

            _ if is_for_objects(action) => self.act_on_object(action, arguments)?,
            _ => self.act_on_text(action, arguments)?,
        }
        Ok(())
    }

    fn draw_random(&mut self, arguments: Arguments) -> Result<(), Refusal> {
        let [least, most, variable, ..] = arguments;
        let choices = Choices {
            least,
            count: u16::from(most).wrapping_sub(least.into()).wrapping_add(1),
            variable: Some(variable),
        };
        let number = self.random.draw(choices, self.now, &mut self.output.deeds);
        if choices.count == 0 {
            return Err(division_by_zero());
        }
        self.world.vars[variable] = number;
        Ok(())
    }

    /// Its argument numbers a string, or for AGI256 a variable.
    fn set_simple(&mut self, number: u8) {
        let picture = self.world.vars[number];
        if self.has_256_colours(picture) {
            self.draw_256_colours(picture);
            return;
        }
        let name = self.world.string(number);
        self.world.simple_name = if name.is_empty() {
            None
        } else {
            Some(name.to_vec())
        };
    }

    fn restart_or_ask(&mut self) -> Result<(), Refusal> {
        if self.world.flags[flag::RESTARTS_UNASKED] && !self.game.profile().restart_always_asks() {
            return self.restart();
        }
        let question = b"Enter starts the game again.\nEsc goes on with this one.";
        self.ask(question, Outcome::Restart);
        Ok(())
    }

    fn quit_or_ask(&mut self, argument: u8) {
        if argument == QUIT_AT_ONCE || !self.game.profile().quit_can_ask() {
            self.quit();
        } else {
            self.ask(b"Enter ends the game.\nEsc goes on with it.", Outcome::Quit);
        }
    }
}

fn is_for_objects(action: Action) -> bool {
    action.arguments().starts_with('o')
        || matches!(action, UnanimateAll | ProgramControl | PlayerControl)
}

fn division_by_zero() -> Refusal {
    Refusal("it divides by zero, which hangs the original".into())
}
