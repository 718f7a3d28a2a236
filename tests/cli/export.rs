//! `plywise export`: its flags and refusals. `headers.rs` compiles what it prints.

use std::fs;

use crate::{assert_has, command, finish, output, run};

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
fn a_game_with_no_period_gets_advice_that_its_command_can_follow() {
    const GAME: &str = "--takes 26,208,781,963,989 --rule last";
    let refused = run(&format!("export balls {GAME}"), "");
    assert_eq!(refused.status, 1);
    assert_has(&refused.err, &["budget", "--max-pile, of at most 1048575"]);
    output(&format!("export balls {GAME} --max-pile 1048575"), "");

    let refused = run(&format!("pattern {GAME}"), "");
    assert_eq!(refused.status, 1);
    assert!(
        refused.err.ends_with("their pattern is too long to find\n"),
        "{}",
        refused.err
    );
}

#[test]
#[cfg(unix)]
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
    const PATH: &str = "examples/arduino/toy/toy.h";
    let export = "export balls --takes 1,3,4 --name toy";
    let (saved, made) = (fs::read_to_string(PATH).unwrap(), output(export, ""));
    let same = saved
        .lines()
        .zip(made.lines())
        .take_while(|(saved, made)| saved == made)
        .count();
    let [saved_line, made_line] =
        [&saved, &made].map(|text| text.lines().nth(same).unwrap_or("(the end)"));
    assert!(
        saved == made,
        "{PATH} differs from line {} on:\n- {saved_line}\n+ {made_line}\n\
         To make it again: cargo run -- {export} --output {PATH}",
        same + 1
    );
}

#[test]
fn output_replaces_a_file_only_with_a_whole_header() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("toy.h");
    let export = |arguments| {
        finish(
            command(arguments)
                .arg("--output")
                .arg(&path)
                .spawn()
                .unwrap(),
        )
    };
    fs::write(&path, "old").unwrap();
    assert_eq!(
        export("export pool --min-step 1 --max-step 2 --numbers 1..140000").status,
        1
    );
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");

    let done = export("export balls --takes 1,2");
    assert_eq!((done.status, done.out.as_str()), (0, ""));
    assert_eq!(
        fs::read_to_string(&path).unwrap(),
        output("export balls --takes 1,2", "")
    );
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);

    let lost = run("export balls --takes 1,2 --output no/such/toy.h", "");
    assert_eq!(lost.status, 1);
    assert_has(&lost.err, &["no/such/toy.h: cannot write"]);
}
