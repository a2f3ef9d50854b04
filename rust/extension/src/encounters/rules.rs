use godot::prelude::*;
use wavestone_core::encounters::BossGameRules as Numbers;

use crate::support::tuning::rules_resource;

wavestone_core::encounter_rule_table!(rules_resource);
