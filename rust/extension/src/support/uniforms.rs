//! Handing numbers to the shaders of a scene.

use std::collections::BTreeMap;

use godot::classes::{CanvasItem, Material, RenderingServer};
use godot::prelude::*;

use super::nearest::all_under;

#[derive(Default)]
pub struct Uniforms {
    /// Kept, so that their ids on the server stay valid.
    materials: BTreeMap<Rid, Gd<Material>>,
    last: BTreeMap<String, (StringName, Variant)>,
}

impl Uniforms {
    pub fn under(node: &Node) -> Self {
        let materials = all_under::<CanvasItem>(node).into_iter().filter_map(|item| item.get_material());
        Self { materials: materials.map(|material| (material.get_rid(), material)).collect(), last: BTreeMap::new() }
    }

    pub fn get(&self, name: &str) -> Variant {
        self.last.get(name).map_or_default(|(_, value)| value.clone())
    }

    /// Sets it on the server, where it is never saved with a material.
    pub fn set(&mut self, name: &str, value: impl ToGodot) {
        let value = value.to_variant();
        let (name, last) = match self.last.get_mut(name) {
            Some(known) => known,
            None => self.last.entry(name.to_owned()).or_insert((name.into(), Variant::nil())),
        };
        if *last != value {
            let mut server = RenderingServer::singleton();
            self.materials.keys().for_each(|&material| server.material_set_param(material, &*name, &value));
            *last = value;
        }
    }
}
