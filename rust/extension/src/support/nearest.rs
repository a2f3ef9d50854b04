//! Finding the node that another works with, so that scenes need no wiring.

use godot::prelude::*;

use super::in_editor;

/// A node that was not found is looked for again only now and then.
const FRAMES_BETWEEN_SEARCHES: u8 = 15;

fn group<T: GodotClass>() -> StringName {
    StringName::from(&format!("_wavestone_{}", T::class_id()))
}

/// Lets [`nearest`] find `node` as a `T`. The group is not saved with the scene.
pub fn enlist<T: GodotClass>(node: &mut Node) {
    if !in_editor() {
        node.add_to_group(&group::<T>());
    }
}

/// Every enlisted `T` in the tree that `node` is in.
pub fn enlisted<T: Inherits<Node>>(node: &Node) -> Vec<Gd<T>> {
    let all = node.get_tree_or_null().map_or_default(|tree| tree.get_nodes_in_group(&group::<T>()));
    all.iter_shared().filter_map(|node| node.try_cast().ok()).collect()
}

/// The enlisted `T` that shares the lowest ancestor with `node`.
pub fn nearest<T: Inherits<Node>>(node: &Gd<Node>) -> Option<Gd<T>> {
    let all = enlisted::<T>(node);
    if all.len() < 2 {
        return all.into_iter().next();
    }
    std::iter::successors(Some(node.clone()), |node| node.get_parent()).find_map(|above| {
        let is_under = |one: &&Gd<T>| {
            one.instance_id() == above.instance_id() || above.is_ancestor_of(&(*one).clone().upcast::<Node>())
        };
        all.iter().find(is_under).cloned()
    })
}

/// A `T` that is used every frame: the one at a path, or else the nearest.
pub struct Link<T: GodotClass> {
    found: Option<Gd<T>>,
    path: Option<NodePath>,
    frames_to_search: u8,
}

impl<T: GodotClass> Default for Link<T> {
    fn default() -> Self {
        Self { found: None, path: None, frames_to_search: 0 }
    }
}

impl<T: Inherits<Node>> Link<T> {
    pub fn nearest(&mut self, from: &Gd<Node>) -> Option<Gd<T>> {
        self.get(from, &NodePath::default())
    }

    pub fn get(&mut self, from: &Gd<Node>, path: &NodePath) -> Option<Gd<T>> {
        if self.path.as_ref() != Some(path) {
            *self = Self { path: Some(path.clone()), ..Self::default() };
        }
        self.found.take_if(|node| !node.is_instance_valid() || !node.upcast_ref::<Node>().is_inside_tree());
        if self.found.is_none() {
            if self.frames_to_search == 0 {
                self.found = find(from, path);
            }
            let wait = self.frames_to_search.checked_sub(1).unwrap_or(FRAMES_BETWEEN_SEARCHES);
            self.frames_to_search = if self.found.is_some() { 0 } else { wait };
        }
        self.found.clone()
    }
}

/// The `T` at `path`, or the nearest if that is empty.
pub fn find<T: Inherits<Node>>(from: &Gd<Node>, path: &NodePath) -> Option<Gd<T>> {
    if path.is_empty() { nearest(from) } else { from.try_get_node_as(path) }
}

/// Every node of a class under `node`.
pub fn all_under<T: Inherits<Node>>(node: &Node) -> Vec<Gd<T>> {
    let found = node.find_children_ex("*").type_(&T::class_id().to_gstring()).owned(false).done();
    found.iter_shared().filter_map(|node| node.try_cast().ok()).collect()
}
