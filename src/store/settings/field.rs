//! Each value of the settings file: its name, its comment, and the ways a person may write it.

use toml_edit::Value;

use super::{
    Amount, ColourSet, Controller, GameKey, KeyName, Language, MOST_COLOUR_SETS, MOST_KEYS,
    MOST_STRATEGIES, Pick, Settings, Switch, TimeUnit, colours::read_colour,
};
use crate::{
    bots::Player,
    rules::{GameKind, Options, Seat, falling::Shape, notation::plain},
};

/// The entry among the recent modes in which earlier releases kept the progress of their tutorial.
const TUTORIAL: &str = "game=fusion&mode=tutorial";
/// The value of one of Fusion's lists of keys while it is that of Blocks.
const SAME: &str = "same";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Amount(Amount),
    Switch(Switch),
    Colour(Shape),
    Pick(Pick),
    Keys(Controller, GameKey),
    ColourSets,
    Recent,
    Strategies,
    Program,
    Name,
    Server,
}

impl Field {
    pub fn all() -> impl Iterator<Item = Self> {
        let (amounts, switches) = (Amount::ALL.map(Self::Amount), Switch::ALL.map(Self::Switch));
        amounts
            .into_iter()
            .chain(switches)
            .chain(Pick::ALL.map(Self::Pick))
            .chain([Self::Program, Self::Recent, Self::Strategies, Self::Name, Self::Server])
            .chain(Shape::ALL.map(Self::Colour))
            .chain([Self::ColourSets])
            .chain(Controller::ALL.into_iter().flat_map(|controller| {
                controller.actions().map(move |action| Self::Keys(controller, action))
            }))
    }

    /// Returns the field's section, its name and its comment.
    pub fn about(self) -> (&'static str, &'static str, &'static str) {
        use Amount::*;
        use Switch::*;
        match self {
            Self::Amount(Das) => {
                ("handling", "das_ms", "How long a direction is held before it repeats")
            }
            Self::Amount(Arr) => {
                ("handling", "arr_ms", "The time between repeats; 0 goes straight to the wall")
            }
            Self::Amount(DasCut) => (
                "handling",
                "das_cut_ms",
                "How long a held direction waits after a turn, a hold or a new piece",
            ),
            Self::Switch(DasCancel) => (
                "handling",
                "das_cancel",
                "A tap of the other direction makes a held one wait for its DAS again",
            ),
            Self::Switch(InitialTurn) => {
                ("handling", "irs", "Turn a piece as it enters while that key is down")
            }
            Self::Switch(InitialHold) => {
                ("handling", "ihs", "Hold a piece as it enters while that key is down")
            }
            Self::Pick(Pick::TimeUnit) => ("handling", "time_unit", "How the window shows times"),
            Self::ColourSets => ("colours", "colour_sets", "Your saved colours"),
            Self::Amount(SoftDrop) => (
                "handling",
                "soft_drop_factor",
                "How many times faster than gravity a soft drop is",
            ),
            Self::Amount(DropGuard) => (
                "handling",
                "drop_guard_ms",
                "How long hard drops are ignored after a piece locks by itself",
            ),
            Self::Amount(StartLevel) => {
                ("game", "start_level", "Of new marathons of Blocks and Fusion")
            }
            Self::Amount(Previews) => {
                ("game", "previews", "The coming pieces that are shown; Fusion has 3 at most")
            }
            Self::Amount(ClearPause) => {
                ("game", "clear_pause_ms", "How long Blocks waits after a clear")
            }
            Self::Switch(Ghost) => ("game", "ghost", "Show where the piece will land"),
            Self::Switch(Hints) => {
                ("game", "always_hint", "Show a hint for every move, which ranks games apart")
            }
            Self::Program => {
                ("game", "outside_bot", "A program that speaks the bot protocol, to meet in versus")
            }
            Self::Name => ("friends", "name", "The name that others see in a room"),
            Self::Server => ("friends", "server", "The server for rooms and best results"),
            Self::Switch(Grid) => ("game", "grid", "Show the empty cells of a well"),
            Self::Amount(AnimationSpeed) => ("display", "animation_speed", "In percent"),
            Self::Amount(Opacity) => {
                ("display", "opacity", "Of a see-through background, in percent")
            }
            Self::Switch(VerticalSync) => {
                ("display", "vertical_sync", "Draw in step with the screen")
            }
            Self::Switch(FullScreen) => ("display", "full_screen", "Fill the screen"),
            Self::Switch(SeeThrough) => {
                ("display", "see_through", "Let the desktop show through, where it can")
            }
            Self::Colour(shape) => {
                ("colours", ["I", "O", "T", "S", "Z", "J", "L"][shape as usize], "")
            }
            Self::Amount(TextSize) => ("display", "text_size", "In percent"),
            Self::Switch(Patterns) => {
                ("display", "patterns", "Mark each shape of Blocks with a sign of its own")
            }
            Self::Pick(Pick::Language) => ("display", "language", "Of the window"),
            Self::Pick(Pick::Theme) => ("display", "theme", "The colours"),
            Self::Pick(Pick::TileStyle) => ("display", "tile_style", "How tiles are drawn"),
            Self::Pick(Pick::Sky) => ("display", "sky", "What is behind the games"),
            Self::Pick(Pick::Motion) => {
                ("display", "motion", "Reduced has no shaking, flashes or particles")
            }
            Self::Amount(Music) => ("sound", "music_volume", "In percent"),
            Self::Amount(Effects) => ("sound", "effects_volume", "In percent"),
            Self::Switch(Mute) => ("sound", "muted", "No sound at all"),
            Self::Amount(DragSensitivity) => {
                ("touch", "drag_sensitivity", "How far a piece goes for a drag, in percent")
            }
            Self::Pick(Pick::TouchButtons) => {
                ("touch", "touch_buttons", "The hand that on-screen buttons are for")
            }
            Self::Amount(DeadZone) => {
                ("gamepad", "dead_zone", "How far a stick goes before it counts, in percent")
            }
            Self::Keys(controller, keys) => {
                let sections = match controller {
                    Controller::Keyboard => ["keys", "fusion_keys"],
                    Controller::Gamepad => ["gamepad", "fusion_gamepad"],
                    Controller::Seat(Seat::Player) => ["player_one", "fusion_player_one"],
                    Controller::Seat(Seat::Rival) => ["player_two", "fusion_player_two"],
                };
                (sections[usize::from(keys.is_of_fusion())], keys.action.name(), "")
            }
            Self::Strategies => ("game", "strategies", "Your own bots for 2048"),
            Self::Recent => {
                ("game", "recent_modes", "The last choice in each mode, the latest first")
            }
        }
    }

    /// Says in words which values the field takes.
    pub fn expects(self) -> String {
        match self {
            Self::Amount(Amount::SoftDrop) => {
                format!("a whole number from 1 to {}, or \"instant\"", Amount::INSTANT - 1)
            }
            Self::Amount(amount) if amount.is_time() => {
                format!("from 0 to {} ms, or frames as in \"6f\"", amount.range().end())
            }
            Self::ColourSets => format!(
                "up to {MOST_COLOUR_SETS}, each a name, `=` and the colours of I O T S Z J L"
            ),
            Self::Amount(amount) => format!(
                "a whole number from {} to {}",
                amount.range().start(),
                amount.range().end()
            ),
            Self::Recent => "a list such as [\"game=blocks&mode=sprint&rows=20\"]".into(),
            Self::Strategies => {
                format!("up to {MOST_STRATEGIES}, such as [\"Red Fox = sequence:LDRD\"]")
            }
            Self::Program => "\"tbp:PATH\", or \"\" for none".into(),
            Self::Name => format!("up to {} characters", crate::bots::LONGEST_NAME),
            Self::Server => "an address such as \"192.168.1.5:2048\", or \"\" for none".into(),
            Self::Switch(_) => "true or false".into(),
            Self::Colour(_) => "a colour such as \"#8FC4F5\"".into(),
            Self::Pick(pick) => format!("one of \"{}\"", pick.names().join("\", \"")),
            Self::Keys(Controller::Gamepad, _) => format!(
                "up to {MOST_KEYS} buttons such as [\"South\", \"Up\", \"LeftTrigger\", \"RightStickUp\"]"
            ),
            Self::Keys(..) => format!(
                "up to {MOST_KEYS} keys such as [\"A\", \"Left\", \"Space\", \"ShiftLeft\"]"
            ),
        }
    }

    pub fn value(self, settings: &Settings) -> Value {
        match self {
            Self::Amount(Amount::SoftDrop) if settings[Amount::SoftDrop] == Amount::INSTANT => {
                "instant".into()
            }
            Self::Amount(amount) => i64::from(settings[amount]).into(),
            Self::Switch(switch) => settings[switch].into(),
            Self::Name => settings.name.as_str().into(),
            Self::Server => settings.server.as_str().into(),
            Self::Program if settings.program.is_empty() => "".into(),
            Self::Program => format!("tbp:{}", settings.program).into(),
            Self::Strategies => settings.strategies.iter().map(Player::to_entry).collect(),
            Self::Recent => {
                let tutorial = settings.tutorial_step.map(|step| {
                    if step == 0 { TUTORIAL.into() } else { format!("{TUTORIAL}&step={step}") }
                });
                settings.recent.iter().map(|options| options.to_query()).chain(tutorial).collect()
            }
            Self::Colour(shape) => format!("#{:06X}", settings.palette[shape as usize]).into(),
            Self::Pick(pick) => pick.names()[settings.picked(pick)].into(),
            Self::ColourSets => settings.colour_sets.iter().map(ColourSet::to_string).collect(),
            Self::Keys(controller, keys) => {
                let (keymap, own) =
                    (settings.keymap(controller), settings.keymap(controller).keys(keys));
                if keys.is_of_fusion() && own == keymap.keys(keys.action) {
                    SAME.into()
                } else {
                    own.iter().map(|key| key.short()).collect()
                }
            }
        }
    }

    /// Sets the field. It returns None, and changes nothing, if the value cannot be used.
    pub fn set(self, settings: &mut Settings, value: &Value) -> Option<()> {
        match self {
            Self::Amount(amount) => settings.set(amount, read_amount(amount, &as_text(value)?)?),
            Self::Switch(switch) => settings[switch] = read_switch(&as_text(value)?)?,
            Self::Colour(shape) => {
                settings.palette[shape as usize] = read_colour(value.as_str()?.trim())?
            }
            Self::Pick(pick) => settings.pick(pick, read_pick(pick, &as_text(value)?)?),
            Self::Keys(controller, keys) => {
                let (keymap, of_fusion) =
                    (settings.keymap_mut(controller), keys.action.of(GameKind::Fusion));
                let is_same =
                    keys.is_of_fusion() && value.as_str().is_some_and(|it| plain(it) == SAME);
                let new = if is_same {
                    keymap.keys(keys.action).into()
                } else {
                    read_keys(value, controller)?
                };
                // Fusion follows the keys of Blocks unless it has its own.
                if keymap.keys(of_fusion) == keymap.keys(keys) {
                    keymap.set(of_fusion, new.clone());
                }
                keymap.set(keys, new);
            }
            Self::ColourSets => {
                let entries = value.as_array().filter(|all| all.len() <= MOST_COLOUR_SETS)?;
                let read = |entry: &Value| ColourSet::find(entry.as_str()?);
                settings.colour_sets = entries.iter().map(read).collect::<Option<_>>()?;
            }
            Self::Name => {
                let name = value.as_str()?.trim();
                settings.name =
                    (name.chars().count() <= crate::bots::LONGEST_NAME).then_some(name)?.into();
            }
            Self::Server => {
                let address = value.as_str()?.trim();
                settings.server =
                    (!address.contains(char::is_whitespace)).then_some(address)?.into();
            }
            Self::Program => {
                let text = value.as_str()?.trim();
                settings.program =
                    text.strip_prefix("tbp:").or(text.is_empty().then_some(""))?.trim().into();
            }
            Self::Strategies => {
                let entries =
                    value.as_array().filter(|entries| entries.len() <= MOST_STRATEGIES)?;
                let read = |entry: &Value| Player::from_entry(entry.as_str()?);
                settings.strategies = entries.iter().map(read).collect::<Option<_>>()?;
            }
            Self::Recent => {
                let read = |entry: &Value| {
                    Some((entry.as_str()?.to_owned(), Options::from_query(entry.as_str()?).ok()?))
                };
                let recent: Vec<_> = value.as_array()?.iter().map(read).collect::<Option<_>>()?;
                for (query, options) in recent.into_iter().rev() {
                    match query.strip_prefix(TUTORIAL) {
                        Some("") => settings.tutorial_step = Some(0),
                        Some(_) => settings.tutorial_step = Some(options.edition),
                        None => settings.remember(options),
                    }
                }
            }
        }
        Some(())
    }
}

/// Returns a value as text, so that it reads the same with or without quotes.
pub(super) fn as_text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.value().clone()),
        Value::Integer(number) => Some(number.value().to_string()),
        Value::Float(number) => Some(number.value().to_string()),
        Value::Boolean(flag) => Some(flag.value().to_string()),
        Value::Datetime(_) | Value::Array(_) | Value::InlineTable(_) => None,
    }
}

fn read_amount(amount: Amount, text: &str) -> Option<u16> {
    let text = text.trim().to_lowercase();
    if amount == Amount::SoftDrop && ["instant", "inf"].contains(&&*text) {
        return Some(Amount::INSTANT);
    }
    let number = if amount.is_time() {
        TimeUnit::Milliseconds.read(&text)?
    } else {
        let exact: f64 = text.trim_end_matches(['%', 'x', '×']).trim().parse().ok()?;
        ((0.0..=9999.0).contains(&exact) && exact.fract() == 0.0).then_some(exact as u16)?
    };
    let means_instant = amount == Amount::SoftDrop && number == Amount::INSTANT;
    (amount.range().contains(&number) && !means_instant).then_some(number)
}

fn read_switch(text: &str) -> Option<bool> {
    match &*text.trim().to_lowercase() {
        "true" | "yes" | "on" | "1" => Some(true),
        "false" | "no" | "off" | "0" => Some(false),
        _ => None,
    }
}

fn read_pick(pick: Pick, text: &str) -> Option<usize> {
    let name = match pick {
        Pick::Language => Language::of_locale(text).map_or(text, |language| language.tag()),
        Pick::TouchButtons if read_switch(text) == Some(false) => "off",
        _ => text,
    };
    pick.names().into_iter().position(|known| plain(known) == plain(name))
}

fn read_keys(value: &Value, controller: Controller) -> Option<Vec<KeyName>> {
    let mut keys = Vec::new();
    for name in value.as_array().map_or(vec![value], |names| names.iter().collect()) {
        let name = as_text(name)?;
        let meant = KeyName::meant_by(&name, controller);
        if meant.is_empty() && !name.is_empty() {
            return None;
        }
        for key in meant {
            if !keys.contains(&key) {
                keys.push(key);
            }
        }
    }
    (keys.len() <= MOST_KEYS).then_some(keys)
}
