//! The lines of one game, gathered in any order and then played through.

use oxo_rules::{ByPlayer, Game, Outcome, Player, Rules, excerpt};

use super::date::parse_date;
use super::moves::{plain, uncommented};
use super::{BadGame, MAX_MOVES, Problem, UNFINISHED};
use crate::text::unquoted;
use crate::{GameRecord, Participant};

const MOVES: &str = "moves";
const FIELDS: [&str; 14] = [
    "id",
    "rules",
    "x",
    "x-name",
    "o",
    "o-name",
    "date",
    "seconds",
    "result",
    "reason",
    "set-up",
    "link-side",
    "start",
    MOVES,
];
const KINDS: [&str; 6] = [Participant::HUMAN, "random", "easy", "medium", "hard", "perfect"];
const RESIGNATION: &str = "resignation";

/// Some text of a game, and the line that it is on.
#[derive(Clone, Copy)]
struct Text<'a> {
    line: u64,
    field: &'static str,
    value: &'a str,
}

impl Text<'_> {
    fn fault(self, problem: impl Into<Problem>) -> BadGame {
        BadGame { line: self.line, problem: problem.into() }
    }

    fn wrong(self, expected: &str) -> BadGame {
        let (value, expected) = (excerpt(self.value), expected.to_owned());
        self.fault(Problem::Value { field: self.field, value, expected })
    }

    fn player(self) -> Option<Player> {
        Player::from_letter(unquoted(self.value).parse().ok()?)
    }

    fn is(self, word: &str) -> bool {
        unquoted(self.value).eq_ignore_ascii_case(word)
    }
}

pub(super) struct Draft<'a> {
    line: u64,
    fields: Vec<Text<'a>>,
    moves: Vec<Text<'a>>,
    /// The line on which a `{comment}` began, until it ends.
    comment: Option<u64>,
}

impl<'a> Draft<'a> {
    pub(super) fn new(line: u64) -> Draft<'a> {
        Draft { line, fields: Vec::new(), moves: Vec::new(), comment: None }
    }

    pub(super) fn add(&mut self, line: u64, content: &'a str) -> Result<(), Problem> {
        let is_field = |(name, _): &(&str, &str)| self.comment.is_none() && !name.contains(['{', '#']);
        let Some((name, value)) = content.split_once([':', '=']).filter(is_field) else {
            return match self.fields.last() {
                Some(Text { field: MOVES, .. }) => self.add_moves(line, content),
                _ => Err(Problem::UnknownField(excerpt(content))),
            };
        };
        let field = FIELDS.into_iter().find(|field| field.eq_ignore_ascii_case(name.trim()));
        let field = field.ok_or_else(|| Problem::UnknownField(excerpt(name.trim())))?;
        if self.fields.iter().any(|text| text.field == field) {
            return Err(Problem::Repeated(field));
        }
        self.fields.push(Text { line, field, value: value.trim() });
        if field == MOVES { self.add_moves(line, value) } else { Ok(()) }
    }

    fn add_moves(&mut self, line: u64, text: &'a str) -> Result<(), Problem> {
        let mut in_braces = self.comment.is_some();
        let pieces = uncommented(text, &mut in_braces);
        self.comment = in_braces.then(|| self.comment.filter(|_| pieces.is_empty()).unwrap_or(line));
        for value in pieces.into_iter().flat_map(|piece| unquoted(piece).split_whitespace()).filter_map(plain) {
            if self.moves.len() == MAX_MOVES {
                return Err(Problem::TooManyMoves);
            }
            self.moves.push(Text { line, field: MOVES, value });
        }
        Ok(())
    }

    /// A field that is left empty counts as absent.
    fn field(&self, field: &'static str) -> Option<Text<'a>> {
        self.fields.iter().copied().find(|text| text.field == field && !text.value.is_empty())
    }

    fn required(&self, field: &'static str) -> Result<Text<'a>, BadGame> {
        self.field(field).ok_or(BadGame { line: self.line, problem: Problem::Missing(field) })
    }

    pub(super) fn finish(self) -> Result<GameRecord, BadGame> {
        if let Some(line) = self.comment {
            return Err(BadGame { line, problem: Problem::OpenComment });
        }
        let mut game = self.replay()?;
        self.settle(&mut game)?;
        let players = ByPlayer { x: self.participant("x", "x-name")?, o: self.participant("o", "o-name")? };
        let date = self.required("date")?;
        let (started, date_only) =
            parse_date(unquoted(date.value)).ok_or_else(|| date.wrong("2026-03-05, 2026-03-05T18:30:00Z"))?;
        let seconds = self
            .field("seconds")
            .map_or(Ok(0), |seconds| unquoted(seconds.value).parse().map_err(|_| seconds.wrong("0, 1, 2, …")))?;
        let set_up = match self.field("set-up") {
            Some(text) if !text.is("yes") && !text.is("no") => return Err(text.wrong("yes, no")),
            text => text.is_some_and(|text| text.is("yes")),
        };
        let uid = self.field("id").map(|text| unquoted(text.value).parse().map_err(|_| text.wrong("3f9c04d1a27be865")));
        let link_side = self.field("link-side").map(|text| text.player().ok_or_else(|| text.wrong("X, O")));
        let (uid, link_side) = (uid.transpose()?, link_side.transpose()?);
        Ok(GameRecord { date_only, set_up, uid, link_side, ..GameRecord::new(game, players, started, seconds) })
    }

    fn replay(&self) -> Result<Game, BadGame> {
        let text = self.required("rules")?;
        let rules: Rules = unquoted(text.value).parse().map_err(|error| text.fault(error))?;
        let mut game = match self.field("start") {
            Some(text) => {
                Game::from_position(rules.parse_position(unquoted(text.value)).map_err(|error| text.fault(error))?)
            }
            None => Game::new(rules),
        };
        for &text in &self.moves {
            // A comma separates two moves, unless it joins the two cells of one: `a1,c3`.
            match play(&mut game, text) {
                Err(_) if text.value.contains([',', ';']) => {
                    let mut moves = text.value.split([',', ';']).filter_map(plain);
                    moves.try_for_each(|value| play(&mut game, Text { value, ..text }))?;
                }
                played => played?,
            }
        }
        Ok(game)
    }

    /// Applies a resignation or an agreement, which only these fields record, and checks them against the moves.
    fn settle(&self, game: &mut Game) -> Result<(), BadGame> {
        let (result, reason) = (self.field("result"), self.field("reason"));
        let winner = result.and_then(Text::player);
        if let Some(text) = result.filter(|r| winner.is_none() && !r.is("draw") && !r.is(UNFINISHED)) {
            return Err(text.wrong(&format!("X, O, draw, {UNFINISHED}")));
        }
        let by_moves = game.outcome();
        let contradicted = |text: Text| text.fault(Problem::WrongResult(by_moves));
        if let (Some(winner), Some(text)) = (winner, reason.filter(|text| text.is(RESIGNATION))) {
            game.resign(!winner).map_err(|_| contradicted(text))?;
        }
        if let Some(text) = reason.filter(|text| text.is(Outcome::Agreement.reason())) {
            game.agree_draw().map_err(|_| contradicted(text))?;
        }
        let outcome = game.outcome();
        let result_agrees = |text: &Text| match winner {
            Some(_) => winner == outcome.and_then(Outcome::winner),
            None => text.is(outcome.map_or(UNFINISHED, Outcome::result)),
        };
        let reason_agrees = |text: &Text| outcome.is_some_and(|outcome| text.is(outcome.reason()));
        let wrong = result.filter(|text| !result_agrees(text)).or(reason.filter(|text| !reason_agrees(text)));
        wrong.map_or(Ok(()), |text| Err(contradicted(text)))
    }

    fn participant(&self, kind: &'static str, name: &'static str) -> Result<Participant, BadGame> {
        let kind = self.field(kind).map_or(Ok(Participant::HUMAN), |text| {
            KINDS.into_iter().find(|kind| text.is(kind)).ok_or_else(|| text.wrong(&KINDS.join(", ")))
        })?;
        Ok(Participant::new(self.field(name).map_or("", |text| text.value), kind))
    }
}

fn play(game: &mut Game, text: Text) -> Result<(), BadGame> {
    let number = game.moves().len() + 1;
    if number > MAX_MOVES {
        return Err(text.fault(Problem::TooManyMoves));
    }
    let mv = game.position().parse_move(text.value).map_err(|error| text.fault(error))?;
    game.play(mv).map_err(|reason| text.fault(Problem::Illegal { number, mv, reason }))
}
