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
    let header = include_str!("../../examples/arduino/toy/toy.h");
    assert_eq!(output("export balls --takes 1,3,4 --name toy", ""), header);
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
