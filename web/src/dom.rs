//! Small helpers over the DOM. A failed write to the page is not worth stopping a machine for.

use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Element, KeyboardEvent, Window};

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

/// Every element with the attribute, and its value there.
pub fn with(root: &Element, attribute: &str) -> Vec<(Element, String)> {
    let nodes = root
        .query_selector_all(&["[", attribute, "]"].concat())
        .unwrap_throw();
    let elements = (0..nodes.length())
        .filter_map(|index| nodes.get(index))
        .map(JsCast::unchecked_into::<Element>);
    elements
        .filter_map(|element| {
            element
                .get_attribute(attribute)
                .map(|value| (element, value))
        })
        .collect()
}

/// The first element with the attribute, which every exhibit's markup has.
pub fn one(root: &Element, attribute: &str) -> Element {
    with(root, attribute)
        .into_iter()
        .next()
        .expect_throw(attribute)
        .0
}

pub fn tell(element: &Element, kind: &str) {
    let _ = web_sys::Event::new(kind).map(|event| element.dispatch_event(&event));
}

pub fn set(element: &Element, attribute: &str, value: &str) {
    let _ = element.set_attribute(attribute, value);
}

pub fn flag(element: &Element, attribute: &str, on: bool) {
    let _ = element.toggle_attribute_with_force(attribute, on);
}

pub fn set_state(element: &Element, attribute: &str, on: bool) {
    set(element, attribute, if on { "true" } else { "false" });
}

/// Sets a custom property, from which the style sheet draws.
pub fn set_number(element: &Element, property: &str, value: i32) {
    let _ = element
        .unchecked_ref::<web_sys::HtmlElement>()
        .style()
        .set_property(property, &value.to_string());
}

/// Restarts the animation that the style sheet gives to `data-pulse`, which takes turns at two values.
pub fn pulse(element: &Element) {
    let was_odd = element
        .get_attribute("data-pulse")
        .is_some_and(|value| value == "odd");
    set(element, "data-pulse", if was_odd { "even" } else { "odd" });
}

/// What the page now shows, so that it is written only when that changes.
pub struct Shown<T>(Option<T>);

impl<T: PartialEq> Shown<T> {
    pub const NOTHING: Self = Self(None);

    pub fn changes_to(&mut self, value: T) -> bool {
        let value = Some(value);
        let changed = self.0 != value;
        self.0 = value;
        changed
    }
}

/// Whether Ctrl, Alt or Cmd makes a command of this key. AltGr and Option make characters: the
/// one reports both Ctrl and Alt, and the other gives something that is no letter or digit.
pub fn is_shortcut(event: &KeyboardEvent) -> bool {
    let is_made = matches!(event.key().as_bytes(), [mark] if mark.is_ascii_punctuation());
    event.meta_key() || event.ctrl_key() != event.alt_key() && (event.ctrl_key() || !is_made)
}
