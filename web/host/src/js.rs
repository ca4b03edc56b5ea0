//! How values cross between Rust and JavaScript.
//!
//! Their TypeScript types come from `tsify`. They go out through serde. They come in through
//! [`Untyped`], because a deserialiser's error messages would add float formatting, some 10 kB, to
//! every embed.

use afterglow_machine::Refusal;
use js_sys::Array;
use serde::{Serialize, Serializer};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The value, as JavaScript is to have it.
pub fn to_js<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::new_unchecked(to_untyped_js(value))
}

/// As [`to_js`], for a list, whose type the method must declare.
pub fn to_untyped_js<T: Serialize + ?Sized>(value: &T) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_or_default()
}

/// For `#[serde(serialize_with)]`: the field becomes a `Uint8Array`, and not a list of numbers.
pub fn as_bytes<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(bytes)
}

/// The `Error` that is thrown for a refusal.
pub fn thrown(refusal: Refusal) -> JsError {
    JsError::new(&refusal.0)
}

#[wasm_bindgen]
extern "C" {
    type AnyObject;

    #[wasm_bindgen(method, indexing_getter)]
    fn get(this: &AnyObject, key: &str) -> JsValue;
}

/// A value from JavaScript, which may be anything. Reading it as what it is not gives nothing.
pub struct Untyped(pub JsValue);

impl Untyped {
    /// Takes no declared type on trust.
    pub fn of<T: Tsify>(value: &Ts<T>) -> Self {
        Self(value.js_value())
    }

    /// One of an object's fields.
    pub fn field(&self, key: &str) -> Self {
        if self.0.is_object() {
            Self(self.0.unchecked_ref::<AnyObject>().get(key))
        } else {
            Self(JsValue::UNDEFINED)
        }
    }

    /// An array's items.
    pub fn items(&self) -> impl Iterator<Item = Self> {
        let array: &Array = self.0.unchecked_ref();
        let is_array = Array::is_array(&self.0);
        let length = if is_array { array.length() } else { 0 };
        (0..length).map(|index| Self(array.get(index)))
    }

    /// A string.
    pub fn text(&self) -> Option<String> {
        self.0.as_string()
    }

    /// A whole number that is not negative.
    pub fn whole_number(&self) -> Option<u64> {
        let number = self.0.as_f64()?;
        let whole = number as u64;
        (whole as f64 == number).then_some(whole)
    }

    /// A whole number that is not negative, and fits the type.
    pub fn number<T: TryFrom<u64>>(&self) -> Option<T> {
        self.whole_number()?.try_into().ok()
    }
}
