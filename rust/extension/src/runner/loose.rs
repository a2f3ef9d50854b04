//! Pieces that stand in the scene by themselves, outside any course. They report here as they
//! come, go and move, so that a runner reads only what has changed.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};

use godot::prelude::*;
use wavestone_core::DVec2;
use wavestone_core::runner::{Piece, PieceId};

use super::{Placeable, Shape};
use crate::course::WaveCourse;
use crate::support::{ancestor, in_editor};

struct Entry {
    /// From the node's path, so that it is the same when a snapshot is restored in a new scene.
    id: PieceId,
    canvas: Rid,
    node: Gd<Node2D>,
    /// Each is `None` once it is out of date.
    shape: Option<Shape>,
    global: Option<Transform2D>,
}

impl Entry {
    fn living(&self) -> Option<Gd<Node2D>> {
        self.node.is_instance_valid().then(|| self.node.clone())
    }

    fn read(&mut self) -> Option<(Shape, Transform2D)> {
        self.shape = self.shape.or_else(|| Some(self.living()?.try_dynify::<dyn Placeable>().ok()?.dyn_bind().shape()));
        self.global = self.global.or_else(|| Some(self.living()?.get_global_transform()));
        self.shape.zip(self.global)
    }
}

#[derive(Default)]
struct Registry {
    entries: BTreeMap<InstanceId, Entry>,
    by_id: HashMap<PieceId, InstanceId>,
    changes: u64,
}

thread_local! {
    static REGISTRY: RefCell<Registry> = RefCell::default();
}

pub fn enter(piece: &mut Gd<Node2D>) {
    if in_editor() || ancestor::<WaveCourse>(piece).is_some() {
        return;
    }
    // The first tells of a parent's moves, but only at the end of the frame.
    piece.set_notify_transform(true);
    piece.set_notify_local_transform(true);
    let id = PieceId { chunk: 0, index: GString::from(&piece.get_path()).hash_u32() };
    let entry = Entry { id, canvas: piece.get_canvas(), node: piece.clone(), shape: None, global: None };
    REGISTRY.with_borrow_mut(|registry| {
        registry.by_id.insert(id, piece.instance_id());
        registry.entries.insert(piece.instance_id(), entry);
        registry.changes += 1;
    });
}

pub fn exit(piece: InstanceId) {
    REGISTRY.with_borrow_mut(|registry| {
        if let Some(entry) = registry.entries.remove(&piece) {
            registry.by_id.remove(&entry.id);
            registry.changes += 1;
        }
    });
}

pub fn changed(piece: InstanceId) {
    REGISTRY.with_borrow_mut(|registry| {
        if let Some(entry) = registry.entries.get_mut(&piece) {
            (entry.shape, entry.global) = (None, None);
            registry.changes += 1;
        }
    });
}

/// Moves whenever [`gather`] would give something else.
pub fn changes() -> u64 {
    REGISTRY.with_borrow(|registry| registry.changes)
}

/// Has every piece's place read again, for when they may all have moved with a common parent.
pub fn forget_readings() {
    REGISTRY.with_borrow_mut(|registry| registry.entries.values_mut().for_each(|entry| entry.global = None));
}

/// The pieces on `canvas`, brought to the runner's space by `from_global` and then `offset`.
pub fn gather(canvas: Rid, from_global: Transform2D, offset: DVec2) -> Vec<Piece> {
    let mut pieces: Vec<Piece> = REGISTRY.with_borrow_mut(|registry| {
        let entries = registry.entries.values_mut().filter(|entry| entry.canvas == canvas);
        let pieces = entries.filter_map(|entry| {
            let (shape, global) = entry.read()?;
            // A piece scaled to nothing, as by an animation, is simply not there.
            Some(shape.placed_by(from_global * global).ok()?.placed(entry.id, offset))
        });
        pieces.collect()
    });
    pieces.sort_by_key(|piece| piece.id.index);
    pieces
}

/// The node of the piece `id`.
pub fn node(id: PieceId) -> Option<Gd<Node>> {
    REGISTRY.with_borrow(|registry| registry.entries.get(registry.by_id.get(&id)?)?.living().map(Gd::upcast))
}

/// Every piece on `canvas`.
pub fn nodes(canvas: Rid) -> Vec<Gd<Node>> {
    REGISTRY.with_borrow(|registry| {
        let entries = registry.entries.values().filter(|entry| entry.canvas == canvas);
        entries.filter_map(Entry::living).map(Gd::upcast).collect()
    })
}
