//! A strategy under the name that it goes by.

use super::{Strategy, StrategyError, strategy::loose};
use crate::rules::{GameKind, notation::excerpt};

pub const LONGEST_NAME: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub name: String,
    pub strategy: Strategy,
}

impl From<Strategy> for Player {
    fn from(strategy: Strategy) -> Self {
        Self { name: strategy.to_string(), strategy }
    }
}

impl Player {
    /// Returns the built-in players, and those of the person's `own`, that can play this game.
    pub fn all(kind: GameKind, width: i32, own: &[Self]) -> Vec<Self> {
        let own = own.iter().filter(|_| !kind.has_well()).cloned();
        let all = Strategy::built_in(kind).into_iter().map(Self::from).chain(own);
        all.filter(|player| player.strategy.plays(kind, width)).collect()
    }

    /// Finds the player in `own` that `name` means. The closest spelling wins, so a name never
    /// stands for another player that resembles it.
    fn meant_by<'a>(name: &str, own: &'a [Self]) -> Result<Option<&'a Self>, StrategyError> {
        let is_written_out = name.parse::<Strategy>().is_ok_and(|strategy| {
            strategy.is_of(GameKind::Twenty48) && strategy.to_string() == name
        });
        let spellings: &[fn(&str) -> String] = if is_written_out {
            &[str::to_owned]
        } else {
            &[str::to_owned, str::to_lowercase, loose]
        };
        for spell in spellings {
            let fitting: Vec<_> =
                own.iter().filter(|player| spell(&player.name) == spell(name)).collect();
            let Some(&first) = fitting.first() else { continue };
            if fitting.iter().all(|player| player.strategy == first.strategy) {
                return Ok(Some(first));
            }
            let names: Vec<_> = fitting.iter().map(|player| format!("`{}`", player.name)).collect();
            return Err(StrategyError::Ambiguous {
                name: excerpt(name),
                fitting: names.join(" or "),
            });
        }
        Ok(None)
    }

    /// Returns the player of `own` with this name, or else reads the name as a strategy. The player
    /// keeps the name that it was asked for by.
    pub fn named(
        name: &str,
        kind: GameKind,
        width: i32,
        own: &[Self],
    ) -> Result<Self, StrategyError> {
        let found = if kind.has_well() { None } else { Self::meant_by(name.trim(), own)? };
        let strategy =
            match found.map_or_else(|| name.parse(), |player| Ok(player.strategy.clone())) {
                Ok(strategy) if strategy.plays(kind, width) => strategy,
                Ok(strategy) if strategy.is_of(kind) => {
                    return Err(StrategyError::NeedsUsualGrid(excerpt(name)));
                }
                Err(error @ StrategyError::Detail { .. })
                    if name.contains([':', '+']) || loose(name) == "sequence" =>
                {
                    return Err(error);
                }
                _ => {
                    let written = ["sequence:LDRD", "corner:20/2/1.5/3", "snake+256+corner"]
                        .map(String::from);
                    let known = Self::all(kind, width, own).into_iter().map(|player| player.name);
                    let known: Vec<_> =
                        known.chain(written.into_iter().filter(|_| !kind.has_well())).collect();
                    return Err(StrategyError::NotOfGame {
                        name: excerpt(name),
                        kind,
                        known: known.join(", "),
                    });
                }
            };
        Ok(Self { name: found.map_or(name.trim(), |player| &player.name).into(), strategy })
    }

    /// Writes the player as the settings file has it, such as `Red Fox = sequence:LDRD`.
    pub fn to_entry(&self) -> String {
        format!("{} = {}", self.name, self.strategy)
    }

    pub fn from_entry(entry: &str) -> Option<Self> {
        let (name, strategy) = entry.rsplit_once('=')?;
        let (name, strategy) = (name.trim(), strategy.parse::<Strategy>().ok()?);
        let is_name =
            (1..=LONGEST_NAME).contains(&name.chars().count()) && !name.contains(char::is_control);
        (is_name && strategy.is_of(GameKind::Twenty48))
            .then(|| Self { name: name.into(), strategy })
    }
}
