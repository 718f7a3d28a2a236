//! Judge text as people save it.

use crate::output;

const BALLS: &str = "1 2 3\n1 2 3 4 5\n1 4 5\n10 11 12 13 15\n";
const POOL: &str = "2\n6 1 2\n1 3 -2 5 -3 +6\n2 1 2\n1 0\n";

fn forms(clean: &str) -> Vec<Vec<u8>> {
    let full_width = |c: char| {
        if c.is_ascii_graphic() {
            char::from_u32(c as u32 + 0xFEE0).unwrap()
        } else {
            c
        }
    };
    let marked = format!("\u{FEFF}样例输入\r\n{}", clean.replace('\n', "\r\n"));
    let mut texts = vec![
        clean.trim_end().to_owned(),
        clean.replace('\n', "\r"),
        clean.replace('\n', " "),
        clean.replace(' ', "\n\n"),
        format!("\u{FEFF}{clean}"),
        format!("{clean}\x1A"),
        format!("{}\x1A", clean.trim_end()),
        clean.chars().map(full_width).collect(),
        clean.replace('-', "\u{2212}"),
        clean.replace(' ', ",").replace('\n', ",,,\r\n,,,,\r\n"),
        clean.replace([' ', '\n'], ";"),
        format!("\u{FEFF}\u{FEFF}{clean}"),
        format!("# 1 2 3\n{}", clean.replace('\n', "\n \t# 4,,5 words\n")),
        format!("Sample Input\n\n  Sample Input 1\n{clean}"),
        format!("{}\n{clean}", "x".repeat(4095)),
        format!("样例输入 1\nn1,n2,n3,x1,x2,x3,x4,x5\nSaved 2016-05-28, by hand\n{clean}"),
        clean.replace(' ', "\n"),
        clean.chars().flat_map(|c| ['\u{200B}', c]).collect(),
        format!(
            "\u{202A}{}",
            clean.replace('\n', "\u{202C}\n\u{FEFF}\u{200E}")
        ),
        marked.clone(),
    ];
    texts.extend(
        [
            "\t", "\u{A0}", "\u{202F}", "\u{3000}", ",", ", ", " ,", ";", "，", "；",
        ]
        .map(|gap| clean.replace(' ', gap)),
    );
    let mut forms: Vec<Vec<u8>> = texts.into_iter().map(String::into_bytes).collect();
    forms.push(marked.encode_utf16().flat_map(u16::to_le_bytes).collect());
    forms.push(marked.encode_utf16().flat_map(u16::to_be_bytes).collect());
    forms
}

#[test]
fn every_form_gives_the_clean_files_answers() {
    for (arguments, clean, answers) in [
        ("solve balls", BALLS, "+ 0 + 0 -\n0 - 0 + +\n"),
        ("solve pool", POOL, "-3\n1\n"),
    ] {
        for form in forms(clean) {
            assert_eq!(output(arguments, &form), answers, "{}", form.escape_ascii());
        }
    }
}

#[test]
fn a_character_may_straddle_two_reads() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for before_the_edge in 1..=8 {
        let padding = " ".repeat((1 << 16) - before_the_edge);
        std::fs::write(&file, format!("{padding}１，２，３\n1 2 3 4 5")).unwrap();
        assert_eq!(
            output(&format!("solve balls {}", file.path().display()), ""),
            "+ 0 + 0 -\n"
        );
    }
}
