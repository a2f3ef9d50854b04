//! What an artist has said of each encounter beyond when it comes, and what follows from it for a profile.

use godot::classes::ResourceLoader;
use godot::prelude::*;
use wavestone_core::Name;
use wavestone_core::director::Director;
use wavestone_core::profile::Deed;

use super::BossDirector;
use super::roster::BossEncounter;
use crate::profile::{self, WavestoneProfile};
use crate::support::driver::Driven;
use crate::support::nearest::nearest;

impl BossDirector {
    pub fn described(&self, id: &str) -> Option<Gd<BossEncounter>> {
        let roster = self.rules.as_ref()?.bind().own_roster()?;
        roster.bind().encounters.iter_shared().flatten().find(|encounter| encounter.bind().id == id)
    }

    /// The artist's scene, or else the addon's of that id.
    pub fn scene_of(&self, id: &str) -> Option<Gd<PackedScene>> {
        let standard = format!("res://addons/wavestone/encounters/{id}.tscn");
        let own = self.described(id).and_then(|encounter| encounter.bind().scene.clone());
        own.or_else(|| ResourceLoader::singleton().exists(&standard).then(|| try_load(&standard).ok())?)
    }

    /// An encounter that lapsed was never played.
    pub(super) fn pay_for(&mut self, id: &Name, won: bool) {
        if !won && !self.driver.seat.read(Director::is_attended) {
            return;
        }
        profile::report(self, || Deed::of_attempt(id, won));
        let rewards = self.described(id).filter(|_| won).map_or_default(|encounter| encounter.bind().rewards.clone());
        if let Some(mut profile) = nearest::<WavestoneProfile>(&self.to_gd().upcast()) {
            let _lent = self.base_mut();
            for reward in rewards.iter_shared().flatten() {
                let id = reward.bind().id.clone();
                profile.bind_mut().grant(id);
            }
        }
    }

    /// A skill that is named after a deed is taught once the player has done it.
    pub(super) fn learn_from_profile(&mut self) {
        let Some(profile) =
            profile::any_exists().then(|| nearest::<WavestoneProfile>(&self.to_gd().upcast())).flatten()
        else {
            return;
        };
        self.part(|director| {
            let skills: Vec<Name> =
                director.roster.encounters().iter().flat_map(|encounter| encounter.skills.clone()).collect();
            for skill in skills.into_iter().filter(|skill| profile.bind().read(|profile| profile.tally(skill)) > 0.0) {
                // With its table of skills full, the encounter only goes on waiting.
                let _ = director.teach(skill);
            }
        });
    }
}
