//! Splits what a line printed at its marks.

/// What follows a mark.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Section {
    /// The shell has the line.
    Start,
    /// A command's output.
    Worked,
    /// A command's output. The mark has its exit status.
    Failed,
    /// The commands from here on are the cleanup.
    Cleanup,
    Answer,
    /// An earlier line still runs.
    Busy,
    /// What uiautomator said. The mark has its exit status.
    Log,
    Display,
    Xml,
    /// Nothing was lost. adb exits 0 when a device drops half way.
    End,
}

impl Section {
    const ALL: [Section; 10] = {
        use Section::*;
        [Start, Worked, Failed, Cleanup, Answer, Busy, Log, Display, Xml, End]
    };

    pub(super) fn name(self) -> &'static str {
        match self {
            Section::Start => "start",
            Section::Worked => "worked",
            Section::Failed => "failed",
            Section::Cleanup => "cleanup",
            Section::Answer => "answer",
            Section::Busy => "busy",
            Section::Log => "log",
            Section::Display => "display",
            Section::Xml => "xml",
            Section::End => "end",
        }
    }
}

pub struct Part<'a> {
    pub section: Section,
    pub status: &'a str,
    pub text: &'a str,
}

pub struct Printout<'a> {
    pub parts: Vec<Part<'a>>,
}

impl<'a> Printout<'a> {
    pub fn read(stdout: &'a str, line_id: &str) -> Printout<'a> {
        let part = |after_mark: &'a str| {
            let (head, text) = after_mark.split_once('\n').unwrap_or((after_mark, ""));
            let (name, status) = head.trim_end().split_once(' ').unwrap_or((head.trim_end(), ""));
            let section = Section::ALL.into_iter().find(|section| section.name() == name)?;
            Some(Part { section, status, text: text.trim() })
        };
        Printout { parts: stdout.split(&format!("@{line_id} ")).skip(1).filter_map(part).collect() }
    }

    pub fn get(&self, section: Section) -> Option<&Part<'a>> {
        self.parts.iter().find(|part| part.section == section)
    }

    pub fn has(&self, section: Section) -> bool {
        self.get(section).is_some()
    }

    pub fn text(&self, section: Section) -> &'a str {
        self.get(section).map_or("", |part| part.text)
    }

    /// The parts before the cleanup's mark, and those from it on.
    pub fn split_at_cleanup(&self) -> (&[Part<'a>], &[Part<'a>]) {
        let cleanup = self.parts.iter().position(|part| part.section == Section::Cleanup);
        self.parts.split_at(cleanup.unwrap_or(self.parts.len()))
    }
}
