/// Windows keeps these for devices, whatever follows them.
const RESERVED: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];
/// At four bytes each, they fit any system's 255 with room for a number and an extension.
const MOST_LETTERS: usize = 60;

/// A name that is one file's on any system, and no path. `kind` stands in for one that cannot be used.
pub fn file_stem(typed: &str, kind: &str) -> String {
    let typed = typed.trim();
    let name = typed.strip_suffix(".txt").unwrap_or(typed);
    let safe = |it: char| if it.is_alphanumeric() || " -_".contains(it) { it } else { '-' };
    let stem: String = name.chars().take(MOST_LETTERS).map(safe).collect();
    let stem = stem.trim_matches([' ', '-']);
    let is_reserved =
        RESERVED.contains(&stem.to_lowercase().trim_end_matches(|it: char| it.is_numeric()));
    if stem.is_empty() || is_reserved {
        format!("{kind} {stem}").trim().into()
    } else {
        stem.into()
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_typed_name_is_never_a_path_or_a_device() {
        let stems = ["../../save", "a/b\\c:d", " Zoë's.txt ", "", "...", "NUL", "com1", "comet"]
            .map(|name| super::file_stem(name, "maze"));
        assert_eq!(
            stems,
            ["save", "a-b-c-d", "Zoë-s", "maze", "maze", "maze NUL", "maze com1", "comet"]
        );
    }
}
