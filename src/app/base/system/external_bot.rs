//! A bot that is a program of its own, with its fouls put into words.

use std::{path::Path, pin::pin, time::Duration};

use crate::{
    app::base::{error_text::cause_name, strings::LocalizedText},
    bots::{
        pause, think_while,
        versus::{ExternalBot, Foul, Situation},
    },
    rules::Action,
};

/// The time that the bot gets for a move. It is well within the time of a piece at the top level.
const THINKING_TIME: Duration = Duration::from_millis(150);

/// The pause between two checks for the bot's answer, which leaves the core to the bot.
const NAP: Duration = Duration::from_millis(1);

pub struct ExternalOpponent(ExternalBot);

fn in_words(foul: Foul) -> LocalizedText {
    match foul {
        Foul::CannotStart(cause) => {
            LocalizedText::new("foul-start").with_text("cause", cause_name(cause))
        }
        Foul::Hung => "foul-hung".into(),
        Foul::Crashed => "foul-crashed".into(),
        Foul::Flooded => "foul-flooded".into(),
        Foul::Nonsense => "foul-nonsense".into(),
        Foul::Impossible => "foul-impossible".into(),
    }
}

impl ExternalOpponent {
    pub const IS_POSSIBLE: bool = true;

    pub fn start(program: &Path) -> Result<Self, LocalizedText> {
        ExternalBot::start(program, THINKING_TIME).map(Self).map_err(in_words)
    }

    pub async fn plan(&mut self, situation: &Situation) -> Result<Vec<Action>, LocalizedText> {
        let mut plan = pin!(self.0.plan(situation));
        loop {
            if let Some(plan) = think_while(plan.as_mut(), || false) {
                return plan.map_err(in_words);
            }
            std::thread::sleep(NAP);
            pause().await;
        }
    }
}
