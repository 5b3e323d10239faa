//! What the build cannot check of the translations.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use intl_pluralrules::{PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

const LOCALES: &str = "src/language/locales";
const FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

#[derive(Default)]
struct Message {
    shown: BTreeSet<String>,
    references: BTreeSet<String>,
    /// Each variable with its keys.
    selectors: Vec<(String, BTreeSet<String>)>,
    /// Every text that it can give, with `…` for each thing that is put in.
    texts: Vec<String>,
}

impl Message {
    /// Returns the pattern's texts.
    fn read(&mut self, pattern: &Pattern<&str>) -> Vec<String> {
        let mut texts = vec![String::new()];
        for element in &pattern.elements {
            let endings = match element {
                PatternElement::TextElement { value } => vec![value.to_string()],
                PatternElement::Placeable { expression } => self.placeable(expression),
            };
            texts = texts
                .iter()
                .flat_map(|text| endings.iter().map(move |ending| format!("{text}{ending}")))
                .collect();
        }
        texts
    }

    fn placeable(&mut self, expression: &Expression<&str>) -> Vec<String> {
        match expression {
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                self.shown.insert(id.name.into());
            }
            Expression::Inline(InlineExpression::MessageReference { id, .. }) => {
                self.references.insert(id.name.into());
            }
            Expression::Inline(InlineExpression::StringLiteral { .. }) => {}
            Expression::Select {
                selector: InlineExpression::VariableReference { id },
                variants,
            } => {
                let keys = variants.iter().map(|variant| match variant.key {
                    VariantKey::Identifier { name: key }
                    | VariantKey::NumberLiteral { value: key } => key.to_owned(),
                });
                self.selectors.push((id.name.into(), keys.collect()));
                return variants
                    .iter()
                    .flat_map(|variant| self.read(&variant.value))
                    .collect();
            }
            other => panic!("the catalog has no use for {other:?}"),
        }
        vec!["…".into()]
    }

    fn commands(&self) -> BTreeSet<&str> {
        let typed = self.texts.iter().flat_map(|text| text.split("`/").skip(1));
        typed
            .filter_map(|rest| {
                rest.split(|letter: char| !letter.is_ascii_lowercase())
                    .next()
            })
            .collect()
    }
}

fn catalog(tag: &str) -> BTreeMap<String, Message> {
    let mut messages = BTreeMap::new();
    for file in fs::read_dir(format!("{LOCALES}/{tag}")).unwrap() {
        let source = fs::read_to_string(file.unwrap().path()).unwrap();
        for entry in fluent_syntax::parser::parse(source.as_str()).unwrap().body {
            if let Entry::Message(entry) = entry {
                let mut message = Message::default();
                message.texts = message.read(&entry.value.unwrap());
                messages.insert(entry.id.name.to_owned(), message);
            }
        }
    }
    messages
}

fn tags() -> Vec<String> {
    fs::read_dir(LOCALES)
        .unwrap()
        .map(|folder| folder.unwrap().file_name().into_string().unwrap())
        .collect()
}

/// Those that whole numbers take.
fn plural_forms(tag: &str) -> BTreeSet<String> {
    let language: LanguageIdentifier = tag.split('-').next().unwrap().parse().unwrap();
    let rules = PluralRules::create(language, PluralRuleType::CARDINAL).unwrap();
    (0..1000)
        .map(|count| format!("{:?}", rules.select(count).unwrap()).to_lowercase())
        .collect()
}

#[test]
fn every_language_has_the_same_messages_with_the_same_arguments_and_all_its_plural_forms() {
    let english = catalog("en");
    for tag in tags() {
        let messages = catalog(&tag);
        let forms = plural_forms(&tag);
        assert!(
            messages.keys().eq(english.keys()),
            "{tag} has other messages than English"
        );
        for (id, message) in &messages {
            let model = &english[id];
            let is_used = |name: &String| {
                message.shown.contains(name) || message.selectors.iter().any(|(own, _)| own == name)
            };
            assert!(
                model.shown.iter().all(is_used),
                "{tag}: {id} leaves out an argument"
            );
            assert!(
                message.references.iter().all(|other| messages
                    .get(other)
                    .is_some_and(|other| other.shown.is_empty() && other.selectors.is_empty())),
                "{tag}: {id} has a bad reference"
            );
            assert_eq!(message.commands(), model.commands(), "{tag}: {id}");
            for (_, keys) in message
                .selectors
                .iter()
                .filter(|(_, keys)| FORMS[..5].iter().any(|form| keys.contains(*form)))
            {
                assert!(forms.is_subset(keys), "{tag}: {id} lacks a plural form");
            }
            // A place can be written the same way for every number.
            for (name, keys) in model.selectors.iter().filter(|_| id != "result-place") {
                let is_kept = |key: &String| {
                    FORMS.contains(&key.as_str())
                        || message
                            .selectors
                            .iter()
                            .any(|(own, kept)| own == name && kept.contains(key))
                };
                assert!(keys.iter().all(is_kept), "{tag}: {id} lacks a variant");
            }
        }
    }
}

#[test]
fn labels_and_descriptions_fit_discord_and_marks_come_in_pairs() {
    for tag in tags() {
        for (id, message) in catalog(&tag) {
            let limit = match id.split('-').next().unwrap() {
                "command" | "option" | "group" => Some(100),
                "label" => Some(80),
                _ => None,
            };
            for text in &message.texts {
                assert!(
                    ['*', '`']
                        .iter()
                        .all(|&mark| text.matches(mark).count().is_multiple_of(2)),
                    "{tag}: {id}"
                );
                // With a name of 40 in the first gap, and a number in any other.
                let length = text
                    .replacen('…', &"x".repeat(40), 1)
                    .replace('…', "128")
                    .encode_utf16()
                    .count();
                assert!(
                    limit.is_none_or(|limit| length <= limit && !text.contains(['*', '`'])),
                    "{tag}: {id}"
                );
            }
        }
    }
}
