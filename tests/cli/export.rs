//! `plywise export`: the headers, compiled and compared with the library.
#![cfg(unix)]

use std::{fmt::Write, fs, path::Path, process::Command};

use fastrand::Rng;
use plywise::{Player, balls, pool};
use plywise_reference::compare::commas;

use crate::{assert_has, command, finish, output, run};

/// Headers, and C statements that compare their functions with the library's results.
#[derive(Default)]
struct Program {
    includes: String,
    checks: String,
}

impl Program {
    fn export(&mut self, folder: &Path, name: &str, arguments: &str) {
        let header = output(&format!("export {arguments} --name {name}"), "");
        let made_by = header
            .split_once("Made by: plywise ")
            .unwrap()
            .1
            .lines()
            .next()
            .unwrap();
        assert_eq!(output(&made_by.replace(" ''", "="), ""), header);
        fs::write(folder.join(format!("{name}.h")), header).unwrap();
        _ = writeln!(
            self.includes,
            "#include \"{name}.h\"\n#include \"{name}.h\""
        );
    }

    fn expect(&mut self, call: String, expected: impl Into<i64>) {
        _ = writeln!(self.checks, "SAME({call}, {});", expected.into());
    }

    /// Prints the calls that differ. The second file's calls come through `elsewhere`.
    fn run(&self, folder: &Path, compiler: &[&str]) -> String {
        let Self { includes, checks } = self;
        let main = format!(
            "#include <stdio.h>\n{includes}int elsewhere(void);\n\
             static void same(const char *call, long long found, long long expected) {{\n\
                 if (found != expected) printf(\"%s is %lld, not %lld\\n\", call, found, expected);\n}}\n\
             #define SAME(call, expected) same(#call, call, expected)\n\
             int main(void) {{\n{checks}SAME(elsewhere(), balls0_best(9, 0, 0));\nreturn 0;\n}}\n"
        );
        fs::write(folder.join("main.c"), main).unwrap();
        fs::write(
            folder.join("other.c"),
            format!("{includes}int elsewhere(void) {{ return balls0_best(9, 0, 0); }}\n"),
        )
        .unwrap();
        let flags = "-Wall -Wextra -pedantic -Wconversion -Wshadow -Wundef -Werror -fsanitize=address,undefined -fno-sanitize-recover=all main.c other.c -o program";
        let built = Command::new(compiler[0])
            .args(&compiler[1..])
            .args(flags.split(' '))
            .current_dir(folder)
            .output()
            .unwrap();
        assert!(
            built.status.success(),
            "{}",
            String::from_utf8_lossy(&built.stderr)
        );
        let ran = Command::new(folder.join("program")).output().unwrap();
        assert!(
            ran.status.success(),
            "{}",
            String::from_utf8_lossy(&ran.stderr)
        );
        String::from_utf8(ran.stdout).unwrap()
    }
}

fn add_balls(program: &mut Program, folder: &Path, random: &mut Rng, round: usize) {
    let (name, rule) = (
        format!("balls{round}"),
        ["odd", "even", "last", "misere"][round % 4],
    );
    let takes: Vec<u16> = match round {
        4 => vec![1, 7, 88],
        5 => vec![300, u16::MAX],
        _ => (0..random.u8(1..=5)).map(|_| random.u16(1..=12)).collect(),
    };
    let max_pile = [
        None,
        None,
        Some(random.u32(..40)),
        None,
        None,
        Some(700),
        Some(u32::MAX - 1),
    ][round % 7];
    let limit = max_pile.map_or(String::new(), |pile| format!("--max-pile {pile}"));
    program.export(
        folder,
        &name,
        &format!("balls --takes {} --rule {rule} {limit}", commas(&takes)),
    );
    let top = max_pile.unwrap_or(u32::MAX);
    program.expect(format!("BALLS{round}_MAX_PILE"), top);
    if let Some(above) = top.checked_add(1) {
        program.expect(format!("{name}_value({above}u, 0, 0)"), 2);
        program.expect(
            format!("{name}_best({above}u, 0, 0) + {name}_choose({above}u, 0, 0, 0, 0)"),
            0,
        );
    }

    let (game, mut table) = (
        balls::Game::new(&takes, rule.parse().unwrap()).unwrap(),
        balls::Table::<9000>::new(),
    );
    let solution = table
        .solve(
            &mut balls::Solver::<65_535>::new(),
            game,
            balls::Position::start(top.into()),
        )
        .unwrap();
    for question in 0..60 {
        let pile = [
            random.u32(..30),
            random.u32(..9000),
            u32::MAX - random.u32(..99),
        ][question % 3]
            .min(top);
        let (mine, theirs, roll) = (u32::MAX - random.u32(..2), random.u32(..), random.u32(..));
        let skill = [100, 255, 0, 50][question % 4];
        let position =
            balls::Position::new(pile.into(), [mine.into(), theirs.into()], Player::First).unwrap();
        let (answer, at) = (
            solution.answer(position).unwrap(),
            format!("{pile}u, {mine}u, {theirs}u"),
        );
        program.expect(format!("{name}_value({at})"), answer.value as i8);
        program.expect(format!("{name}_best({at})"), answer.best.unwrap_or(0));
        program.expect(
            format!("{name}_choose({at}, {skill}, {roll}u)"),
            solution.choose(position, skill, roll).unwrap().unwrap_or(0),
        );
        let take = random.u32(..13) + (1 << 16) * u32::from(question % 9 == 0);
        program.expect(
            format!("{name}_is_legal({pile}u, {take})"),
            game.moves(position).any(|legal| u32::from(legal) == take),
        );
    }
}

fn add_pool(program: &mut Program, folder: &Path, random: &mut Rng, round: usize) {
    let (name, base) = (
        format!("pool{round}"),
        [0, 0, 32_730, i32::MAX - 39][round % 4],
    );
    let mut numbers: Vec<i32> = (0..3 * round).map(|_| base + random.i32(-3..40)).collect();
    let min = random.i32(1..4);
    let max = if round == 7 {
        i32::MAX
    } else {
        min + random.i32(0..8)
    };
    program.export(
        folder,
        &name,
        &format!(
            "pool --min-step {min} --max-step {max} --numbers={}",
            commas(&numbers)
        ),
    );
    numbers.sort_unstable();
    let (game, mut table) = (
        pool::Game::sorted(pool::Steps::new(min, max).unwrap(), &numbers).unwrap(),
        pool::Table::<50>::new(),
    );
    let solution = table
        .solve(
            &mut pool::Solver::<100>::new(),
            game,
            pool::Position::start(),
        )
        .unwrap();
    program.expect(format!("{name}_best(INT32_MIN)"), 0);
    for last in (base..=base + 39).chain([0]) {
        let position = pool::Position::new(last, [0, 0], Player::First).unwrap();
        let (answer, roll, pick) = (
            solution.answer(position).unwrap(),
            random.u32(..),
            last.saturating_add(random.i32(-1..9)),
        );
        program.expect(format!("{name}_value({last})"), answer.value);
        program.expect(format!("{name}_best({last})"), answer.best.unwrap_or(0));
        program.expect(
            format!("{name}_choose({last}, 70, {roll}u)"),
            solution.choose(position, 70, roll).unwrap().unwrap_or(0),
        );
        program.expect(
            format!("{name}_is_legal({last}, {pick})"),
            game.play(position, pick).is_ok(),
        );
    }
}

#[test]
fn every_function_agrees_with_the_library_in_c_and_in_cpp() {
    let (folder, mut program, mut random) = (
        tempfile::tempdir().unwrap(),
        Program::default(),
        Rng::with_seed(13),
    );
    for round in 0..16 {
        add_balls(&mut program, folder.path(), &mut random, round);
        add_pool(&mut program, folder.path(), &mut random, round);
    }
    program.expect("pool0_value(0)".to_owned(), 1);
    for compiler in [&["cc", "-std=c99"][..], &["c++", "-std=c++11", "-x", "c++"]] {
        assert_eq!(
            program.run(folder.path(), compiler),
            "pool0_value(0) is 0, not 1\n"
        );
    }
}

#[test]
fn a_table_over_1_mib_is_refused() {
    for arguments in [
        "export balls --takes 26,208,781,963,989 --rule last --max-pile 1048576",
        "export pool --min-step 1 --max-step 2 --numbers 1..140000",
    ] {
        let run = run(arguments, "");
        assert_eq!((run.status, run.out.as_str()), (1, ""));
        assert_has(&run.err, &["over 1 MiB"]);
    }
}

#[test]
fn a_files_name_never_becomes_code() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a*").join("#error @name@");
    fs::create_dir(path.parent().unwrap()).unwrap();
    fs::write(&path, "1\n1 1 2\n2\n").unwrap();
    let run = finish(command("export pool --from").arg(path).spawn().unwrap());
    assert_has(&run.out, &["--from FILE --case 1 --name strategy\n"]);
}

#[test]
fn the_arduino_sketchs_header_is_up_to_date() {
    let header = include_str!("../../examples/arduino/toy/toy.h");
    assert_eq!(output("export balls --takes 1,3,4 --name toy", ""), header);
}
