//! The edit itself, which only adds text: one call is wrapped, and four lines are appended.
//! Taking that text out again gives back the file, byte for byte.

use super::error::Error;
use super::form::{ACT_TOOL, BLOCK_START, Form, WRAPPER, is_same_code, wrapper_call};
use super::recognise::recognise;

/// A plugin's source with any patch of ours taken out.
pub struct Original {
    pub source: String,
    /// The patch that was in it.
    pub patched_as: Option<Form>,
}

pub fn strip(source: &str) -> Result<Original, Error> {
    if !source.contains(WRAPPER) && !source.contains(BLOCK_START) {
        return Ok(Original { source: source.into(), patched_as: None });
    }
    let layout = recognise(source)?;
    let mut edits = Vec::new();
    for (call, definer) in layout.wrappers {
        let registrar = layout.registrars.get(&call.start).map(|name| &source[name.clone()]);
        let known = [None, registrar].map(|registrar| wrapper_call(&source[definer.clone()], registrar));
        if !known.iter().any(|ours| is_same_code(&source[call.clone()], ours)) {
            return Err(edited());
        }
        edits.push((call, &source[definer]));
    }
    let mut form = Form::default();
    if let Some(block) = layout.block {
        form = Form::of_block(&source[block.clone()]).ok_or_else(edited)?;
        let (before, after) = (&source[..block.start], &source[block.end..]);
        let newline = if after.starts_with("\r\n") { "\r\n" } else { "\n" };
        let after = after.strip_prefix(newline).unwrap_or(after);
        // The break before the block is ours too, unless code added since then depends on it.
        let before = before
            .strip_suffix(newline)
            .filter(|rest| after.is_empty() || rest.ends_with('\n'))
            .unwrap_or(before);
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
        return Err(edited());
    }
    Ok(Original { source: original, patched_as: Some(form) })
}

/// Taking out such text would lose somebody's work, which is in no backup.
fn edited() -> Error {
    Error::unknown(
        "the patch's marked lines as they were written",
        "them edited, or written by a newer version (move your own code out of them, or reinstall the plugin)",
    )
}

pub fn apply(original: &str, form: Form) -> Result<String, Error> {
    let layout = recognise(original)?;
    let definer = layout.definer?;
    let registrar = match layout.registrars.get(&definer.start) {
        _ if !form.has_actions => None,
        _ if layout.has_act_tool => {
            return Err(Error::unknown(
                format!("no tool named {ACT_TOOL}, for --actions"),
                "the plugin's own",
            ));
        }
        Some(name) => Some(&original[name.clone()]),
        None => {
            return Err(Error::unknown(
                "`register(defineTool(…))` or `ctx.tools.register(defineTool(…))`, for --actions",
                "the tool registered in another way",
            ));
        }
    };
    let (before, name, after) =
        (&original[..definer.start], &original[definer.clone()], &original[definer.end..]);
    let newline = if original.contains("\r\n") { "\r\n" } else { "\n" };
    let (call, block) = (wrapper_call(name, registrar), form.block().join(newline));
    let patched = format!("{before}{call}{after}{newline}{block}{newline}");
    // Taking it out parses the result, and proves that a revert will work.
    if strip(&patched)?.source != original {
        return Err(Error::unknown("a patch that can be reverted exactly", "that this one could not be"));
    }
    Ok(patched)
}
