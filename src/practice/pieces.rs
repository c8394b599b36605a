//! The pieces of a queue or a hold, as a player types them.

use crate::rules::{
    Face, GameKind, Number, Pos,
    falling::{Piece, Shape},
    notation::{self, NotationError},
};

/// A shape and its four tiles, in the order of [`Shape::cells`].
pub type Dealt = (Shape, [Face; 4]);

pub(super) fn plain(shape: Shape) -> Dealt {
    (shape, [Face::Shape(shape); 4])
}

pub(super) fn of_piece(piece: Piece) -> Dealt {
    match piece.tiles.map(|tile| tile.face) {
        [Face::Shape(_), ..] => plain(piece.shape),
        faces => (piece.shape, faces),
    }
}

pub(super) fn mirrored_face(face: Face) -> Face {
    if let Face::Shape(shape) = face { Face::Shape(shape.mirrored()) } else { face }
}

pub(super) fn mirrored((shape, faces): Dealt) -> Dealt {
    let last = shape.cells().iter().map(|cell| cell.x).max().unwrap_or(0);
    let face_at = |cell: Pos| {
        let place = shape.cells().iter().position(|&own| own == Pos::new(last - cell.x, cell.y));
        mirrored_face(faces[place.unwrap_or(0)])
    };
    (shape.mirrored(), shape.mirrored().cells().map(face_at))
}

/// Reads pieces such as `TJS O`. In Fusion up to four tiles follow a shape, and the others are 2s.
pub fn read_pieces(text: &str, kind: GameKind) -> Result<Vec<Dealt>, NotationError> {
    let (mut pieces, mut tiles) = (Vec::<Dealt>::new(), 0);
    for word in notation::words(&notation::half_width(text)) {
        let tile = word.trim_start_matches(char::is_alphabetic);
        for letter in word[..word.len() - tile.len()].chars() {
            let shape = notation::read_shape(&letter.to_string())?;
            let twos = (shape, [Face::Number(Number::TWO); 4]);
            pieces.push(if kind == GameKind::Fusion { twos } else { plain(shape) });
            tiles = 0;
        }
        match pieces.last_mut().and_then(|(_, faces)| faces.get_mut(tiles)) {
            _ if tile.is_empty() => {}
            _ if kind != GameKind::Fusion => {
                return Err(NotationError::Shape(notation::excerpt(tile)));
            }
            Some(face) => (*face, tiles) = (notation::read_tile(tile)?, tiles + 1),
            None => return Err(NotationError::Piece(notation::excerpt(tile))),
        }
    }
    Ok(pieces)
}

pub fn write_pieces(pieces: &[Dealt], kind: GameKind) -> String {
    match kind {
        GameKind::Fusion => Vec::from_iter(
            pieces.iter().map(|&(shape, faces)| notation::write_shape_with(shape, faces)),
        )
        .join(", "),
        _ => pieces.iter().map(|(shape, _)| shape.letter()).collect(),
    }
}
