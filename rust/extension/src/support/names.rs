//! Ids on their way between Godot and the core.

use std::collections::VecDeque;

use godot::prelude::*;
use wavestone_core::{Name, Refusal};

/// A game uses a handful of ids over and over.
const REMEMBERED: usize = 16;

/// The ids that a node has seen lately, since converting one costs more than the call that it is for.
#[derive(Default)]
pub struct Names(VecDeque<(StringName, Name)>);

impl Names {
    /// An id that must be given, called `what` in a refusal.
    #[inline]
    pub fn required(&mut self, what: &'static str, text: StringName) -> Result<Name, Refusal> {
        if let Some((_, name)) = self.0.iter().find(|(known, _)| known.transient_ord() == text.transient_ord()) {
            return Ok(name.clone());
        }
        let name = Name::new(what, &text.to_string())?;
        self.0.truncate(REMEMBERED - 1);
        self.0.push_front((text, name.clone()));
        Ok(name)
    }

    /// An id that may be empty.
    #[inline]
    pub fn optional(&mut self, what: &'static str, text: StringName) -> Result<Option<Name>, Refusal> {
        (text.transient_ord() != StringName::default().transient_ord()).then(|| self.required(what, text)).transpose()
    }
}

/// An id for Godot, empty for none.
pub fn string_name(name: Option<&Name>) -> StringName {
    name.map_or_else(StringName::default, |name| StringName::from(&**name))
}
