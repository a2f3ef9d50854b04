//! What the nodes share.

pub mod browser;
pub mod clock;
pub mod crowd;
pub mod direct;
pub mod driver;
pub mod freeze;
pub mod handlers;
pub mod input;
pub mod look;
pub mod names;
pub mod nearest;
pub mod needs;
pub mod seat;
pub mod signals;
pub mod spawned;
pub mod strokes;
pub mod tuning;
pub mod uniforms;
mod wire;
pub mod words;

use godot::classes::RandomNumberGenerator;
use godot::classes::node::ProcessMode;
use godot::prelude::*;
use wavestone_core::{DVec2, MAX_SNAPSHOT_BYTES};
pub use wire::Wire;

pub const SECONDS_PER_DAY: i64 = 86_400;

/// Whether this is the editor, where nodes show themselves and do not play.
pub fn in_editor() -> bool {
    godot::init::is_editor_hint()
}

/// Marks a viewport of the editor in which nodes do play.
pub const PREVIEW: &str = "_wavestone_preview";

/// Whether `node` is being edited, and so must neither play nor change.
pub fn is_edited(node: &Node) -> bool {
    in_editor() && node.get_viewport().is_none_or(|viewport| !viewport.has_meta(PREVIEW))
}

/// The seed to play with: the chosen one, or a fresh one for 0.
pub fn seed_or_fresh(chosen: i64) -> u64 {
    // Not the global generator, whose sequence the game may have seeded.
    let fresh = || RandomNumberGenerator::new_gd().get_seed().max(1);
    if chosen == 0 { fresh() } else { chosen.cast_unsigned() }
}

/// The nearest node of class `T` above `node`.
pub fn ancestor<T: Inherits<Node>>(node: &Node) -> Option<Gd<T>> {
    std::iter::successors(node.get_parent(), |node| node.get_parent()).find_map(|node| node.try_cast().ok())
}

/// Godot's integer for a count that could outgrow it.
pub fn saturated(count: u64) -> i64 {
    i64::try_from(count).unwrap_or(i64::MAX)
}

/// A vector of the core for Godot.
pub fn narrow(vector: DVec2) -> Vector2 {
    Vector2::new(vector.x as f32, vector.y as f32)
}

/// A vector of Godot for the core.
pub fn wide(vector: Vector2) -> DVec2 {
    DVec2::new(vector.x.into(), vector.y.into())
}

/// Text for the core. One character past its limit is enough to be refused, without converting all the rest.
pub fn stored_text(text: &GString) -> String {
    text.substr(..=MAX_SNAPSHOT_BYTES).to_string()
}

/// Has a node get its internal frames even while the game is paused, unless its scene says otherwise.
pub fn process_always(node: &mut Node) {
    if node.get_process_mode() == ProcessMode::INHERIT {
        node.set_process_mode(ProcessMode::ALWAYS);
    }
    node.set_process_internal(true);
}

/// A copy of a kept object, unless it has been freed. Copying a freed one panics.
pub fn living<T: GodotClass>(kept: &Option<Gd<T>>) -> Option<Gd<T>> {
    kept.as_ref().filter(|object| object.is_instance_valid()).cloned()
}
