//! The rules written a second time, on a grid and with no tricks. It takes only the option values from the library,
//! and a board from its sketch.

use std::collections::BTreeSet;

use oxo_rules::{Centre, Movement, Player, Rules};

use crate::sketch::{Point, Sketch, name};

/// Where a stone comes from, unless from the hand, and where it goes.
pub(crate) type NaiveMove = (Option<Point>, Point);
type Grid = Vec<Vec<Option<Player>>>;

#[derive(Debug, PartialEq)]
pub(crate) struct Ending {
    pub(crate) reason: &'static str,
    pub(crate) winner: Option<Player>,
    pub(crate) line: BTreeSet<Point>,
}

pub(crate) struct Naive {
    rules: Rules,
    sketch: Sketch,
    grid: Grid,
    turn: Player,
    /// Each player's stones, oldest first.
    queues: [Vec<Point>; 2],
    history: Vec<String>,
}

impl Naive {
    pub(crate) fn new(rules: Rules, sketch: Sketch) -> Naive {
        let mut grid = vec![vec![None; rules.width()]; rules.height()];
        for (player, stones) in Player::BOTH.into_iter().zip(&sketch.start) {
            stones.iter().for_each(|&(column, row)| grid[row as usize][column as usize] = Some(player));
        }
        Naive { rules, grid, turn: Player::X, queues: sketch.start.clone(), sketch, history: Vec::new() }
    }

    /// `None` off the board.
    fn at(&self, (column, row): Point) -> Option<Option<Player>> {
        if !self.sketch.points.is_empty() && !self.sketch.points.contains(&(column, row)) {
            return None;
        }
        self.grid.get(usize::try_from(row).ok()?)?.get(usize::try_from(column).ok()?).copied()
    }

    fn holding(&self, stone: Option<Player>) -> Vec<Point> {
        let (width, height) = (self.rules.width() as i32, self.rules.height() as i32);
        let points = (0..height).flat_map(|row| (0..width).map(move |column| (column, row)));
        points.filter(|&point| self.at(point) == Some(stone)).collect()
    }

    fn lined_stones(&self, player: Player) -> BTreeSet<Point> {
        let run =
            |(across, down): Point| (0..self.rules.line() as i32).map(|step| (across * step, down * step)).collect();
        let mut shapes: Vec<Vec<Point>> = vec![run((1, 0)), run((0, 1))];
        if self.rules.diagonals() {
            shapes.extend([run((1, 1)), run((1, -1))]);
        }
        if self.rules.squares() {
            shapes.push(vec![(0, 0), (1, 0), (0, 1), (1, 1)]);
        }
        shapes.retain(|_| self.sketch.points.is_empty());
        let held = |line: &&Vec<Point>| line.iter().all(|&point| self.at(point) == Some(Some(player)));
        let mut lined: BTreeSet<_> = self.sketch.lines.iter().filter(held).flatten().copied().collect();
        for (column, row) in self.holding(Some(player)) {
            for shape in &shapes {
                let points = shape.iter().map(|(across, down)| (column + across, row + down));
                if points.clone().all(|point| self.at(point) == Some(Some(player))) {
                    lined.extend(points);
                }
            }
        }
        lined
    }

    fn can_travel(&self, from: Point, to: Point) -> bool {
        let (across, down) = ((from.0 - to.0).abs(), (from.1 - to.1).abs());
        let (straight, diagonal) = (across + down == 1, across == 1 && down == 1);
        match self.rules.movement() {
            Movement::Jump => true,
            Movement::King => straight || diagonal,
            Movement::Orthogonal => straight,
            Movement::Lines if !self.sketch.tracks.is_empty() => self
                .sketch
                .tracks
                .iter()
                .flat_map(|track| track.windows(2))
                .any(|step| step == [from, to] || step == [to, from]),
            Movement::Lines => straight || (diagonal && (from.0 + from.1) % 2 == 0),
            Movement::None => false,
            other => panic!("teach the naive rules about {other}"),
        }
    }

    /// What the player to move could do if the game were not over, in reading order.
    pub(crate) fn steps(&self) -> Vec<NaiveMove> {
        let centre = (self.rules.width() as i32 / 2, self.rules.height() as i32 / 2);
        let (own, empty) = (self.holding(Some(self.turn)), self.holding(None));
        if own.len() < self.rules.stones() {
            let barred = self.rules.centre() == Centre::Late && self.queues[0].is_empty();
            let open = empty.into_iter().filter(|to| !self.sketch.closed.contains(to));
            return open.filter(|&to| !(barred && to == centre)).map(|to| (None, to)).collect();
        }
        let mut steps = Vec::new();
        for from in own {
            let too_young = self.rules.oldest() && from != self.queues[self.turn as usize][0];
            if !(too_young || self.rules.centre() == Centre::Locked && from == centre) {
                let reachable = empty.iter().filter(|&&to| self.can_travel(from, to));
                steps.extend(reachable.map(|&to| (Some(from), to)));
            }
        }
        steps
    }

    pub(crate) fn play(&mut self, (from, to): NaiveMove) {
        self.history.push(self.notation());
        self.queues[self.turn as usize].retain(|&stone| Some(stone) != from);
        self.queues[self.turn as usize].push(to);
        if let Some((column, row)) = from {
            self.grid[row as usize][column as usize] = None;
        }
        self.grid[to.1 as usize][to.0 as usize] = Some(self.turn);
        self.turn = !self.turn;
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        let line = self.lined_stones(!self.turn);
        let stuck = self.steps().is_empty();
        let now = self.notation();
        let earlier = self.history.iter().filter(|past| **past == now);
        let (reason, winner) = if !line.is_empty() && self.rules.misere() {
            ("misere", Some(self.turn))
        } else if !line.is_empty() {
            ("line", Some(!self.turn))
        } else if stuck && self.rules.movement() == Movement::None {
            ("exhausted", None)
        } else if stuck {
            ("blocked", Some(!self.turn))
        } else if earlier.count() == 2 && !self.rules.endless() {
            ("repetition", None)
        } else {
            return None;
        };
        Some(Ending { reason, winner, line })
    }

    pub(crate) fn notation(&self) -> String {
        let symbol = |point| self.at(point).map_or('_', |stone| stone.map_or('.', Player::letter));
        let row = |row| (0..self.rules.width() as i32).map(|column| symbol((column, row))).collect();
        let rows: Vec<String> = (0..self.rules.height() as i32).map(row).collect();
        let queues = self.queues.iter().filter(|queue| self.rules.oldest() && !queue.is_empty());
        let order: Vec<_> = queues.map(|queue| queue.iter().copied().map(name).collect::<Vec<_>>().join(",")).collect();
        format!("{} {} {}", rows.join("/"), self.turn, order.join("/")).trim_end().to_owned()
    }
}
