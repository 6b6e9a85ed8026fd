//! Random small boards, as plain lists and as the file that describes them. The engine's tests use them too.

use oxo_rules::{Options, Rules};

/// Column and row.
pub(crate) type Point = (i32, i32);

#[derive(Clone, Debug, Default)]
pub(crate) struct Sketch {
    /// Empty for a grid.
    pub(crate) points: Vec<Point>,
    pub(crate) tracks: Vec<Vec<Point>>,
    pub(crate) lines: Vec<Vec<Point>>,
    pub(crate) closed: Vec<Point>,
    pub(crate) start: [Vec<Point>; 2],
}

pub(crate) fn name((column, row): Point) -> String {
    format!("{}{}", char::from(b'a' + column as u8), row + 1)
}

/// `below(n)` is a random number under `n`. Not every board that this draws makes a game.
pub(crate) fn random_board(below: &mut impl FnMut(usize) -> usize) -> Option<(Sketch, Rules)> {
    let mut pick = |from: &[Point], fewest: usize, most: usize| {
        let mut left = from.to_vec();
        (0..fewest + below(most - fewest + 1)).map(|_| left.swap_remove(below(left.len()))).collect::<Vec<_>>()
    };
    let grid = |width, height| (0..height).flat_map(|row| (0..width).map(move |at| (at, row))).collect::<Vec<_>>();
    // How many of up to three points are picked serves as a die.
    let [drawn, tracked, mirrored, closes, starts] = [(); 5].map(|()| pick(&grid(3, 1), 0, 3).len());
    let mut points = if drawn > 0 { pick(&grid(4, 3), 5, 9) } else { grid(3, 3) };
    let mirror = |path: &Vec<Point>| path.iter().map(|&(column, row)| (column, 2 - row)).collect::<Vec<_>>();
    if mirrored == 0 {
        points.truncate(if drawn > 0 { 5 } else { 9 });
        points.extend(mirror(&points));
    }
    points.sort_by_key(|&(column, row)| (row, column));
    points.dedup();
    let mut paths = |count: usize, fewest, most| {
        let paths: Vec<_> = (0..count).map(|_| pick(&points, fewest, most)).collect();
        let images: Vec<_> = paths.iter().filter(|_| mirrored == 0).map(mirror).collect();
        [paths, images].concat()
    };
    let mut sketch =
        Sketch { tracks: paths(2 * tracked, 2, 4), lines: paths(1 + 2 * drawn, 3, 3), ..Sketch::default() };
    sketch.lines.extend(paths(closes % 2, 2, 4));
    sketch.closed = pick(&points, 0, if closes < 2 { 2 } else { 0 });
    let mut stones = pick(&points, 0, if starts == 0 { points.len().min(7) } else { 0 });
    stones.truncate(stones.len() / 2 * 2);
    sketch.start = [stones.split_off(stones.len() / 2), stones];
    sketch.points = if drawn > 0 { points } else { Vec::new() };
    let movement = ["jump", "lines", "lines", "none", "king"][below(5)];
    let centre = ["free", "free", "locked", "late"][below(4)];
    let options = format!(
        "stones = {}\nmovement = {movement:?}\ncentre = {centre:?}\nmisere = {}\noldest = {}\n",
        2 + below(3),
        below(4) == 0,
        below(3) == 0
    );
    let rules = Options::from_board_file((options + &sketch.file()).as_bytes()).ok()?.build().ok()?;
    Some((sketch, rules))
}

impl Sketch {
    fn file(&self) -> String {
        let names = |points: &Vec<Point>| points.iter().copied().map(name).collect::<Vec<_>>().join(" ");
        let [tracks, lines] = [&self.tracks, &self.lines].map(|paths| paths.iter().map(names).collect::<Vec<_>>());
        let [points, closed, x, o] = [&self.points, &self.closed, &self.start[0], &self.start[1]].map(names);
        let board = if points.is_empty() { "size = 3".to_owned() } else { format!("points = {points:?}") };
        format!("{board}\ntracks = {tracks:?}\nlines = {lines:?}\nclosed = {closed:?}\n[start]\nx = {x:?}\no = {o:?}\n")
    }
}
