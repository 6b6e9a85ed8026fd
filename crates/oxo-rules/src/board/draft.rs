//! A board as it was written, and the checks that make a layout of it.

use super::entry::{SourceText, distinct, repeated};
use super::frame::{Frame, Place};
use super::layout::{Layout, along, around};
use super::{Board, BoardError, BoardFault};
use crate::checks::checked_size;
use crate::option_table::SHORTEST_LINE;
use crate::{ByPlayer, Cell, CellSet, MAX_SIDE, Size};

const LONGEST_NAME: usize = 40;
const FEWEST_POINTS: usize = 5;
const FEWEST_OPEN: usize = 4;
const SHORTEST_RING: usize = 3;
const MOST_STEPS: usize = 500;
const MOST_LINES: usize = 500;
/// A grid has up to 520 lines of its own.
const MOST_LINES_ADDED: usize = 100;

#[derive(Default)]
pub(super) struct Draft {
    pub(super) name: SourceText,
    pub(super) size: Option<SourceText>,
    /// Any this many points in a row on a track are a line.
    pub(super) run: Option<usize>,
    pub(super) places: Vec<(SourceText, [f64; 2])>,
    points: Vec<SourceText>,
    tracks: Vec<SourceText>,
    rings: Vec<SourceText>,
    lines: Vec<SourceText>,
    closed: Vec<SourceText>,
    start: ByPlayer<Vec<SourceText>>,
}

impl Draft {
    /// The list that `key` names, each entry of which names points.
    pub(super) fn list(&mut self, key: &str) -> Option<(&'static str, &mut Vec<SourceText>)> {
        Some(match key {
            "points" => ("points", &mut self.points),
            "tracks" => ("tracks", &mut self.tracks),
            "rings" => ("rings", &mut self.rings),
            "lines" => ("lines", &mut self.lines),
            "closed" => ("closed", &mut self.closed),
            "start.x" => ("start.x", &mut self.start.x),
            "start.o" => ("start.o", &mut self.start.o),
            _ => return None,
        })
    }

    pub(super) fn is_drawn(&self) -> bool {
        !self.points.is_empty()
    }

    /// Whether it says nothing that the rule options cannot.
    pub(super) fn is_plain_grid(&self) -> bool {
        let lists = [&self.points, &self.tracks, &self.rings, &self.lines, &self.closed, &self.start.x, &self.start.o];
        self.size.is_some() && self.places.is_empty() && lists.iter().all(|list| list.is_empty())
    }

    pub(super) fn finish(&self) -> Result<Board, BoardError> {
        let name = self.name.text.trim().to_owned();
        if name.chars().count() > LONGEST_NAME {
            return Err(BoardFault::LongName { most: LONGEST_NAME }.at(self.name.line));
        }
        let points = self.points()?;
        let side = |index: fn(Cell) -> usize| points.iter().map(index).max().unwrap_or(0) + 1;
        let (tracks, rings) = self.tracks(points)?;
        let places = self.places(points)?;
        let line_of = |cell| self.places.iter().find(|(entry, _)| entry.text.parse() == Ok(cell))?.0.line;
        let frame = Frame::around(points, &places)
            .map_err(|(one, other)| BoardFault::TooClose(one, other).at(line_of(other).or(line_of(one))))?;
        let start = self.start(points)?;
        let layout = Layout {
            name,
            drawn: self.is_drawn(),
            size: Size { width: side(Cell::column), height: side(Cell::row) },
            points,
            places,
            lines: self.lines(points, &tracks, &rings)?,
            closed: self.closed(points, &start)?,
            start,
            neighbours: neighbours(&tracks, &rings),
            tracks,
            rings,
            frame,
        };
        Ok(Board::register(layout))
    }

    fn points(&self) -> Result<CellSet, BoardError> {
        let first = match (&self.size, self.points.first()) {
            (None, Some(first)) => first,
            (Some(size), None) => {
                let checked = size.text.parse().map_err(Into::into).and_then(checked_size);
                return checked.map(Size::cells).map_err(|error| BoardFault::rules(error).at(size.line));
            }
            (size, _) => return Err(BoardFault::PointsOrSize.at(size.as_ref().and_then(|size| size.line))),
        };
        if self.points.iter().flat_map(SourceText::names).count() > Cell::COUNT {
            return Err(BoardFault::TooManyPoints { key: "points", most: Cell::COUNT }.at(first.line));
        }
        let points = distinct(&self.points, Size::square(MAX_SIDE).cells(), CellSet::EMPTY)?;
        if points.len() < FEWEST_POINTS {
            return Err(BoardFault::TooFewPoints { key: "points", fewest: FEWEST_POINTS }.at(first.line));
        }
        Ok(points.into_iter().collect())
    }

    /// The open tracks, and the rings.
    fn tracks(&self, points: CellSet) -> Result<(Paths, Paths), BoardError> {
        let mut steps = 0;
        let mut read = |entry: &SourceText, ring: bool| {
            let mut path = entry.cells(points)?;
            let closes = path.len() > SHORTEST_RING && path.first() == path.last();
            steps += path.len().saturating_sub(usize::from(closes || !ring));
            let once_each = &path[..path.len() - usize::from(closes)];
            let fault = match repeated(once_each, CellSet::EMPTY) {
                Some(cell) => BoardFault::RepeatedPoint(cell),
                _ if ring && path.len() < SHORTEST_RING => {
                    BoardFault::TooFewPoints { key: "rings", fewest: SHORTEST_RING }
                }
                _ if path.len() < 2 => BoardFault::TooFewPoints { key: "tracks", fewest: 2 },
                _ if steps > MOST_STEPS => BoardFault::TooManySteps { most: MOST_STEPS },
                _ => {
                    path.truncate(path.len() - usize::from(ring && closes));
                    return Ok(path);
                }
            };
            Err(fault.at(entry.line))
        };
        let tracks = self.tracks.iter().map(|entry| read(entry, false)).collect::<Result<_, _>>()?;
        Ok((tracks, self.rings.iter().map(|entry| read(entry, true)).collect::<Result<_, _>>()?))
    }

    fn lines(&self, points: CellSet, tracks: &Paths, rings: &Paths) -> Result<Vec<CellSet>, BoardError> {
        let most = if self.is_drawn() { MOST_LINES } else { MOST_LINES_ADDED };
        let mut lines: Vec<CellSet> = Vec::new();
        for entry in &self.lines {
            let line = distinct(std::slice::from_ref(entry), points, CellSet::EMPTY)?;
            let fault = match line.len() {
                ..SHORTEST_LINE => Some(BoardFault::TooFewPoints { key: "lines", fewest: SHORTEST_LINE }),
                length if length > MAX_SIDE => Some(BoardFault::TooManyPoints { key: "lines", most: MAX_SIDE }),
                _ => (lines.len() == most).then_some(BoardFault::TooManyLines { most }),
            };
            fault.map_or(Ok(()), |fault| Err(fault.at(entry.line)))?;
            lines.push(line.into_iter().collect());
        }
        if let Some(run) = self.run {
            // A track that closes is walked twice, for the runs across its ends.
            let twice = |ring: &[Cell]| [ring, ring].concat();
            let walk =
                |track: &Vec<Cell>| if track.first() == track.last() { twice(&track[1..]) } else { track.clone() };
            for path in tracks.iter().map(walk).chain(rings.iter().map(|ring| twice(ring))) {
                let runs = path.windows(run).map(|cells| cells.iter().copied().collect::<CellSet>());
                lines.extend(runs.filter(|cells| cells.len() == run));
            }
        }
        lines.sort_unstable_by(|a, b| a.iter().cmp(b.iter()));
        lines.dedup();
        match lines.len() {
            0 if self.is_drawn() => Err(BoardFault::NoLines.at(None)),
            count if count > most => Err(BoardFault::TooManyLines { most }.at(None)),
            _ => Ok(lines),
        }
    }

    fn start(&self, points: CellSet) -> Result<ByPlayer<Vec<Cell>>, BoardError> {
        let x = distinct(&self.start.x, points, CellSet::EMPTY)?;
        let o = distinct(&self.start.o, points, x.iter().copied().collect())?;
        if x.len() != o.len() {
            let line = self.start.o.iter().chain(&self.start.x).find_map(|entry| entry.line);
            return Err(BoardFault::UnequalStart { x: x.len(), o: o.len() }.at(line));
        }
        Ok(ByPlayer { x, o })
    }

    /// A point that starts with a stone is never placed on, so closing it means nothing.
    fn closed(&self, points: CellSet, start: &ByPlayer<Vec<Cell>>) -> Result<CellSet, BoardError> {
        let mut closed = distinct(&self.closed, points, CellSet::EMPTY)?;
        closed.retain(|cell| !start.x.contains(cell) && !start.o.contains(cell));
        match points.len() - FEWEST_OPEN {
            most if closed.len() > most => {
                Err(BoardFault::TooManyPoints { key: "closed", most }.at(self.closed[0].line))
            }
            _ => Ok(closed.into_iter().collect()),
        }
    }

    fn places(&self, points: CellSet) -> Result<Vec<(Cell, Place)>, BoardError> {
        let (mut places, mut placed) = (Vec::new(), CellSet::EMPTY);
        for (entry, place) in &self.places {
            if !self.is_drawn() {
                return Err(BoardFault::PlacesOnAGrid.at(entry.line));
            }
            let cells = distinct(std::slice::from_ref(entry), points, placed)?;
            let (&[cell], true) = (&cells[..], place.iter().all(|number| number.abs() <= 10_000.0)) else {
                return Err(PLACE_SHAPE.at(entry.line));
            };
            placed |= cell;
            places.push((cell, place.map(|number| (100.0 * number).round() as i32)));
        }
        places.sort_unstable();
        Ok(places)
    }
}

pub(super) const PLACE_SHAPE: BoardFault = BoardFault::Shape { key: "places", example: "a1 = [0.5, 2]" };

type Paths = Vec<Vec<Cell>>;

fn neighbours(tracks: &Paths, rings: &Paths) -> Option<Box<[u128; Cell::COUNT]>> {
    let mut neighbours = Box::new([0; Cell::COUNT]);
    for (from, to) in tracks.iter().flat_map(|track| along(track)).chain(rings.iter().flat_map(|ring| around(ring))) {
        neighbours[from.index()] |= CellSet::from(to).0;
        neighbours[to.index()] |= CellSet::from(from).0;
    }
    (tracks.len() + rings.len() > 0).then_some(neighbours)
}
