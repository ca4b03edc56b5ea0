//! What a computer does in each frame, and at the host's other calls.

use crate::{
    control_boxes::ControlBoxes, lamps::LampRows, pace::Pace, pen::Pen, scope::Scopes,
    sound::Loudspeaker,
};
use afterglow_computer::{ComputerConsole, Symbol, Symbols};
use afterglow_console::{Console, Line};
use afterglow_devices::{
    computer::{Computer, Input, TapeEnding},
    peripherals::check_length,
    word::{self, Word},
};
use afterglow_machine::{Micros, Recording, Refusal};
use afterglow_web_host::{
    Driver, GameState, PenKind, ProgramSymbol, Reading, Runner, Settings, Sound,
};
use std::marker::PhantomData;

const WORD_BITS: u32 = 18;
/// In seconds. Slow motion does not slow the lamps' filaments below this, or they would never change.
const SHORTEST_FRAME: f64 = 0.004;
const READ_IN: &str = "press read-in";
/// Lets any tape be read to its end. It returns as soon as the machine halts.
const RUN_TO_HALT: &str = "run 5000";

/// The devices that a computer has only in a browser.
pub struct Devices {
    pub scopes: Scopes,
    pub pen: Pen,
    pub lamps: LampRows,
    pub pace: Pace,
    control_boxes: ControlBoxes,
    loudspeaker: Loudspeaker,
}

pub struct ComputerDriver<C> {
    pub devices: Devices,
    /// Whether Read In would find any word on these lines.
    has_words: fn(&[u8]) -> bool,
    computer: PhantomData<C>,
}

impl<C: Computer> ComputerDriver<C> {
    pub fn new(settings: &Settings, has_words: fn(&[u8]) -> bool) -> Self {
        let devices = Devices {
            scopes: Scopes::new(hold_time(settings)),
            pen: Pen::new(settings, C::TUBE.extent),
            lamps: LampRows::default(),
            pace: Pace::default(),
            control_boxes: ControlBoxes::default(),
            loudspeaker: Loudspeaker::default(),
        };
        Self {
            devices,
            has_words,
            computer: PhantomData,
        }
    }
}

impl<C: Computer + 'static> Driver for ComputerDriver<C> {
    type Console = ComputerConsole<C>;

    /// By then the phosphor is black.
    const AFTERGLOW: Micros = 5_300_000;

    fn prepare(runner: &mut Runner<Self>) -> Result<(), Refusal> {
        let settings = &runner.context.settings;
        let console = &mut runner.console;
        console.hand.hold = hold_time(settings);
        console.hand.is_free = settings.pen == PenKind::Free;
        let steadiness = runner.driver.devices.scopes.steadiness();
        console.phosphor().set_steadiness(steadiness);
        Ok(())
    }

    fn frame(runner: &mut Runner<Self>, elapsed_ms: f64) {
        let devices = &mut runner.driver.devices;
        let buttons = runner.context.buttons;
        devices.control_boxes.follow(buttons, &mut runner.console);
        devices.loudspeaker.begin_frame(&mut runner.console);

        let samples = devices.lamps.begin_frame();
        let between_samples = elapsed_ms * 1000.0 / samples as f64;
        for _ in 0..samples {
            Pace::pass(runner, between_samples);
            runner.driver.devices.lamps.sample(&runner.console);
        }

        let seconds = elapsed_ms as f32 / 1000.0;
        let loudspeaker = &mut runner.driver.devices.loudspeaker;
        loudspeaker.end_frame(&mut runner.console, seconds);
    }

    fn show(runner: &mut Runner<Self>, frame_seconds: Option<f64>) {
        let now = runner.now();
        let devices = &mut runner.driver.devices;
        devices.scopes.paint(runner.console.phosphor(), now);
        match frame_seconds {
            Some(seconds) => devices.lamps.settle(seconds.max(SHORTEST_FRAME) as f32),
            None => devices.lamps.show_present(&runner.console),
        }
    }

    /// A tape is read in and started, as an operator would.
    fn load(runner: &mut Runner<Self>, bytes: &[u8]) -> Result<(), Refusal> {
        if Recording::recognises(bytes) {
            return runner.replay(bytes);
        }
        check_length(bytes)?;
        let ending = runner.console.machine().check_tape(bytes)?;
        runner.drop_scripts();
        runner.console.mount(bytes)?;
        runner.begin_line(READ_IN)?;
        if ending == TapeEnding::Halts {
            runner.start_script(&format!("{RUN_TO_HALT}\npress {}", C::RESUME_KEY));
        }
        Ok(())
    }

    /// With nothing to read, Read In would leave the program, and wait for ever.
    fn check_command(runner: &Runner<Self>, line: &str) -> Result<(), Refusal> {
        let machine = runner.console.machine();
        let unread = machine.peripherals().reader.unread();
        if line == READ_IN && !(runner.driver.has_words)(unread) {
            machine.check_tape(unread)?;
        }
        Ok(())
    }

    /// Whoever presses a key on the console has taken it over, from a script or a replay.
    fn before_button(runner: &mut Runner<Self>, line: &str) -> Result<(), Refusal> {
        if Line::parse(line).verb() == "press" {
            Self::check_command(runner, line)?;
            runner.drop_scripts();
            runner.take_over_replay();
        }
        Ok(())
    }

    /// The pen finishes its stroke first.
    fn is_ready_for_script(runner: &Runner<Self>) -> bool {
        !runner.console.hand.is_busy()
    }

    /// Whatever the replay was holding is let go. Only the PDP-1 has control boxes.
    fn take_over(runner: &mut Runner<Self>) {
        let _ = runner.console.input(Input::Pen(None));
        let _ = runner.console.input(ControlBoxes::input(0));
    }

    fn set_symbols(runner: &mut Runner<Self>, symbols: Vec<ProgramSymbol>) {
        let for_console = |ProgramSymbol { name, value }| Symbol { name, value };
        runner.console.symbols = Symbols(symbols.into_iter().map(for_console).collect());
    }

    fn reading(runner: &Runner<Self>, name: &str) -> Option<Reading> {
        if name == "pen-radius" {
            let value = runner.console.machine().peripherals().pen_radius().into();
            return Some(Reading::Setting { value });
        }
        let word = runner.console.word(name)?;
        let value = signed(word);
        Some(Reading::Word { word, value })
    }

    /// Anything else could change the program or its state.
    fn is_play(input: &Input) -> bool {
        match input {
            Input::Deposit { name, .. } => matches!(name.as_str(), "pad" | "ss" | "tw" | "address"),
            Input::Press(key) => matches!(key.as_str(), "stop" | "continue"),
            Input::Pen(_) | Input::Strike(_) => true,
            _ => false,
        }
    }

    fn game_state(runner: &Runner<Self>) -> Option<GameState> {
        let game = runner.context.settings.game.as_ref()?;
        let console = &runner.console;
        let waiting = game.waiting.as_ref();
        Some(GameState {
            is_over: console.holds(&game.over),
            is_waiting: waiting.is_some_and(|condition| console.holds(condition)),
            score: console.word(&game.score).map(signed),
        })
    }

    fn sound(&mut self) -> Option<&mut dyn Sound> {
        Some(&mut self.devices.loudspeaker)
    }
}

/// A word as a number in ones' complement.
pub fn signed(word: Word) -> i32 {
    word::signed(WORD_BITS, word)
}

fn hold_time(settings: &Settings) -> Micros {
    Micros::from(settings.hold_ms) * 1000
}
