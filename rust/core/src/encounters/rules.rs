use crate::Refusal;
use crate::refusal::require;
use crate::rules::{Consistent, define_rules};

/// Hands an encounter's [rule table](crate::rules) to the macro `$then`.
#[macro_export]
macro_rules! encounter_rule_table {
    ($then:ident) => {
        $then! {
            /// The numbers of a standard encounter. It can be won with any of them.
            BossGameRules {
                ["Challenge"]
                /// How hard it is dealt at a difficulty of 0.
                easiest: f64 = 0.0, 0.0, 1.0, 0.01;
                /// How hard it is dealt at a difficulty of 1.
                hardest: f64 = 1.0, 0.0, 1.0, 0.01;
                /// Multiplies its time limit, if it has one.
                time_factor: f64 = 1.0, 0.5, 4.0, 0.05, "×";
                /// Added to its chances, if it counts mistakes.
                extra_chances: u32 = 0, 0.0, 4.0, 1.0;
                ["Witnessing"]
                /// The seconds of witnessing in a full meter.
                witness_seconds: f64 = 2.0, 1.0, 600.0, 0.1, "s";
                /// The seconds in which an empty meter fills.
                witness_refill_seconds: f64 = 8.0, 0.1, 12.0, 0.1, "s";
                ["Hints"]
                /// How long a Reveal marks the way.
                reveal_seconds: f64 = 8.0, 1.0, 600.0, 0.5, "s";
                /// How long bought slow time lasts.
                slow_seconds: f64 = 6.0, 1.0, 600.0, 0.5, "s";
                /// The speed of play in slow time.
                slow_factor: f64 = 0.7, 0.25, 1.0, 0.05, "×";
            }
        }
    };
}
encounter_rule_table!(define_rules);

impl Consistent for BossGameRules {
    fn check_consistency(&self) -> Result<(), Refusal> {
        require(self.easiest <= self.hardest, "easiest must not be above hardest")
    }
}
