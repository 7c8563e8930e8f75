//! The WebAssembly back end: [`crate::api`] through linear memory. `lib/wasm.js` is the other half.
//!
//! JavaScript asks for room for each value, writes it there, calls an export, and reads the reply.
//! There are two builds, so that only those who patch load the patcher's JavaScript parser.

#![expect(unsafe_code, reason = "exports need unmangled names, and the host is a foreign function")]

#[cfg(not(feature = "patcher-wasm"))]
mod library;
#[cfg(feature = "patcher-wasm")]
mod patcher;

use crate::api::Refusal;
use std::cell::RefCell;

/// The slot of the request, and later of each of the host's answers. The subject and its companion follow.
const JSON_SLOT: usize = 0;

enum Value {
    Bytes(Vec<u8>),
    #[cfg(not(feature = "patcher-wasm"))]
    Utf16(Vec<u16>),
}

thread_local! {
    static SLOTS: RefCell<[Option<Value>; 3]> = const { RefCell::new([None, None, None]) };
    static REPLY: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

fn put(slot: usize, value: Value) {
    SLOTS.with_borrow_mut(|slots| slots[slot] = Some(value));
}

fn take(slot: usize) -> Option<Value> {
    SLOTS.with_borrow_mut(|slots| slots[slot].take())
}

fn take_json() -> String {
    match take(JSON_SLOT) {
        Some(Value::Bytes(bytes)) => String::from_utf8(bytes).unwrap_or_default(),
        _ => String::new(),
    }
}

/// Returns the reply's length, bitwise inverted if it is a refusal.
fn set_reply(result: Result<impl Into<Vec<u8>>, Refusal>) -> i32 {
    let is_refusal = result.is_err();
    let reply = result.map_or_else(|refusal| refusal.to_json().into(), Into::into);
    let length = reply.len() as i32;
    REPLY.set(reply);
    if is_refusal { !length } else { length }
}

#[unsafe(no_mangle)]
extern "C" fn room_for_bytes(slot: usize, length: usize) -> *mut u8 {
    let mut bytes = vec![0; length];
    let start = bytes.as_mut_ptr();
    put(slot, Value::Bytes(bytes));
    start
}

#[unsafe(no_mangle)]
extern "C" fn reply() -> *const u8 {
    REPLY.with_borrow(|reply| reply.as_ptr())
}
