//! Which input came at which tick, packed as `docs/reference/storage.md` describes.

use std::sync::Arc;

use super::{Action, Direction, EntryKey, Handling, HeldKey, Input, Seat, Side, falling::Turn};

/// An entry's code is its index here. Files hold these codes, so new inputs go at the end.
const INPUTS: [Input; 24] = [
    Input::Act(Action::Left),
    Input::Act(Action::Right),
    Input::Act(Action::Down),
    Input::Act(Action::Fall),
    Input::Act(Action::Turn(Turn::Clockwise)),
    Input::Act(Action::Turn(Turn::Anticlockwise)),
    Input::Act(Action::Turn(Turn::Half)),
    Input::Act(Action::Hold),
    Input::Act(Action::HardDrop),
    Input::Act(Action::Slide(Direction::Up)),
    Input::Act(Action::Slide(Direction::Right)),
    Input::Act(Action::Slide(Direction::Down)),
    Input::Act(Action::Slide(Direction::Left)),
    Input::Press { key: HeldKey::Left, lag_ms: 0 },
    Input::Press { key: HeldKey::Right, lag_ms: 0 },
    Input::Press { key: HeldKey::SoftDrop, lag_ms: 0 },
    Input::Release(HeldKey::Left),
    Input::Release(HeldKey::Right),
    Input::Release(HeldKey::SoftDrop),
    Input::Act(Action::Undo),
    Input::Act(Action::Redo),
    Input::Carry { key: HeldKey::Left, held_ms: 0 },
    Input::Carry { key: HeldKey::Right, held_ms: 0 },
    Input::Carry { key: HeldKey::SoftDrop, held_ms: 0 },
];
/// These three codes occur only in files of version 2, where the seats of a match share a log. The
/// first two say whose entries follow.
const SHARED_PLAYER: u8 = 24;
const SHARED_RIVAL: u8 = 25;
const SHARED_RESIGN: u8 = 26;
/// The code for a rare input. The [`LAG`] before it holds a count of garbage rows or stones, or
/// [`NEWS_FROM`] plus an index in [`NEWS`], or [`CANCEL_FROM`] plus a count that is cancelled.
const RARE: u8 = 28;
const NEWS_FROM: u16 = 256;
const CANCEL_FROM: u16 = 512;
const NEWS: [Input; 15] = [
    Input::Resign(Seat::Player),
    Input::Resign(Seat::Rival),
    Input::RoundOver(None),
    Input::RoundOver(Some(Seat::Player)),
    Input::RoundOver(Some(Seat::Rival)),
    Input::Act(Action::Choose(Side::First)),
    Input::Act(Action::Choose(Side::Second)),
    Input::Entry { key: EntryKey::ALL[0], is_down: true },
    Input::Entry { key: EntryKey::ALL[0], is_down: false },
    Input::Entry { key: EntryKey::ALL[1], is_down: true },
    Input::Entry { key: EntryKey::ALL[1], is_down: false },
    Input::Entry { key: EntryKey::ALL[2], is_down: true },
    Input::Entry { key: EntryKey::ALL[2], is_down: false },
    Input::Entry { key: EntryKey::ALL[3], is_down: true },
    Input::Entry { key: EntryKey::ALL[3], is_down: false },
];
/// The codes for a change of handling, which its seven numbers follow, or only the first five.
const TUNE: u8 = 27;
const SHORT_TUNE: u8 = 29;
/// The code for a number that belongs to the next entry, such as the lag of a press or the time
/// that a carried key has been held.
const LAG: u8 = 30;
/// The code for a wait, whose number is in units of [`NUMBERS`] ticks.
const WAIT: u8 = 31;
/// How many numbers fit beside a code.
const NUMBERS: u64 = 1024;
/// The bit that marks the first byte of a two-byte entry. A byte without it releases the key that
/// was pressed last.
const LONG: u8 = 0x80;

/// The inputs of one seat with their ticks. It is cheap to clone, so a game can be saved at any
/// frame.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Log {
    bytes: Arc<Vec<u8>>,
    end: Cursor,
}

/// A place between two entries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cursor {
    offset: usize,
    /// The tick of the entry before the cursor.
    pub tick: u64,
    pressed: Option<HeldKey>,
    /// How many of the entries before the cursor came from a player.
    pub played: usize,
    is_past_a_ruling: bool,
    /// Whose entries these are, in a shared log.
    seat: Seat,
}

impl Log {
    /// Reads a log. It is None unless the bytes are whole entries with known codes.
    pub fn from_bytes(bytes: Vec<u8>) -> Option<Self> {
        let mut log = Self { bytes: bytes.into(), end: Cursor::default() };
        while log.end.offset < log.bytes.len() {
            log.end = log.entry_at(log.end)?.1;
        }
        Some(log)
    }

    /// Returns the ticks and inputs that `bytes` would add. It is None unless they are whole
    /// entries with known codes.
    pub fn read_more(&self, bytes: &[u8]) -> Option<Vec<(u64, Input)>> {
        let more = Self { bytes: bytes.to_vec().into(), end: Cursor::default() };
        let entries: Vec<_> = more.entries_from(Cursor { offset: 0, ..self.end }).collect();
        let is_whole = entries.last().map_or(0, |(_, after)| after.offset) == bytes.len();
        is_whole.then(|| entries.into_iter().map(|(input, after)| (after.tick, input)).collect())
    }

    /// Adds the entries that another machine has written. They must pass [`Self::read_more`].
    pub(super) fn append(&mut self, bytes: &[u8]) {
        Arc::make_mut(&mut self.bytes).extend(bytes);
        self.end = self.entries_from(self.end).last().map_or(self.end, |(_, after)| after);
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn last_tick(&self) -> u64 {
        self.end.tick
    }

    /// Returns how many inputs players have given. Rulings do not count.
    pub fn input_count(&self) -> usize {
        self.end.played
    }

    pub fn has_rulings(&self) -> bool {
        self.end.is_past_a_ruling
    }

    pub fn inputs(&self) -> impl Iterator<Item = Input> {
        self.entries().map(|(input, _)| input)
    }

    fn entries(&self) -> impl Iterator<Item = (Input, Cursor)> {
        self.entries_from(Cursor::default())
    }

    pub(super) fn entries_from(&self, start: Cursor) -> impl Iterator<Item = (Input, Cursor)> {
        std::iter::successors(self.entry_at(start), |&(_, at)| self.entry_at(at))
    }

    pub(super) fn followed_by(
        mut self,
        entries: impl IntoIterator<Item = (Input, Cursor)>,
    ) -> Self {
        for (input, at) in entries {
            self.push(at.tick, input);
        }
        self
    }

    /// Returns this log merged with `rulings`. Each ruling goes after the other input of its tick.
    pub(super) fn with_rulings(&self, rulings: &Self) -> Self {
        if !rulings.has_rulings() {
            return self.clone();
        }
        let mut entries: Vec<_> = self.entries().chain(rulings.entries()).collect();
        entries.sort_by_key(|(_, at)| at.tick);
        Self::default().followed_by(entries)
    }

    pub fn without_rulings(&self) -> Self {
        if !self.has_rulings() {
            return self.clone();
        }
        Self::default().followed_by(self.entries().filter(|(input, _)| !input.is_ruling()))
    }

    /// Gives each seat its part of a log that they shared.
    pub fn split_by_seat(&self) -> [Self; 2] {
        Seat::ALL.map(|seat| {
            let is_for_seat = |&(input, at): &(Input, Cursor)| {
                at.seat == seat || matches!(input, Input::Resign(_))
            };
            Self::default().followed_by(self.entries().filter(is_for_seat))
        })
    }

    /// Returns the tick of the entry that holds this byte.
    pub fn tick_of_byte(&self, offset: usize) -> Option<u64> {
        self.entries().find(|(_, after)| after.offset > offset).map(|(_, after)| after.tick)
    }

    /// Appends an input, and returns it as it will be read back.
    pub(super) fn push(&mut self, tick: u64, input: Input) -> Input {
        let bytes = Arc::make_mut(&mut self.bytes);
        let mut entry = |code: u8, number: u64| {
            bytes.extend([LONG | code << 2 | (number >> 8) as u8, number as u8]);
        };
        let mut wait = tick - self.end.tick;
        while wait >= NUMBERS {
            let units = (wait / NUMBERS).min(NUMBERS - 1);
            entry(WAIT, units);
            wait -= units * NUMBERS;
        }
        let code =
            |input| INPUTS.iter().position(|&known| known == input).expect("all are listed") as u8;
        match input {
            Input::Release(key) if self.end.pressed == Some(key) && wait < LONG.into() => {
                bytes.push(wait as u8)
            }
            Input::Press { key, lag_ms: lag @ 1.. } => {
                entry(LAG, u64::from(lag).min(NUMBERS - 1));
                entry(code(Input::Press { key, lag_ms: 0 }), wait);
            }
            Input::Carry { key, held_ms } => {
                entry(LAG, u64::from(held_ms).min(NUMBERS - 1));
                entry(code(Input::Carry { key, held_ms: 0 }), wait);
            }
            Input::Tune(handling) => {
                entry(TUNE, wait);
                let (first, second) = handling.to_numbers();
                bytes.extend(first.into_iter().chain(second).flat_map(u16::to_le_bytes));
            }
            Input::Garbage(rows) => {
                entry(LAG, rows.into());
                entry(RARE, wait);
            }
            Input::Cancel(rows) => {
                entry(LAG, u64::from(CANCEL_FROM) + u64::from(rows));
                entry(RARE, wait);
            }
            _ if let Some(index) = NEWS.iter().position(|&news| news == input) => {
                entry(LAG, u64::from(NEWS_FROM) + index as u64);
                entry(RARE, wait);
            }
            _ => entry(code(input), wait),
        }
        let (written, end) = self.entry_at(self.end).expect("it was just written");
        self.end = end;
        written
    }

    /// Returns the next input, and the place after it.
    pub(super) fn entry_at(&self, mut at: Cursor) -> Option<(Input, Cursor)> {
        let mut lag_ms = 0;
        let (input, wait) = loop {
            let [first] = self.take(&mut at)?;
            if first & LONG == 0 {
                break (Input::Release(at.pressed?), first.into());
            }
            let [second] = self.take(&mut at)?;
            let number = u16::from_be_bytes([first & 3, second]);
            match (first & !LONG) >> 2 {
                WAIT => at.tick += u64::from(number) * NUMBERS,
                LAG => lag_ms = number,
                code @ (SHARED_PLAYER | SHARED_RIVAL) => {
                    at.seat = Seat::ALL[usize::from(code - SHARED_PLAYER)];
                    at.tick += u64::from(number);
                }
                SHARED_RESIGN => break (Input::Resign(at.seat), number),
                RARE => {
                    let input = match lag_ms {
                        ..NEWS_FROM => Input::Garbage(lag_ms as u8),
                        NEWS_FROM..CANCEL_FROM => *NEWS.get(usize::from(lag_ms - NEWS_FROM))?,
                        _ => Input::Cancel((lag_ms - CANCEL_FROM).try_into().ok()?),
                    };
                    break (input, number);
                }
                code @ (TUNE | SHORT_TUNE) => {
                    let (mut first, mut second) = ([0; 5], [0; 2]);
                    for number in first.iter_mut().chain(second.iter_mut().filter(|_| code == TUNE))
                    {
                        *number = u16::from_le_bytes(self.take(&mut at)?);
                    }
                    break (Input::Tune(Handling::from_numbers(first, second)), number);
                }
                code => break (*INPUTS.get(usize::from(code))?, number),
            }
        };
        at.tick += u64::from(wait);
        at.played += usize::from(!input.is_ruling());
        at.is_past_a_ruling |= input.is_ruling();
        match input {
            Input::Press { key, .. } => {
                Some((Input::Press { key, lag_ms }, Cursor { pressed: Some(key), ..at }))
            }
            Input::Carry { key, .. } => Some((Input::Carry { key, held_ms: lag_ms }, at)),
            _ => Some((input, at)),
        }
    }

    fn take<const N: usize>(&self, at: &mut Cursor) -> Option<[u8; N]> {
        let bytes = *self.bytes.get(at.offset..)?.first_chunk()?;
        at.offset += N;
        Some(bytes)
    }

    pub(super) fn before(&self, end: Cursor) -> Self {
        Self { bytes: self.bytes[..end.offset].to_vec().into(), end }
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::rules::testing::{pick, random_input, seeds};

    #[test]
    fn every_input_comes_back_at_its_tick() {
        for (seed, mut rng) in seeds(50) {
            let (mut log, mut entries, mut tick) = (Log::default(), Vec::new(), 0);
            for _ in 0..300 {
                tick += pick(&mut rng, &[0, 1, 127, 128, 1023, 1024, 5000, 3_000_000]);
                let input = match random_input(&mut rng) {
                    Input::Press { key, .. } => {
                        Input::Press { key, lag_ms: pick(&mut rng, &[0, 1, 1023]) }
                    }
                    Input::Act(Action::Left) => {
                        Input::Carry { key: HeldKey::Left, held_ms: pick(&mut rng, &[0, 1023]) }
                    }
                    Input::Act(Action::Hold) => {
                        Input::Tune(Handling::from_numbers(rng.random(), rng.random()))
                    }
                    Input::Act(Action::Right) => Input::Garbage(rng.random()),
                    Input::Act(Action::Down) => Input::Cancel(rng.random()),
                    Input::Act(Action::HardDrop) => pick(&mut rng, &NEWS),
                    input => input,
                };
                log.push(tick, input);
                entries.push((input, tick));
            }
            assert_eq!(Log::from_bytes(log.bytes().into()).as_ref(), Some(&log), "seed {seed}");
            assert!(log.entries().map(|(input, at)| (input, at.tick)).eq(entries), "seed {seed}");
        }
    }

    #[test]
    fn a_cut_entry_is_refused() {
        // The cases are half an entry, a handling without numbers, a release with no press, and a final wait.
        for bytes in [&[LONG][..], &[LONG | TUNE << 2, 0], &[5], &[LONG | WAIT << 2, 1]] {
            assert_eq!(Log::from_bytes(bytes.into()), None);
        }
    }
}
