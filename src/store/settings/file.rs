//! Reads, writes and edits the settings file.

use std::{ops::Range, sync::LazyLock};

use toml_edit::{Document, DocumentMut, Item, TableLike};

use super::{
    Controller, GameKey, Settings,
    field::{Field, as_text},
};
use crate::{
    rules::{
        GameKind,
        notation::{excerpt, plain},
    },
    store::text::decode,
};

const VERSION: u64 = 1;
const LARGEST_FILE: usize = 100_000;
const MOST_MENDS: usize = 100;

/// Each section, with the comment that opens it.
const SECTIONS: [(&str, &str); 15] = [
    ("handling", ""),
    ("game", ""),
    ("display", ""),
    ("sound", ""),
    ("touch", ""),
    ("friends", ""),
    ("colours", "# Of each shape in Blocks, as \"#RRGGBB\".\n"),
    (
        "keys",
        "# Up to four for each action. A key is named for its place on a US keyboard: \"A\", \"1\", \"Left\",\n\
         # \"Space\", \"Enter\", \"Escape\", \"ShiftLeft\", \"Comma\", \"Numpad4\", \"F2\". The grid is that of 2048.\n",
    ),
    (
        "gamepad",
        "# Up to four for each action: \"South\", \"East\", \"West\", \"North\", \"Start\", \"Select\", the D-pad's\n\
         # \"Up\", \"Down\", \"Left\" and \"Right\", and for either side \"LeftShoulder\", \"LeftTrigger\",\n\
         # \"LeftStick\" (pressed) and \"LeftStickUp\".\n",
    ),
    ("player_one", "# The keys of the first of two players at one keyboard.\n"),
    ("player_two", ""),
    (
        "fusion_keys",
        "# In this section and the next three, Fusion can have its own keys for a piece. With \"same\",\n\
         # it has those of Blocks.\n",
    ),
    ("fusion_gamepad", ""),
    ("fusion_player_one", ""),
    ("fusion_player_two", ""),
];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Warning {
    #[error("line {line}: `{key}` must be {expected}, not {found}; the default is used")]
    Unusable { key: String, line: usize, expected: String, found: String },
    #[error("line {line}: `{key}` is not a setting, and is ignored")]
    Unknown { key: String, line: usize },
    #[error("line {line}: `{key}` has the key {shared}, which `{rival}` has too")]
    Clash { key: String, line: usize, shared: &'static str, rival: &'static str },
    #[error(
        "line {line} is not valid TOML (are quotes missing, or is a name there twice?); what can be read is used, and changes are not kept"
    )]
    Syntax { line: usize },
    #[error("it is over the limit of {LARGEST_FILE} bytes, so the defaults are used")]
    TooLarge,
    #[error("it is from a newer release; what is known of it is used, and changes are not kept")]
    Newer,
}

impl Warning {
    pub fn is_about_whole_file(&self) -> bool {
        matches!(self, Self::Syntax { .. } | Self::TooLarge)
    }

    pub fn locks_file(&self) -> bool {
        self.is_about_whole_file() || *self == Self::Newer
    }
}

pub fn write(settings: &Settings) -> String {
    let mut text = format!(
        "# Tilefall's settings. A value that is left out, or cannot be used, takes its default.\nversion = {VERSION}\n"
    );
    for (section, introduction) in SECTIONS {
        text += &format!("\n[{section}]\n{introduction}");
        for field in Field::all().filter(|field| field.about().0 == section) {
            let (_, name, comment) = field.about();
            if !comment.is_empty() {
                text += &format!("# {comment}: {}.\n", field.expects());
            }
            text += &format!("{name} = {}\n", field.value(settings));
        }
    }
    text
}

/// Returns the field that a name stands for. Only lists of keys share their names, so otherwise its
/// section does not matter, as long as it is not some other program's.
fn field_named(section: Option<&str>, name: &str) -> Option<Field> {
    static NAMED: LazyLock<Vec<(String, Field)>> =
        LazyLock::new(|| Field::all().map(|field| (plain(field.about().1), field)).collect());
    let section = match section {
        Some(written) => Some(SECTIONS.iter().find(|(known, _)| is_section(known, written))?.0),
        None => None,
    };
    let name = plain(name).replace("vsync", "verticalsync");
    let named =
        NAMED.iter().filter(|(known, _)| *known == name || known.strip_suffix("ms") == Some(&name));
    named.map(|&(_, field)| field).min_by_key(|field| Some(field.about().0) != section)
}

fn is_section(known: &str, written: &str) -> bool {
    plain(written).replace("colors", "colours") == plain(known)
}

/// Returns every value at the top or in a section: the section, the name and the item.
fn entries(root: &dyn TableLike) -> Vec<(Option<&str>, &toml_edit::Key, &Item)> {
    let mut found = Vec::new();
    for (name, item) in root.iter() {
        match item.as_table_like() {
            Some(section) => found.extend(
                section
                    .iter()
                    .filter_map(|(key, item)| Some((Some(name), section.key(key)?, item))),
            ),
            None => found.extend(root.key(name).map(|key| (None, key, item))),
        }
    }
    found
}

fn line_of(text: &str, span: Option<Range<usize>>) -> usize {
    1 + text.bytes().take(span.map_or(0, |span| span.start)).filter(|&byte| byte == b'\n').count()
}

/// Parses as much as it can, and returns the first line that was not TOML. Such a line gets quotes
/// around its value, and if that does not help it is left out.
fn parse_mending(mut text: String) -> (Document<String>, Option<usize>) {
    let mut first_broken = None;
    for _ in 0..MOST_MENDS {
        let number = match Document::parse(text.clone()) {
            Ok(document) => return (document, first_broken),
            Err(error) => line_of(&text, error.span()),
        };
        first_broken.get_or_insert(number);
        let mut lines: Vec<String> = text.split('\n').map(String::from).collect();
        // A bracket that is never closed is noticed only further down.
        let Some(line) = lines.iter_mut().take(number).rfind(|line| !line.trim().is_empty()) else {
            break;
        };
        *line = match line.split_once('=').filter(|(_, value)| !value.contains(['"', '\''])) {
            Some((name, value)) => {
                format!("{name}= '{}'", value.trim().split(" #").next().unwrap_or_default())
            }
            None => String::new(),
        };
        text = lines.join("\n");
    }
    (Document::parse(String::new()).expect("an empty text is valid"), first_broken)
}

pub fn read(file: &[u8]) -> (Settings, Vec<Warning>) {
    let (mut settings, mut warnings) = (Settings::default(), Vec::new());
    if file.len() > LARGEST_FILE {
        return (settings, vec![Warning::TooLarge]);
    }
    let (document, broken_line) = parse_mending(decode(file));
    let text = document.raw();
    let (mut bound, mut entries) = (Vec::new(), entries(document.as_table()));
    // Fusion's own keys are read after those of Blocks, which they start from.
    entries.sort_by_key(|(section, ..)| section.is_some_and(|it| plain(it).starts_with("fusion")));
    for (section, name, item) in entries {
        let (key, line) = (excerpt(name.get()), line_of(text, name.span()));
        let found = || {
            excerpt(
                item.span().and_then(|span| text.get(span)?.lines().next()).unwrap_or("a table"),
            )
        };
        if section.is_none() && plain(&key) == "version" {
            match item.as_value().and_then(as_text).and_then(|text| text.trim().parse::<f64>().ok())
            {
                Some(version) if version > VERSION as f64 => warnings.push(Warning::Newer),
                Some(_) => {}
                None => warnings.push(Warning::Unusable {
                    key,
                    line,
                    expected: "a number".into(),
                    found: found(),
                }),
            }
        } else if let Some(field) = field_named(section, name.get()) {
            match (item.as_value().and_then(|value| field.set(&mut settings, value)), field) {
                (None, _) => warnings.push(Warning::Unusable {
                    key,
                    line,
                    expected: field.expects(),
                    found: found(),
                }),
                (Some(()), Field::Keys(controller, keys)) => {
                    bound.push(Written { keys: (controller, keys), key, line })
                }
                (Some(()), _) => {}
            }
        } else {
            warnings.push(Warning::Unknown { key, line });
        }
    }
    warnings.extend(find_clashes(&mut settings, bound));
    warnings.extend(broken_line.map(|line| Warning::Syntax { line }));
    (settings, warnings)
}

/// A list of keys that the file has, with its name and line there.
#[derive(Clone)]
struct Written {
    keys: (Controller, GameKey),
    key: String,
    line: usize,
}

/// Warns of keys that two actions share.
fn find_clashes(settings: &mut Settings, mut written: Vec<Written>) -> Vec<Warning> {
    // Keys that Fusion takes from Blocks are written on the line of Blocks.
    written.retain(|&Written { keys: (controller, keys), .. }| {
        Field::Keys(controller, keys).value(settings).is_array()
    });
    let with_followers = written.into_iter().flat_map(|entry| {
        let (controller, of_fusion) = (entry.keys.0, entry.keys.1.action.of(GameKind::Fusion));
        let follows = Field::Keys(controller, of_fusion).value(settings).is_str();
        let follower = follows.then(|| Written { keys: (controller, of_fusion), ..entry.clone() });
        [entry].into_iter().chain(follower)
    });
    let (written, mut warnings): (Vec<_>, _) = (with_followers.collect(), Vec::new());
    let is_among = |keys, entries: &[Written]| entries.iter().any(|entry| entry.keys == keys);
    for (index, &Written { keys: (controller, keys), ref key, line }) in written.iter().enumerate()
    {
        for shared in settings.keymap(controller).keys(keys).to_vec() {
            // A pair gets one warning, at the later of its lines.
            let rivals = settings.rivals(controller, keys, shared).into_iter();
            let (giving_way, staying): (Vec<_>, Vec<_>) = rivals
                .filter(|&rival| !is_among(rival, &written[index..]))
                .partition(|&rival| rival.1.action.gives_way() && !is_among(rival, &written));
            for (of, rival) in giving_way {
                settings.keymap_mut(of).unbind(rival, shared);
            }
            let warning = staying.first().map(|(_, rival)| Warning::Clash {
                key: key.clone(),
                line,
                shared: shared.short(),
                rival: rival.action.name(),
            });
            warnings.extend(warning.filter(|warning| !warnings.contains(warning)));
        }
    }
    warnings
}

/// Returns the file in UTF-8, with only the values that differ between `old` and `new` changed. It
/// returns None if the file must be left as it is.
pub fn edit(file: Option<&[u8]>, old: &Settings, new: &Settings) -> Option<Vec<u8>> {
    let Some(file) = file.filter(|file| !file.is_empty()) else {
        return Some(write(new).into_bytes());
    };
    if read(file).1.iter().any(Warning::locks_file) {
        return None;
    }
    let mut document: DocumentMut = decode(file).parse().ok()?;
    for field in
        Field::all().filter(|field| field.value(old).to_string() != field.value(new).to_string())
    {
        let (section, name) = place_of(field, &document);
        let item = match section {
            Some(section) => &mut document.entry(&section).or_insert_with(toml_edit::table)[&name],
            None => &mut document[&name],
        };
        let mut value = field.value(new);
        if let Some(old) = item.as_value() {
            *value.decor_mut() = old.decor().clone();
        }
        *item = Item::Value(value);
    }
    let line_end = if file.contains(&b'\r') { "\r\n" } else { "\n" };
    Some(document.to_string().replace('\n', line_end).into_bytes())
}

/// Returns the section and name that the file uses for a field, or should.
fn place_of(field: Field, document: &DocumentMut) -> (Option<String>, String) {
    let mut written = entries(document.as_table()).into_iter();
    if let Some((section, name, _)) =
        written.rfind(|(section, name, _)| field_named(*section, name.get()) == Some(field))
    {
        return (section.map(String::from), name.get().into());
    }
    let (section, name, _) = field.about();
    match document.iter().find(|(written, _)| is_section(section, written)) {
        Some((written, item)) => (item.is_table_like().then(|| written.into()), name.into()),
        None => (Some(section.into()), name.into()),
    }
}
