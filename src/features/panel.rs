//! Settings as buttons, in a private message that changes in place.

use super::press::Press;
use crate::view::turn::DETAIL;
use crate::view::{Language, Message, Opened, ROW, ROWS, Text, say};

pub struct Setting {
    name: String,
    /// As it stands.
    value: String,
    /// The other values, each with what chooses it.
    choices: Vec<(String, Press)>,
}

impl Setting {
    pub fn new<T: PartialEq>(
        name: String,
        current: T,
        values: impl IntoIterator<Item = T>,
        label: impl Fn(&T) -> String,
        choose: impl Fn(T) -> Press,
    ) -> Self {
        let others = values.into_iter().filter(|value| *value != current);
        let choices = others.map(|value| (label(&value), choose(value))).collect();
        Self {
            name,
            value: label(&current),
            choices,
        }
    }

    pub fn switch(
        language: Language,
        name: String,
        is_on: bool,
        choose: impl Fn(bool) -> Press,
    ) -> Self {
        Self::new(
            name,
            is_on,
            [true, false],
            |&is_on| on_or_off(language, is_on),
            choose,
        )
    }

    /// One of the words that a command's option takes.
    pub fn choice<T: Copy + PartialEq + strum::VariantArray + strum::VariantNames>(
        language: Language,
        name: String,
        current: T,
        choose: impl Fn(T) -> Press,
    ) -> Self {
        let values = <T as strum::VariantArray>::VARIANTS;
        let words = <T as strum::VariantNames>::VARIANTS;
        let label = |value: &T| {
            let place = values.iter().position(|known| known == value).unwrap_or(0);
            language.catalog().choice_name(words[place])
        };
        Self::new(name, current, values.iter().copied(), label, choose)
    }

    /// `None` if it was the same `then`.
    pub fn since(&self, then: &Self) -> Option<Text> {
        let Self { name, value, .. } = self;
        (*value != then.value).then(|| {
            Text::words(format!("{name} {} →", then.value)).then(Text::words(value).bold())
        })
    }

    /// It gets no button unless it `applies`.
    pub fn only_if(mut self, applies: bool) -> Self {
        self.choices.retain(|_| applies);
        self
    }
}

/// Defines `set!(option, wrap)`, which makes the press for a value of one of these `options`.
macro_rules! setter {
    ($options:ident, $press:expr) => {
        macro_rules! set {
            ($option:ident) => {
                set!($option, |value| value)
            };
            ($option:ident, $wrap:expr) => {
                |value| {
                    $press($options {
                        $option: Some($wrap(value)),
                        ..Default::default()
                    })
                }
            };
        }
    };
}
pub(super) use setter;

pub fn on_or_off(language: Language, is_on: bool) -> String {
    if is_on {
        language.catalog().label_on()
    } else {
        language.catalog().label_off()
    }
}

/// Adds a button for each setting, or for each choice of the one that is `opened`. A setting with one
/// other value changes at once.
pub fn panel(
    language: Language,
    message: Message,
    settings: Vec<Setting>,
    opened: Opened,
    open: impl Fn(Opened) -> Press,
) -> Message {
    if let Some(setting) = opened.and_then(|place| settings.get(usize::from(place))) {
        let choices = setting.choices.iter().take(ROW * ROWS - 1);
        let question = say!(
            language,
            panel_choose,
            Text::words(&setting.name),
            Text::words(&setting.value)
        );
        let back = open(None).quiet(language.catalog().label_step_back());
        let buttons = choices.map(|(label, press)| press.clone().main(label.clone()));
        return Message::from(question).buttons(buttons.chain([back]));
    }
    let button = |(
        place,
        Setting {
            name,
            value,
            choices,
        },
    ): (u8, Setting)| {
        let press = match &choices[..] {
            [] => return None,
            [(_, other)] => other.clone(),
            _ => open(Some(place)),
        };
        Some(press.quiet(format!("{name}{DETAIL}{value}")))
    };
    message.buttons((0..).zip(settings).filter_map(button))
}
