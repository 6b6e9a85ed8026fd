//! The proofs against the tables, and the checker against proofs that are wrong.

use std::collections::HashMap;
use std::time::Duration;

use oxo_rules::{Cell, CellSet, Position, Rules};

use super::check::Advice;
use super::lemma::{Justification, Lemma};
use super::{Argument, Evidence, Proof, ProofError, check};
use crate::host::Fixed;
use crate::{Engine, Job, Value, Verdict};

fn prove(flags: &str) -> Result<Proof, ProofError> {
    Engine::new().prove(flags.parse().unwrap(), Duration::MAX, &Job::new())
}

/// Every way to play on each board, with each number of stones that it has room for.
fn small_rules() -> Vec<Rules> {
    let boards = [("3", 5), ("4x3", 6), ("5x3", 8), ("4", 8)];
    let mut all: Vec<String> = Vec::new();
    for (size, most) in boards {
        all.extend((2..=most).map(|stones| format!("--size {size} --stones {stones}")));
    }
    for choices in [
        &["--line 2", "--line 3", "--line 4", "--line 5"][..],
        &["--movement none", "--movement jump", "--movement orthogonal"],
        &["", "--no-diagonals", "--squares"],
        &["", "--centre late", "--centre locked"],
    ] {
        all = all.iter().flat_map(|flags| choices.iter().map(move |choice| format!("{flags} {choice}"))).collect();
    }
    all.iter().filter_map(|flags| flags.parse().ok()).collect()
}

#[test]
fn every_proof_of_small_rules_agrees_with_the_table_and_no_win_by_placing_is_missed() {
    let (job, mut proven) = (Job::new(), HashMap::new());
    for rules in small_rules() {
        let engine = Engine::new();
        let proof = engine.prove(rules, Duration::MAX, &job);
        // The larger tables are built only where there is something to compare.
        if proof.is_err() && rules.cells().len() > 12 {
            continue;
        }
        let exact = engine.solve(rules, &job).unwrap().verdict(&Position::new(rules)).unwrap();
        let Ok(proof) = proof else {
            let by_placing = exact.plies.is_some_and(|plies| plies as usize <= rules.placements());
            assert!(exact.value != Value::Win || !by_placing, "{rules}");
            continue;
        };
        assert_eq!(proof.verdict(), exact, "{rules}");
        assert!(proof.verify(&job).unwrap() > 0, "{rules}");
        *proven.entry(proof.argument().name()).or_insert(0) += 1;
    }
    assert!(proven.len() == 3 && proven.values().all(|&count| count > 20), "{proven:?}");
}

#[test]
fn boards_beyond_memory_are_proven_and_checked() {
    for (flags, verdict, argument) in [
        ("--size 6x5 --line 4 --movement none", Verdict::new(Value::Win, Some(11)), Argument::Attack),
        ("--size 6 --line 5 --movement none", Verdict::DRAW, Argument::Blockade),
        ("--size 7 --line 5 --movement none", Verdict::DRAW, Argument::Blockade),
        ("--size 7 --line 7", Verdict::DRAW, Argument::Fortress),
        ("--size 7", Verdict::DRAW, Argument::Fortress),
        ("--size 11 --line 8 --movement none", Verdict::DRAW, Argument::Blockade),
        ("--size 9 --line 3 --movement king", Verdict::new(Value::Win, Some(5)), Argument::Attack),
    ] {
        let proof = prove(flags).unwrap();
        assert_eq!((proof.verdict(), proof.argument()), (verdict, argument), "{flags}");
        proof.verify(&Job::new()).unwrap();
    }
}

#[test]
fn no_argument_is_used_where_it_fails() {
    for flags in ["--misere", "--movement king", "--movement lines", "--centre locked"] {
        assert_eq!(prove(&format!("--size 7 --line 7 {flags}")).err(), Some(ProofError::Hopeless), "{flags}");
    }
    assert_eq!(prove("--size 7 --line 7 --stones 16 --oldest").err(), Some(ProofError::Hopeless));
    assert_eq!(prove("--size 7 --line 7 --stones 7").err(), Some(ProofError::NotFound));
    assert_eq!(prove("--size 6x5 --line 4 --stones 5").err(), Some(ProofError::NotFound));
    for flags in ["--size 6x5 --line 4 --misere", "picaria-13", "shisima", "five-in-a-row"] {
        assert_eq!(prove(flags).err(), Some(ProofError::Hopeless), "{flags}");
    }
}

#[test]
fn a_proof_stops_for_time_for_memory_and_when_cancelled() {
    let (rules, job) = ("--size 7".parse().unwrap(), Job::new());
    assert_eq!(Engine::new().prove(rules, Duration::ZERO, &job).err(), Some(ProofError::OutOfTime));
    assert_eq!(
        Engine::on(&Fixed { free_memory: 100_000 }).prove(rules, Duration::MAX, &job).err(),
        Some(ProofError::OutOfMemory)
    );
    job.cancel();
    assert!(matches!(Engine::new().prove(rules, Duration::MAX, &job), Err(ProofError::Cancelled(_))));
    assert_eq!(job.progress(), None);
}

#[test]
fn the_checker_rejects_every_lemma_that_is_weakened() {
    let flags = "--size 7x6 --line 5 --movement none";
    let Evidence::Draw { lemmas, .. } = prove(flags).unwrap().evidence else { panic!() };
    let rejects = |flags: &str, lemmas: &[Lemma]| {
        check::blockade(flags.parse().unwrap(), lemmas, &Job::new()) == Err(ProofError::Unsound)
    };
    assert!(!rejects(flags, &lemmas) && rejects(flags, &[]) && rejects(flags, &lemmas[..1]));
    assert!(rejects("--size 7x6 --line 4 --movement none", &lemmas));
    let branching =
        lemmas.iter().enumerate().filter(|(_, lemma)| matches!(lemma.justification, Justification::Replies(_)));
    for (at, lemma) in branching.take(3).chain(lemmas.iter().enumerate().take(3)) {
        let mut wrong = vec![Lemma { zone: lemma.zone - lemma.zone.iter().next().unwrap(), ..lemma.clone() }];
        let justifications = match lemma.justification.clone() {
            Justification::Parts { pairs, parts } => vec![
                Justification::Parts { pairs: pairs[1..].into(), parts: parts.clone() },
                Justification::Parts { pairs: [&pairs[..], &pairs[..1]].concat().into(), parts },
                Justification::Parts { pairs: [].into(), parts: [at as u32].into() },
            ],
            Justification::Replies(replies) => {
                vec![Justification::Replies(replies[..1].into()), Justification::Replies([].into())]
            }
        };
        wrong.extend(justifications.into_iter().map(|justification| Lemma { justification, ..lemma.clone() }));
        for lemma in wrong {
            let mut lemmas = lemmas.clone();
            lemmas[at] = lemma;
            assert!(rejects(flags, &lemmas), "{:?}", lemmas[at]);
        }
    }
}

#[test]
fn the_checker_rejects_a_wrong_distance_and_bad_advice() {
    struct FirstCell;
    impl Advice for FirstCell {
        fn advise(&mut self, position: &Position, _: usize) -> Result<Option<Cell>, ProofError> {
            Ok(CellSet::iter(position.empty_cells()).next())
        }
    }
    let proof = prove("--size 4x3 --line 3").unwrap();
    let Evidence::Win { moves, first } = proof.evidence else { panic!() };
    for moves in [moves - 1, moves + 1] {
        let wrong = Proof { evidence: Evidence::Win { moves, first }, ..proof.clone() };
        assert_eq!(wrong.verify(&Job::new()), Err(ProofError::Unsound));
    }
    assert_eq!(check::win(proof.rules, moves, &mut FirstCell, &Job::new()), Err(ProofError::Unsound));
}
