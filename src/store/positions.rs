//! The positions that the player has kept under names, and what is being painted in each game.

use std::sync::Arc;

use super::Store;
use crate::{
    practice::{Document, Page},
    rules::GameKind,
};

const POSITIONS: &str = "positions";
pub const MOST_POSITIONS: usize = 200;

fn path(id: u64) -> String {
    format!("{POSITIONS}/{id:016x}.tfposition")
}

fn draft_path(kind: GameKind) -> String {
    format!("drafts/{}.tfposition", kind.name())
}

/// A file is named after its length and its checksum, so that no window writes over another's.
fn id_of(file: &[u8]) -> u64 {
    let checksum = file.last_chunk().map_or(0, |&bytes| u32::from_le_bytes(bytes));
    (file.len() as u64) << 32 | u64::from(checksum)
}

impl Store {
    /// Takes in the kept positions. They are read only when asked for, so they slow no start.
    pub fn load_positions(&mut self) {
        let id = |(name, _): (String, u64)| {
            u64::from_str_radix(name.strip_suffix(".tfposition")?, 16).ok()
        };
        let listed = Vec::from_iter(self.list(POSITIONS).into_iter().filter_map(id));
        if self.is_idle() && self.is_working() {
            self.positions.retain(|id, _| listed.contains(id));
        }
        for id in listed {
            if !self.positions.contains_key(&id)
                && !self.forgotten_positions.contains(&id)
                && let Some(document) = self.load(&path(id), Document::from_bytes)
            {
                self.positions.insert(id, document.into());
            }
        }
    }

    /// Lists the kept positions with their ids, by name.
    pub fn positions(&self) -> Vec<(u64, Arc<Document>)> {
        let mut all =
            Vec::from_iter(self.positions.iter().map(|(&id, document)| (id, document.clone())));
        all.sort_by_key(|(_, document)| document.name.to_lowercase());
        all
    }

    /// Keeps a position. Returns its id, unless it was kept already.
    pub fn keep_position(&mut self, document: Document) -> Option<u64> {
        let file = document.to_bytes();
        let id = id_of(&file);
        self.forgotten_positions.remove(&id);
        if !self.off_limits.contains(&path(id)) {
            self.writer.submit(move |storage| storage.write(&path(id), &file));
        }
        self.positions.insert(id, document.into()).is_none().then_some(id)
    }

    /// Keeps a position in place of the one with the id `old`, which goes only once the new one is
    /// written.
    pub fn replace_position(&mut self, old: u64, document: Document) {
        let file = document.to_bytes();
        let id = id_of(&file);
        if id != old {
            self.positions.remove(&old);
            self.positions.insert(id, document.into());
            self.forgotten_positions.insert(old);
            self.forgotten_positions.remove(&id);
            self.writer.submit(move |storage| {
                storage.write(&path(id), &file)?;
                storage.remove(&path(old))
            });
        }
    }

    pub fn forget_position(&mut self, id: u64) {
        self.positions.remove(&id);
        self.forgotten_positions.insert(id);
        self.writer.submit(move |storage| storage.remove(&path(id)));
    }

    pub fn draft(&mut self, kind: GameKind) -> Option<Document> {
        let draft =
            self.load(&draft_path(kind), Document::from_bytes).filter(|it| it.kind() == kind);
        self.drafts[kind as usize].clone_from(&draft);
        draft
    }

    /// Keeps a draft. If another window has painted one meanwhile, that becomes a kept position.
    pub fn keep_draft(&mut self, draft: Document) {
        let (file, known) = (draft_path(draft.kind()), &mut self.drafts[draft.kind() as usize]);
        let known = known.replace(draft.clone()).map(|known| known.to_bytes());
        if !self.off_limits.contains(&file) {
            self.writer.submit(move |storage| {
                let other = storage.read(&file)?.filter(|found| Some(found) != known.as_ref());
                if let Some(Ok(other)) = other.as_deref().map(Document::from_bytes) {
                    let other = unnamed(other).to_bytes();
                    storage.write(&path(id_of(&other)), &other)?;
                }
                storage.write(&file, &draft.to_bytes())
            });
        }
    }

    /// Keeps a draft that is about to be replaced, unless nothing would be lost with it.
    pub fn put_draft_aside(&mut self, draft: &Document) {
        let is_known = draft.is_like(&Document::sample(draft.kind()))
            || self.positions.values().any(|kept| draft.is_like(kept));
        if !is_known && draft.pages.iter().any(|page| **page != Page::default()) {
            self.keep_position(unnamed(draft.clone()));
        }
    }
}

fn unnamed(draft: Document) -> Document {
    Document { name: String::new(), ..draft }
}
