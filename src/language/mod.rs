//! The languages that the bot speaks, each with its catalog of messages from `locales`.

use std::sync::{LazyLock, OnceLock};

use crate::play::Locale;
use crate::rules::Seat;

#[allow(clippy::all)]
mod generated {
    include!(concat!(env!("OUT_DIR"), "/catalog.rs"));

    /// Counts the generated helpers as used, so that dead code here means an unused message.
    #[allow(dead_code)]
    fn helpers() {
        drop((L10n::load_all(), L10nLanguage::new_external("", &[])));
    }
}

use generated::L10n;
pub use generated::L10nLanguage as Catalog;

/// A message that has no arguments and no marks.
pub type Phrase = fn(&Catalog) -> String;

/// One of the folders in `locales`. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Language(L10n);

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        L10n::iter().copied().map(Self)
    }

    pub fn tag(&self) -> &str {
        &self.0
    }

    pub fn own_name(self) -> &'static str {
        self.0.language_name()
    }

    /// The one with this tag, or else another region's.
    pub fn near(tag: &str) -> Option<Self> {
        let tag = tag.replace('_', "-");
        let base = |tag: &str| tag.split('-').next().map(str::to_lowercase);
        Self::all()
            .find(|known| known.tag().eq_ignore_ascii_case(&tag))
            .or_else(|| Self::all().find(|known| base(known.tag()) == base(&tag)))
    }

    pub fn of(locale: Option<&Locale>) -> Self {
        locale
            .and_then(|locale| Self::near(&locale.0))
            .unwrap_or_default()
    }

    pub fn locale(self) -> Locale {
        Locale(self.tag().to_owned())
    }

    pub fn colors(self) -> [String; Seat::LIMIT] {
        let catalog = self.catalog();
        [
            catalog.color_blue(),
            catalog.color_gold(),
            catalog.color_red(),
            catalog.color_green(),
        ]
    }

    /// It is loaded when it is first needed.
    pub fn catalog(self) -> &'static Catalog {
        static LOADED: LazyLock<Vec<OnceLock<Catalog>>> =
            LazyLock::new(|| L10n::iter().map(|_| OnceLock::new()).collect());
        LOADED[self.0 as usize].get_or_init(|| self.0.load())
    }
}
