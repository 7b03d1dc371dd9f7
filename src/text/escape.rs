//! Which characters of a user's text a message must not repeat as they are.

/// Whether `character` can harm or hide: it is a control character, is invisible, or changes the
/// direction of the text. The letters and combining marks of every script are harmless.
pub(crate) fn is_hidden(character: char) -> bool {
    character.is_control()
        || matches!(
            character,
            // Marks, embeddings and isolates that change direction.
            '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
            // The line and paragraph separators.
            | '\u{2028}' | '\u{2029}'
            // The soft hyphen, joiners, spaces of no width and the byte-order mark.
            | '\u{ad}' | '\u{34f}' | '\u{200b}'..='\u{200d}' | '\u{2060}'..='\u{2065}' | '\u{feff}'
            // Letters that are drawn blank.
            | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
            | '\u{2800}' | '\u{3164}' | '\u{ffa0}'
            // Variation selectors and tags.
            | '\u{180b}'..='\u{180f}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0000}'..='\u{e0fff}'
            // Other format controls.
            | '\u{206a}'..='\u{206f}' | '\u{fff0}'..='\u{fffb}' | '\u{13430}'..='\u{1343f}'
            | '\u{1bca0}'..='\u{1bca3}' | '\u{1d173}'..='\u{1d17a}'
        )
}
