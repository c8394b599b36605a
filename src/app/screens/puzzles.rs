//! The list of Fusion's puzzles.

use bevy::prelude::*;

use super::{
    facts,
    page::{Page, note, page_width, wide},
};
use crate::{
    app::{
        flow::{Command, TransferCommand},
        library::{Library, Preferences},
        strings::Phrase,
        theme,
        widgets::{InView, button, column, heavy, line, outlined, plain, row, spawn_list},
    },
    rules::{
        GameKind, Mode,
        puzzle::{self, Puzzle},
    },
};

const GAP: f32 = 6.0;

pub(super) fn spawn(mut page: Page, library: Res<Library>, preferences: Res<Preferences>) {
    let solved = library.solved_puzzles();
    let next =
        library.next_puzzle(preferences.options(GameKind::Fusion, Some(Mode::Puzzles)).edition);
    page.begin_at(Command::Puzzle(next));
    let own = ("open-puzzle".into(), Command::Transfer(TransferCommand::Import));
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
            let paste = button("paste-puzzle", Command::Transfer(TransferCommand::Paste), true);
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
        outlined(Command::Puzzle(number), node, ground),
        children![
            heavy(Phrase::number(number), 20.0, ink),
            (plain(words, 12.0, quiet), TextLayout::no_wrap())
        ],
    )
}
