//! How `play` quotes its command on Windows. These tests run on every system.

#[path = "../../examples/play/quote.rs"]
mod quote;

use quote::for_windows;

#[test]
fn a_usual_word_stays_as_it_is() {
    for word in [
        r"target\release\examples\play.exe",
        r"C:\Users\RUNNER~1\pachisi-save-2.json",
        r"\\server\games\my_game.json",
        r".\-x",
        "games/खेल.json",
    ] {
        assert_eq!(for_windows(word), word);
    }
}

#[test]
fn a_word_that_either_shell_would_split_is_quoted_and_no_backslash_is_doubled() {
    for special in " &^(){},;='’@#".chars() {
        let word = format!(r"C:\games\a{special}b.json");
        assert_eq!(for_windows(&word), format!(r#""{word}""#));
    }
}
