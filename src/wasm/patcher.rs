//! The export of `patcher.wasm`.

use super::{set_reply, take_json};
use crate::api;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Reads a question and puts the answer in the JSON slot.
    safe fn ask(question: *const u8, length: usize);
}

#[unsafe(no_mangle)]
extern "C" fn call_patcher() -> i32 {
    let host = |question: &str| {
        ask(question.as_ptr(), question.len());
        take_json()
    };
    set_reply(api::call_patcher(&take_json(), &host))
}
