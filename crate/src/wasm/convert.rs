//! Values into and out of JavaScript.

use crate::experiment::formats::Tree;
use crate::limits;
use crate::picture::{Bytes, Floats};
use crate::problem::Problem;
use js_sys::{Array, ArrayBuffer, Float32Array, JSON, Object, Uint8ClampedArray};
use serde::{Serialize, Serializer, de::DeserializeOwned};
use serde_wasm_bindgen::preserve;
use wasm_bindgen::prelude::*;

pub type Answer<T = JsValue> = Result<T, JsValue>;

/// As deep as any setting goes: the weights in a change of a saved run.
const DEEPEST: usize = 8;

pub fn to_js<T: Serialize>(value: &T) -> Answer {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true))?)
}

pub fn from_js<T: DeserializeOwned>(value: &JsValue) -> Answer<T> {
    Ok(tree_of(value).read()?)
}

/// Reading a value through a `Tree` catches unknown keys, and names the setting.
pub fn tree_of(value: &JsValue) -> Tree {
    read(value, &mut Vec::new())
}

pub fn parse_json(text: &str) -> Option<Tree> {
    JSON::parse(text).ok().as_ref().map(tree_of)
}

/// `holders` are the lists and objects that `value` lies within.
fn read(value: &JsValue, holders: &mut Vec<JsValue>) -> Tree {
    if let Some(number) = value.as_f64() {
        return Tree::Number(number);
    }
    if !value.is_object() || holders.len() > DEEPEST || is_endless(value, holders) {
        let text = || value.as_string().map(Tree::Text);
        return value.as_bool().map(Tree::Boolean).or_else(text).unwrap_or(Tree::Nothing);
    }
    holders.push(value.clone());
    let tree = read_contents(value, holders);
    holders.pop();
    tree
}

/// An object that holds itself is read once more, so that the error can name the key at fault.
fn is_endless(value: &JsValue, holders: &[JsValue]) -> bool {
    holders.iter().filter(|&holder| holder == value).count() > usize::from(!Array::is_array(value))
}

fn read_contents(value: &JsValue, holders: &mut Vec<JsValue>) -> Tree {
    if Array::is_array(value) || ArrayBuffer::is_view(value) {
        let items: &Array = value.unchecked_ref();
        // A list past the limit is refused by its length, without being read.
        return match items.length() as usize > limits::POINTS {
            true => Tree::List(vec![Tree::Nothing; limits::POINTS + 1]),
            false => Tree::List(items.iter().map(|item| read(&item, holders)).collect()),
        };
    }
    let entry = |entry: JsValue| {
        let entry: Array = entry.unchecked_into();
        let (key, value) = (entry.get(0).as_string()?, entry.get(1));
        (!value.is_null() && !value.is_undefined()).then(|| (key, read(&value, holders)))
    };
    Tree::Object(
        Object::entries(value.unchecked_ref::<Object>()).iter().filter_map(entry).collect(),
    )
}

impl From<Box<Problem>> for JsValue {
    fn from(problem: Box<Problem>) -> Self {
        to_js(&problem).unwrap_or_else(|error| error)
    }
}

impl Serialize for Floats {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        preserve::serialize(&Float32Array::from(&self.0[..]), to)
    }
}

impl Serialize for Bytes {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        preserve::serialize(&Uint8ClampedArray::from(&self.0[..]), to)
    }
}
