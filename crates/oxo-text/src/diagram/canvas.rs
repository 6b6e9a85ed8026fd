//! An SVG document that grows downwards.

pub(super) const INK: &str = "#222";
pub(super) const FAINT: &str = "#5c6270";
/// From one line of text to the next.
pub(super) const LEADING: f64 = 18.0;
/// SVG cannot wrap text, so lines are broken as if every letter were this wide.
const LETTER: f64 = 6.9;

pub(super) type Point = (f64, f64);

pub(super) struct Canvas {
    width: f64,
    body: String,
}

fn escaped(words: &str) -> String {
    let allowed = words.chars().filter(|&letter| !letter.is_control() && !matches!(letter, '\u{fffe}' | '\u{ffff}'));
    allowed.collect::<String>().replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

impl Canvas {
    pub(super) fn new(width: f64) -> Canvas {
        Canvas { width, body: String::new() }
    }

    /// Adds an empty element, given what stands between its brackets.
    pub(super) fn add(&mut self, element: &str) {
        self.body.extend(["<", element, "/>"]);
    }

    /// One line, centred on `x`, with its baseline at `y`.
    pub(super) fn text(&mut self, (x, y): Point, ink: &str, words: &str) {
        self.body += &format!(r#"<text x="{x:.1}" y="{y:.1}" fill="{ink}">{}</text>"#, escaped(words));
    }

    /// Centred lines under the baseline `y`. Returns the last one's.
    pub(super) fn paragraph(&mut self, mut y: f64, ink: &str, words: &str) -> f64 {
        let mut lines: Vec<String> = Vec::new();
        for word in words.split(' ') {
            match lines.last_mut() {
                Some(line) if (line.chars().count() + word.chars().count() + 1) as f64 * LETTER <= self.width => {
                    line.extend([" ", word]);
                }
                _ => lines.push(word.to_owned()),
            }
        }
        for line in lines {
            y += LEADING;
            self.text((self.width / 2.0, y), ink, &line);
        }
        y
    }

    /// The document, whose last baseline is at `y`.
    pub(super) fn finish(self, y: f64, title: &str) -> String {
        let (width, height, title) = (self.width.ceil(), (y + LEADING / 2.0).ceil(), escaped(title));
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="sans-serif" font-size="13" text-anchor="middle"><title>{title}</title><rect width="{width}" height="{height}" rx="8" fill="#fff"/>{}</svg>"##,
            self.body
        )
    }
}
