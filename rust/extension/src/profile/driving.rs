//! How a profile hears of deeds, and passes on what it gives.

use std::cell::Cell;

use godot::classes::Time;
use godot::classes::notify::NodeNotification;
use godot::prelude::*;
use wavestone_core::Refusal;
use wavestone_core::profile::{Catalog, Deed, Effect, Profile, ProfileEvent, Reward};
use wavestone_core::run::Item;

use super::WavestoneProfile;
use super::catalog::{WavestoneAchievement, WavestoneReward};
use super::rules::WavestoneProfileRules;
use crate::director::BossDirector;
use crate::hints::HintBank;
use crate::run::{WaveRun, introduce};
use crate::save;
use crate::support::crowd;
use crate::support::driver::{Driven, Driver, warnings};
use crate::support::handlers;
use crate::support::input::accepted;
use crate::support::names::string_name;
use crate::support::nearest::nearest;
use crate::support::signals::emit;

thread_local! {
    static IN_TREE: Cell<usize> = const { Cell::new(0) };
}

/// A game without a profile pays nothing for looking for one.
#[inline]
pub fn any_exists() -> bool {
    IN_TREE.get() > 0
}

/// Tells the nearest profile of the player's deeds at `node`. Those of a replay or the solver are not the player's.
#[inline]
pub fn report<N: Driven>(node: &mut N, deeds: impl FnOnce() -> Vec<Deed>) {
    if any_exists() && node.driver().seat.run().is_none_or(|run| run.borrow().earns()) {
        let (deeds, from) = (deeds(), node.to_gd().upcast());
        let _lent = node.base_mut();
        tell_nearest(&from, deeds);
    }
}

/// It may run scripts, so lend the caller first.
pub fn tell_nearest(from: &Gd<Node>, deeds: Vec<Deed>) {
    if let Some(mut profile) = (!deeds.is_empty()).then(|| nearest::<WavestoneProfile>(from)).flatten() {
        // Only a full table of deeds refuses one of ours, and it then goes uncounted.
        profile.bind_mut().change(|profile, events| deeds.into_iter().for_each(|deed| _ = profile.note(deed, events)));
    }
}

impl WavestoneProfile {
    pub fn read<R>(&self, look: impl FnOnce(&Profile) -> R) -> R {
        self.driver.seat.read(look)
    }

    pub(super) fn change<R>(&mut self, act: impl FnOnce(&mut Profile, &mut Vec<ProfileEvent>) -> R) -> R {
        self.prepare();
        self.act(act)
    }

    pub(super) fn about<R: Default>(
        &self,
        member: &str,
        id: &StringName,
        look: impl FnOnce(&Profile, &Reward) -> R,
    ) -> R {
        let found = self.read(|profile| profile.catalog.reward(&id.to_string()).map(|reward| look(profile, reward)));
        accepted::<Self, _>(member, found).unwrap_or_default()
    }

    pub(super) fn all_achievements(&self) -> Vec<Gd<WavestoneAchievement>> {
        let listed = self.catalog.as_ref().map_or_default(|catalog| catalog.bind().achievements.clone());
        listed.iter_shared().flatten().collect()
    }

    pub(super) fn all_rewards(&self) -> Vec<Gd<WavestoneReward>> {
        self.catalog.iter().flat_map(|catalog| catalog.bind().all_rewards()).collect()
    }

    pub(super) fn reward(&self, id: &str) -> Option<Gd<WavestoneReward>> {
        self.all_rewards().into_iter().find(|reward| reward.bind().id == id)
    }

    /// What the item would do, and in which run. Without a run, the game gives every item its effect.
    pub(super) fn usable(&self, id: &str) -> Result<Option<(Item, Gd<WaveRun>)>, Refusal> {
        let item = self.read(|profile| {
            profile.catalog.reward(id).and_then(|reward| profile.holds(reward).map(|()| reward.item()))
        })?;
        let usage = item.zip(nearest::<WaveRun>(&self.to_gd().upcast()));
        usage.iter().try_for_each(|(item, run)| run.bind().driver.seat.read(|run| run.allows(*item)))?;
        Ok(usage)
    }

    pub(super) fn use_up(&mut self, id: &str) -> Result<(), Refusal> {
        if let Some((item, mut run)) = self.usable(id)? {
            run.bind_mut().part(|run| run.use_item(item))?;
        }
        self.change(|profile, events| profile.spend(id, events))
    }

    fn checked_catalog(&self) -> Result<Catalog, Refusal> {
        let checked = self.catalog.as_ref().map_or(Ok(Catalog::default()), |catalog| catalog.bind().checked());
        checked.map_err(|flaw| Refusal::Conflict(format!("the catalog is not used: {flaw}")))
    }

    /// Calls a method of the nearest `T`, if there is one.
    fn tell<T: Inherits<Node>>(&mut self, method: &str, argument: impl ToGodot) {
        if let Some(other) = nearest::<T>(&self.to_gd().upcast()) {
            let _lent = self.base_mut();
            other.upcast::<Node>().call(method, &[argument.to_variant()]);
        }
    }
}

#[godot_api]
impl INode for WavestoneProfile {
    fn on_notification(&mut self, what: NodeNotification) {
        handlers::outlive(self, what);
        match what {
            NodeNotification::ENTER_TREE => {
                IN_TREE.set(IN_TREE.get() + 1);
                introduce(self);
            }
            NodeNotification::EXIT_TREE => IN_TREE.set(IN_TREE.get().saturating_sub(1)),
            _ => {}
        }
        crowd::attend(self, what);
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        warnings(WavestoneProfileRules::numbers(self.rules.as_ref()).and(self.checked_catalog()))
    }
}

impl Driven for WavestoneProfile {
    type Part = Profile;

    fn driver(&mut self) -> &mut Driver<Profile> {
        &mut self.driver
    }

    fn is_driven_by_run(&mut self) -> bool {
        let this = self.to_gd().upcast();
        self.run.nearest(&this).is_some()
    }

    fn retune(&mut self) -> Result<(), Refusal> {
        // A fault in the one does not keep the other from use.
        let (rules, catalog) = (WavestoneProfileRules::numbers(self.rules.as_ref()), self.checked_catalog());
        self.driver
            .seat
            .with(|profile| rules.map(|new| profile.rules = new).and(catalog.map(|new| profile.catalog = new)))
    }

    fn prepare(&mut self) {
        self.driver.seat.with(|profile| profile.now = Time::singleton().get_unix_time_from_system() as i64);
    }

    fn announce(&mut self, events: &mut Vec<ProfileEvent>) {
        let has_changed = events.contains(&ProfileEvent::Changed);
        self.changes += u64::from(has_changed);
        for event in events.drain(..) {
            match event {
                ProfileEvent::Unlocked(id) => {
                    self.tell::<HintBank>("reward_achievement", string_name(Some(&id)));
                    let achievement = self.all_achievements().into_iter().find(|one| one.bind().id == &*id);
                    emit!(self, "achievement_unlocked", achievement);
                }
                ProfileEvent::Received(id) => {
                    let given = self.read(|profile| profile.catalog.reward(&id).cloned());
                    if let Ok(Reward { effect: Effect::HintPoints, amount, .. }) = given {
                        self.tell::<HintBank>("earn", amount);
                    }
                    let reward = self.reward(&id);
                    emit!(self, "reward_received", reward);
                }
                ProfileEvent::Used(id) => {
                    let reward = self.reward(&id);
                    emit!(self, "item_used", reward);
                }
                ProfileEvent::Aware(level) => {
                    self.tell::<BossDirector>("report_awareness", f64::from(level));
                    emit!(self, "awareness_rose", level);
                }
                ProfileEvent::Ranked(place) => emit!(self, "run_ranked", place),
                ProfileEvent::Changed => {}
            }
        }
        if has_changed {
            save::note_milestone();
            emit!(self, "changed");
        }
    }

    fn restored(&mut self) {
        self.driver.events.push(ProfileEvent::Changed);
    }
}
