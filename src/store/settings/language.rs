//! The languages of the window.

/// Declares each language with its tag, which also names its file in `assets/locales/`.
macro_rules! languages {
    ($($language:ident: $tag:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Language {
            $($language,)*
        }

        impl Language {
            pub const ALL: [Self; [$($tag),*].len()] = [$(Self::$language),*];

            pub const fn tag(self) -> &'static str {
                match self {
                    $(Self::$language => $tag,)*
                }
            }

            /// Returns the text of the language's Fluent file.
            pub fn messages(self) -> &'static str {
                match self {
                    $(Self::$language => {
                        include_str!(concat!("../../../assets/locales/", $tag, ".ftl"))
                    })*
                }
            }
        }
    };
}

// The first is the default, and the settings screen lists them in this order.
languages! {
    English: "en",
    Chinese: "zh-CN",
}

impl Default for Language {
    fn default() -> Self {
        Self::ALL[0]
    }
}

impl Language {
    /// Reads any spelling of a locale, such as `zh-Hans` or `en_GB.UTF-8`.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let language = |tag: &str| tag.trim().split(['-', '_', '.']).next().map(str::to_lowercase);
        Self::ALL.into_iter().find(|known| language(known.tag()) == language(locale))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_is_found_by_its_tag_and_names_every_language() {
        for language in Language::ALL {
            assert_eq!(Language::of_locale(language.tag()), Some(language));
            for named in Language::ALL {
                let message = format!("\npick-{} = ", named.tag());
                assert!(language.messages().contains(&message), "{language:?} lacks {message}");
            }
        }
    }
}
