use crate::editor::results::ProgramForm;
use crate::editor::settings::Settings;
use crate::words::Language;

/// All that an action on one tab may read beyond that tab.
#[derive(Clone, Copy)]
pub(crate) struct Env<'a> {
    pub settings: &'a Settings,
    pub program: &'a ProgramForm,
    pub language: Language,
    pub is_dark: bool,
}
