//! Faces.
impl super::journey::Chapter {
    pub fn rival_face(self) -> super::notation::Rows {
        super::notation::read_tiles(&[
            "4 4 4 4 4",
            "4 2 4 2 4",
            "4 4 4 4 4",
            "4 8 8 8 4",
            ". 4 4 4 .",
        ])
        .unwrap()
    }
}
