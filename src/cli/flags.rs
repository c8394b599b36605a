//! The flags for a game's rules that `play` and `tournament` share.

#[derive(clap::Args)]
pub struct RuleFlags {
    /// The side of the grid, from 3 to 8 [default: 4]
    #[arg(long, value_name = "N", help_heading = "2048")]
    size: Option<String>,
    /// The tile to reach [default: 2048, or 256 on 3×3]
    #[arg(long, value_name = "TILE", help_heading = "2048")]
    goal: Option<String>,
    /// Deal a 4 half the time, rather than one time in ten
    #[arg(long, help_heading = "2048")]
    even_odds: bool,
    /// standard or classic [default: standard]
    #[arg(long, value_name = "NAME", help_heading = "Blocks")]
    rules: Option<String>,
    /// Play in the 8×14 well rather than the 6×12 one
    #[arg(long, help_heading = "Fusion")]
    wide: bool,
}

/// Returns a switch's value as a link has it: `1` if it is set, and otherwise None.
pub fn flag(is_set: bool) -> Option<String> {
    is_set.then(|| "1".to_owned())
}

impl RuleFlags {
    /// Returns the value of a flag, by the name that the option has in a link.
    pub fn get(&self, name: &str) -> Option<String> {
        match name {
            "size" => self.size.clone(),
            "goal" => self.goal.clone(),
            "even-odds" => flag(self.even_odds),
            "rules" => self.rules.clone(),
            "wide" => flag(self.wide),
            _ => None,
        }
    }
}
