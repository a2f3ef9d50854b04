//! The scene that draws a piece or a runner.

use godot::classes::node::InternalMode;
use godot::classes::{AnimationPlayer, Control};
use godot::prelude::*;

/// Found by name and never kept, so that a freed look or a reloaded library leaves nothing stale.
const CHILD: &str = "WavestoneLook";

/// The artist's scene if there is one, or else the addon's scene called `built_in`.
pub fn scene(own: Option<&Gd<PackedScene>>, built_in: &str) -> Option<Gd<PackedScene>> {
    own.cloned().or_else(|| try_load(&format!("res://addons/wavestone/looks/{built_in}.tscn")).ok())
}

/// Replaces the look of `host`. It is an internal child, so it is never saved with the scene.
pub fn wear(host: &mut Node, scene: Option<&Gd<PackedScene>>) {
    if let Some(mut old) = host.get_node_or_null(CHILD) {
        host.remove_child(&old);
        old.queue_free();
    }
    if let Some(mut look) = scene.and_then(|scene| scene.instantiate()) {
        look.set_name(CHILD);
        host.add_child_ex(&look).internal(InternalMode::FRONT).done();
    }
}

pub fn is_worn(host: &Node) -> bool {
    host.has_node(CHILD)
}

/// Centres a look that is a Control on its host, at `size`.
pub fn fit(host: &mut Node, size: Vector2) {
    if let Some(mut control) = host.try_get_node_as::<Control>(CHILD) {
        control.set_size(size);
        control.set_position(-size / 2.0);
    }
}

/// Plays the look's animation of that name, if it has one.
pub fn cue(host: &mut Node, animation: &str) {
    if host.get_child_count_ex().include_internal(true).done() > 0
        && let Some(mut player) = host.try_get_node_as::<AnimationPlayer>(&format!("{CHILD}/AnimationPlayer"))
        && player.has_animation(animation)
    {
        // One that is cut short would leave its half-way state behind.
        if player.is_playing() {
            let length = player.get_current_animation_length();
            player.advance(length);
        }
        player.play_ex().name(animation).done();
        player.advance(0.0);
    }
}
