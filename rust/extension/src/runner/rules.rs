use godot::prelude::*;
use wavestone_core::runner::WaveRules as Numbers;

use crate::support::tuning::rules_resource;

wavestone_core::wave_rule_table!(rules_resource);
