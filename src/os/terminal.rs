//! Messages on stderr.

use std::io::Write;

/// Prints one line. Paths and file contents end up in messages, so control characters are escaped
/// and cannot drive the terminal, and the middle of a very long message is left out.
pub fn complain(message: &str) {
    let _ = writeln!(std::io::stderr(), "snake: {}", printable(message));
}

/// With control characters escaped, and cut to a sane length.
pub fn printable(text: &str) -> String {
    const KEPT_AT_EACH_END: usize = 400;
    let escape = |letter: char| {
        if letter.is_control() { letter.escape_default().collect() } else { letter.to_string() }
    };
    let length = text.chars().count();
    if length <= 2 * KEPT_AT_EACH_END {
        return text.chars().map(escape).collect();
    }
    let start = text.chars().take(KEPT_AT_EACH_END);
    let end = text.chars().skip(length - KEPT_AT_EACH_END);
    start.chain("...".chars()).chain(end).map(escape).collect()
}
