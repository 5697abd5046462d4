//! The window's title. It carries the score and menus with `--pure`, which has no other text, and
//! online, where the game goes on while the window is hidden.

use crate::render::View;
use crate::render::view::Body;

const NAME: &str = "Pixel Snake";

pub fn of(view: &View, in_full: bool) -> String {
    let (true, Body::Game(game)) = (in_full, &view.body) else { return NAME.into() };
    let mut parts = vec![NAME.to_owned()];
    parts.extend(
        game.score_line
            .gauges
            .iter()
            .map(|gauge| format!("{} {}", gauge.label.to_lowercase(), gauge.value).trim().into()),
    );
    if let Some(dialog) = &game.dialog {
        parts.push(dialog.title.clone());
        parts.extend(dialog.lines.iter().map(|(line, _)| line.clone()));
        parts.push(format!("[{}]", dialog.menu.items[dialog.menu.selected].label));
    }
    parts.extend(view.notice.iter().map(|(headline, _)| headline.clone()));
    crate::os::terminal::printable(&parts.join(" - "))
}
