//! The bots as characters.

/// For each bot's command-line name, what its first, second and later copies are called on screen.
const CAST: [(&str, &[&str]); 13] = [
    ("random", &["Dizzy", "Doodle", "Wobble", "Noodle", "Tumble", "Muddle", "Bumble", "Zigzag"]),
    ("greedy", &["Gobble", "Munch", "Nibble", "Chomp", "Crumb", "Snack", "Gulp", "Pudding"]),
    ("greedy-dfs", &["Scout", "Ferret", "Sniff", "Rover", "Tracker", "Pip", "Dart", "Finder"]),
    ("expert", &["Viper", "Mamba", "Cobra", "Krait", "Taipan", "Adder", "Asp", "Rattler"]),
    ("cycle", &["Clockwork"]),
    ("shortcut", &["Dodger"]),
    ("teacher", &["Professor"]),
    ("perfect", &["Ouroboros"]),
    ("neural", &["Synapse"]),
    ("neural-raw", &["Hunch"]),
    ("safe", &["Tiptoe", "Mouse"]),
    ("easy", &["Dozy", "Snooze"]),
    ("normal", &["Snip", "Clip"]),
];

/// `copy` counts from 0. A name that is no bot's has no character.
pub fn character(bot: &str, copy: usize) -> Option<&'static str> {
    let (_, names) = CAST.iter().find(|(name, _)| *name == bot)?;
    names.get(copy).copied()
}
