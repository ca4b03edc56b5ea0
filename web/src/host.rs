//! One exhibit on a page: its frame loop and its events.

use crate::{dom, stage::Stage};
use std::{
    cell::{RefCell, RefMut},
    rc::{Rc, Weak},
};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event};

/// After a longer gap between frames the machine loses time, rather than race to catch up.
const LONGEST_FRAME_MS: f64 = 100.0;
/// An embedder's command gives the page a turn after this many real milliseconds.
const WORK_MS: f64 = 12.0;

/// Repeats some work until it says that it has ended, or the page needs a turn. Tells which.
pub fn work_for_a_moment<E>(mut work: impl FnMut() -> Result<bool, E>) -> Result<bool, E> {
    let began_ms = js_sys::Date::now();
    while !work()? {
        if (js_sys::Date::now() - began_ms).abs() > WORK_MS {
            return Ok(false);
        }
    }
    Ok(true)
}

struct Running<S: Stage> {
    stage: S,
    root: Element,
    on_frame: Closure<dyn Fn(f64)>,
    on_event: Closure<dyn Fn(Event)>,
    frame_request: Option<i32>,
    last_frame_ms: Option<f64>,
    rate: f64,
    /// All that frames have passed on.
    real_ms: f64,
}

pub struct Host<S: Stage>(Rc<RefCell<Running<S>>>);

impl<S: Stage> Host<S> {
    pub fn new(root: Element, stage: S) -> Self {
        Self(Rc::new_cyclic(|this: &Weak<RefCell<Running<S>>>| {
            let (for_frames, for_events) = (this.clone(), this.clone());
            let on_frame = Closure::new(move |time| {
                if let Some(running) = for_frames.upgrade() {
                    running.borrow_mut().frame(time);
                    // With nothing borrowed, so that a listener may call back into the machine.
                    let root = running.borrow().root.clone();
                    dom::tell(&root, "frame");
                }
            });
            let on_event: Closure<dyn Fn(Event)> = Closure::new(move |event| {
                if let Some(running) = for_events.upgrade() {
                    Self(running).act(|stage| stage.handle(&event));
                }
            });
            for kind in S::EVENTS {
                let _ =
                    root.add_event_listener_with_callback(kind, on_event.as_ref().unchecked_ref());
            }
            RefCell::new(Running {
                stage,
                root,
                on_frame,
                on_event,
                frame_request: None,
                last_frame_ms: None,
                rate: 1.0,
                real_ms: 0.0,
            })
        }))
    }

    /// For what changes nothing that is shown.
    pub fn stage(&self) -> RefMut<'_, S> {
        RefMut::map(self.0.borrow_mut(), |running| &mut running.stage)
    }

    /// Does something outside the frame loop. If no frame is coming, it shows the result.
    pub fn act<T>(&self, action: impl FnOnce(&mut S) -> T) -> T {
        let running = &mut *self.0.borrow_mut();
        let result = action(&mut running.stage);
        running.stage.session().note();
        if running.frame_request.is_none() {
            running.stage.show_still();
        }
        result
    }

    pub fn real_ms(&self) -> f64 {
        self.0.borrow().real_ms
    }

    pub fn set_rate(&self, rate: f64) {
        self.0.borrow_mut().rate = rate;
    }

    pub fn set_active(&self, active: bool) {
        self.0.borrow_mut().set_active(active);
    }
}

impl<S: Stage> Running<S> {
    fn set_active(&mut self, active: bool) {
        match self.frame_request {
            None if active => self.request_frame(),
            Some(request) if !active => {
                let _ = dom::window().cancel_animation_frame(request);
                (self.frame_request, self.last_frame_ms) = (None, None);
            }
            _ => {}
        }
    }

    fn request_frame(&mut self) {
        self.frame_request = dom::window()
            .request_animation_frame(self.on_frame.as_ref().unchecked_ref())
            .ok();
    }

    fn frame(&mut self, time_ms: f64) {
        self.request_frame();
        let last_ms = self.last_frame_ms.replace(time_ms).unwrap_or(time_ms);
        let elapsed_ms = (time_ms - last_ms).clamp(0.0, LONGEST_FRAME_MS) * self.rate;
        self.real_ms += elapsed_ms;
        self.stage.frame(elapsed_ms);
        self.stage.session().note();
    }
}

impl<S: Stage> Drop for Running<S> {
    fn drop(&mut self) {
        self.set_active(false);
        for kind in S::EVENTS {
            let _ = self
                .root
                .remove_event_listener_with_callback(kind, self.on_event.as_ref().unchecked_ref());
        }
    }
}
