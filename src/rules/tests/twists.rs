//! The twists keep to their rules, in set positions and in random play.

use std::collections::BTreeMap;

use rand::RngExt;

use crate::rules::{
    Action::{self, HardDrop, Left, Right, Slide},
    Board, Direction, Event, Face, Game, Number, Points, Pos, TileId,
    falling::Pace,
    fusion::{Change, Fusion},
    notation::{write_numbers, write_piece},
    testing::{fusion, pick, random_route, seeds, tile_sum, twisted_level},
};

fn well(game: &Game) -> Vec<String> {
    write_numbers(game.board().grid(), game.board().grid().stack_height())
}

fn own(game: &Game) -> &Fusion {
    game.board().fusion().unwrap()
}

fn after(rows: &[&str], piece: &str, actions: &[Action]) -> Game {
    let mut game = fusion(Pace::Untimed, rows, &[piece, "O # * 8i 4a", "O 8 2e3 4 #"], 1);
    game.act(actions);
    game
}

#[test]
fn a_row_without_numbers_fuses_into_nothing_and_still_counts_towards_a_slide() {
    let game = after(&["# # . . . ."], "I # * # #", &[Right, HardDrop]);
    assert!(well(&game).is_empty());
    assert!(own(&game).previews().iter().all(|next| next.returning.is_none()));
    assert_eq!((own(&game).rows_towards_slide(), own(&game).score()), (1, 100));
}

#[test]
fn a_fused_tile_replaces_the_smallest_plain_tile_and_waits_for_a_piece_that_has_one() {
    let game = after(&["# 8 . . . ."], "I 2 * 2 4", &[Right, HardDrop]);
    assert_eq!(write_piece(&own(&game).well().piece().unwrap().0), "O # * 8i 4a");
    assert_eq!(write_piece(&own(&game).previews()[0].piece), "O 8 2e3 16 #");
}

#[test]
fn a_full_row_waits_for_its_ice_and_fuses_once_that_has_thawed() {
    let rows = ["4 . . . . .", "8i 2 4 2 8 2"];
    assert_eq!(well(&after(&rows, "O 2 4 8 16", &[Right, HardDrop])).last().unwrap(), rows[1]);
    let game = after(&rows, "O 2 8 4 16", &[Left, Left, HardDrop]);
    assert_eq!(own(&game).well().rows(), 1);
}

#[test]
fn an_anchor_hangs_in_the_air_and_never_moves_to_merge() {
    let rows = ["8a . . . 4a .", "8 . . . . .", "2 . . . . ."];
    assert_eq!(well(&after(&rows, "O 2 4 8 16", &[Slide(Direction::Down)])), rows);
}

#[test]
fn an_ember_burns_down_with_its_own_piece_but_not_with_a_slide_or_a_hold() {
    let game = after(
        &["8e2 . . . . ."],
        "O 2e1 4 8 16",
        &[HardDrop, Action::Hold, Slide(Direction::Right)],
    );
    assert_eq!(well(&game), [". . . . # 4", ". . . . 16 16"]);
    assert_eq!(
        (own(&game).tally().embers_turned_to_stone, own(&game).tally().embers_put_out),
        (1, 1)
    );
}

#[test]
fn wilds_stop_doubling_before_a_tile_can_overflow() {
    let large = Number(99).value().to_string();
    let game = after(
        &[&format!(". . . {large} . .")],
        "I * * * *",
        &[crate::rules::testing::CW, HardDrop],
    );
    assert_eq!(game.board().grid().largest_number(), Some(Number::LARGEST_GIVEN));
}

fn tiles(board: &Board) -> BTreeMap<TileId, (Pos, Face)> {
    board.grid().tiles().map(|(pos, tile)| (tile.id, (pos, tile.face))).collect()
}

/// Plays random games with every twist. `check` gets the game before each move and after it, the
/// move's last action, and its events.
fn for_each_move(more: &str, mut check: impl FnMut(&Game, &Game, Action, &[Event])) {
    for (_, mut rng) in seeds(150) {
        let mut game = twisted_level(&mut rng, more);
        while !game.board().is_over() && game.board().moves() < 60 {
            let way = pick(&mut rng, &[Direction::Left, Direction::Right, Direction::Down]);
            let slides = rng.random_range(0..4) == 0 && own(&game).can_slide(way);
            let last = if slides { Slide(way) } else { HardDrop };
            game.act(&random_route(&mut rng, &game));
            let before = game.clone();
            let events = game.act(&[last]);
            check(&before, &game, last, &events);
        }
    }
}

#[test]
fn each_twist_changes_only_as_its_rule_allows() {
    let mut seen = [0; 5];
    for_each_move("", |before, after, last, events| {
        let merges: Vec<_> = events
            .iter()
            .filter_map(|event| if let Event::Merged(merge) = event { Some(merge) } else { None })
            .collect();
        let rows: Vec<_> = events
            .iter()
            .filter_map(|event| if let Event::Cleared(rows) = event { Some(rows) } else { None })
            .flatten()
            .collect();
        let (now, context) = (tiles(after.board()), format!("{:?} {last:?}", well(before)));
        for merge in &merges {
            assert!(
                !merge.from.iter().any(|face| matches!(face, Face::Stone | Face::Ice(_))),
                "{context}"
            );
            assert!(merge.from != [Face::Wild; 2] && !merge.from[1].is_anchor(), "{context}");
        }
        assert!(
            rows.iter().flat_map(|row| &row.tiles).all(|tile| !matches!(tile.face, Face::Ice(_))),
            "{context}"
        );
        for (id, (from, face)) in tiles(before.board()) {
            let has_fused = rows.iter().any(|row| row.tiles.iter().any(|tile| tile.id == id));
            let has_merged = merges.iter().any(|merge| [merge.kept, merge.absorbed].contains(&id));
            match (face, now.get(&id)) {
                (Face::Stone, found) => {
                    assert_eq!(
                        found.map(|found| found.1),
                        (!has_fused).then_some(face),
                        "{context}"
                    );
                    seen[0] += usize::from(has_fused);
                }
                (Face::Ice(number), Some(&(_, then))) if then != face => {
                    assert!(
                        !merges.is_empty() && (has_merged || then == Face::Number(number)),
                        "{context}"
                    );
                    seen[1] += 1;
                }
                (Face::Wild, found) if !has_fused => {
                    assert_eq!(has_merged, found.is_none_or(|found| found.1 != face), "{context}");
                    seen[2] += usize::from(has_merged);
                }
                (Face::Anchor(_), None) => assert!(has_fused, "{context}"),
                (Face::Anchor(_), Some(&(to, then))) => {
                    assert!(then.is_anchor() && to.x == from.x, "{context}");
                    assert!((0..=rows.len() as i32).contains(&(from.y - to.y)), "{context}");
                    seen[3] += usize::from(then != face);
                }
                (Face::Ember(number, count), Some(&(_, then))) if !has_merged => {
                    let left = count - u8::from(last == HardDrop);
                    assert_eq!(
                        then,
                        if left == 0 { Face::Stone } else { Face::Ember(number, left) },
                        "{context}"
                    );
                    seen[4] += usize::from(left == 0);
                }
                _ => {}
            }
        }
    });
    assert!(seen.iter().all(|&count| count > 30), "{seen:?}");
}

#[test]
fn value_comes_only_from_pieces_and_wilds_and_goes_only_with_rows_and_burnt_embers() {
    for_each_move("", |before, after, last, events| {
        let dropped = own(before).well().ghost().filter(|_| last == HardDrop);
        let faces: Vec<_> =
            before.board().grid().tiles().chain(dropped.into_iter().flatten()).collect();
        let value = |face: Face| face.number().map_or(0, Number::value);
        let mut sum: Points = faces.iter().map(|(_, tile)| value(tile.face)).sum();

        for event in events {
            match event {
                Event::Merged(merge) if merge.from.contains(&Face::Wild) => {
                    sum += merge.number.value() / 2
                }
                Event::Cleared(rows) => {
                    sum -= rows
                        .iter()
                        .flat_map(|row| &row.tiles)
                        .map(|tile| value(tile.face))
                        .sum::<Points>()
                }
                Event::Twisted(event) if event.change == Change::EmberTurnedToStone => {
                    sum -=
                        value(faces.iter().find(|(_, tile)| tile.id == event.tile).unwrap().1.face)
                }
                _ => {}
            }
        }
        assert_eq!(tile_sum(after.board().grid()), sum, "{:?} {last:?}", well(before));
    });
}

#[test]
fn the_forecast_tells_the_well_and_all_that_happens_to_twists() {
    for_each_move("", |before, after, last, events| {
        let forecast = if let Slide(way) = last {
            own(before).forecast_slide(way)
        } else {
            own(before).forecast_drop()
        }
        .unwrap();
        let told = events.iter().filter_map(|event| {
            if let Event::Twisted(event) = event { Some(*event) } else { None }
        });
        assert_eq!((&forecast.settled, forecast.twists), (after.board().grid(), told.collect()));
    });
}

#[test]
fn the_floor_rises_when_it_says_and_leaves_a_settled_well() {
    for floor in ["every 3", "stone every 3", "anchor every 3", "ice every 3"] {
        let mut rises = 0;
        for_each_move(&format!("floor: {floor}"), |before, after, last, events| {
            let is_due = last == HardDrop && own(before).floor_due_in() == Some(1);
            assert_eq!(events.contains(&Event::FloorRose), is_due);
            assert_eq!(is_due, last == HardDrop && after.board().moves() % 3 == 0);
            rises += usize::from(is_due);
            let text = format!("goal: empty\npieces: O 2 4 4 2\n{}", well(after).join("\n"));
            assert!(
                after.board().is_over() || text.parse::<crate::rules::puzzle::Puzzle>().is_ok(),
                "{text}"
            );
        });
        assert!(rises > 300, "{floor}");
    }
}
