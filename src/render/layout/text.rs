//! Aligning and wrapping text.

use crate::render::painter::{Painter, Style};
use crate::render::view::Tone;

/// The distance between lines of body text.
pub const LINE: f32 = 10.0;

pub fn centred(
    painter: &mut dyn Painter,
    middle: f32,
    y: f32,
    text: &str,
    style: Style,
    tone: Tone,
) {
    let x = middle - painter.text_width(text, style) / 2.0;
    painter.text(x, y, text, style, tone);
}

pub fn right_aligned(painter: &mut dyn Painter, right: f32, y: f32, text: &str, tone: Tone) {
    let x = right - painter.text_width(text, Style::Body);
    painter.text(x, y, text, Style::Body, tone);
}

pub fn centred_lines(
    painter: &mut dyn Painter,
    middle: f32,
    top: f32,
    lines: &[String],
    tone: Tone,
) {
    for (row, line) in lines.iter().enumerate() {
        centred(painter, middle, top + LINE * row as f32, line, Style::Body, tone);
    }
}

pub fn spans_width(painter: &dyn Painter, spans: &[(&str, Tone, f32)]) -> f32 {
    let widths = spans.iter().map(|&(text, _, gap)| painter.text_width(text, Style::Body) + gap);
    widths.sum::<f32>() - spans.last().map_or(0.0, |span| span.2)
}

/// One centred line made of pieces, each with its tone and the gap after it.
pub fn spans(painter: &mut dyn Painter, middle: f32, y: f32, spans: &[(&str, Tone, f32)]) {
    let mut x = middle - spans_width(painter, spans) / 2.0;
    for &(text, tone, gap) in spans {
        painter.text(x, y, text, Style::Body, tone);
        x += painter.text_width(text, Style::Body) + gap;
    }
}

/// Breaks at spaces, or inside a word that is too long for a line, as a path may be.
pub fn wrap(painter: &dyn Painter, text: &str, width: f32) -> Vec<String> {
    let mut lines = Vec::new();
    let mut line = String::new();
    for letter in text.chars() {
        line.push(letter);
        if letter != ' ' && painter.text_width(&line, Style::Body) > width {
            let rest = line.split_off(line.rfind(' ').unwrap_or(line.len() - letter.len_utf8()));
            lines.push(std::mem::replace(&mut line, rest.trim_start().to_owned()));
        }
    }
    if !line.is_empty() {
        lines.push(line);
    }
    lines
}

/// Cut to fit `width`, with dots to say so.
pub fn shortened(painter: &dyn Painter, text: &str, width: f32) -> String {
    const MOST_LETTERS: usize = 80;
    let cut = |letters: usize| text.chars().take(letters).chain("..".chars()).collect::<String>();
    let mut tries = std::iter::once(text.to_owned()).chain((0..MOST_LETTERS).rev().map(cut));
    tries.find(|text| painter.text_width(text, Style::Body) <= width).unwrap_or_default()
}
