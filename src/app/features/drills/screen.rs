//! A card for each drill, with its best streak and its medal.

use bevy::prelude::*;

use super::StartDrill;
use crate::{
    app::{
        base::{library::Library, strings::LocalizedText, theme},
        shell::{
            medals::medal_name,
            page::{Page, caption, cards_across, pane},
            slide_in::SlidesIn,
        },
        widgets::{
            Fit, boxed_thumbnail, column, grid, heavy, line, medal, outlined, plain, spawn_list,
        },
    },
    practice::drills::{Drill, MEDAL_STREAKS},
    rules::Medal,
};

pub(super) fn drill_name(drill: Drill) -> LocalizedText {
    LocalizedText::new(format!("drill-{}", drill.name()))
}

pub(super) fn spawn(mut page: Page, library: Res<Library>) {
    page.begin_at(StartDrill(Drill::ALL[0]));
    page.spawn("drills", Vec::new(), |sheet, layout, _| {
        let gap = layout.pick(14.0, 8.0, 8.0);
        let (across, width) = cards_across(layout.pick(250.0, 164.0, 160.0), gap, layout);
        let (padding, badge) = layout.pick((10.0, 36.0), (6.0, 26.0), (6.0, 26.0));
        let inner = width - 2.0 * padding - 3.0;
        spawn_list(sheet, gap, |list| {
            list.spawn(grid(across, gap)).with_children(|cards| {
                for (place, drill) in Drill::ALL.into_iter().enumerate() {
                    let best = library.feats().streak(drill);
                    let earned = Drill::medal(best);
                    let standing = match best {
                        0 => "not-played".into(),
                        best => LocalizedText::new("drill-best").with_count("streak", best.into()),
                    };
                    let (size, room) = (layout.pick(18.0, 14.0, 14.0), inner - badge - 4.0);
                    let words = children![
                        (
                            heavy(drill_name(drill), size, theme::TEXT),
                            Fit { size, width: 1.12 * room }
                        ),
                        (
                            plain(standing, size - 2.0, theme::QUIET_TEXT),
                            Fit { size: size - 2.0, width: 1.12 * room }
                        ),
                    ];
                    let node = Node { padding: UiRect::all(px(padding)), ..column(6.0) };
                    cards.spawn((
                        outlined(StartDrill(drill), node, theme::PANEL),
                        SlidesIn(place),
                        children![
                            boxed_thumbnail(
                                drill.picture(),
                                Vec2::new(inner, layout.pick(92.0, 60.0, 66.0))
                            ),
                            (
                                line(4.0),
                                children![
                                    (pane(None, 0.0), words),
                                    medal(earned.unwrap_or(Medal::Bronze), earned.is_some(), badge)
                                ]
                            ),
                        ],
                    ));
                }
            });
            let each = |(medal, streak): (Medal, u8)| {
                LocalizedText::new("next-medal")
                    .with_phrase("medal", medal_name(medal))
                    .with_text("goal", streak)
            };
            let medals = LocalizedText::facts(Medal::ALL.into_iter().zip(MEDAL_STREAKS).map(each));
            list.spawn(caption(LocalizedText::new("drills-about").with_phrase("medals", medals)));
        });
    });
}
