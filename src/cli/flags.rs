//! The flags for a game's rules in `play` and `tournament`.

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
    /// standard, classic or srs-plus [default: standard]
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

#[derive(clap::Args)]
#[command(next_help_heading = "Blocks, with --mode custom")]
pub struct CustomFlags {
    /// The columns of the well, from 4 to 16 [default: 10]
    #[arg(long, value_name = "N")]
    width: Option<String>,
    /// Its rows, from 6 to 30 [default: 20]
    #[arg(long, value_name = "N")]
    height: Option<String>,
    /// The level to fall at, from 0 for no gravity to 20 for instant [default: 1]
    #[arg(long, value_name = "N")]
    gravity: Option<String>,
    /// The coming pieces, from 0 to 5 [default: 5]
    #[arg(long, value_name = "N")]
    previews: Option<String>,
    /// Whether there is a hold [default: on]
    #[arg(long, value_name = "on|off")]
    hold: Option<String>,
    /// bag, double-bag or random [default: bag]
    #[arg(long, value_name = "NAME")]
    dealer: Option<String>,
    /// Hide each piece once it locks
    #[arg(long)]
    invisible: bool,
    /// The seconds between rows of garbage, up to 30 [default: 0, for none]
    #[arg(long, value_name = "N")]
    garbage_delay: Option<String>,
    /// How often the gap of the garbage moves, from 0 to 100 in tens [default: 100]
    #[arg(long, value_name = "PERCENT")]
    messiness: Option<String>,
}

impl CustomFlags {
    pub fn get(&self, name: &str) -> Option<String> {
        match name {
            "width" => self.width.clone(),
            "height" => self.height.clone(),
            "gravity" => self.gravity.clone(),
            "previews" => self.previews.clone(),
            "hold" => self.hold.clone(),
            "dealer" => self.dealer.clone(),
            "invisible" => flag(self.invisible),
            "garbage-delay" => self.garbage_delay.clone(),
            "messiness" => self.messiness.clone(),
            _ => None,
        }
    }
}
