use godot::prelude::*;
use wavestone_core::hints::HintRules as Numbers;

use crate::support::tuning::rules_resource;

wavestone_core::hint_rule_table!(rules_resource);
