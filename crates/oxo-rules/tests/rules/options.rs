//! The table of options.

use oxo_rules::{OptionKind, Options, RuleOption, Rules};

#[test]
fn every_option_reads_back_what_it_is_set_to() {
    for option in RuleOption::ALL {
        let values = match option.kind {
            OptionKind::Size { min, max } => vec![format!("{min}x{max}")],
            OptionKind::Number { min, max } => vec![min.to_string(), max.to_string()],
            OptionKind::Choice { values } => values.iter().map(|value| value.to_string()).collect(),
            _ => vec![option.flag_value().unwrap().to_owned()],
        };
        for value in values {
            let flag = format!("--{} {}", option.flag, if option.flag_value().is_some() { "" } else { &value });
            let options: Options = flag.parse().unwrap();
            let set: Vec<_> =
                RuleOption::ALL.iter().filter_map(|each| Some((each.name, each.get(&options)?))).collect();
            assert_eq!(set, [(option.name, value)]);
        }
    }
}

#[test]
fn a_refusal_names_the_option_to_change() {
    for (flags, option) in
        [("--size 2", "size"), ("--line 4", "line"), ("--stones 5", "stones"), ("--center up", "centre")]
    {
        assert_eq!(flags.parse::<Rules>().unwrap_err().option(), Some(option));
    }
}

#[cfg(feature = "serde")]
#[test]
fn the_table_serializes_for_forms() {
    let row = |name| serde_json::to_string(&RuleOption::named(name)).unwrap();
    assert_eq!(row("size"), r#"{"name":"size","kind":"size","min":3,"max":11,"flag":"size"}"#);
    assert_eq!(row("diagonals"), r#"{"name":"diagonals","kind":"flag","default":true,"flag":"no-diagonals"}"#);
}
