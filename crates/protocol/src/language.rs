/// A language that the client speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    /// Also the name of its folder in `web/src/lib/text`.
    pub tag: &'static str,
    /// In itself.
    pub name: &'static str,
}

impl Language {
    pub const ENGLISH: Language = Language { tag: "en", name: "English" };
    pub const ALL: [Language; 7] = [
        Language::ENGLISH,
        Language { tag: "es", name: "Español" },
        Language { tag: "fr", name: "Français" },
        Language { tag: "de", name: "Deutsch" },
        Language { tag: "pt-BR", name: "Português" },
        Language { tag: "ja", name: "日本語" },
        Language { tag: "zh-Hans", name: "简体中文" },
    ];

    /// Goes by the first part of a tag, so that `de-AT` and `pt_PT` are both understood.
    pub fn of(tag: &str) -> Option<Language> {
        let first_part = |tag: &str| tag.trim().split(['-', '_']).next().map(str::to_lowercase);
        Language::ALL.into_iter().find(|language| first_part(language.tag) == first_part(tag))
    }
}

impl std::str::FromStr for Language {
    type Err = String;

    fn from_str(tag: &str) -> Result<Language, String> {
        let tags = || Language::ALL.map(|language| language.tag).join(", ");
        Language::of(tag).ok_or_else(|| format!("the languages are {}", tags()))
    }
}
