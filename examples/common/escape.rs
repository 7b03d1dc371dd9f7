//! Escaping a user's text to quote it in a message.

/// A user's text, made safe to show: it is escaped, and only the last `limit` characters stay,
/// which in a path are the ones that matter.
pub fn text(text: &str, limit: usize) -> String {
    let mut escaped = text.escape_debug().to_string();
    // Quotes and backslashes are harmless, and common in paths.
    for harmless in ["'", "\"", "\\"] {
        escaped = escaped.replace(&format!("\\{harmless}"), harmless);
    }
    let cut = escaped.chars().count().saturating_sub(limit);
    let dots = if cut > 0 { "..." } else { "" };
    dots.chars().chain(escaped.chars().skip(cut)).collect()
}

#[allow(dead_code, reason = "not every example has files")]
pub fn path(path: &std::path::Path) -> String {
    text(&path.to_string_lossy(), 120)
}
