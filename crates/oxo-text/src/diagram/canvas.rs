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

    pub(super) fn width(&self) -> f64 {
        self.width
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
    pub(super) fn paragraph(&mut self, y: f64, ink: &str, words: &str) -> f64 {
        self.column((self.width / 2.0, self.width), y, ink, words)
    }

    /// Bold lines at the top. Returns a baseline a little below the last.
    pub(super) fn heading(&mut self, words: &str) -> f64 {
        self.body += r#"<g font-size="17" font-weight="bold">"#;
        let y = self.column((self.width / 2.0, self.width * 2.0 / 3.0), LEADING / 2.0, INK, words);
        self.body += "</g>";
        y + LEADING / 2.0
    }

    /// A [`paragraph`](Canvas::paragraph) with this middle and width.
    pub(super) fn column(&mut self, (middle, width): (f64, f64), mut y: f64, ink: &str, words: &str) -> f64 {
        let mut lines: Vec<String> = Vec::new();
        for word in words.split(' ') {
            match lines.last_mut() {
                Some(line) if (line.chars().count() + word.chars().count() + 1) as f64 * LETTER <= width => {
                    line.extend([" ", word]);
                }
                _ => lines.push(word.to_owned()),
            }
        }
        for line in lines {
            y += LEADING;
            self.text((middle, y), ink, &line);
        }
        y
    }

    /// The document, whose last baseline is at `y`.
    pub(super) fn finish(self, y: f64, title: &str) -> String {
        self.document(y, title, |pixels| pixels.to_string())
    }

    /// The same, scaled to be this many millimetres wide.
    pub(super) fn finish_for_print(self, y: f64, title: &str, millimetres: f64) -> String {
        let scale = millimetres / self.width.ceil();
        self.document(y, title, |pixels| format!("{:.1}mm", pixels * scale))
    }

    fn document(self, y: f64, title: &str, length: impl Fn(f64) -> String) -> String {
        let (width, height, title) = (self.width.ceil(), (y + LEADING / 2.0).ceil(), escaped(title));
        let (across, down) = (length(width), length(height));
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{across}" height="{down}" viewBox="0 0 {width} {height}" role="img" font-family="sans-serif" font-size="13" text-anchor="middle"><title>{title}</title><rect width="{width}" height="{height}" rx="8" fill="#fff"/>{}</svg>"##,
            self.body
        )
    }
}
