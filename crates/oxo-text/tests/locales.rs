//! The three languages hold the same messages, and the source gives each message its arguments.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::Entry;
use oxo_rules::{Centre, Movement, Preset, RuleOption, Rules};
use oxo_text::{Language, Text, printable, t};
use proc_macro2::{TokenStream, TokenTree};

/// Each message's id, with the variables that it uses.
fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    for source in language.sources() {
        for entry in fluent_syntax::parser::parse(*source).expect("valid Fluent").body {
            let Entry::Message(message) = entry else { continue };
            let tree = format!("{:?}", message.value);
            let variables = tree.split("VariableReference { id: Identifier { name: \"").skip(1);
            let variables = variables.map(|rest| rest.split('"').next().unwrap().to_owned()).collect();
            assert!(messages.insert(message.id.name, variables).is_none(), "{} is defined twice", message.id.name);
        }
    }
    messages
}

#[test]
fn every_language_has_every_message_with_the_same_variables() {
    let english = messages(Language::English);
    assert_eq!(english["illegal-occupied"], BTreeSet::from(["cell".to_owned()]));
    for language in [Language::Spanish, Language::Catalan] {
        let other = messages(language);
        for id in english.keys().chain(other.keys()) {
            assert_eq!(english.get(id), other.get(id), "{id} in {language:?}");
        }
    }
}

/// Adds the id and the argument names of each `t!` in `tokens` whose id is written out.
fn find_calls(tokens: TokenStream, calls: &mut Vec<(String, BTreeSet<String>)>) {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        find_calls(group.stream(), calls);
        if !matches!(&tokens[..index], [.., TokenTree::Ident(name), TokenTree::Punct(_)] if name == "t") {
            continue;
        }
        let words: Vec<String> = group.stream().into_iter().map(|token| token.to_string()).collect();
        let arguments: Vec<&[String]> = words.split(|word| word == ",").collect();
        if let [_, [id], named @ ..] = &arguments[..]
            && id.starts_with('"')
        {
            calls.push((id.replace('"', ""), named.iter().filter_map(|words| words.first().cloned()).collect()));
        }
    }
}

#[test]
fn every_call_names_a_message_and_gives_its_arguments() {
    let (english, mut calls) = (messages(Language::English), Vec::new());
    let files = walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/..")).into_iter().map(Result::unwrap);
    for file in files.filter(|file| file.path().extension().is_some_and(|extension| extension == "rs")) {
        find_calls(std::fs::read_to_string(file.path()).unwrap().parse().unwrap(), &mut calls);
    }
    assert!(calls.len() > 200);
    for (id, given) in calls {
        let needed = english.get(id.as_str()).unwrap_or_else(|| panic!("there is no message {id}"));
        assert!(needed.is_subset(&given), "{id} needs {needed:?}");
    }
}

/// This covers the ids that are computed, in whichever test reaches them.
#[test]
#[cfg(debug_assertions)]
#[should_panic(expected = "illegal-occupied")]
fn a_missing_argument_fails_any_test_that_meets_it() {
    let id = "illegal-occupied";
    t!(Text::default(), id);
}

#[test]
fn every_preset_and_option_has_words() {
    let text = Text::new(Language::Catalan);
    for &preset in Preset::ALL {
        assert!(!text.describe(&preset).starts_with("preset-") && !text.preset_title(preset).starts_with("title-"));
    }
    assert!(RuleOption::ALL.iter().all(|option| !text.option_label(option.name).starts_with("label-")));
    for (movement, centre) in Movement::ALL.iter().flat_map(|m| Centre::ALL.iter().map(move |c| (m, c))) {
        let rules: Rules = format!("--size 7 --movement {movement} --centre {centre} --squares").parse().unwrap();
        assert!(!text.rules_title(rules).contains("short-"));
        assert!(text.rules_sentences(rules).iter().all(|sentence| sentence.ends_with('.')));
    }
}

#[test]
fn locales_choose_their_language() {
    assert_eq!("es_MX.UTF-8".parse(), Ok(Language::Spanish));
    assert_eq!("CA-es".parse(), Ok(Language::Catalan));
    assert!("eo".parse::<Language>().is_err());
}

#[test]
fn control_characters_are_spelled_out() {
    assert_eq!(printable("a\x1b[2J\u{9b}ñ\u{202e}"), "a\\u{1b}[2J\\u{9b}ñ\\u{202e}");
}
