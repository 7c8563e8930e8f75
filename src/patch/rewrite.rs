//! The edit itself, which only adds text: one call is wrapped, and four lines are appended.
//! Taking that text out again gives back the file, byte for byte.

use super::copy::{ENTRY, NAME};
use super::error::Error;
use super::recognise::recognise;
use crate::render::Format;

// A patched plugin is stored on users' phones: every later version must still find these three.
pub const WRAPPER: &str = "__dshCompactUi";
pub const BLOCK_START: &str = ">>> dsh-android-compact-ui";
pub const BLOCK_END: &str = "<<< dsh-android-compact-ui";

const LEAN_MARK: &str = "(lean)";

/// A plugin's source with any patch of ours taken out.
pub struct Original {
    pub source: String,
    /// The format of the patch that was in it.
    pub patched_as: Option<Format>,
}

pub fn strip(source: &str) -> Result<Original, Error> {
    if !source.contains(WRAPPER) && !source.contains(BLOCK_START) {
        return Ok(Original { source: source.into(), patched_as: None });
    }
    let layout = recognise(source)?;
    let mut edits: Vec<_> =
        layout.wrappers.iter().map(|(call, definer)| (call.clone(), &source[definer.clone()])).collect();
    let mut format = Format::Compact;
    if let Some(block) = layout.block {
        if source[block.clone()].contains(LEAN_MARK) {
            format = Format::Lean;
        }
        let (before, after) = (&source[..block.start], &source[block.end..]);
        let newline = if after.starts_with("\r\n") { "\r\n" } else { "\n" };
        let after = after.strip_prefix(newline).unwrap_or(after);
        // The break before the block is ours too, unless code added since then depends on it.
        let before = before
            .strip_suffix(newline)
            .filter(|rest| after.is_empty() || rest.ends_with('\n'))
            .unwrap_or(before);
        edits.retain(|(call, _)| !block.contains(&call.start));
        edits.push((before.len()..source.len() - after.len(), ""));
    }
    edits.sort_by_key(|(range, _)| range.start);
    let (mut original, mut done) = (String::new(), 0);
    for (range, replacement) in edits {
        original.extend([source.get(done..range.start).unwrap_or_default(), replacement]);
        done = range.end.max(done);
    }
    original.push_str(&source[done..]);
    if original.contains(WRAPPER) || original.contains(BLOCK_START) || recognise(&original).is_err() {
        return Err(Error::unknown(
            "the patch's marked lines as they were written",
            "them edited (restore index.js from its .bak file, or reinstall the plugin)",
        ));
    }
    Ok(Original { source: original, patched_as: Some(format) })
}

pub fn apply(original: &str, format: Format) -> Result<String, Error> {
    let definer = recognise(original)?.definer?;
    let (before, name, after) =
        (&original[..definer.start], &original[definer.clone()], &original[definer.end..]);
    let newline = if original.contains("\r\n") { "\r\n" } else { "\n" };
    let block = block(format).join(newline);
    let patched =
        format!("{before}{WRAPPER}({name}, (...args) => run(...args)){after}{newline}{block}{newline}");
    // Taking it out parses the result, and proves that a revert will work.
    if strip(&patched)?.source != original {
        return Err(Error::unknown("a patch that can be reverted exactly", "that this one could not be"));
    }
    Ok(patched)
}

/// An import that throws would stop DSH, so the package is loaded where a failure can be caught.
fn block(format: Format) -> [String; 4] {
    let (mark, format) = match format {
        Format::Compact => ("(compact)", "compact"),
        Format::Lean => (LEAN_MARK, "lean"),
    };
    [
        format!("// {BLOCK_START} {mark}. Do not edit; to undo, run: {NAME} patch --revert"),
        format!("import {{ createRequire as {WRAPPER}Require }} from 'node:module';"),
        format!(
            "function {WRAPPER}(define, run) {{ return (tool) => {{ \
             try {{ return define({WRAPPER}Require(import.meta.url)('./node_modules/{NAME}/{ENTRY}').compactTool(tool, run, {{ format: '{format}' }})); }} \
             catch (error) {{ console.error('{NAME}: android_ui_dump is left as it was: ' + String(error?.message ?? error).split('\\n')[0]); return define(tool); }} \
             }}; }}"
        ),
        format!("// {BLOCK_END}"),
    ]
}
