//! The one runner that a machine's classes share: its frame loop, and the delivery of its events.

use crate::{
    AnyRunner, Context, Driver, HostEvent, Runner, Settings,
    js::{Untyped, thrown, to_js},
};
use afterglow_machine::{Medium, Refusal};
use js_sys::Uint8Array;
use std::{
    cell::{Cell, RefCell, RefMut},
    rc::{Rc, Weak},
};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// After a longer gap between frames the machine loses time, rather than race to catch up.
const LONGEST_FRAME_MS: f64 = 100.0;

#[wasm_bindgen]
extern "C" {
    /// The page's function that is given each [`HostEvent`].
    #[wasm_bindgen(typescript_type = "(event: HostEvent) => void")]
    pub type Listener;

    #[wasm_bindgen(method, catch)]
    fn call(listener: &Listener, this: &JsValue, event: Ts<HostEvent>) -> Result<(), JsValue>;

    #[wasm_bindgen(js_name = reportError)]
    fn report_error(error: JsValue);

    #[wasm_bindgen(js_name = requestAnimationFrame)]
    fn request_animation_frame(callback: &Closure<dyn Fn(f64)>) -> u32;

    #[wasm_bindgen(js_name = cancelAnimationFrame)]
    fn cancel_animation_frame(request: u32);
}

/// Asks the browser for frames, and measures them.
pub(crate) struct FrameClock {
    callback: Closure<dyn Fn(f64)>,
    /// The frame that is coming, if one is.
    request: Cell<Option<u32>>,
    last_frame_ms: Cell<Option<f64>>,
    /// The share of real time that frames pass on, for the time machine's slow motion.
    pub rate: Cell<f64>,
    /// A second such share, for a speed that is no whole number.
    pub slowing: Cell<f64>,
    /// The real time for which frames have come.
    pub played_ms: Cell<f64>,
}

impl FrameClock {
    fn new(callback: Closure<dyn Fn(f64)>) -> Self {
        Self {
            callback,
            request: Cell::new(None),
            last_frame_ms: Cell::new(None),
            rate: Cell::new(1.0),
            slowing: Cell::new(1.0),
            played_ms: Cell::new(0.0),
        }
    }

    fn is_running(&self) -> bool {
        self.request.get().is_some()
    }

    fn request_frame(&self) {
        let request = request_animation_frame(&self.callback);
        self.request.set(Some(request));
    }

    fn stop(&self) {
        if let Some(request) = self.request.take() {
            cancel_animation_frame(request);
        }
        self.last_frame_ms.set(None);
    }

    /// A frame has come at this time. Asks for the next, and gives the milliseconds to pass.
    fn tick(&self, time_ms: f64) -> f64 {
        self.request_frame();
        let last_ms = self.last_frame_ms.replace(Some(time_ms));
        let gap_ms = time_ms - last_ms.unwrap_or(time_ms);
        self.pass(gap_ms)
    }

    /// So many real milliseconds have gone by. Gives those that the machine is to be given.
    pub fn pass(&self, real_ms: f64) -> f64 {
        let played_ms = real_ms.clamp(0.0, LONGEST_FRAME_MS) * self.rate.get();
        self.played_ms.set(self.played_ms.get() + played_ms);
        played_ms * self.slowing.get()
    }
}

impl Drop for FrameClock {
    fn drop(&mut self) {
        self.stop();
    }
}

/// A runner that the [`Host`](crate::Host), a machine's own class and the frame loop all use.
///
/// A method that only reads uses [`Self::runner`]. One that may change what is shown uses
/// [`Self::act`]. The machine stops for good when the last of its classes is freed. A listener must
/// not free the object whose method led to its event, for that method has yet to return.
pub struct Shared<R: ?Sized> {
    pub(crate) clock: FrameClock,
    listener: Listener,
    is_delivering: Cell<bool>,
    /// Something has been done that the coming frame is to show.
    is_stale: Cell<bool>,
    runner: RefCell<R>,
}

impl<D: Driver> Shared<Runner<D>> {
    /// Switches a machine on and boots it. No frames pass until it is made active.
    ///
    /// `media` holds the files that the settings name, in their order. Those after the last that
    /// it boots from can be left out, and [published](crate::Host::publish) later.
    pub fn switch_on(
        settings: &Ts<Settings>,
        media: &[Uint8Array],
        listener: Listener,
        make_driver: impl FnOnce(&Context) -> D,
    ) -> Result<Rc<Self>, JsError> {
        // Or the page would be told only "unreachable".
        std::panic::set_hook(Box::new(|panic| {
            wasm_bindgen::throw_str(&panic.to_string())
        }));
        let settings = Settings::read(&Untyped::of(settings));
        let media = media.iter().map(|bytes| Medium::new(&bytes.to_vec()));
        let context = Context::new(settings, media);
        let runner = Runner::new(make_driver(&context), context).map_err(thrown)?;
        Ok(Rc::new_cyclic(|this: &Weak<Self>| {
            let this: Weak<Shared<dyn AnyRunner>> = this.clone();
            let on_frame = Closure::new(move |time_ms| {
                if let Some(shared) = this.upgrade() {
                    shared.frame(shared.clock.tick(time_ms));
                }
            });
            Self {
                clock: FrameClock::new(on_frame),
                listener,
                is_delivering: Cell::new(false),
                is_stale: Cell::new(false),
                runner: RefCell::new(runner),
            }
        }))
    }
}

impl<R: AnyRunner + ?Sized> Shared<R> {
    /// The runner, for what changes nothing that is shown.
    pub fn runner(&self) -> RefMut<'_, R> {
        self.runner.borrow_mut()
    }

    /// Does something, has the result shown, and delivers the events that it led to.
    pub fn act<T>(&self, action: impl FnOnce(&mut R) -> T) -> T {
        let result = action(&mut self.runner());
        self.finish_action();
        result
    }

    /// As [`Self::act`], for something that can be refused.
    pub fn try_act<T>(
        &self,
        action: impl FnOnce(&mut R) -> Result<T, Refusal>,
    ) -> Result<T, JsError> {
        self.act(action).map_err(thrown)
    }

    /// Has what was just done shown, by the coming frame or else at once.
    pub(crate) fn finish_action(&self) {
        self.runner().keep_up();
        if self.clock.is_running() {
            self.is_stale.set(true);
            self.deliver_events();
        } else {
            self.show_change();
        }
    }

    /// Shows the machine as it stands, without waiting for a frame.
    pub(crate) fn show_change(&self) {
        self.is_stale.set(false);
        self.runner().show(None);
        self.announce(HostEvent::Changed);
    }

    pub(crate) fn frame(&self, elapsed_ms: f64) {
        self.announce(HostEvent::BeforeFrame);
        self.is_stale.set(false);
        self.runner().frame(elapsed_ms);
        self.announce(HostEvent::Frame);
    }

    pub(crate) fn set_active(&self, is_active: bool) {
        if !is_active {
            self.clock.stop();
            if self.is_stale.get() {
                self.show_change();
            }
        } else if !self.clock.is_running() {
            self.clock.request_frame();
        }
    }

    fn announce(&self, event: HostEvent) {
        self.runner().context().emit(event);
        self.deliver_events();
    }

    /// If a listener's own call leads to events, they wait until that listener has returned.
    fn deliver_events(&self) {
        if self.is_delivering.replace(true) {
            return;
        }
        while let Some(event) = self.next_event() {
            if let Err(error) = self.listener.call(&JsValue::UNDEFINED, to_js(&event)) {
                report_error(error);
            }
        }
        self.is_delivering.set(false);
    }

    fn next_event(&self) -> Option<HostEvent> {
        self.runner().context().events.pop_front()
    }
}
