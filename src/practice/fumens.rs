//! Positions and whole games of Blocks as fumens.

use std::sync::Arc;

use super::{Document, Page, pieces};
use crate::{
    bots::pause,
    rules::{
        Choice, GameKind, Moment, Options, Playback,
        blocks::Setup,
        fumen::{self, FumenError},
        notation,
    },
};

impl Page {
    pub(super) fn of_fumen(fumen::Page { board, piece, comment, sequel }: fumen::Page) -> Self {
        let (Setup { queue, hold, .. }, words) =
            fumen::split_quiz(&comment).unwrap_or((Setup::default(), &comment));
        let (queue, hold) =
            (queue.into_iter().map(pieces::plain).collect(), hold.map(pieces::plain));
        Self { rows: board, queue, hold, slides: 0, piece, comment: words.into(), sequel }
    }

    pub(super) fn to_fumen(&self) -> fumen::Page {
        let queue = self.queue.iter().map(|&(shape, _)| shape).collect();
        let pieces = Setup { board: Vec::new(), queue, hold: self.hold.map(|(shape, _)| shape) };
        let comment = fumen::join_quiz(&pieces, &self.comment);
        fumen::Page { board: self.rows.clone(), piece: self.piece, comment, sequel: self.sequel }
    }
}

impl Options {
    /// Returns whether a fumen can show this game's well.
    pub fn fits_a_fumen(self) -> bool {
        self.kind() == GameKind::Blocks
            && usize::from(self.get(Choice::Width)) == fumen::WIDTH
            && usize::from(self.get(Choice::Height)) < fumen::ROWS
    }
}

impl Document {
    pub fn of_fumen(text: &str) -> Result<Self, FumenError> {
        let pages =
            fumen::read_pages(text)?.into_iter().map(Page::of_fumen).map(Arc::new).collect();
        Ok(Self { pages, ..Self::new(Options::standard(GameKind::Blocks), Page::default()) })
    }

    pub fn has_pages(&self) -> bool {
        self.options.fits_a_fumen()
    }

    pub fn to_fumen(&self) -> String {
        fumen::write_pages(&Vec::from_iter(self.pages.iter().map(|page| page.to_fumen())))
    }
}

/// Writes a page for each piece of a game, and one for its end. It is None if that is more than
/// can be read back.
pub async fn fumen_of_game(mut playback: Playback) -> Option<String> {
    let page_of = |playback: &Playback| {
        let grid = playback.game().board().grid();
        fumen::Page { board: notation::rows_of(grid, grid.stack_height()), ..Default::default() }
    };
    let mut pages = Vec::new();
    while !playback.is_at_end() && pages.len() < fumen::MOST_PAGES {
        let (game, page) = (playback.game(), page_of(&playback));
        let pieces = game.board().moves();
        // Garbage that rises by the clock changes the well while a piece is falling.
        playback.play_to(match game.board().blocks()?.next_row_ms() {
            Some(_) => Moment::Tick(game.ticks() + 1),
            None => Moment::Move(game.moves_made() + 1),
        });
        let board = playback.game().board();
        let placed = board.blocks()?.last_move().filter(|_| board.moves() > pieces);
        pages.extend(placed.map(|(at, _)| fumen::Page { piece: Some(at), ..page }));
        pause().await;
    }
    pages.push(page_of(&playback));
    let text = (pages.len() <= fumen::MOST_PAGES).then(|| fumen::write_pages(&pages));
    text.filter(|text| text.len() <= fumen::LONGEST_TEXT)
}
