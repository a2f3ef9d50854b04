use godot::prelude::*;
use wavestone_core::crystal::CrystalRules as Numbers;

use crate::support::tuning::rules_resource;

wavestone_core::crystal_rule_table!(rules_resource);
