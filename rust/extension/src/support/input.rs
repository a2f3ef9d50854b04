//! Checking what callers pass in, and telling them what was wrong.

use godot::prelude::*;
use wavestone_core::{Name, Refusal};

/// Logs a refusal as an error of `T.member`, and passes anything else on.
pub fn accepted<T: GodotClass, V>(member: &str, result: Result<V, Refusal>) -> Option<V> {
    result.inspect_err(|refusal| godot_error!("{}.{member}: {refusal}.", T::class_id())).ok()
}

/// The entry of `all` that a constant such as `TIER_GEM` stands for.
pub fn constant<V: Copy>(prefix: &str, value: i64, all: &[V]) -> Result<V, Refusal> {
    let entry = usize::try_from(value).ok().and_then(|index| all.get(index));
    entry.copied().ok_or_else(|| Refusal::Conflict(format!("{value} is not one of the {prefix}_ constants")))
}

/// An id that must be given.
pub fn name(what: &'static str, text: &StringName) -> Result<Name, Refusal> {
    Name::new(what, &text.to_string())
}

/// An id that may be empty.
pub fn optional_name(what: &'static str, text: &StringName) -> Result<Option<Name>, Refusal> {
    (!text.is_empty()).then(|| name(what, text)).transpose()
}

/// An id for Godot, empty for none.
pub fn string_name(name: Option<&Name>) -> StringName {
    name.map_or_else(StringName::default, |name| StringName::from(&**name))
}
