//! One thing that a save keeps.

use godot::classes::Json;
use godot::global::Error;
use godot::prelude::*;
use wavestone_core::run::Run;

use crate::run::WaveRun;
use crate::runner::WaveEntity;
use crate::support::ancestor;

/// A profile before those that it rewards, and a run after its parts.
const ORDER: [&str; 6] = ["WavestoneProfile", "BossDirector", "HintBank", "CrystalTracker", "WaveEntity", "WaveRun"];

pub struct Saved {
    pub key: String,
    pub node: Gd<Node>,
    /// The one property that is kept, in place of a snapshot.
    pub property: Option<NodePath>,
}

impl Saved {
    /// One of ours goes by its class, so that it can be moved or renamed. Only a second of a class goes by its path.
    pub fn of(node: Gd<Node>, scope: &Gd<Node>, is_taken: impl Fn(&str) -> bool) -> Option<Self> {
        let class = node.get_class().to_string();
        let by_class = match class.as_str() {
            "WaveEntity" if ancestor::<WaveRun>(&node).is_some() => return None,
            // A lone runner's place means nothing in another level.
            "WaveEntity" => {
                Some(format!("{class} in {}", node.get_owner().map_or_default(|owner| owner.get_scene_file_path())))
            }
            _ => ORDER.contains(&class.as_str()).then_some(class),
        };
        let key = by_class.filter(|key| !is_taken(key)).unwrap_or_else(|| format!("node {}", scope.get_path_to(&node)));
        Some(Self { key, node, property: None })
    }

    pub fn rank(node: &Gd<Node>) -> usize {
        ORDER.iter().position(|class| node.is_class(*class)).unwrap_or(ORDER.len())
    }

    /// `None` is nothing to come back to.
    pub fn take(&self) -> Option<String> {
        let mut node = self.node.clone();
        if let Some(property) = &self.property {
            let plain = Json::from_native(&node.get_indexed(property));
            return Some(Json::stringify_ex(&plain).full_precision(true).done().to_string());
        }
        match_class! { node.clone(),
            run @ WaveRun => Some(run.bind().driver.seat.read(Run::saved)),
            entity @ WaveEntity => entity.get("alive").booleanize().then(|| node.call("snapshot", &[]).to_string()),
            _ => Some(node.call("snapshot", &[]).to_string()),
        }
    }

    pub fn put(&self, text: &str) -> Result<(), String> {
        let mut node = self.node.clone();
        if let Some(property) = &self.property {
            let mut json = Json::new_gd();
            let value = (json.parse(text) == Error::OK).then(|| Json::to_native(&json.get_data()));
            return value
                .map(|value| node.set_indexed(property, &value))
                .ok_or_else(|| format!("{} is damaged", self.key));
        }
        if let Ok(mut run) = node.clone().try_cast::<WaveRun>() {
            return run.bind_mut().load_saved(text).map_err(|refusal| refusal.to_string());
        }
        let (name, is_crystal) = (node.get_name(), node.is_class("CrystalTracker"));
        // A script's restore() may return nothing.
        if node.call("restore", vslice![text]).try_to::<i64>().is_ok_and(|error| error != 0) {
            return Err(format!("{name} refused what was saved of it"));
        }
        if is_crystal && node.is_instance_valid() {
            node.call("drop_grace", &[]);
        }
        Ok(())
    }
}
