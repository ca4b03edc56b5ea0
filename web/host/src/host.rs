//! The methods that TypeScript calls on any machine. Those for its timeline are in `timeline.rs`.

use crate::{
    AnyRunner, ProgramSymbol, Reading, Shared,
    js::{Untyped, thrown, to_js, to_untyped_js},
    referee::Standing,
    symbols::SymbolMoves,
};
use afterglow_machine::Medium;
use serde::Serialize;
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::AudioNode;

/// What `status` prints.
#[derive(Serialize, Tsify)]
pub struct Status {
    /// What the machine is doing.
    #[tsify(type = r#""running" | "waiting" | "halted" | "stopped""#)]
    state: &'static str,
    /// For how many microseconds it has run.
    elapsed: f64,
    /// How much it has done, in its own unit: instructions, cycles or games.
    count: f64,
}

/// What every machine can do. A method that is refused throws an `Error` that says why.
#[wasm_bindgen]
pub struct Host {
    pub(crate) shared: Rc<Shared<dyn AnyRunner>>,
}

impl Host {
    /// For a machine's own class to hand out.
    pub fn new(shared: Rc<Shared<dyn AnyRunner>>) -> Self {
        Self { shared }
    }
}

// Commands and scripts.
#[wasm_bindgen]
impl Host {
    /// Begins an embedder's command and gives what it prints; or nothing, if `workOnCommand` must finish it.
    #[wasm_bindgen(js_name = beginCommand)]
    pub fn begin_command(&self, line: &str) -> Result<Option<String>, JsError> {
        let printed = self.shared.runner().begin(line).map_err(thrown)?;
        // A command that prints has only read, so it leads to no event.
        if printed.as_ref().is_none_or(String::is_empty) {
            self.shared.finish_action();
        }
        Ok(printed)
    }

    /// Works on that command for a moment, and tells whether it has ended.
    #[wasm_bindgen(js_name = workOnCommand)]
    pub fn work_on_command(&self) -> Result<bool, JsError> {
        self.shared.try_act(|runner| runner.work())
    }

    /// Carries out one of the page's own commands, which may mount the exhibit's tapes and start
    /// downloads. A key of a computer's console ends any script.
    pub fn obey(&self, line: &str) -> Result<(), JsError> {
        self.shared.try_act(|runner| runner.obey(line))
    }

    /// Runs a script in real time, after the one under way, and in place of any that is waiting
    /// for that. A line that is refused gives a notice.
    #[wasm_bindgen(js_name = setNextScript)]
    pub fn set_next_script(&self, script: String) {
        self.shared.act(|runner| runner.run_script_next(script));
    }

    /// As `setNextScript`, but flat out if no other is under way, so that the next tap finds it done.
    #[wasm_bindgen(js_name = runScriptAtOnce)]
    pub fn run_script_at_once(&self, script: String) {
        self.shared.act(|runner| runner.run_script_at_once(script));
    }

    /// Switches on a fresh machine, and works it through a script in real time.
    pub fn perform(&self, model: &str, script: &str) -> Result<(), JsError> {
        self.shared.try_act(|runner| runner.perform(model, script))
    }

    /// Switches on a fresh machine. If it is the manifest's model, it opens as the exhibit did.
    #[wasm_bindgen(js_name = powerOn)]
    pub fn power_on(&self, model: &str) -> Result<(), JsError> {
        self.shared.try_act(|runner| runner.power_on(model))
    }

    /// Whether a script is under way, or waiting to begin.
    #[wasm_bindgen(js_name = isBusy)]
    pub fn is_busy(&self) -> bool {
        self.shared.runner().is_busy()
    }

    /// Such as `tx0-1959`.
    pub fn model(&self) -> String {
        self.shared.runner().session().model().into()
    }

    /// What `status` prints.
    pub fn status(&self) -> Ts<Status> {
        let status = self.shared.runner().status();
        to_js(&Status {
            state: status.state.name(),
            elapsed: status.elapsed as f64,
            count: status.count as f64,
        })
    }

    /// The number in a place such as `fuel` or `v5`, or in a setting such as `pen-radius`.
    pub fn reading(&self, name: &str) -> Option<Ts<Reading>> {
        self.shared.runner().reading(name).as_ref().map(to_js)
    }

    /// Holds buttons down, a bit each, for the coming frame alone. Call it at `beforeFrame`.
    #[wasm_bindgen(js_name = holdButtons)]
    pub fn hold_buttons(&self, word: u32) {
        self.shared.runner().context().buttons |= word;
    }
}

// Files.
#[wasm_bindgen]
impl Host {
    /// Starts a program tape or a game, or plays a recording. A bad file changes nothing.
    pub fn load(&self, bytes: &[u8]) -> Result<(), JsError> {
        self.shared.try_act(|runner| runner.load(bytes))
    }

    /// Gives scripts a tape or a game to mount. Recordings name it by sha256, and do not hold it.
    pub fn publish(&self, name: String, bytes: &[u8]) {
        let medium = Medium::new(bytes);
        let mut runner = self.shared.runner();
        runner.session().media().publish(medium.clone());
        runner.context().name_medium(name, medium);
    }

    /// The sha256 of a tape or a game that must be published before this recording can play.
    pub fn missing(&self, recording: &[u8]) -> Option<String> {
        let id = self.shared.runner().session().missing(recording)?;
        Some(id.to_string())
    }

    /// One of the tapes or games that its recordings may name.
    pub fn medium(&self, index: usize) -> Option<Vec<u8>> {
        let mut runner = self.shared.runner();
        let medium = runner.session().media().all().nth(index)?;
        Some(medium.bytes().into())
    }

    /// For a machine that is kept for what it has learnt: something that changes when that does.
    pub fn learnt(&self) -> Option<String> {
        self.shared.runner().learnt()
    }

    /// Tells it that the visitor has come back to what was kept for them.
    pub fn resumed(&self) -> Result<(), JsError> {
        self.shared.try_act(|runner| runner.resumed())
    }
}

// Sound.
#[wasm_bindgen]
impl Host {
    /// Call it at a gesture of the visitor's, or the browser keeps the sound off.
    #[wasm_bindgen(js_name = setSound)]
    pub fn set_sound(&self, on: bool) {
        self.shared.act(|runner| {
            if let Some(sound) = runner.sound() {
                sound.set_on(on);
            }
        });
    }

    /// Whether its sound is on.
    #[wasm_bindgen(js_name = hasSound)]
    pub fn has_sound(&self) -> bool {
        let mut runner = self.shared.runner();
        runner.sound().is_some_and(|sound| sound.is_on())
    }

    /// Call it at `keydown` and `pointerup`. Only those let sound begin, or begin again.
    #[wasm_bindgen(js_name = wakeSound)]
    pub fn wake_sound(&self) {
        if let Some(sound) = self.shared.runner().sound() {
            sound.wake();
        }
    }

    /// What all its sound passes through, once it has any.
    pub fn speaker(&self) -> Option<AudioNode> {
        self.shared.runner().sound()?.outlet()
    }
}

// The referee and the symbols.
#[wasm_bindgen]
impl Host {
    /// Whether a game would score.
    pub fn standing(&self) -> Standing {
        self.shared.runner().standing()
    }

    /// Gives a recording that is the visitor's own the standing that it was kept with.
    pub fn vouch(&self, standing: Standing) {
        self.shared.act(|runner| {
            let inputs = runner.session().inputs();
            let start = runner.session().span().start;
            runner.context().referee.vouch(standing, inputs, start == 0);
        });
    }

    /// What one of the program's symbols now stands for.
    pub fn symbol(&self, name: &str) -> Option<u32> {
        let mut runner = self.shared.runner();
        let now = runner.session().now();
        let context = runner.context();
        let moved = context.symbol_moves.in_force(now).iter();
        let mut symbols = moved.chain(&context.settings.symbols);
        Some(symbols.find(|symbol| symbol.name == name)?.value)
    }

    /// Gives it all the symbols of the program as it was published, in place of the settings' few.
    #[wasm_bindgen(js_name = publishSymbols)]
    pub fn publish_symbols(
        &self,
        #[wasm_bindgen(unchecked_param_type = "ProgramSymbol[]")] symbols: JsValue,
    ) {
        let symbols = ProgramSymbol::read_all(&Untyped(symbols));
        self.shared.act(|runner| {
            let context = runner.context();
            context.settings.symbols = symbols;
            context.symbol_moves.give_again();
        });
    }

    /// From now on these symbols override the settings'. An empty list goes back to those.
    #[wasm_bindgen(js_name = moveSymbols)]
    pub fn move_symbols(
        &self,
        #[wasm_bindgen(unchecked_param_type = "ProgramSymbol[]")] symbols: JsValue,
    ) {
        let symbols = ProgramSymbol::read_all(&Untyped(symbols));
        self.shared.act(|runner| {
            let now = runner.session().now();
            let context = runner.context();
            let originals = &context.settings.symbols;
            context.symbol_moves.add(now, symbols, originals);
        });
    }

    /// How the symbols have moved in this session, earliest first.
    #[wasm_bindgen(js_name = symbolMoves, unchecked_return_type = "SymbolMove[]")]
    pub fn symbol_moves(&self) -> JsValue {
        to_untyped_js(self.shared.runner().context().symbol_moves.all())
    }

    /// Gives a loaded recording the moves that were kept with it. Malformed ones are left out.
    #[wasm_bindgen(js_name = setSymbolMoves)]
    pub fn set_symbol_moves(
        &self,
        #[wasm_bindgen(unchecked_param_type = "SymbolMove[]")] moves: JsValue,
    ) {
        self.shared.act(|runner| {
            let context = runner.context();
            context.symbol_moves = SymbolMoves::read(&Untyped(moves), &context.settings.symbols);
        });
    }
}
