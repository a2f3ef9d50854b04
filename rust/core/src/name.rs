//! Ids that users choose: symbols, puzzles, areas, encounters.

use std::borrow::Borrow;
use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::Refusal;

/// The longest id, in UTF-8 bytes.
pub const MAX_NAME_BYTES: usize = 128;
/// The most ids of one kind that a part remembers, so that its snapshot can always be restored.
pub const MAX_NAMES: usize = 10_000;

/// An id: one line of text, neither empty nor longer than [`MAX_NAME_BYTES`].
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Name(Arc<str>);

impl Name {
    /// Checks `text`, calling it `what` in a refusal.
    pub fn new(what: &'static str, text: &str) -> Result<Self, Refusal> {
        let problem = if text.is_empty() {
            "must not be empty".to_owned()
        } else if text.len() > MAX_NAME_BYTES {
            format!("must be at most {MAX_NAME_BYTES} bytes long, not {}", text.len())
        } else if text.contains(char::is_control) {
            format!("must not hold line breaks or other control characters, as {text:?} does")
        } else {
            return Ok(Self(text.into()));
        };
        Err(Refusal::BadName { what, problem })
    }

    pub(crate) fn built_in(text: &'static str) -> Self {
        Self(text.into())
    }
}

/// Refuses one more id in a collection that already holds `count`.
pub(crate) fn room_for_one_more(what: &'static str, count: usize) -> Result<(), Refusal> {
    if count < MAX_NAMES { Ok(()) } else { Err(Refusal::TooMany { what, most: MAX_NAMES }) }
}

impl TryFrom<String> for Name {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self, Refusal> {
        Self::new("an id", &text)
    }
}

impl From<Name> for String {
    fn from(name: Name) -> Self {
        name.to_string()
    }
}

impl Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl Borrow<str> for Name {
    fn borrow(&self) -> &str {
        self
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self)
    }
}
