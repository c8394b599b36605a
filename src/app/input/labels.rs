//! What is printed on the player's keys.

use std::collections::BTreeMap;

use bevy::prelude::*;

use crate::{app::base::strings::LocalizedText, store::settings::KeyName};

/// The last of the Latin letters. Keyboards for other scripts carry the US letters too.
const LAST_LATIN: char = '\u{17F}';

/// The keys that type something other than on a US keyboard. The platform fills it in where it can
/// ask, and every press corrects it.
#[derive(Resource, Clone, Default, PartialEq)]
pub struct KeyLabels(BTreeMap<KeyName, char>);

impl KeyLabels {
    /// Notes what `key` types without Shift.
    pub fn learn(&mut self, key: KeyName, typed: char) {
        // Digits are printed on their keys even where they need Shift.
        let is_known = |sign: &char| {
            !sign.is_ascii_digit()
                && typed <= LAST_LATIN
                && !typed.is_whitespace()
                && !typed.is_control()
        };
        let Some(us_sign) = key.us_sign().and_then(|sign| sign.chars().next()).filter(is_known)
        else {
            return;
        };
        let mut capital = typed.to_uppercase();
        let sign = capital.next().filter(|_| capital.len() == 0 && typed != 'µ').unwrap_or(typed);
        if sign == us_sign {
            self.0.remove(&key);
            return;
        }
        self.0.insert(key, sign);
        // Layouts mostly swap letters, so one press also tells of the other key.
        if let Some(other) =
            KeyName::from_code(&format!("Key{sign}")).filter(|_| us_sign.is_ascii_alphabetic())
        {
            self.0.entry(other).or_insert(us_sign);
        }
    }

    /// Returns the labels of these keys. Several ways of one stick, or of the D-pad, share one
    /// label.
    pub fn of_group(&self, keys: &[KeyName]) -> Vec<LocalizedText> {
        let is_whole =
            |stick: &&str| keys.len() > 1 && keys.iter().all(|key| key.short().starts_with(*stick));
        match ["LeftStick", "RightStick"].into_iter().find(is_whole) {
            Some(stick) => vec![LocalizedText::new(format!("pad-{stick}"))],
            None if keys.len() > 1
                && keys.iter().all(|key| {
                    ["PadUp", "PadDown", "PadLeft", "PadRight"].contains(&key.code())
                }) =>
            {
                vec!["pad-cross".into()]
            }
            None => keys.iter().map(|&key| self.label(key)).collect(),
        }
    }

    pub fn label(&self, key: KeyName) -> LocalizedText {
        match (self.0.get(&key), key.us_sign(), key.code().strip_prefix("Numpad")) {
            (Some(sign), ..) => LocalizedText::Literal(sign.to_string()),
            (_, Some(sign), _) => LocalizedText::Literal(sign.into()),
            (_, _, Some(digit)) if digit.len() == 1 => {
                LocalizedText::new("key-numpad").with_text("digit", digit)
            }
            _ if key.code().starts_with('F') => LocalizedText::Literal(key.code().into()),
            _ => LocalizedText::new(format!("key-{}", key.code())),
        }
    }
}
