//! What a node's Android class says about it.

use std::borrow::Cow;

/// The kinds of class that the row rules treat specially.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Widget {
    Field,
    Slider,
    /// A switch, check box or radio button.
    Toggle,
    /// A ListView or GridView, which handles clicks on its items itself.
    ItemList,
    /// A RecyclerView, whose items are sometimes tapped without being marked.
    Recycler,
    Button,
    /// The layout around a page and its drawer.
    DrawerLayout,
    /// It turns pages sideways.
    Pager,
    Progress,
    Toast,
    Web,
    #[default]
    Other,
}

impl Widget {
    pub fn of(class: &str) -> Widget {
        match class {
            // Nine nodes in ten have one of these, and are spared the searches below.
            "android.view.View"
            | "android.view.ViewGroup"
            | "android.widget.FrameLayout"
            | "android.widget.ImageView"
            | "android.widget.LinearLayout"
            | "android.widget.RelativeLayout"
            | "android.widget.TextView" => Widget::Other,
            "android.widget.Button" | "android.widget.ImageButton" => Widget::Button,
            _ if class.contains("EditText") || class.contains("AutoCompleteTextView") => Widget::Field,
            _ => match simple_name(class) {
                "Switch" | "SwitchCompat" | "CheckBox" | "RadioButton" | "ToggleButton" => Widget::Toggle,
                "ListView" | "GridView" | "ExpandableListView" => Widget::ItemList,
                "WebView" => Widget::Web,
                "RecyclerView" => Widget::Recycler,
                name if name.contains("Drawer") => Widget::DrawerLayout,
                name if name.contains("Pager") && !name.contains("Vertical") => Widget::Pager,
                "Toast" => Widget::Toast,
                name if name.ends_with("ProgressBar") || name.ends_with("ProgressIndicator") => {
                    Widget::Progress
                }
                name if name.ends_with("SeekBar") || name == "Slider" => Widget::Slider,
                _ => Widget::Other,
            },
        }
    }
}

pub fn simple_name(class: &str) -> &str {
    &class[class.bytes().rposition(|byte| byte == b'.').map_or(0, |dot| dot + 1)..]
}

/// The short name of a class: `btn` for `android.widget.Button`.
pub fn short_type(class: &str) -> Cow<'static, str> {
    Cow::Borrowed(match simple_name(class) {
        "" => "?",
        "Button" | "ImageButton" => "btn",
        "TextView" => "txt",
        "EditText" | "AutoCompleteTextView" => "edit",
        "CheckBox" => "chk",
        "Switch" => "sw",
        "RadioButton" => "radio",
        "ImageView" => "img",
        "View" => "view",
        "ViewGroup" | "LinearLayout" | "FrameLayout" | "RelativeLayout" | "ConstraintLayout" => "group",
        "ListView" | "RecyclerView" => "list",
        "ScrollView" => "scroll",
        "WebView" => "web",
        "TabWidget" => "tabs",
        "SeekBar" => "slider",
        "ProgressBar" => "progress",
        other => return Cow::Owned(other.to_lowercase()),
    })
}
