//! The players of Fusion versus: the eight levels, and the Journey's rivals.

mod bout;
mod styles;
#[cfg(test)]
mod tests;

use rand::RngExt;

pub use self::{
    bout::{
        Deeds, Round, UNHURRIED_MS, game_of, play_level, play_rival_level, play_round,
        play_watched_round,
    },
    styles::{Rhythm, Style},
};
use crate::{
    bots::{
        Strategy, dice,
        wells::{
            WellBot, WellView,
            fusion::{FEATURES, FusionStack, Taste},
        },
    },
    rules::{Action, GameKind, Generator, Header, duel::Opponent, fusion::MOST_SLIDES},
};

/// The least time that a bot keeps a piece, so that each of its moves can be seen.
pub const QUICKEST_MS: u32 = 400;
/// What a slide is worth to a hoarder while it saves, and what it costs while it spends.
const HOARDED_SLIDE: f32 = 40.0;
/// The number of moves in each ebb and in each flood of [`Rhythm::Tides`].
const TIDE_MOVES: u32 = 5;

pub struct Plan {
    /// They end with the hard drop or the slide.
    pub actions: Vec<Action>,
    /// The time from the piece's entry to the last action. The chain then takes its own time.
    pub ms: u32,
}

/// A bot that plays a match of Fusion at its own pace.
pub struct Duellist {
    style: Style,
    careful: WellBot,
    slipping: WellBot,
    blundering: WellBot,
    dice: Generator,
    moves: u32,
    /// Whether a hoarder has filled its gauges, and not yet emptied them.
    is_spending: bool,
}

impl Duellist {
    pub fn new(style: Style, seed: u64) -> Self {
        let strategy = if style.reach.pieces > 1 { Strategy::Search } else { Strategy::Greedy };
        let mut bot = Self::with_bot(style, &strategy, seed);
        if let WellBot::Judging(reach, weights) = &mut bot.careful {
            *reach = style.reach;
            let ladders = FEATURES.iter().position(|&name| name == "tiles-in-ladders");
            weights[ladders.expect("it is a feature")] += style.taste.chains;
        }
        bot
    }

    /// Makes an ordinary strategy take about `piece_ms` for each piece.
    pub fn of_strategy(strategy: &Strategy, piece_ms: u32, seed: u64) -> Self {
        Self::with_bot(Style::plain(piece_ms), strategy, seed)
    }

    /// Makes the bot for the other well of a game. It is None if no bot of Fusion plays there.
    pub fn of_opponent(header: &Header, seed: u64) -> Option<Self> {
        let style = match header.options.opponent()? {
            _ if header.options.kind() != GameKind::Fusion => return None,
            Opponent::Level(level) => Style::of_level(level),
            Opponent::Rival(chapter) => Style::of_rival(chapter),
            Opponent::Person | Opponent::Program | Opponent::Room => return None,
        };
        let of_level = header.puzzle.as_ref().and_then(|puzzle| puzzle.level.as_ref()?.seed);
        Some(Self::new(style, !seed ^ of_level.unwrap_or(0).rotate_left(32)))
    }

    fn with_bot(style: Style, strategy: &Strategy, seed: u64) -> Self {
        let mut dice = dice(!seed);
        let mut bot = |strategy| WellBot::new(strategy, GameKind::Fusion, dice.random());
        let (slipping, blundering) = (bot(&Strategy::Novice), bot(&Strategy::Random));
        let careful = WellBot::new(strategy, GameKind::Fusion, seed);
        Self { style, careful, slipping, blundering, dice, moves: 0, is_spending: false }
    }

    pub async fn plan(&mut self, mut sight: WellView<FusionStack>) -> Plan {
        let Style { slips, blunders, taste, hoards, blind_spot, .. } = self.style;
        let slides = sight.pile.slides;
        self.is_spending = hoards && (slides == MOST_SLIDES || (self.is_spending && slides > 0));
        sight.pile.set_taste(match hoards {
            true if self.is_spending => Taste { slides: -HOARDED_SLIDE, ..taste },
            true => Taste { slides: HOARDED_SLIDE, ..taste },
            false => taste,
        });
        let ms = self.time_for(&sight);
        let bot = match self.dice.random_range(0..100_u32) {
            _ if self.is_spending => &mut self.careful,
            roll if roll < blunders => &mut self.blundering,
            roll if roll < blunders + slips => &mut self.slipping,
            _ => &mut self.careful,
        };
        let actions = match blind_spot {
            Some(spot) => bot.plan(&spot.hide(&sight)).await,
            None => bot.plan(&sight).await,
        };
        Plan { actions, ms }
    }

    fn time_for(&mut self, sight: &WellView<FusionStack>) -> u32 {
        let percent = match self.style.rhythm {
            Rhythm::Steady => 100,
            Rhythm::Tides if (self.moves / TIDE_MOVES).is_multiple_of(2) => 170,
            Rhythm::Tides => 30,
            Rhythm::Temper => 160_u32.saturating_sub(15 * sight.pile.stack_height() as u32).max(40),
        };
        self.moves += 1;
        let uneven = self.dice.random_range(80..=120_u32);
        (self.style.piece_ms * percent / 100 * uneven / 100).max(QUICKEST_MS)
    }
}
