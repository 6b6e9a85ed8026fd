use std::io::{self, Read};

use oxo_records::log::{Field, Line, Log, LogError, MAX_LINE_BYTES, SkipReason, Skipped};
use oxo_records::stats::CentreOccupied;

use crate::{TOP_ROW, game, summarise};

/// Gives one byte at a time, so that every line end falls on the edge of a read.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

#[test]
fn every_line_end_reads_alike() {
    let lines = ["1|02-01-26|1|2|1|9|8|a", "", "2|02-01-26|1|2|1|3|6", " ", "3|02-01-26|1|2|1|6|7|c"];
    for end in ["\n", "\r\n", "\r"] {
        for (start, tail) in [("", end), ("\u{feff}", ""), ("", "\n\n\u{1a}")] {
            let text = format!("{start}{}{tail}", lines.join(end));
            for (summary, skipped) in [summarise(text.as_bytes()), summarise(Trickle(text.as_bytes()))] {
                let figures = &summary.statistics;
                assert_eq!((figures.games(), figures.total_seconds()), (3, 18), "{text:?}");
                assert_eq!(figures.fastest().unwrap().line, 3);
                assert_eq!(figures.slowest().unwrap().sequence(), "a");
                assert_eq!(skipped, []);
            }
        }
    }
}

#[test]
fn each_unreadable_field_is_named() {
    use SkipReason::{Header, TooFewFields, Unreadable};
    let cases = [
        ("partida|fecha|comienzop|central|ganador|tiempo|movimientos|jugada", Header),
        ("1|02-01-26|1|2|1|9", TooFewFields(6)),
        ("x|02-01-26|1|2|1|9|5", Unreadable(Field::Pid)),
        ("1|30-02-26|1|2|1|9|5", Unreadable(Field::Date)),
        ("1|02-01-26|4|2|1|9|5", Unreadable(Field::Starter)),
        ("1|02-01-26|1|0|1|9|5", Unreadable(Field::Centre)),
        ("1|02-01-26|1|2|3|9|5", Unreadable(Field::Winner)),
        ("1|02-01-26|1|2|1|-9|5", Unreadable(Field::Seconds)),
        ("1|02-01-26|1|2|1|9|18446744073709551616", Unreadable(Field::Moves)),
    ];
    for (text, reason) in cases {
        assert_eq!(Line::parse(7, text.as_bytes()), Line::Skipped(Skipped { line: 7, reason }));
    }
}

#[test]
fn every_spelling_of_a_date_is_the_same_day() {
    for date in ["05-03-26", "05-03-2026", "05/03/2026", " 5.3.26 ", "2026-03-05"] {
        assert_eq!(game(&format!("1|{date}|3|1|2|0|5|")).date, jiff::civil::date(2026, 3, 5));
    }
}

#[test]
fn the_largest_numbers_do_not_overflow() {
    let text = format!("1|02-01-26|1|2|1|{0}|{0}\n", u64::MAX).repeat(4);
    let figures = summarise(text.as_bytes()).0.statistics;
    assert_eq!(figures.total_seconds(), 4 * u128::from(u64::MAX));
    assert_eq!(figures.mean_moves(), Some(u64::MAX as f64));
}

#[test]
fn a_tie_goes_to_the_earliest_line() {
    let figures = summarise("1|02-01-26|1|2|1|4|9\n".repeat(3).as_bytes()).0.statistics;
    let special = [figures.fastest(), figures.slowest(), figures.fewest_moves(), figures.most_moves()];
    assert_eq!(special.map(|game| game.unwrap().line), [1; 4]);
}

#[test]
fn only_a_line_past_the_limit_is_skipped() {
    let start = "1|02-01-26|1|2|1|4|9|";
    let of_length = |length: usize| format!("{start}{}", "x".repeat(length - start.len()));
    let lengths = [MAX_LINE_BYTES, MAX_LINE_BYTES + 1, 10_000_000, 30, 3_000_000];
    let (summary, skipped) = summarise(lengths.map(of_length).join("\r\n").as_bytes());
    assert_eq!(summary.statistics.games(), 2);
    assert_eq!(skipped, [2, 3, 5].map(|line| Skipped { line, reason: SkipReason::TooLong }));
}

#[test]
fn a_log_in_utf16_reads_like_one_in_utf8() {
    let text = format!("\u{feff}{}año\r\n", format!("7|09-04-26|1|2|1|12|5|{TOP_ROW}\r\n").repeat(400));
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let (summary, skipped) = summarise(&text.encode_utf16().flat_map(unit).collect::<Vec<u8>>()[..]);
        assert_eq!((summary.statistics.games(), skipped), (400, summarise(text.as_bytes()).1));
        assert!(summary.centre_occupied.is_some());
    }
}

#[test]
fn what_is_no_log_at_all_is_refused() {
    assert!(matches!(Log::new(io::repeat(0)).next_line(), Err(LogError::Endless { line: 1 })));
}

#[test]
fn the_centre_is_counted_only_in_a_game_that_replays() {
    let centre =
        |count: u64, moves: &str| summarise(format!("1|02-01-26|1|2|2|4|{count}|{moves}").as_bytes()).0.centre_occupied;
    let visit = "1.0.1:2.0.4:1.0.5:2.0.8:1.0.2:2.0.7:1.5.3";
    assert_eq!(centre(7, visit), Some(CentreOccupied { turns: 4, of: 7 }));
    assert_eq!(centre(5, TOP_ROW), Some(CentreOccupied { turns: 0, of: 5 }));
    assert_eq!(centre(8, visit), None);
    assert_eq!(centre(7, "1.0.1:2.0.4:1.0.5…"), None);
    assert_eq!(centre(7, ""), None);
}
