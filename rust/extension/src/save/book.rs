//! An open save: its files, what they hold, and the nodes that it has restored.

use std::collections::BTreeMap;

use godot::prelude::*;
use wavestone_core::save::Save;

use super::GROUP;
use super::ghosts::Ghosts;
use super::saved::Saved;
use crate::run::WaveRun;
use crate::storage::{Problem, Slots};

pub struct Book {
    stem: String,
    slots: Slots,
    save: Save,
    /// `None` if the files may not hold it.
    written: Option<Save>,
    kept: Vec<Saved>,
    /// By key: the last node that had it and has left the tree. If that comes back, it is still up to date.
    away: BTreeMap<String, InstanceId>,
    ghosts: Option<(Ghosts, Gd<WaveRun>)>,
    /// What has gone wrong since this was last emptied.
    pub problems: Vec<Problem>,
}

impl Book {
    pub fn open(stem: String) -> Self {
        let (slots, save, problem) = Slots::open::<Save>(&stem);
        let (save, problems) = (save.unwrap_or_default(), problem.into_iter().collect());
        Self {
            stem,
            slots,
            written: Some(save.clone()),
            save,
            kept: Vec::new(),
            away: BTreeMap::new(),
            ghosts: None,
            problems,
        }
    }

    /// Restores whatever is new under `scope`. Nothing is saved that has not been restored first, so a
    /// node that comes late never wipes its own progress. Returns the nodes to watch: those, and runs that are not ready.
    pub fn gather(&mut self, scope: &Gd<Node>, properties: &Array<NodePath>) -> Vec<Gd<Node>> {
        let is_gone = |saved: &mut Saved| !saved.node.is_instance_valid() || !saved.node.is_inside_tree();
        self.away
            .extend(self.kept.extract_if(.., is_gone).map(|saved| (saved.key, saved.node.instance_id_unchecked())));
        let all = scope.get_tree_or_null().map_or_default(|tree| tree.get_nodes_in_group(GROUP));
        let mut new: Vec<_> = all.iter_shared().filter(|node| node == scope || scope.is_ancestor_of(node)).collect();
        new.retain(|node| !self.kept.iter().any(|saved| saved.node == *node && saved.property.is_none()));
        new.sort_by_key(Saved::rank);
        // Restoring runs scripts, which may free anything.
        let is_there = |node: &Gd<Node>| node.is_instance_valid() && node.is_inside_tree();
        for node in new
            .iter()
            .filter(|node| is_there(scope) && is_there(node) && (!node.is_class("WaveRun") || node.is_node_ready()))
        {
            if !node.has_method("snapshot") || !node.has_method("restore") {
                godot_error!(
                    "WavestoneSave: {} is in the group {GROUP}, so it needs snapshot() and restore(text).",
                    node.get_name()
                );
                node.clone().remove_from_group(GROUP);
            } else if let Some(saved) = Saved::of(node.clone(), scope, |key| self.is_taken(key)) {
                self.keep(saved);
            }
        }
        for path in properties.iter_shared().take_while(|_| is_there(scope)) {
            let key = format!("property {path}");
            let names = NodePath::from(&GString::from(&path.get_concatenated_names()));
            if let Some(node) =
                scope.get_node_or_null(&names).filter(|_| !self.is_taken(&key) && path.get_subname_count() > 0)
            {
                new.push(node.clone());
                self.keep(Saved {
                    key,
                    node,
                    property: Some(NodePath::from(&GString::from(&path.get_concatenated_subnames()))),
                });
            }
        }
        new
    }

    /// Tells whether there was anything new to write.
    pub fn write(&mut self) -> Result<bool, Problem> {
        for saved in self.kept.iter().filter(|saved| saved.node.is_instance_valid()) {
            match saved.take() {
                Some(text) => self.save.parts.insert(saved.key.clone(), text),
                None => self.save.parts.remove(&saved.key),
            };
        }
        let is_new = Some(&self.save) != self.written.as_ref();
        if is_new {
            self.slots.write(&self.save)?;
            self.written = Some(self.save.clone());
        }
        if let Some((ghosts, run)) = self.ghosts.as_mut().filter(|(_, run)| run.is_instance_valid()) {
            ghosts.save(run)?;
        }
        Ok(is_new)
    }

    /// Has the next save write, even if nothing has changed.
    pub fn write_again(&mut self) {
        self.written = None;
    }

    pub fn unplayable_ghosts(&self) -> impl Iterator<Item = &String> {
        self.ghosts.iter().flat_map(|(ghosts, _)| &ghosts.unplayable)
    }

    fn is_taken(&self, key: &str) -> bool {
        self.kept.iter().any(|saved| saved.key == key)
    }

    fn keep(&mut self, saved: Saved) {
        if self.away.remove(&saved.key) == Some(saved.node.instance_id()) {
            return self.kept.push(saved);
        }
        if let Some(mut run) = saved.node.clone().try_cast::<WaveRun>().ok().filter(|_| saved.key == "WaveRun") {
            let (ghosts, problem) = Ghosts::open(&self.stem, &mut run);
            self.problems.extend(problem);
            self.ghosts = Some((ghosts, run));
        }
        if let Some(text) = self.save.parts.get(&saved.key)
            && let Err(cause) = saved.put(text)
        {
            self.save.refused.insert(saved.key.clone(), text.clone());
            self.problems.push(Problem::PartRefused(cause));
        }
        self.kept.push(saved);
    }
}
