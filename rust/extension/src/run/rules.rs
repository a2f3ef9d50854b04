use godot::prelude::*;
use wavestone_core::run::WaveRunRules as Numbers;

use crate::support::tuning::rules_resource;

wavestone_core::run_rule_table!(rules_resource);
