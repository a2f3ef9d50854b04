//! What the nearest profile wears, for the nodes that show it.

use std::collections::BTreeMap;

use godot::prelude::*;

use super::WavestoneProfile;
use crate::support::nearest::Link;

/// Loads the content of each slot that is asked for, and keeps it while it is worn.
pub struct Wardrobe<T: GodotClass> {
    link: Link<WavestoneProfile>,
    profile: Option<(Gd<WavestoneProfile>, u64)>,
    slots: BTreeMap<String, Option<Gd<T>>>,
}

impl<T: GodotClass> Default for Wardrobe<T> {
    fn default() -> Self {
        Self { link: Link::default(), profile: None, slots: BTreeMap::new() }
    }
}

impl<T: Inherits<Resource>> Wardrobe<T> {
    /// Call it each frame. It tells whether any slot that has been asked for has changed.
    pub fn follow(&mut self, from: &Gd<Node>) -> bool {
        let now = self.link.nearest(from).map(|profile| (profile.clone(), profile.bind().changes));
        let key = |seen: &Option<(Gd<WavestoneProfile>, u64)>| {
            seen.as_ref().map(|(node, changes)| (node.instance_id_unchecked(), *changes))
        };
        if key(&now) == key(&self.profile) {
            return false;
        }
        self.profile = now;
        let slots = self.slots.keys().map(|slot| (slot.clone(), self.load(slot))).collect();
        std::mem::replace(&mut self.slots, slots) != self.slots
    }

    pub fn worn(&mut self, slot: &str) -> Option<Gd<T>> {
        if !self.slots.contains_key(slot) {
            self.slots.insert(slot.to_owned(), self.load(slot));
        }
        self.slots.get(slot)?.clone()
    }

    fn load(&self, slot: &str) -> Option<Gd<T>> {
        let (profile, _) = self.profile.as_ref().filter(|(profile, _)| profile.is_instance_valid())?;
        let reward = profile.bind().worn(slot.into())?;
        let content = reward.bind().content()?.try_cast();
        content
            .inspect_err(|other| {
                godot_error!("The slot {slot} takes a {}, not a {}.", T::class_id(), other.get_class());
            })
            .ok()
    }
}
