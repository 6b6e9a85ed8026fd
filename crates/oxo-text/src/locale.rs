//! Which language the user's environment asks for.

use crate::Language;

impl Language {
    /// The language that gettext would choose. Where the system has preferences of its own and no locale variable is
    /// set, the first of those that oxo speaks.
    pub fn detect() -> Language {
        let preferred = || sys_locale::get_locales().find_map(|tag| tag.parse().ok());
        let has_preferences = cfg!(any(windows, target_vendor = "apple"));
        by_gettext(|name| std::env::var(name).ok()).or_else(|| has_preferences.then(preferred)?).unwrap_or_default()
    }
}

/// One variable names the locale. `LANGUAGE` overrides it, unless that is the C locale. `None` if none names one.
fn by_gettext(variable: impl Fn(&str) -> Option<String>) -> Option<Language> {
    let set = |name| variable(name).filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set)?;
    let is_plain = |tag: &str| matches!(tag.split('.').next(), Some("C" | "POSIX"));
    let wanted = set("LANGUAGE").filter(|_| !is_plain(&locale)).unwrap_or(locale);
    Some(wanted.split(':').take_while(|tag| !is_plain(tag)).find_map(|tag| tag.parse().ok()).unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_variables_rank_as_in_gettext() {
        for (environment, code) in [
            ("LANG=es_ES.UTF-8", "es"),
            ("LC_ALL=fr_FR.UTF-8 LANG=es_ES.UTF-8", "en"),
            ("LC_ALL= LC_MESSAGES=ca_ES@valencia LANG=es_ES", "ca"),
            ("LANGUAGE=es LC_ALL=C", "en"),
            ("LANGUAGE=es LANG=C.UTF-8", "en"),
            ("LANGUAGE=es", "en"),
            ("LANGUAGE=fr:ca:es LANG=en_GB", "ca"),
            ("LANGUAGE=fr LANG=es_ES", "en"),
            ("LANGUAGE= LANG=es_ES", "es"),
        ] {
            let settings = environment.split(' ').filter_map(|setting| setting.split_once('='));
            let variable = |name: &str| settings.clone().find(|(key, _)| *key == name).map(|(_, value)| value.into());
            assert_eq!(by_gettext(variable).unwrap_or_default().code(), code, "{environment}");
        }
    }
}
