//! An outside bot as a player.

use std::{
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use super::{
    Forfeit, Foul, TrackedGame,
    keeper::Venue,
    messages::{FromBot, Letter, ToBot, WireMove},
    process::Process,
};
use crate::{
    bots::{pause, versus::Situation},
    rules::Action,
};

/// How long the bot may take for each of its first two messages.
const TIME_TO_START: Duration = Duration::from_secs(5);
const TIME_TO_ANSWER: Duration = Duration::from_secs(2);
/// How long to wait for an exit status, which comes a moment after the bot's output closes.
const TIME_TO_EXIT: Duration = Duration::from_secs(1);
/// How many times a bot is asked for a move. One that has had no time yet may suggest nothing.
const MOST_ASKINGS: u32 = 100;
const TIME_BETWEEN_ASKINGS: Duration = Duration::from_millis(5);
/// The most suggestions that are tried. No piece has this many places to rest in.
const MOST_SUGGESTIONS: usize = 256;

/// Dropping it sends the bot `quit`, and then ends it with its children.
pub struct ExternalBot {
    program: PathBuf,
    /// The running bot, or its forfeit once a foul has ended its process.
    bot: Result<Conversation, Forfeit>,
}

struct Conversation {
    process: Process,
    think: Duration,
    stage: Stage,
    /// How many answers the bot still owes for turns that were given up half way.
    unanswered: u32,
}

enum Stage {
    Launched,
    Introduced,
    Ready,
    /// The bot has a position that is no longer of any use.
    Thinking,
    /// The bot has yet to be told of this move, which leads to this game.
    Moved(WireMove, TrackedGame),
}

impl ExternalBot {
    /// Starts a bot for a tournament, with `think` for each piece. If the system will not run it,
    /// it forfeits its first turn.
    pub fn new(program: &Path, think: Duration) -> Self {
        Self { program: program.into(), bot: Conversation::new(program, think, Venue::Tournament) }
    }

    /// Starts a bot for the window, and fails at once if the system will not run it. Such a bot is
    /// kept still while nobody waits for its move, and dropping it takes no time.
    pub fn start(program: &Path, think: Duration) -> Result<Self, Foul> {
        let bot = Conversation::new(program, think, Venue::Window).map_err(|why| why.foul)?;
        Ok(Self { program: program.into(), bot: Ok(bot) })
    }

    /// Returns the actions of the bot's next move, up to and including the hard drop. It pauses
    /// whenever it has to wait.
    pub async fn plan(&mut self, situation: &Situation) -> Result<Vec<Action>, Foul> {
        loop {
            let conversation = self.bot.as_mut().map_err(|forfeit| forfeit.foul)?;
            self.bot = match conversation.take_turn(situation).await {
                Ok(plan) => return Ok(plan),
                Err(_) if conversation.process.was_ended_in_a_pause() => {
                    Conversation::new(&self.program, conversation.think, Venue::Window)
                }
                Err(foul) => Err(conversation.end(foul).await),
            };
        }
    }

    /// Returns the details of the bot's foul, once it has made one.
    pub fn forfeit(&self) -> Option<&Forfeit> {
        self.bot.as_ref().err()
    }
}

impl Conversation {
    fn new(program: &Path, think: Duration, venue: Venue) -> Result<Self, Forfeit> {
        let process = Process::start(program, venue).map_err(|error| Forfeit::refused(&error))?;
        Ok(Self { process, think, stage: Stage::Launched, unanswered: 0 })
    }

    async fn wait(&mut self, time: Duration) -> Result<(), Foul> {
        let start = Instant::now();
        while start.elapsed() < time {
            self.process.attend()?;
            pause().await;
        }
        Ok(())
    }

    async fn end(&mut self, foul: Foul) -> Forfeit {
        // A bot that seems to hang may have died, since its children can keep its output open.
        let has_died = foul == Foul::Hung && self.process.status().is_some();
        let (foul, start) = (if has_died { Foul::Crashed } else { foul }, Instant::now());
        while foul == Foul::Crashed && !self.process.is_gone() && start.elapsed() < TIME_TO_EXIT {
            pause().await;
        }
        Forfeit {
            foul,
            has_started: !matches!(self.stage, Stage::Launched | Stage::Introduced),
            refusal: None,
            status: self.process.status(),
            last_output: self.process.last_output(),
        }
    }

    async fn take_turn(&mut self, situation: &Situation) -> Result<Vec<Action>, Foul> {
        self.process.attend()?;
        self.greet().await?;
        let tracked = TrackedGame::of(situation);
        self.show(&tracked);
        self.wait(self.think).await?;
        for _ in 0..MOST_ASKINGS {
            let moves = self.ask().await?;
            if moves.is_empty() {
                self.wait(TIME_BETWEEN_ASKINGS).await?;
                continue;
            }
            self.process.end_turn();
            let moves = moves.into_iter().take(MOST_SUGGESTIONS);
            let mut foul = Foul::Nonsense;
            for wire in moves.filter_map(|value| serde_json::from_value::<WireMove>(value).ok()) {
                foul = Foul::Impossible;
                if let Some(next) = tracked.after(wire.into())
                    && let Some(route) = situation.route(wire.into())
                {
                    self.stage = Stage::Moved(wire, next);
                    return Ok(route);
                }
                pause().await;
            }
            return Err(foul);
        }
        Err(Foul::Impossible)
    }

    async fn greet(&mut self) -> Result<(), Foul> {
        if let Stage::Launched = self.stage {
            self.expect(TIME_TO_START, |said| matches!(said, FromBot::Info {}).then_some(()))
                .await?;
            self.process.send(&ToBot::Rules { randomizer: "seven_bag".into() });
            self.stage = Stage::Introduced;
        }
        if let Stage::Introduced = self.stage {
            self.expect(TIME_TO_START, |said| matches!(said, FromBot::Ready).then_some(())).await?;
            self.stage = Stage::Ready;
        }
        Ok(())
    }

    /// Tells the bot the position. If its last move led there, it gets only that move and the new
    /// pieces, so that it keeps what it has worked out. Otherwise it starts afresh.
    fn show(&mut self, tracked: &TrackedGame) {
        let stage = std::mem::replace(&mut self.stage, Stage::Thinking);
        if let Stage::Moved(played, expected) = &stage
            && let Some(dealt) = tracked.queue.strip_prefix(&expected.queue[..])
        {
            let mut expected = expected.clone();
            let fits_the_bag = dealt.iter().all(|&shape| expected.add(shape));
            if fits_the_bag && expected == *tracked {
                self.process.send(&ToBot::Play { played: *played });
                for &shape in dealt {
                    self.process.send(&ToBot::NewPiece { piece: Letter(shape) });
                }
                return;
            }
        }
        if !matches!(stage, Stage::Ready) {
            self.process.send(&ToBot::Stop);
        }
        self.process.send(&ToBot::Start(tracked.write()));
    }

    async fn ask(&mut self) -> Result<Vec<serde_json::Value>, Foul> {
        self.process.send(&ToBot::Suggest);
        self.unanswered += 1;
        loop {
            let moves = self.expect(TIME_TO_ANSWER + self.think, |said| match said {
                FromBot::Suggestion { moves } => Some(moves),
                _ => None,
            });
            let moves = moves.await?;
            self.unanswered -= 1;
            if self.unanswered == 0 {
                return Ok(moves);
            }
        }
    }

    /// Waits for a message that `pick` accepts, and skips all other lines. A timeout counts as
    /// nonsense if any line was not a message, and otherwise as a hang.
    async fn expect<T>(
        &mut self,
        patience: Duration,
        pick: impl Fn(FromBot) -> Option<T>,
    ) -> Result<T, Foul> {
        let (mut left, mut last_poll, mut silence) = (patience, Instant::now(), Foul::Hung);
        loop {
            while let Some(line) = self.process.receive()? {
                match serde_json::from_slice(&line) {
                    Ok(FromBot::Error {}) => {
                        self.process.remember(&line);
                        return Err(Foul::Nonsense);
                    }
                    Ok(said) => {
                        if let Some(picked) = pick(said) {
                            return Ok(picked);
                        }
                    }
                    Err(_) => {
                        self.process.remember(&line);
                        silence = Foul::Nonsense;
                    }
                }
            }
            // A long gap between two polls is not the bot's fault, so only part of it counts.
            let gap = std::mem::replace(&mut last_poll, Instant::now()).elapsed();
            left = left.checked_sub(gap.min(Duration::from_millis(250))).ok_or(silence)?;
            pause().await;
        }
    }
}
