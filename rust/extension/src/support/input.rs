//! Checking what callers pass in, and telling them what was wrong.

use godot::prelude::*;
use wavestone_core::Refusal;

/// Logs a refusal as an error of `T.member`, and passes anything else on.
pub fn accepted<T: GodotClass, V>(member: &str, result: Result<V, Refusal>) -> Option<V> {
    result.inspect_err(|refusal| godot_error!("{}.{member}: {refusal}.", T::class_id())).ok()
}

/// The entry of `all` that a constant such as `TIER_GEM` stands for.
pub fn constant<V: Copy>(prefix: &str, value: i64, all: &[V]) -> Result<V, Refusal> {
    let entry = usize::try_from(value).ok().and_then(|index| all.get(index));
    entry.copied().ok_or_else(|| Refusal::Conflict(format!("{value} is not one of the {prefix}_ constants")))
}
