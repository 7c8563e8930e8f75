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

thread_local! {
    static SLOTS: RefCell<[Option<Vec<u8>>; 3]> = const { RefCell::new([None, None, None]) };
    static REPLY: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

fn take(slot: usize) -> Option<Vec<u8>> {
    SLOTS.with_borrow_mut(|slots| slots[slot].take())
}

fn take_json() -> String {
    take(JSON_SLOT).and_then(|bytes| String::from_utf8(bytes).ok()).unwrap_or_default()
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
extern "C" fn make_room(slot: usize, length: usize) -> *mut u8 {
    SLOTS.with_borrow_mut(|slots| slots[slot].insert(vec![0; length]).as_mut_ptr())
}

/// For a string, whose length in UTF-8 is known only once it is written.
#[unsafe(no_mangle)]
extern "C" fn truncate(slot: usize, length: usize) {
    SLOTS.with_borrow_mut(|slots| slots[slot].iter_mut().for_each(|bytes| bytes.truncate(length)));
}

#[unsafe(no_mangle)]
extern "C" fn reply() -> *const u8 {
    REPLY.with_borrow(|reply| reply.as_ptr())
}
