//! A world of the campaign: a board, with a plaque for each level.

use super::text::centred;
use super::{Target, Targets, fit_board, rect_of};
use crate::render::painter::{Painter, Rect, Style};
use crate::render::view::{BoardView, Stop, Tone};

/// For squares of ten units.
pub const HEIGHT: f32 = 114.0;

pub fn draw(
    painter: &mut dyn Painter,
    area: Rect,
    view: &BoardView,
    stops: &[Stop],
    targets: &mut Targets,
) {
    let board = fit_board(painter, area, view.scene.size);
    painter.board(board, view);
    for stop in stops {
        let square = rect_of(stop.at, board, view.scene.size);
        let plaque = square.centred(22.0, 17.0);
        let tone = match (stop.is_selected, stop.stars) {
            (true, _) => Tone::Gold,
            (false, Some(_)) => Tone::Accent,
            (false, None) => Tone::Dim,
        };
        painter.panel(plaque, tone);
        if stop.is_selected {
            painter.highlight(plaque.inset(2.0));
        }
        centred(painter, plaque.middle(), plaque.y.floor() + 5.0, &stop.label, Style::Body, tone);
        let y = plaque.bottom().floor() + 2.0;
        for star in (0..3).filter(|_| stop.stars.is_some()) {
            let x = plaque.middle() + 9.0 * (star as f32 - 1.0);
            match Some(star) < stop.stars {
                true => centred(painter, x, y, "★", Style::Body, Tone::Gold),
                false => {
                    painter.bar(Rect::new(x.floor() - 1.0, y + 3.0, 2.0, 2.0), Some(Tone::Dim))
                }
            }
        }
        let least = painter.finger().unwrap_or(0.0);
        targets.push((square.centred(least.max(32.0), least.max(36.0)), Target::square(stop.at)));
    }
}
