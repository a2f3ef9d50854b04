//! The rhythm of zones. Engagement and spikes each save up their share of the passing time, and
//! come when they have saved enough, so the split holds whatever encounters take from it.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::BossRules;
use crate::snapshot::is_default;
use crate::{Dice, GameTime, Refusal, within};

/// A long encounter is forgiven beyond this, or it would put off spikes for hours.
const MAX_DEBT_SECONDS: f64 = 180.0;
const MAX_SAVED_SECONDS: f64 = 10_000.0;

/// How much the game asks of the player.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Zone {
    /// Easy and rhythmic.
    #[default]
    Cruise,
    /// Takes attention.
    Engagement,
    /// Sudden, and takes everything.
    Spike,
}

impl Zone {
    /// From the calmest.
    pub const ALL: [Self; 3] = [Self::Cruise, Self::Engagement, Self::Spike];
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
struct Savings {
    seconds: f64,
    /// Where the next length lies between the shortest (-1) and the longest (1).
    luck: f64,
}

impl Savings {
    fn pass(&mut self, seconds: f64, share: f64, spending: bool) {
        self.seconds += seconds * if spending { share - 1.0 } else { share };
        if self.seconds.abs() > MAX_DEBT_SECONDS {
            self.clamp();
        }
    }

    /// Apart, so that an ordinary beat does not wait for it.
    #[cold]
    #[inline(never)]
    fn clamp(&mut self) {
        self.seconds = self.seconds.clamp(-MAX_DEBT_SECONDS, MAX_SAVED_SECONDS);
    }

    fn next_length(&self, usual: f64, rules: &BossRules) -> f64 {
        usual * (1.0 + rules.variety * self.luck)
    }

    fn roll(&mut self, dice: &mut Dice) {
        self.luck = dice.random::<f64>() * 2.0 - 1.0;
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Pacing {
    zone: Zone,
    in_zone: GameTime,
    /// How long the zone lasts. It is zero for cruise and for an encounter.
    length: GameTime,
    engagement: Savings,
    spike: Savings,
    /// The seconds of ordinary spikes that are owed even if encounters have spent `spike`.
    #[serde(default, skip_serializing_if = "is_default")]
    reserved: f64,
}

impl Pacing {
    pub fn zone(&self) -> Zone {
        self.zone
    }

    pub fn in_zone(&self) -> GameTime {
        self.in_zone
    }

    pub fn roll(&mut self, dice: &mut Dice) {
        self.engagement.roll(dice);
        self.spike.roll(dice);
    }

    #[inline]
    pub fn pass(&mut self, time: GameTime, rules: &BossRules) {
        self.in_zone += time;
        self.engagement.pass(time.seconds(), rules.engagement_share, self.zone == Zone::Engagement);
        self.spike.pass(time.seconds(), rules.spike_share, self.zone == Zone::Spike);
        let share = rules.spike_share * rules.spike_reserve;
        if self.zone == Zone::Spike && self.length > GameTime::ZERO {
            self.reserved = (self.reserved + time.seconds() * (share - 1.0)).max(0.0);
        } else if self.reserved < MAX_SAVED_SECONDS {
            self.reserved += time.seconds() * share;
        }
    }

    /// Whether a spike may start: the last one is over, and the player has rested.
    pub fn is_open(&self, rules: &BossRules) -> bool {
        match self.zone {
            Zone::Cruise => self.in_zone >= GameTime::of(rules.rest_seconds),
            Zone::Engagement => true,
            Zone::Spike => false,
        }
    }

    /// Whether spikes have had no more than their share.
    pub fn has_spike_time(&self) -> bool {
        self.spike.seconds >= 0.0
    }

    /// Moves on to the next zone if it is time.
    #[inline]
    pub fn decide(&mut self, rules: &BossRules, dice: &mut Dice) {
        if self.zone != Zone::Cruise && self.in_zone >= self.length {
            self.enter(Zone::Cruise, GameTime::ZERO);
        } else if self.is_open(rules) {
            let spike = self.spike.next_length(rules.spike_seconds, rules);
            let engagement = self.engagement.next_length(rules.engagement_seconds, rules);
            // A zone goes on saving while it lasts.
            if self.spike.seconds >= spike * (1.0 - rules.spike_share) || self.reserved >= spike {
                self.follow(Zone::Spike, rules, dice);
            } else if self.engagement.seconds >= engagement * (1.0 - rules.engagement_share) {
                self.follow(Zone::Engagement, rules, dice);
            }
        }
    }

    /// Begins `zone` for its next length, unless it is on already.
    pub fn follow(&mut self, zone: Zone, rules: &BossRules, dice: &mut Dice) {
        let (savings, usual) = match zone {
            _ if zone == self.zone => return,
            Zone::Cruise => return self.enter(zone, GameTime::ZERO),
            Zone::Engagement => (&mut self.engagement, rules.engagement_seconds),
            Zone::Spike => (&mut self.spike, rules.spike_seconds),
        };
        let length = GameTime::of(savings.next_length(usual, rules));
        savings.roll(dice);
        self.enter(zone, length);
    }

    pub fn enter(&mut self, zone: Zone, length: GameTime) {
        (self.zone, self.in_zone, self.length) = (zone, GameTime::ZERO, length);
    }

    pub fn vet(&self) -> Result<(), Refusal> {
        [&self.engagement, &self.spike]
            .into_iter()
            .try_for_each(|savings| within("luck", savings.luck, -1.0..=1.0).map(drop))
    }
}
