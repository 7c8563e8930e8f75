//! The text that the patch adds. It is stored on users' phones, and the patcher takes out only text that it
//! knows: every later version must still know each form that was ever released.

use super::package::{ENTRY, NAME};
use crate::render::Format;
use serde::Deserialize;

pub const WRAPPER: &str = "__dshCompactUi";
pub const BLOCK_START: &str = ">>> dsh-android-compact-ui";
pub const BLOCK_END: &str = "<<< dsh-android-compact-ui";

/// The choices that a patch holds.
#[derive(Clone, Copy, Default)]
pub struct Form {
    pub format: Format,
}

/// The choices that a run makes. One left open stays as an earlier patch has it.
#[derive(Clone, Copy, Default, Deserialize)]
pub struct Wishes {
    pub format: Option<Format>,
}

impl Wishes {
    pub fn applied_to(self, earlier: Form) -> Form {
        Form { format: self.format.unwrap_or(earlier.format) }
    }
}

/// What takes the place of `definer`, the function that the tool's definition is passed to.
pub fn wrapper_call(definer: &str) -> String {
    format!("{WRAPPER}({definer}, (...args) => run(...args))")
}

/// Whether `found` is `ours`, apart from what a code formatter changes.
pub fn is_same_code(found: &str, ours: &str) -> bool {
    fn essence(code: &str) -> impl Iterator<Item = char> {
        code.chars().filter(|&each| !each.is_whitespace() && !"'\";,()".contains(each))
    }
    essence(found).eq(essence(ours))
}

impl Form {
    pub fn of_block(block: &str) -> Option<Form> {
        let mut forms = [Format::Compact, Format::Lean].into_iter().map(|format| Form { format });
        forms.find(|form| is_same_code(block, &form.block().concat()))
    }

    /// The lines to append. An import that throws would stop DSH, so the package is loaded where a failure
    /// can be caught.
    pub fn block(self) -> [String; 4] {
        let format = match self.format {
            Format::Compact => "compact",
            Format::Lean => "lean",
        };
        let tools = format!("{WRAPPER}Require(import.meta.url)('./node_modules/{NAME}/{ENTRY}')");
        let arguments = format!("tool, run, {{ format: '{format}' }}");
        let log = |what: &str| {
            format!("console.error('{NAME}: {what}: ' + String(error?.message ?? error).split('\\n')[0]);")
        };
        let fall_back =
            format!("catch (error) {{ {} return define(tool); }}", log("android_ui_dump is left as it was"));
        let wrapper = format!(
            "function {WRAPPER}(define, run) {{ return (tool) => {{ \
             try {{ return define({tools}.compactTool({arguments})); }} {fall_back} }}; }}"
        );
        [
            format!("// {BLOCK_START} ({format}). Do not edit; to undo, run: {NAME} patch --revert"),
            format!("import {{ createRequire as {WRAPPER}Require }} from 'node:module';"),
            wrapper,
            format!("// {BLOCK_END}"),
        ]
    }
}
