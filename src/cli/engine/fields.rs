//! Reads the fields of a request, with errors that name the field.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::Refusal;
use crate::rules::notation::excerpt;

const BYTE_ORDER_MARK: char = '\u{feff}';

/// The fields that have not been taken yet.
pub struct Fields(Map<String, Value>);

impl Fields {
    pub fn parse(line: &[u8]) -> Result<Self, Refusal> {
        let text = str::from_utf8(line).map_err(|_| "the request is not UTF-8 text")?;
        let text = text.trim_start_matches(BYTE_ORDER_MARK).trim();
        if text.is_empty() {
            return Err("the line is empty: send one JSON object a line".into());
        }
        match serde_json::from_str(text) {
            Ok(Value::Object(fields)) => Ok(Self(fields)),
            Ok(_) => Err(r#"a request is a JSON object, such as {"new":"2048"}"#.into()),
            Err(error) if error.to_string().starts_with("recursion limit") => {
                Err("the request is nested too deeply".into())
            }
            Err(error) => Err(format!("the request is not valid JSON: {error}").into()),
        }
    }

    /// Takes a field out; `null` counts as absent. `expected` ends the sentence "It must be…".
    pub fn take<T: DeserializeOwned>(
        &mut self,
        name: &str,
        expected: &str,
    ) -> Result<Option<T>, Refusal> {
        let Some(value) = self.0.remove(name) else { return Ok(None) };
        serde::Deserialize::deserialize(&value).map_err(|_| {
            format!("`{name}` must be {expected}, not {}", excerpt(&value.to_string())).into()
        })
    }

    pub fn take_flag(&mut self, name: &str) -> Result<bool, Refusal> {
        Ok(self.take(name, "true or false")?.unwrap_or(false))
    }

    /// Refuses what is left, since a misspelt field would otherwise be silently ignored.
    pub fn finish(self, known: &str) -> Result<(), Refusal> {
        match self.0.keys().next() {
            Some(name) => Err(format!("unknown field `{}`: {known}", excerpt(name)).into()),
            None => Ok(()),
        }
    }
}
