//! The methods that TypeScript calls on a computer.

use crate::{
    any_computer::{AnyComputer, DevicesAndGlass},
    driver::{ComputerDriver, signed},
    paper::latest_lines,
    pen::{Glass, Pen, PenMarks},
    scope::Scopes,
    tape::{TapeDevice, TapeDrawing},
};
use afterglow_devices::computer;
use afterglow_web_host::{
    Host, Listener, Settings, Shared,
    js::{Untyped, thrown, to_js, to_untyped_js},
};
use js_sys::Uint8Array;
use std::rc::Rc;
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

/// The TX-0 or the PDP-1, as TypeScript holds it: `machine.hardware`. (The machine itself is a
/// [`computer::Computer`], the trait.) A method that is refused throws an `Error` that says why.
#[wasm_bindgen]
pub struct Computer {
    shared: Rc<Shared<dyn AnyComputer>>,
}

impl Computer {
    /// See [`Shared::switch_on`]. `has_words` tells whether Read In would find any on a tape.
    pub fn switch_on<C: computer::Computer + 'static>(
        settings: &Ts<Settings>,
        media: &[Uint8Array],
        listener: Listener,
        has_words: fn(&[u8]) -> bool,
    ) -> Result<Self, JsError> {
        let shared = Shared::switch_on(settings, media, listener, |context| {
            ComputerDriver::<C>::new(&context.settings, has_words)
        })?;
        Ok(Self { shared })
    }

    fn work_pen<T>(&self, action: impl FnOnce(&mut Pen, Glass) -> T) -> T {
        self.shared.act(|computer| {
            let DevicesAndGlass { devices, glass } = computer.devices_and_glass();
            action(&mut devices.pen, glass)
        })
    }

    /// Changes the canvases or the flicker, and sets the phosphor up to suit.
    fn change_scopes(&self, change: &dyn Fn(&mut Scopes)) {
        self.shared.act(|computer| {
            let DevicesAndGlass { devices, glass } = computer.devices_and_glass();
            change(&mut devices.scopes);
            devices.scopes.fit(glass.phosphor, glass.now);
        });
    }
}

// Words, switches and lamps.
#[wasm_bindgen]
impl Computer {
    /// What every machine can do. Each call gives another handle, which must also be freed.
    pub fn host(&self) -> Host {
        Host::new(self.shared.clone())
    }

    /// The word in a register, in a row of switches or lamps, or at an address such as `score+1`.
    pub fn word(&self, place: &str) -> Option<u32> {
        self.shared.runner().word(place)
    }

    /// The word at an address, with no text to be read. It suits a part that watches many.
    pub fn fetch(&self, address: u32) -> Option<u32> {
        self.shared.runner().fetch(address)
    }

    /// [`Self::word`] as a signed number, negated after a `-`. It is 0 if there is no such place.
    pub fn signed(&self, place: &str) -> i32 {
        let value_at = |place| self.word(place).map_or(0, signed);
        match place.strip_prefix('-') {
            Some(place) => -value_at(place),
            None => value_at(place),
        }
    }

    /// Whether every test in a list such as `pdp1 fuel=0 !tac&400000=0` holds.
    pub fn holds(&self, when: &str) -> bool {
        self.shared.runner().holds(when)
    }

    /// Flips those bits of a row of switches.
    pub fn flip(&self, register: String, mask: u32) -> Result<(), JsError> {
        self.shared
            .try_act(|computer| computer.flip(register, mask))
    }

    /// The brightness of a row's 18 lamps, from 0 to 10, the lowest bit first. Ask every frame.
    ///
    /// While anyone asks for fine ones, a lamp is as bright as the share of time that its bit is 1.
    pub fn lamps(&self, name: &str, is_fine: bool) -> Vec<u8> {
        let present = self.word(name).unwrap_or(0);
        let mut computer = self.shared.runner();
        computer.devices().lamps.levels(name, present, is_fine)
    }
}

// Paper and tape.
#[wasm_bindgen]
impl Computer {
    /// A number that changes when the paper does.
    #[wasm_bindgen(js_name = paperRevision)]
    pub fn paper_revision(&self) -> usize {
        self.shared.runner().paper().revision()
    }

    /// The last so many lines on the paper.
    #[wasm_bindgen(unchecked_return_type = "PaperLine[]")]
    pub fn paper(&self, lines: usize) -> JsValue {
        to_untyped_js(&latest_lines(self.shared.runner().paper(), lines))
    }

    /// Queues the typewriter's keys for a text.
    #[wasm_bindgen(js_name = typeText)]
    pub fn type_text(&self, text: &str) -> Result<(), JsError> {
        self.shared.try_act(|computer| computer.type_text(text))
    }

    /// A number that changes when that device's drawing would.
    #[wasm_bindgen(js_name = tapeRevision)]
    pub fn tape_revision(&self, device: &Ts<TapeDevice>) -> u32 {
        self.shared.runner().tape(read_device(device)).revision()
    }

    /// The tape around that device's head.
    pub fn tape(&self, device: &Ts<TapeDevice>) -> Ts<TapeDrawing> {
        to_js(&self.shared.runner().tape(read_device(device)).drawing())
    }

    /// Only puts a tape in the reader.
    pub fn mount(&self, bytes: &[u8]) -> Result<(), JsError> {
        self.shared.try_act(|computer| computer.mount(bytes))
    }

    /// Whether a tape takes as long to read as it did.
    #[wasm_bindgen(js_name = hasTrueReaderSpeed)]
    pub fn has_true_reader_speed(&self) -> bool {
        self.shared.runner().devices().pace.has_true_reader_speed
    }

    /// Without it, any tape goes by in about a second.
    #[wasm_bindgen(js_name = setTrueReaderSpeed)]
    pub fn set_true_reader_speed(&self, on: bool) {
        self.shared
            .act(|computer| computer.devices().pace.has_true_reader_speed = on);
    }
}

// The scope and the pen.
#[wasm_bindgen]
impl Computer {
    /// Gives an id for a canvas. Once that is adjusted, it is painted after each frame or change.
    #[wasm_bindgen(js_name = addScope)]
    pub fn add_scope(&self, canvas: HtmlCanvasElement) -> Result<u32, JsError> {
        let mut computer = self.shared.runner();
        computer.devices().scopes.add(canvas).map_err(thrown)
    }

    /// Tells how wide a canvas is, in device pixels, and whether it wants true flicker. All have
    /// the same picture: it is as wide as the widest wants, and flickers if any wants it to.
    #[wasm_bindgen(js_name = adjustScope)]
    pub fn adjust_scope(&self, id: u32, pixels: usize, flickers: bool) {
        self.change_scopes(&|scopes| scopes.adjust(id, pixels, flickers));
    }

    /// Paints that canvas no more.
    #[wasm_bindgen(js_name = removeScope)]
    pub fn remove_scope(&self, id: u32) {
        self.change_scopes(&|scopes| scopes.remove(id));
    }

    /// The last so many points that were lit, oldest first, unless they have faded away. Each is an
    /// x and a y, in shares of the canvas from its top left.
    pub fn beam(&self, points: usize) -> Vec<f32> {
        self.shared.runner().beam(points)
    }

    /// Whether the visitor has chosen that the tube should flicker as the real one did.
    #[wasm_bindgen(js_name = hasFlicker)]
    pub fn has_flicker(&self) -> bool {
        self.shared.runner().devices().scopes.has_flicker
    }

    /// Without it, a point stays bright until the program is due to light it again.
    #[wasm_bindgen(js_name = setFlicker)]
    pub fn set_flicker(&self, on: bool) {
        self.change_scopes(&|scopes| scopes.has_flicker = on);
    }

    /// Puts the pen to the glass, and tells whether the exhibit has one.
    ///
    /// `x` and `y` are shares of the canvas from its top left, and `width` is its CSS pixels.
    #[wasm_bindgen(js_name = penDown)]
    pub fn pen_down(&self, x: f32, y: f32, width: f32) -> bool {
        self.work_pen(|pen, glass| pen.press(glass, x, y, width))
    }

    /// Drags it, if it is down.
    #[wasm_bindgen(js_name = penMove)]
    pub fn pen_move(&self, x: f32, y: f32) {
        self.work_pen(|pen, glass| pen.drag(glass, x, y));
    }

    /// Lifts it.
    #[wasm_bindgen(js_name = penUp)]
    pub fn pen_up(&self) {
        self.work_pen(Pen::release);
    }

    /// Ends a stroke that the visitor did not finish.
    #[wasm_bindgen(js_name = penCancel)]
    pub fn pen_cancel(&self) {
        self.work_pen(Pen::cancel);
    }

    /// An arrow key moves the pen's sight, and Space touches there. Tells whether it took the key.
    #[wasm_bindgen(js_name = steerPen)]
    pub fn steer_pen(&self, key: &str, finely: bool, width: f32) -> bool {
        self.work_pen(|pen, glass| pen.steer(glass, key, finely, width))
    }

    /// Where the pen and its sight are.
    pub fn pen(&self) -> Ts<PenMarks> {
        let mut computer = self.shared.runner();
        let tip = computer.pen_tip();
        to_js(&computer.devices().pen.marks(tip))
    }
}

fn read_device(device: &Ts<TapeDevice>) -> TapeDevice {
    match Untyped::of(device).text().as_deref() {
        Some("punch") => TapeDevice::Punch,
        _ => TapeDevice::Reader,
    }
}
