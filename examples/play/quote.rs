//! Quoting a word of a command, so that a shell on Windows reads it back unchanged.

/// For cmd.exe and PowerShell, which share only the double quote and leave a backslash alone. A
/// word is quoted only if it must be, since PowerShell takes a quoted program for a mere string.
pub fn for_windows(word: &str) -> String {
    let is_plain = |character: char| character.is_alphanumeric() || r"\/:._-+~".contains(character);
    if word.chars().all(is_plain) { word.into() } else { format!("\"{word}\"") }
}
