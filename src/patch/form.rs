//! The text that the patch adds. It is stored on users' phones, and the patcher takes out only text that it
//! knows: every later version must still know each form that was ever released.

use super::package::{ENTRY, NAME};
use crate::render::Format;
use serde::Deserialize;

pub const ACT_TOOL: &str = "android_act";
pub const WRAPPER: &str = "__dshCompactUi";
pub const BLOCK_START: &str = ">>> dsh-android-compact-ui";
pub const BLOCK_END: &str = "<<< dsh-android-compact-ui";

/// The choices that a patch holds.
#[derive(Clone, Copy, Default)]
pub struct Form {
    pub format: Format,
    /// Whether it registers [`ACT_TOOL`] too.
    pub has_actions: bool,
}

/// The choices that a run makes. One left open stays as an earlier patch has it.
#[derive(Clone, Copy, Default, Deserialize)]
pub struct Wishes {
    pub format: Option<Format>,
    pub actions: Option<bool>,
}

impl Wishes {
    pub fn applied_to(self, earlier: Form) -> Form {
        let implied = (self.actions == Some(true)).then_some(Format::Lean);
        Form {
            format: self.format.or(implied).unwrap_or(earlier.format),
            has_actions: self.actions.unwrap_or(earlier.has_actions),
        }
    }
}

/// What takes the place of `definer`, the function that the tool's definition is passed to.
/// For actions, `registrar` is the function that the defined tool is passed to.
pub fn wrapper_call(definer: &str, registrar: Option<&str>) -> String {
    let register = registrar.map(|name| format!(", (__tool) => {name}(__tool)")).unwrap_or_default();
    format!("{WRAPPER}({definer}, (...args) => run(...args){register})")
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
        let mut forms = [Format::Compact, Format::Lean]
            .into_iter()
            .flat_map(|format| [false, true].map(|has_actions| Form { format, has_actions }));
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
        let dump_tool = format!("define({tools}.compactTool({arguments}))");
        let (choices, wrapper) = if self.has_actions {
            let left_out = log(&format!("{ACT_TOOL} is left out"));
            let wrapper = format!(
                "function {WRAPPER}(define, run, register) {{ return (tool) => {{ let dump; \
                 try {{ dump = {dump_tool}; }} {fall_back} \
                 try {{ register(define({tools}.actTool({arguments}))); }} catch (error) {{ {left_out} }} \
                 return dump; }}; }}"
            );
            (format!("{format}, actions"), wrapper)
        } else {
            let wrapper = format!(
                "function {WRAPPER}(define, run) {{ return (tool) => {{ \
                 try {{ return {dump_tool}; }} {fall_back} }}; }}"
            );
            (format.to_owned(), wrapper)
        };
        [
            format!("// {BLOCK_START} ({choices}). Do not edit; to undo, run: {NAME} patch --revert"),
            format!("import {{ createRequire as {WRAPPER}Require }} from 'node:module';"),
            wrapper,
            format!("// {BLOCK_END}"),
        ]
    }
}
