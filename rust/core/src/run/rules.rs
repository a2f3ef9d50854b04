use crate::Refusal;
use crate::refusal::require;
use crate::rules::{Consistent, define_rules};

/// Hands the run's [rule table](crate::rules) to the macro `$then`.
#[macro_export]
macro_rules! run_rule_table {
    ($then:ident) => {
        $then! {
            /// The numbers that join a runner to a course, a crystal, hints and a director.
            WaveRunRules {
                ["Energy"]
                /// Energy that a mistake costs, on top of what the blocker takes.
                mistake_cost: f64 = 10.0, 0.0, 10000.0, 0.1;
                /// Energy that a shatter restores. It is the same for every tier, so that no miss leads to a richer one.
                shatter_energy: f64 = 6.0, 0.0, 10000.0, 0.1;
                /// Energy for beating a chunk's par time without a mistake.
                par_energy: f64 = 5.0, 0.0, 10000.0, 0.1;
                /// A chunk's par time is its length at this many pixels a second.
                par_speed: f64 = 315.0, 10.0, 5000.0, 1.0;
                ["Course"]
                /// Pixels of empty course before the first chunk.
                lead_in: f64 = 1000.0, 0.0, 20000.0, 1.0;
                ["Hint points"]
                /// Chunks that make one paying puzzle. The count carries over from run to run.
                chunks_per_puzzle: u32 = 12, 1.0, 1000.0, 1.0;
                /// Seconds without a mistake after which the player is in flow.
                flow_after_seconds: f64 = 20.0, 0.0, 3600.0, 1.0;
            }
        }
    };
}

run_rule_table!(define_rules);

impl Consistent for WaveRunRules {
    fn check_consistency(&self) -> Result<(), Refusal> {
        require(
            self.mistake_cost >= self.shatter_energy,
            "mistake_cost must be at least shatter_energy, or missing on purpose would pay",
        )
    }
}
