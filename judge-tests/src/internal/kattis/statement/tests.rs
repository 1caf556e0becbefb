use super::*;
use crate::internal::files::Scratch;

struct Written {
    title: String,
    markdown: String,
    plain: String,
    warnings: String,
}

/// The page stands in a folder with `a.png` and `b c.JPG`.
fn written(page: &str) -> Written {
    let folder = Scratch::new().unwrap();
    for name in ["a.png", "b c.JPG"] {
        files::write(&folder.0.join(name), "").unwrap();
    }
    let mut writer = Writer {
        folder: &folder.0,
        pictures: &mut Pictures::default(),
        warnings: Vec::new(),
    };
    let statement = writer.statement(&PAGES[0], page, "sum");
    Written {
        title: statement.title,
        markdown: statement.body.markdown.trim_end().into(),
        plain: statement.body.plain.trim_end().into(),
        warnings: writer.warnings.join("\n"),
    }
}

fn body(text: &str) -> Written {
    written(&format!("# Sum\n{text}"))
}

#[test]
fn the_title_is_the_first_heading_and_the_statement_is_the_rest() {
    let cut = "Add.\n\nRead from standard input and write to standard output.";
    for [page, title, statement] in [
        ["# Sum\n\nAdd.\n\n## Input\n", "Sum", "Add.\n\n## Input"],
        [
            "\u{feff}\r\n# Sum #\r\nAdd.\r\n## Files and time\r\nNo.",
            "Sum",
            cut,
        ],
        ["Sum\n===\nAdd.", "Sum", "Add."],
        ["```\n# no\n```\n## C#\nAdd.", "C#", "```\n# no\n```\nAdd."],
        ["# Sum\r\rAdd.\r", "Sum", "Add."],
        [
            "# Sum\n> An epigraph.\n\nAdd.",
            "Sum",
            "> An epigraph.\n\nAdd.",
        ],
        ["# Sum\n> [Also](README.pt.md)\n\nAdd.", "Sum", "Add."],
        ["Add.", "sum", "Add."],
    ] {
        let written = written(page);
        assert_eq!([written.title, written.markdown], [title, statement]);
    }
}

#[test]
fn a_sign_gets_into_a_formula_by_pandocs_rule() {
    for [text, markdown] in [
        ["1 ≤ N ≥ 9", r"1 $\le$ N $\ge$ 9"],
        ["1≤N≤100", r"1$\le$N$\le$&#49;00"],
        ["a₁ ≠ 10⁹, N²", r"a${}_1$ $\ne$ 10${}^9$, N²"],
        ["R$ 5, and 1 ≤ N", r"R\$ 5, and 1 $\le$ N"],
        ["$5 ≤ $6", r"\$5 $\le$ \$6"],
        ["$5≤$6", r"\$5$\le$\$6"],
        ["$5 or $a≥b$", r"\$5 or $a\ge b$"],
        ["$a≤$ b", r"$a\le$ b"],
        ["$$$$≤", r"\$\$\$\$$\le$"],
        ["$a$≤$b$", r"$a$$\le$$b$"],
        [r"\$a≤b\$", r"\$a$\le$b\$"],
        [r"a\≤b", r"a\\$\le$b"],
        ["$a +\nb≤c$", "$a +\nb\\le c$"],
        ["$$\na≤b\n$$", "$$\na\\le b\n$$"],
        ["$a\n\n≤b$", "\\$a\n\n$\\le$b\\$"],
        ["- $a\n- ≤b$", "- \\$a\n- $\\le$b\\$"],
        ["- a\n\n    b ≤ c", "- a\n\n    b $\\le$ c"],
        [r"$a\text{ ≤ $b$}≤c$", r"$a\text{ $\le$ $b$}\le c$"],
        ["`$` ≤ `$`", r"`$` $\le$ `$`"],
        ["a ` b ≤ c", r"a ` b $\le$ c"],
        ["[≤](a$b) <https://a$b>", r"[$\le$](a$b) <https://a$b>"],
    ] {
        let written = body(text);
        assert_eq!(written.markdown, markdown, "{text}");
        assert_eq!(written.warnings, "");
    }
}

#[test]
fn code_stays_as_it_is_and_a_sign_in_it_gets_a_warning() {
    for text in [
        "`a ≤ $b`",
        "``a ` ≤ ![b](c)``",
        "```\n≤ $\n```",
        "a\n\n    ≤ $",
    ] {
        let written = body(text);
        assert_eq!(written.markdown, text);
        assert!(written.warnings.starts_with("has ≤ in code"), "{text}");
    }
}

#[test]
fn every_form_of_a_picture() {
    for [text, markdown] in [
        ["![x](a.png)", "![x](a.png)"],
        [
            "![x](./a.png?raw=true \"A (b)\"){width=50%}",
            "![x](a.png){width=50%}",
        ],
        ["![x](b%20c.JPG)", "![x](b_c.jpg)"],
        ["![x](<b c.JPG> 'A')", "![x](b_c.jpg)"],
        ["![x](b c.JPG)", "![x](b_c.jpg)"],
        ["![x][One]", "![x](a.png)"],
        ["![x][]", "![x](b_c.jpg)"],
        ["![x]", "![x](b_c.jpg)"],
        ["<img width=9 SRC=\"a.png\"\n alt='x'/>", "![x](a.png)"],
    ] {
        let written = body(&format!(
            "{text}\n## Files and time\n[one]: a.png\n[x]: <b c.JPG>"
        ));
        let in_its_place = format!("{markdown}&nbsp;");
        assert_eq!(written.markdown.lines().next(), Some(&*in_its_place));
        assert_eq!(written.plain.lines().next(), Some("x"));
        assert_eq!(written.warnings, "");
    }
    for no_picture in [
        "![x]",
        r"\![x](y.png)",
        "<!-- ![x](y.png) -->",
        "![x](",
        "<img",
    ] {
        assert_eq!(body(no_picture).markdown, no_picture);
    }
}

#[test]
fn no_text_is_lost_and_none_causes_a_panic() {
    let pieces = [
        "$", "`", "\\", "é", "![", "](", ")", "<img ", "=", "\\text{", "<!--", ">",
    ];
    for number in 0..pieces.len().pow(4) {
        let piece = |place: u32| pieces[number / pieces.len().pow(place) % pieces.len()];
        let text = [0, 1, 2, 3].map(piece).concat();
        let mut joined = String::new();
        for part in inline::parts(&text, &References::new()) {
            match part {
                Part::Text(it) | Part::Verbatim(it) | Part::Code(it) | Part::Formula(it) => {
                    joined += it
                }
                Part::Picture(_) => joined += "\0",
            }
        }
        assert!(joined == text || joined.contains('\0'), "{text}");
    }
}
