//! The list of Fusion's puzzles, and help with one that was failed.

mod help;

#[cfg(test)]
pub mod tests;

use bevy::prelude::*;

use crate::{
    app::{
        base::{
            icon::Icon,
            library::{Library, Preferences},
            routes::TransferAction,
            screen::Screen,
            strings::LocalizedText,
            theme,
        },
        session::StartAction,
        shell::{
            ShellApp, facts,
            medals::next_medal,
            page::{Page, cards_across, note},
            slide_in::SlidesIn,
        },
        widgets::{
            Bar, Chosen, Fit, InView, Thumbnail, bar_at, button, column, grid, heavy, icon, line,
            outlined, panel, plain, spacer, spawn_list, thumbnail_box,
        },
    },
    rules::{
        Game, GameKind, Mode, notation,
        puzzle::{self, Puzzle},
    },
};

const GAP: f32 = 10.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(help::plugin).add_screen(Screen::Puzzles, spawn);
}

pub(super) fn spawn(mut page: Page, library: Res<Library>, preferences: Res<Preferences>) {
    let (solved, options) =
        (library.solved_puzzles(), preferences.options(GameKind::Fusion, Some(Mode::Puzzles)));
    let (next, count) = (library.next_puzzle(options.edition), puzzle::count(Mode::Puzzles));
    page.begin_at(StartAction::Puzzle(next));
    let own = ("open-puzzle".into(), TransferAction::Import.into());
    page.spawn_with_button("mode-puzzles".into(), Some(own), |sheet, layout, _| {
        let (columns, width) = cards_across(layout.pick(136.0, 104.0, 100.0), GAP, layout);
        let goal =
            options.medals().and_then(|medals| next_medal(medals, library.medal_value(options)));
        let progress =
            bar_at(8.0, Bar { share: solved.len() as f32 / count as f32, colour: theme::GOLD });
        let words = Node {
            flex_wrap: FlexWrap::Wrap,
            justify_content: JustifyContent::SpaceBetween,
            ..line(8.0)
        };
        let words = (
            words,
            children![
                heavy(facts::puzzles_solved(&library), 15.0, theme::REWARD),
                note(goal.unwrap_or("puzzles-about".into()))
            ],
        );
        spawn_list(sheet, GAP, |list| {
            list.spawn((panel(column(6.0), 12.0), children![words, progress]));
            list.spawn(grid(columns, GAP)).with_children(|cards| {
                for number in 1..=count {
                    let Some(puzzle) = Puzzle::built_in(Mode::Puzzles, number) else { continue };
                    let node =
                        Node { width: px(width), padding: UiRect::all(px(5)), ..column(3.0) };
                    cards
                        .spawn((
                            outlined(StartAction::Puzzle(number), node, theme::PANEL),
                            SlidesIn(number as usize / columns),
                        ))
                        .insert_if((InView, Chosen), || number == next)
                        .with_children(|card| {
                            fill_card(card, &puzzle, number, solved.contains(&number), width - 13.0)
                        });
                }
            });
            let paste = button("paste-puzzle", TransferAction::Paste, false);
            list.spawn((panel(column(8.0), 12.0), children![note("puzzles-own"), paste]));
        });
    });
}

fn fill_card(
    card: &mut ChildSpawnerCommands,
    puzzle: &Puzzle,
    number: u32,
    is_solved: bool,
    width: f32,
) {
    let (size, board) =
        (Vec2::new(width, (width * 0.7).floor()), Game::from_puzzle(puzzle).board().clone());
    let rows = notation::rows_of(board.grid(), board.grid().stack_height().max(4));
    card.spawn((
        thumbnail_box(size),
        children![Thumbnail { rows, room: size - 6.0, has_cells: true }],
    ));
    let (words, colour) = if is_solved {
        ("results-solved".into(), theme::REWARD)
    } else {
        (facts::goal(puzzle.goal, "brief"), theme::QUIET_TEXT)
    };
    card.spawn(Node { padding: UiRect::horizontal(px(3)), ..line(3.0) }).with_children(|foot| {
        foot.spawn((
            heavy(LocalizedText::number(number), 16.0, theme::TEXT),
            TextLayout::no_wrap(),
        ));
        foot.spawn(spacer());
        if is_solved {
            foot.spawn(icon(Icon::Check, 14.0, colour));
        }
        foot.spawn((
            plain(words, 13.0, colour),
            Fit { size: 13.0, width: width - if is_solved { 44.0 } else { 22.0 } },
        ));
    });
}
