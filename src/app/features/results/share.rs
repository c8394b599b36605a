//! Paints a picture of a result, to be saved and shared.

use bevy::prelude::*;
use swash::{
    FontRef,
    scale::ScaleContext,
    zeno::{self, PathData, Transform as Affine},
};

use super::words;
use crate::{
    app::{
        base::{
            action::ActionKind,
            host::HostRequest,
            icon::Icon,
            library::Library,
            strings::{LocalizedText, Strings},
            system::web_address,
            theme::{self, HEAVY_FONT_FILE},
        },
        board::BoardId,
        render::{
            ArtCache,
            art::{
                Canvas, Rounded,
                board::{BoardPainter, cells_of},
                signs,
                sky::{self, Scenery},
            },
        },
        session::PlayerGame,
        shell::facts,
        widgets::ChineseFont,
    },
    rules::{Board, notation},
};

/// The size of the picture, which is the usual one for a link's preview.
const SIZE: UVec2 = UVec2::new(1200, 630);
const PANEL: Rect = Rect { min: Vec2::new(600.0, 60.0), max: Vec2::new(1140.0, 570.0) };
const PADDING: f32 = 40.0;

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct SharePicture;

impl ActionKind for SharePicture {
    fn icon(self) -> Option<Icon> {
        Some(Icon::Share)
    }
}

/// Writes one line from `start` on its baseline, smaller than `size` if the panel is too narrow.
fn write(
    canvas: &mut Canvas,
    text: &str,
    fonts: &[FontRef],
    (start, size): (Vec2, f32),
    colour: Color,
) {
    let (mut context, mut path, mut pen) = (ScaleContext::new(), Vec::new(), 0.0);
    for sign in text.chars() {
        let Some(font) = fonts.iter().find(|font| font.charmap().map(sign) != 0) else { continue };
        let (glyph, unit) =
            (font.charmap().map(sign), 1.0 / f32::from(font.metrics(&[]).units_per_em));
        if let Some(outline) = context.builder(*font).build().scale_outline(glyph) {
            let place = Affine::scale(unit, -unit).then_translate(pen, 0.0);
            path.extend(outline.path().commands().map(|command| command.transform(&place)));
        }
        pen += font.glyph_metrics(&[]).advance_width(glyph) * unit;
    }
    let size = size.min((PANEL.max.x - PADDING - start.x) / pen);
    let place = Affine::scale(size, size).then_translate(start.x, start.y);
    canvas.draw(
        &path.iter().map(|command| command.transform(&place)).collect::<Vec<_>>(),
        zeno::Fill::NonZero,
        colour,
    );
}

fn paint_board(canvas: &mut Canvas, painter: &mut BoardPainter, board: &Board) {
    let (rows, theme) =
        (notation::rows_of(board.grid(), board.visible_rows()), painter.style.theme);
    let picture = painter.paint(
        &rows,
        (Vec2::new(460.0, 520.0) / cells_of(&rows).as_vec2()).min_element() as u32,
        true,
    );
    let cells =
        Rect::from_center_size(Vec2::new(PANEL.min.x / 2.0, PANEL.center().y), picture.size());
    let (well, rim) =
        (Rounded { rect: cells.inflate(10.0), radius: 18.0 }, theme::rim(board.kind()).of(theme));
    canvas.fill(well, theme::WELL.of(theme));
    canvas.outline(well, 3.0, rim);
    canvas.stamp(&picture, cells.min);
}

fn encode(canvas: Canvas) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, SIZE.x, SIZE.y);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    encoder.write_header()?.write_image_data(&canvas.rgba())?;
    Ok(file)
}

pub(super) fn export_picture(
    _: On<SharePicture>,
    player: PlayerGame,
    library: Res<Library>,
    art_cache: ArtCache,
    strings: Res<Strings>,
    chinese: Res<ChineseFont>,
    mut requests: MessageWriter<HostRequest>,
) -> Result {
    let summary = library.games().find(|game| Some(game.key()) == player.session.recorded_as);
    let (Some(game), Some(summary)) = (player.boards.game(BoardId::PLAYER), summary) else {
        return Ok(());
    };
    let (options, mut painter) = (summary.options, BoardPainter::new(art_cache.style()));
    let scenery = (options.chapter().map(|chapter| Scenery::of_stage(chapter as usize)))
        .or(Scenery::chosen(art_cache.preferences.sky))
        .unwrap_or(Scenery::of_game(options.kind()));
    let mut canvas = sky::paint(scenery, true, painter.style.theme, SIZE, 40.0);
    paint_board(&mut canvas, &mut painter, game.board());
    canvas.fill(Rounded { rect: PANEL, radius: 26.0 }, art_cache.colour(theme::PANEL));
    canvas.stamp(&painter.logo(32), PANEL.min + PADDING);
    if let Some(earned) =
        options.medals().zip(summary.medal_value()).and_then(|(medals, value)| medals.earned(value))
    {
        let corner = Vec2::new(PANEL.max.x - PADDING - 96.0, PANEL.min.y + PADDING - 10.0);
        signs::medal(
            &mut canvas,
            earned,
            true,
            Rect::from_corners(corner, corner + 96.0),
            painter.style.theme,
        );
    }
    let files = [Some(HEAVY_FONT_FILE), chinese.file.as_deref()];
    let fonts: Vec<_> =
        files.into_iter().filter_map(|file| FontRef::from_index(file?, 0)).collect();
    let reach = LocalizedText::facts([
        facts::reach(summary),
        LocalizedText::time(summary.outcome.elapsed_ms()),
    ]);
    let footnote =
        web_address().map_or(LocalizedText::date(summary.played_at, false), LocalizedText::Literal);
    let lines = [
        ("title".into(), Vec2::new(112.0, 52.0), 46.0, theme::TEXT),
        (facts::describe(summary, &library), Vec2::Y * 160.0, 28.0, theme::QUIET_TEXT),
        (
            if summary.result().is_some() {
                facts::result(summary)
            } else {
                words::heading(game, options)
            },
            Vec2::Y * 274.0,
            108.0,
            theme::TEXT,
        ),
        (reach, Vec2::Y * 340.0, 30.0, theme::REWARD),
        (footnote, Vec2::Y * 426.0, 22.0, theme::QUIET_TEXT),
    ];
    for (words, at, size, tone) in lines {
        write(
            &mut canvas,
            &strings.format(&words),
            &fonts,
            (PANEL.min + PADDING + at, size),
            art_cache.colour(tone),
        );
    }
    let name = format!(
        "tilefall-{}-{}-{}.png",
        options.kind().name(),
        options.mode().name(),
        summary.outcome.by(options.measure())
    );
    requests.write(HostRequest::Export { name, bytes: encode(canvas)? });
    Ok(())
}
