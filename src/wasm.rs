//! The WebAssembly back end: [`api::call`] through linear memory. `lib/wasm.js` is the other half.
//!
//! JavaScript asks for room for each value, writes it there, calls `run`, and reads the reply.

#![expect(unsafe_code, reason = "exports need unmangled names, and the host is a foreign function")]

use crate::api::{self, Input};
use std::cell::RefCell;

enum Value {
    Bytes(Vec<u8>),
    Utf16(Vec<u16>),
}

impl Value {
    fn as_input(&self) -> Input<'_> {
        match self {
            Value::Bytes(bytes) => Input::Bytes(bytes),
            Value::Utf16(units) => Input::Utf16(units),
        }
    }
}

thread_local! {
    /// The request (later, each of the host's answers), then the two inputs.
    static SLOTS: RefCell<[Option<Value>; 3]> = const { RefCell::new([None, None, None]) };
    static REPLY: RefCell<String> = const { RefCell::new(String::new()) };
}

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Reads a question and puts the answer in the first slot.
    safe fn ask(question: *const u8, length: usize);
}

fn put(slot: usize, mut value: Value) -> *mut u8 {
    let start = match &mut value {
        Value::Bytes(bytes) => bytes.as_mut_ptr(),
        Value::Utf16(units) => units.as_mut_ptr().cast(),
    };
    SLOTS.with_borrow_mut(|slots| slots[slot] = Some(value));
    start
}

fn take_json() -> String {
    match SLOTS.with_borrow_mut(|slots| slots[0].take()) {
        Some(Value::Bytes(bytes)) => String::from_utf8(bytes).unwrap_or_default(),
        _ => String::new(),
    }
}

#[unsafe(no_mangle)]
extern "C" fn room_for_bytes(slot: usize, length: usize) -> *mut u8 {
    put(slot, Value::Bytes(vec![0; length]))
}

#[unsafe(no_mangle)]
extern "C" fn room_for_utf16(slot: usize, length: usize) -> *mut u8 {
    put(slot, Value::Utf16(vec![0; length]))
}

/// Returns the reply's length, bitwise inverted if it is a refusal.
#[unsafe(no_mangle)]
extern "C" fn run() -> i32 {
    let request = take_json();
    let [_, first, second] = SLOTS.take();
    let host = |question: &str| {
        ask(question.as_ptr(), question.len());
        take_json()
    };
    let result =
        api::call(&request, [&first, &second].map(|value| value.as_ref().map(Value::as_input)), &host);
    let is_refusal = result.is_err();
    let reply = result.unwrap_or_else(|refusal| refusal.to_json());
    let length = reply.len() as i32;
    REPLY.set(reply);
    if is_refusal { !length } else { length }
}

#[unsafe(no_mangle)]
extern "C" fn reply() -> *const u8 {
    REPLY.with_borrow(|reply| reply.as_ptr())
}
