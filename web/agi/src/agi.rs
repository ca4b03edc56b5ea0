//! The methods that TypeScript calls on the interpreter. Each figure has more, in a module of its own.

use crate::{
    driver::{self, AgiDriver, AgiRunner},
    keyboard, names,
    pointer::{self, Pixel},
    sound::{Loudspeaker, MixerSettings},
    xray::{Xray, XrayView},
};
use afterglow_agi::{
    Input,
    decompiler::decompile,
    interpreter::{Button, State, TimeCategory},
};
use afterglow_console::Console;
use afterglow_machine::{Medium, Refusal};
use afterglow_web_host::{
    Context, Host, Listener, Settings, Shared,
    js::{Untyped, to_js, to_untyped_js},
};
use js_sys::Uint8Array;
use serde::Serialize;
use std::{mem, rc::Rc};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlCanvasElement, KeyboardEvent};

/// Of the texts that have come up, only the latest so many are worth reading out.
const MAX_ANNOUNCED: usize = 25;

/// How the machine is, for its lights and notices.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct AgiCondition {
    /// Where and why the game has stopped, if it has gone wrong.
    #[tsify(optional)]
    fault: Option<String>,
    /// The game has quit, or there is none.
    has_ended: bool,
    /// The floppy drive's light is on.
    is_spinning: bool,
    /// Loading takes a floppy drive's time.
    has_floppy: bool,
    /// The game is shaking the screen.
    is_shaken: bool,
}

/// Where ego's feet are in the picture.
#[derive(Serialize, Tsify)]
pub struct EgoPosition {
    x: i32,
    y: i32,
}

/// Switches the interpreter on and boots it. `media` holds the games that the settings name.
#[wasm_bindgen(js_name = switchOn)]
pub fn switch_on(
    settings: &Ts<Settings>,
    media: Vec<Uint8Array>,
    listener: Listener,
) -> Result<Agi, JsError> {
    let places = names::read_places(&Untyped::of(settings));
    let make_driver = |context: &Context| AgiDriver::new(context, places);
    let shared = Shared::switch_on(settings, &media, listener, make_driver)?;
    Ok(Agi { shared })
}

/// Sierra's interpreter on a Tandy 1000. A method that is refused throws an `Error` that says why.
#[wasm_bindgen]
pub struct Agi {
    pub(crate) shared: Rc<Shared<AgiRunner>>,
}

impl Agi {
    pub(crate) fn read<T>(&self, look: impl FnOnce(&afterglow_agi::Agi) -> T) -> T {
        look(self.shared.runner().console.machine())
    }

    pub(crate) fn change_sound(&self, change: impl FnOnce(&mut Loudspeaker)) {
        self.shared
            .act(|runner| change(&mut runner.driver.loudspeaker));
    }
}

// Playing.
#[wasm_bindgen]
impl Agi {
    /// What every machine can do. Each call gives another handle, which must also be freed.
    pub fn host(&self) -> Host {
        Host::new(self.shared.clone())
    }

    /// Has the display painted on a canvas after each frame or change. Gives that canvas's id.
    #[wasm_bindgen(js_name = addDisplay)]
    pub fn add_display(&self, canvas: HtmlCanvasElement) -> Result<u32, JsError> {
        self.shared
            .try_act(|runner| runner.driver.displays.add(canvas))
    }

    /// Frames do not paint a canvas while it is off screen.
    #[wasm_bindgen(js_name = setDisplayAway)]
    pub fn set_display_away(&self, id: u32, is_away: bool) {
        self.shared
            .act(|runner| runner.driver.displays.set_away(id, is_away));
    }

    /// Paints that canvas no more.
    #[wasm_bindgen(js_name = removeDisplay)]
    pub fn remove_display(&self, id: u32) {
        self.shared.runner().driver.displays.remove(id);
    }

    /// Taps the display, at shares of its width and height. Tells whether the game's mouse took it.
    pub fn tap(&self, x: f64, y: f64, is_secondary: bool) -> Result<bool, JsError> {
        let pixel = Pixel::at(x, y);
        let button = if is_secondary {
            Button::Right
        } else {
            Button::Left
        };
        self.shared.try_act(|runner| {
            let signs = if driver::has_own_game(runner) {
                runner.driver.signs.as_slice()
            } else {
                &[]
            };
            pointer::tap(&mut runner.console, pixel, button, signs)
        })
    }

    /// Takes a `keydown` or a `keyup`, and prevents its default if the key is the game's.
    pub fn key(&self, event: &KeyboardEvent) -> Result<(), JsError> {
        self.shared
            .try_act(|runner| keyboard::handle(&mut runner.console, event))
    }

    /// Call it when the focus leaves, since a held key will then come up somewhere else.
    #[wasm_bindgen(js_name = letGo)]
    pub fn let_go(&self) -> Result<(), JsError> {
        self.shared
            .try_act(|runner| keyboard::let_go(&mut runner.console))
    }

    /// How the machine is.
    pub fn condition(&self) -> Ts<AgiCondition> {
        to_js(&self.read(|agi| AgiCondition {
            fault: match agi.state() {
                State::Faulted(message) => Some(message.to_string()),
                _ => None,
            },
            has_ended: agi.state() == State::Ended,
            is_spinning: agi.drive_light(),
            has_floppy: agi.has_floppy(),
            is_shaken: agi.is_shaken(),
        }))
    }

    /// Whether loading is to take a floppy drive's time.
    #[wasm_bindgen(js_name = setFloppy)]
    pub fn set_floppy(&self, on: bool) -> Result<(), JsError> {
        self.shared
            .try_act(|runner| runner.console.input(Input::Floppy(on)))
    }

    /// The texts that have come up since the last call, to be read out.
    #[wasm_bindgen(js_name = takeTexts, unchecked_return_type = "string[]")]
    pub fn take_texts(&self) -> JsValue {
        let texts = Vec::from(mem::take(&mut self.shared.runner().console.unannounced));
        let older = texts.len().saturating_sub(MAX_ANNOUNCED);
        to_untyped_js(&texts[older..])
    }
}

// Looking inside.
#[wasm_bindgen]
impl Agi {
    /// The microseconds spent under each category, in the order in which `times` prints them.
    #[wasm_bindgen(unchecked_return_type = "number[]")]
    pub fn times(&self) -> JsValue {
        let times =
            self.read(|agi| TimeCategory::ALL.map(|category| agi.time_spent(category) as f64));
        to_untyped_js(times.as_slice())
    }

    /// One of the game's variables.
    pub fn variable(&self, number: u8) -> u8 {
        self.read(|agi| agi.var(number))
    }

    /// All 256 of them.
    pub fn variables(&self) -> Vec<u8> {
        self.read(|agi| (0..=u8::MAX).map(|number| agi.var(number)).collect())
    }

    /// All 256 flags, as 0 or 1.
    pub fn flags(&self) -> Vec<u8> {
        let numbers = 0..=u8::MAX;
        self.read(|agi| numbers.map(|number| agi.flag(number).into()).collect())
    }

    /// Where ego is.
    pub fn ego(&self) -> Ts<EgoPosition> {
        to_js(&self.read(|agi| EgoPosition {
            x: agi.ego().x.into(),
            y: agi.ego().y.into(),
        }))
    }

    /// One of the game's logics, decompiled; or why it cannot be.
    pub fn logic(&self, number: u8) -> String {
        self.read(|agi| decompile(agi.game(), number).unwrap_or_else(|Refusal(why)| why))
    }

    /// How the x-ray is set.
    pub fn xray(&self) -> Ts<Xray> {
        to_js(&self.shared.runner().driver.xray.settings())
    }

    /// With `strokes`, the picture begins to draw itself again.
    #[wasm_bindgen(js_name = setXray)]
    pub fn set_xray(&self, view: &Ts<XrayView>) {
        let view = XrayView::read(&Untyped::of(view));
        self.shared.act(|runner| runner.driver.xray.set_view(view));
    }

    /// Holds that drawing at a point from 0 to 1000.
    #[wasm_bindgen(js_name = setStrokes)]
    pub fn set_strokes(&self, progress: u32) {
        self.shared
            .act(|runner| runner.driver.xray.set_progress(progress));
    }
}

// Sound.
#[wasm_bindgen]
impl Agi {
    /// How the sound is mixed.
    pub fn mixer(&self) -> Ts<MixerSettings> {
        to_js(&self.shared.runner().driver.loudspeaker.settings)
    }

    /// From 0 to 100.
    #[wasm_bindgen(js_name = setVolume)]
    pub fn set_volume(&self, volume: u32) {
        self.change_sound(|sound| sound.set_volume(volume));
    }

    /// Whether only the first voice is played, as an IBM PC would.
    #[wasm_bindgen(js_name = setPcSpeaker)]
    pub fn set_pc_speaker(&self, on: bool) {
        self.change_sound(|sound| sound.settings.is_pc_speaker = on);
    }

    /// Whether the noise is that of Texas Instruments' own chip.
    #[wasm_bindgen(js_name = setTiNoise)]
    pub fn set_ti_noise(&self, on: bool) {
        self.change_sound(|sound| sound.set_ti_noise(on));
    }
}

// Games and saves.
#[wasm_bindgen]
impl Agi {
    /// The sha256 of the game.
    #[wasm_bindgen(js_name = gameId)]
    pub fn game_id(&self) -> Option<String> {
        self.read(|agi| Some(agi.medium()?.to_string()))
    }

    /// Whether the game is one of the exhibit's own, and not one that was brought.
    #[wasm_bindgen(js_name = hasOwnGame)]
    pub fn has_own_game(&self) -> bool {
        driver::has_own_game(&self.shared.runner())
    }

    /// The game's files in one, which the host's `load` takes back.
    pub fn game(&self) -> Option<Vec<u8>> {
        let session = &self.shared.runner().console.session;
        let game = session.media.get(session.machine().medium()?)?;
        Some(game.bytes().into())
    }

    /// What the machine has in a slot.
    #[wasm_bindgen(js_name = saveIn)]
    pub fn save_in(&self, slot: u8) -> Option<Vec<u8>> {
        self.read(|agi| agi.saved(slot).map(Vec::from))
    }

    /// Has the slot hold this from now on, whatever is rewound. No bytes will empty it.
    #[wasm_bindgen(js_name = offerSave)]
    pub fn offer_save(&self, slot: u8, bytes: Vec<u8>) {
        self.shared.runner().driver.slots.offer(slot, bytes);
    }

    /// Starts a game at one of its saves. Nothing is touched unless both are good.
    #[wasm_bindgen(js_name = resumeSave)]
    pub fn resume_save(&self, game: &[u8], save: &[u8]) -> Result<(), JsError> {
        self.shared
            .try_act(|runner| driver::resume_save(runner, Medium::new(game), save))
    }

    /// What the player has saved, asked for or left since the last call, in order.
    #[wasm_bindgen(js_name = takeSaveNews, unchecked_return_type = "SaveNews[]")]
    pub fn take_save_news(&self) -> JsValue {
        to_untyped_js(&self.shared.runner().driver.slots.take_news())
    }
}
