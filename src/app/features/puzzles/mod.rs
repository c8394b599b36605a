//! The list of Fusion's puzzles.

#[cfg(test)]
pub mod tests;

use bevy::prelude::*;

use crate::{
    app::{
        base::{
            library::{Library, Preferences},
            routes::TransferAction,
            screen::Screen,
            strings::LocalizedText,
            theme,
        },
        session::StartAction,
        shell::{
            ShellApp, facts,
            page::{Page, note, page_width, wide},
        },
        widgets::{InView, button, column, heavy, line, outlined, plain, row, spawn_list},
    },
    rules::{
        GameKind, Mode,
        puzzle::{self, Puzzle},
    },
};

const GAP: f32 = 6.0;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Puzzles, spawn);
}

pub(super) fn spawn(mut page: Page, library: Res<Library>, preferences: Res<Preferences>) {
    let solved = library.solved_puzzles();
    let next =
        library.next_puzzle(preferences.options(GameKind::Fusion, Some(Mode::Puzzles)).edition);
    page.begin_at(StartAction::Puzzle(next));
    let own = ("open-puzzle".into(), TransferAction::Import.into());
    page.spawn_with_button("mode-puzzles".into(), Some(own), |sheet, layout, _| {
        let columns = layout.pick(8.0, 8.0, 4.0);
        let width = ((page_width(layout) - GAP * (columns - 1.0)) / columns).floor();
        let numbers: Vec<u32> = (1..=puzzle::count(Mode::Puzzles)).collect();
        spawn_list(sheet, GAP, |list| {
            list.spawn((
                Node { padding: UiRect::axes(px(4), px(2)), ..line(8.0) },
                children![
                    (note("puzzles-about"), wide()),
                    (
                        heavy(facts::puzzles_solved(&library), 15.0, theme::REWARD),
                        TextLayout::no_wrap()
                    ),
                ],
            ));
            for numbers in numbers.chunks(columns as usize) {
                list.spawn(Node { justify_content: JustifyContent::SpaceBetween, ..row(0.0) })
                    .insert_if(InView, || numbers.contains(&next))
                    .with_children(|shelf| {
                        for &number in numbers {
                            let size = Vec2::new(width, layout.pick(72.0, 52.0, 54.0));
                            shelf.spawn(card(number, solved.contains(&number), size));
                        }
                    });
            }
            let paste = button("paste-puzzle", TransferAction::Paste, true);
            list.spawn((Node { margin: UiRect::top(px(8)), ..row(GAP) }, children![paste]));
            list.spawn((
                Node { padding: UiRect::all(px(4)), ..column(0.0) },
                children![note("puzzles-own")],
            ));
        });
    });
}

fn card(number: u32, is_solved: bool, size: Vec2) -> impl Bundle {
    let goal =
        Puzzle::built_in(Mode::Puzzles, number).map(|puzzle| facts::goal(puzzle.goal, "brief"));
    let (words, ground, ink, quiet) = match goal.filter(|_| !is_solved) {
        Some(goal) => (goal, theme::PANEL, theme::TEXT, theme::QUIET_TEXT),
        None => ("results-solved".into(), theme::BUTTON, theme::REWARD, theme::REWARD),
    };
    let node = Node {
        width: px(size.x),
        height: px(size.y),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..column(0.0)
    };
    (
        outlined(StartAction::Puzzle(number), node, ground),
        children![
            heavy(LocalizedText::number(number), 20.0, ink),
            (plain(words, 12.0, quiet), TextLayout::no_wrap())
        ],
    )
}
