//! Our sentences, in the player's language.

use godot::classes::TranslationServer;
use godot::prelude::*;

/// Translates a text. One that holds numbers may be listed with {0}, {1} and so on in their places.
pub fn say(text: impl ToString) -> GString {
    let (text, server) = (text.to_string(), TranslationServer::singleton());
    let whole = GString::from(&server.translate(&text));
    if whole != text.as_str() {
        return whole;
    }
    let (mut template, mut numbers, mut rest) = (String::new(), VarArray::new(), text.as_str());
    while let Some(start) = rest.find(|letter: char| letter.is_ascii_digit()) {
        let tail = &rest[start..];
        let end = tail.find(|letter: char| !letter.is_ascii_digit() && letter != '.').unwrap_or(tail.len());
        let number = tail[..end].trim_end_matches('.');
        template += &format!("{}{{{}}}", &rest[..start], numbers.len());
        numbers.push(&number.to_variant());
        rest = &tail[number.len()..];
    }
    template += rest;
    let translated = GString::from(&server.translate(&template));
    if translated == template.as_str() { whole } else { translated.format(&numbers.to_variant()) }
}

/// Why something was refused, for the player. Empty if it was not.
pub fn objection<V>(result: Result<V, impl ToString>) -> GString {
    result.err().map_or_default(say)
}
