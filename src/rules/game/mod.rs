//! A game under way: its board, its queued input, and the steps of a tick.

mod seats;

use std::collections::VecDeque;

use super::{
    Action, Board, Ending, Event, Header, Input, Mark, Options, Seat, Splits,
    board::Steps,
    duel::Duel,
    falling::{Pace, Well},
    history::History,
    puzzle::Puzzle,
    referee::Referee,
    rival_seat::RivalSeat,
};

/// The length of a tick.
pub const TICK_MS: u32 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    board: Board,
    inputs: VecDeque<Input>,
    ticks: u64,
    referee: Referee,
    /// The positions that undo and redo go between. It is None in modes without undo.
    history: Option<History>,
    /// What undo and redo add to the board's own count of moves.
    detours: u64,
    presses: u64,
    /// The counts of moves and of presses at the time of the last move.
    pressed_for: (u64, u64),
    duel: Option<Box<Duel>>,
    /// The rival's game and the judge. Only the player's game has it, and only if both seats are
    /// played here.
    rival_seat: Option<Box<RivalSeat>>,
}

impl Game {
    /// One tick is these steps in this order. The window runs each as a system of the same name.
    const STEPS: [fn(&mut Self) -> Vec<Event>; 6] = [
        Self::apply_input,
        Self::tick_gravity,
        Self::resolve_collision,
        Self::clear_lines,
        Self::slide_merge,
        Self::spawn_next,
    ];

    /// Starts a game in which time passes.
    pub fn new(header: &Header) -> Self {
        let player = Self::of_seat(header, Seat::Player);
        let rival_seat = player
            .duel()
            .filter(|_| !header.options.is_room_battle())
            .map(|_| RivalSeat::new(Self::of_seat(header, Seat::Rival)).into());
        Self { rival_seat, ..player }
    }

    /// Starts one seat of a match alone. Its garbage and the ends of its rounds must be pushed.
    pub fn of_seat(header: &Header, seat: Seat) -> Self {
        let &Header { rules, options, handling, seed, ref puzzle, ref position } = header;
        let pace = Pace::Timed(handling);
        let board = match (puzzle, position) {
            (Some(puzzle), _) => puzzle.board(pace),
            (_, Some(position)) => {
                position.board(options, seed, pace).expect("a position fits its header's options")
            }
            _ => options.board(seed, pace),
        };
        let mut board = board.by_rules(rules);
        // A bot's well has no gravity, so that its pace is its own however long it thinks.
        if let Some(well) =
            board.well_mut().filter(|_| seat == Seat::Rival && !options.is_for_two())
        {
            well.stop_gravity();
        }
        let duel = options.opponent().map(|opponent| Duel::new(seat, seed, opponent).into());

        Self { duel, ..Self::from_board(board).in_mode(options) }
    }

    /// Makes the game end, and allow undo, as the mode in `options` says.
    pub fn in_mode(self, options: Options) -> Self {
        let history = options.has_undo().then(|| History::new(&self.board));
        Self { referee: Referee::new(Some(options)), history, ..self }
    }

    /// Starts a puzzle without a clock or undo, for trying out moves.
    pub fn from_puzzle(puzzle: &Puzzle) -> Self {
        Self::from_board(puzzle.board(Pace::Untimed))
    }

    /// Starts a game that has no mode, and so goes on for as long as it can.
    pub fn from_board(board: Board) -> Self {
        Self {
            board,
            inputs: VecDeque::new(),
            ticks: 0,
            referee: Referee::new(None),
            history: None,
            detours: 0,
            presses: 0,
            pressed_for: (0, 0),
            duel: None,
            rival_seat: None,
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Returns the number of ticks played, which stops growing when the game ends.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// Returns the time played, which stops growing when the game ends.
    pub fn elapsed_ms(&self) -> u64 {
        self.ticks * u64::from(TICK_MS)
    }

    /// Returns the number of moves, counting each undo and redo as one more, so that it never
    /// falls.
    pub fn moves_made(&self) -> u64 {
        self.board.moves() + self.detours
    }

    pub fn has_undone(&self) -> bool {
        self.detours > 0
    }

    /// Returns how many keys were pressed, or steps made sideways, up to the last move.
    pub fn presses(&self) -> u64 {
        self.pressed_for.1
    }

    pub fn splits(&self) -> Splits {
        self.referee.splits
    }

    /// Returns the stars that a level has earned, which are 0 until it is won. It is None outside levels.
    pub fn stars(&self) -> Option<u8> {
        self.board.stars_if(self.ending() == Some(Ending::Finished))
    }

    pub fn ending(&self) -> Option<Ending> {
        self.referee.verdict.or(self.board.is_over().then_some(Ending::Stuck))
    }

    /// Returns whether nothing but the clock changes until there is input.
    pub fn is_idle(&self) -> bool {
        self.duel.is_none() && self.inputs.is_empty() && self.board.is_idle()
    }

    /// Jumps the clock towards `tick`, as far as nothing would happen on the way.
    pub(super) fn skip_idle_ticks(&mut self, tick: u64) {
        if self.is_idle() {
            let split = self.referee.next_mark().and_then(Mark::tick);
            self.ticks = self.ticks.max(split.map_or(tick, |split| tick.min(split - 1)));
        }
    }

    /// Lets `ticks` pass, and then as many more as it takes for the player to be able to act.
    pub fn pass(&mut self, ticks: u64) -> Vec<Event> {
        let (end, mut events) = (self.ticks + ticks, Vec::new());
        while !self.board.is_over()
            && (self.ticks < end || !self.board.can_act() || self.has_pending_input())
        {
            self.skip_idle_ticks(end.saturating_sub(1));
            events.extend(self.tick());
        }
        events
    }

    /// Returns the place in the history that `action` leads to, if it is a possible undo or redo.
    fn destination(&self, action: Action) -> Option<usize> {
        let history = self.history.as_ref()?;
        match (action, self.ending()) {
            (_, Some(Ending::Finished | Ending::TimeUp)) => None,
            (Action::Undo, _) => history.before(&self.board),
            (Action::Redo, _) => history.after(),
            _ => None,
        }
    }

    pub fn can_travel(&self, action: Action) -> bool {
        self.destination(action).is_some()
    }

    /// Returns whether the game accepts `input`. Once it is over, it accepts only an undo of the
    /// fatal move.
    pub fn takes(&self, input: Input) -> bool {
        !self.board.is_over() || matches!(input, Input::Act(action) if self.can_travel(action))
    }

    /// Queues an input for the coming ticks. Inputs keep their order.
    pub fn push(&mut self, input: Input) {
        if self.takes(input) {
            self.queue(input);
        }
    }

    /// Queues an input even if the board is full, since a ruling must still reach such a board.
    pub(super) fn queue(&mut self, input: Input) {
        if input.is_ruling() || matches!(input, Input::Resign(_)) {
            self.duel.iter_mut().for_each(|duel| duel.push(input));
        } else {
            // A finger makes a step down for each row that it flicks across.
            self.presses += u64::from(input.is_press() && input != Input::Act(Action::Down));
            self.inputs.push_back(input);
        }
    }

    /// Returns whether more ticks are needed before the board shows all that the player has done.
    pub fn has_pending_input(&self) -> bool {
        let has_rival = self.rival().is_some_and(Self::has_pending_input) && !self.board.is_over();
        !self.inputs.is_empty() || has_rival || self.board.well().is_some_and(Well::is_catching_up)
    }

    /// Returns how many inputs have been taken and not yet played.
    pub(super) fn backlog(&self) -> usize {
        self.inputs.len() + self.board.well().map_or(0, Well::backlog)
    }

    pub fn tick(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        for step in Self::STEPS {
            events.append(&mut step(self));
        }
        events
    }

    /// Plays an input through, for games without a clock.
    pub fn play(&mut self, input: Input) -> Vec<Event> {
        self.push(input);
        let mut events = self.tick();
        while self.has_pending_input() {
            events.extend(self.tick());
        }
        events
    }

    pub fn apply_input(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        if self.board.is_over() && self.inputs.is_empty() {
            return events;
        }
        self.ticks += 1;
        let travels = |input: &Input| matches!(input, Input::Act(Action::Undo | Action::Redo));
        if let Some(Input::Act(action)) = self.inputs.pop_front_if(|input| travels(input)) {
            events.push(self.travel(action));
        } else {
            // The board never sees an undo, nor what comes after one.
            let first = self.inputs.iter().position(travels);
            let mut later = first.map(|first| self.inputs.split_off(first)).unwrap_or_default();
            self.board.steps().apply_input(&mut self.inputs, &mut events);
            self.inputs.append(&mut later);
        }
        events
    }

    fn travel(&mut self, action: Action) -> Event {
        let (Some(place), Some(history)) = (self.destination(action), &mut self.history) else {
            return Event::Refused(action);
        };
        let mut board = history.go_to(place);
        if let (Some(restored), Some(current)) = (board.well_mut(), self.board.well()) {
            restored.take_controls_from(current);
        }
        self.detours = self.moves_made() + 1 - board.moves();
        (self.board, self.referee.verdict) = (board, None);
        Event::Travelled
    }

    pub fn tick_gravity(&mut self) -> Vec<Event> {
        self.step(|steps, events| steps.tick_gravity(events))
    }

    pub fn resolve_collision(&mut self) -> Vec<Event> {
        self.step(|steps, events| steps.resolve_collision(events))
    }

    pub fn clear_lines(&mut self) -> Vec<Event> {
        self.step(|steps, events| steps.clear_lines(events))
    }

    pub fn slide_merge(&mut self) -> Vec<Event> {
        self.step(|steps, events| steps.slide_merge(events))
    }

    /// Deals the next tile or piece, unless the mode ends the game here.
    pub fn spawn_next(&mut self) -> Vec<Event> {
        self.note_presses();
        if self.duel.is_some() {
            return self.spawn_in_match();
        }
        self.referee.follow(&self.board, self.ticks);
        let has_ended = self.referee.verdict.is_some();
        let events =
            self.step(
                |steps, events| {
                    if has_ended { steps.end(events) } else { steps.spawn_next(events) }
                },
            );
        if let Some(history) = &mut self.history {
            history.follow(&self.board);
        }
        events
    }

    fn note_presses(&mut self) {
        if self.board.moves() != self.pressed_for.0 {
            self.pressed_for = (self.board.moves(), self.presses);
        }
    }

    fn step(&mut self, step: impl FnOnce(&mut dyn Steps, &mut Vec<Event>)) -> Vec<Event> {
        let mut events = Vec::new();
        if !self.board.is_over() && !self.is_in_a_break() {
            step(self.board.steps(), &mut events);
        }
        // A full well ends only a round of a match.
        events.retain(|event| self.duel.is_none() || *event != Event::GameOver);
        if self.board.is_over() {
            self.inputs.clear();
        }
        events
    }
}
