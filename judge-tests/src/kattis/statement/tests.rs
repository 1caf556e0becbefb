use super::*;
use crate::files::Scratch;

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
    let document = blocks::of(page).unwrap();
    let mut pictures = Pictures::default();
    let mut writer = Writer::new(&document.blocks, &folder.0, &mut pictures);
    let statement = statement(&mut writer, &document, "en".into(), "sum");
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
fn the_title_and_the_end() {
    let cut = "Add.\n\nRead from standard input and write to standard output.";
    for [page, title, statement] in [
        ["# Sum\n\nAdd.\n\n## Input\n", "Sum", "Add.\n\n## Input"],
        [
            "\u{feff}\r\n# Sum #\r\nAdd.\r\n## Files and time\r\nNo.",
            "Sum",
            cut,
        ],
        ["Sum\n===\nAdd.", "Sum", "Add."],
        ["```\n# no\n```\n# C#\nAdd.", "C#", "```\n# no\n```\n\nAdd."],
        [
            "---\nkey: a\n---\n<!-- b -->\nSum\n---\nAdd.",
            "Sum",
            "Add.",
        ],
        ["### *The* `Sum` <!-- a -->\n# Part", "The Sum", "# Part"],
        [
            "<div>\n<h1 align=center>Sum</h1>\n</div>\n\nAdd.",
            "Sum",
            "Add.",
        ],
        ["Add.\n## Input", "sum", "Add.\n\n## Input"],
        [
            "# Sum\n## Files and timestamps\n### Files and time",
            "Sum",
            "## Files and timestamps\n\n### Files and time",
        ],
        ["# Sum\r\rAdd.\r", "Sum", "Add."],
        [
            "# Sum\n> An epigraph.\n\nAdd.",
            "Sum",
            "> An epigraph.\n\nAdd.",
        ],
        ["# Sum\n> [Also](README.pt.md)\n\nAdd.", "Sum", "Add."],
        [
            "# Sum\n> [a][b]\n\nAdd.\n\n[b]: ./README.ro.md#c",
            "Sum",
            "Add.",
        ],
        ["# Sum\n> [a](README.md#b)", "Sum", "> [a](README.md#b)"],
        [
            "# Sum\n> [a](README.notes.md)",
            "Sum",
            "> [a](README.notes.md)",
        ],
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
        ["- a\n\n    b ≤ c", "- a\n\n  b $\\le$ c"],
        [r"$a\text{ ≤ $b$}≤c$", r"$a\text{ $\le$ $b$}\le c$"],
        ["`$` ≤ `$`", r"`$` $\le$ `$`"],
        ["a ` b ≤ c", r"a \` b $\le$ c"],
        ["[≤](a$b) <https://a$b>", r"[$\le$](a$b) <https://a$b>"],
    ] {
        let written = body(text);
        assert_eq!(written.markdown, markdown, "{text}");
        assert_eq!(written.warnings, "");
    }
}

#[test]
fn code_stays_as_it_is_and_a_sign_in_it_gets_a_warning() {
    for text in ["`a ≤ $b`", "``a ` ≤ ![b](c)``", "```\n≤ $\n```"] {
        let written = body(text);
        assert_eq!(written.markdown, text);
        assert!(written.warnings.contains(" has ≤ in code"), "{text}");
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
    for [no_picture, markdown] in [
        ["![x]", r"!\[x\]"],
        [r"\![x](y.png)", r"\![x](y.png)"],
        ["<!-- ![x](y.png) -->", ""],
        ["![x](", r"!\[x\]("],
        ["<img", r"\<img"],
    ] {
        assert_eq!(body(no_picture).markdown, markdown);
    }
}

/// Each row has a page's text, and what pandoc and a reader of `problem.txt` get.
#[track_caller]
fn check(rows: &[[&str; 3]]) {
    for [text, markdown, plain] in rows {
        let written = body(text);
        assert_eq!(
            [&*written.markdown, &*written.plain],
            [*markdown, *plain],
            "{text}"
        );
        assert_eq!(written.warnings, "");
    }
}

#[test]
fn blocks_stand_apart() {
    check(&[
        ["a\n* b\n## c", "a\n\n- b\n\n## c", "a\n\n- b\n\nc"],
        [
            "a\nb|c\n-|-:\nd",
            "a\n\n| b | c |\n| --- | ---: |\n| d |  |",
            "a\n\n| b | c |\n| d |  |",
        ],
        [
            "````c\n```\n~~~~\n````",
            "````\n```\n~~~~\n````",
            "```\n~~~~",
        ],
        ["```x``` a\n# b", "```x``` a\n\n# b", "x a\n\nb"],
        [
            "```math\na\n\n≤ b\n```",
            "$$\na \n\\le  b\n$$",
            "$$\na \n≤ b\n$$",
        ],
        ["$$\na\n- b\n$$", "$$\na\n- b\n$$", "$$\na\n- b\n$$"],
        [
            "<p>\n    <img src=a.png alt=x>\n</p>",
            "![x](a.png)&nbsp;",
            "x",
        ],
        [
            "a\n<!-- b\n\n# c -->\nd <!-- e -->\nf\n\n[//]: # (g)",
            "a\n\nd\nf",
            "a\n\nd\nf",
        ],
    ]);
}

#[test]
fn signs_keep_their_meaning() {
    check(&[
        [
            "10<sup>18</sup> a<SUB>1</SUB>",
            "10${}^{18}$ a${}_1$",
            "10^18 a_1",
        ],
        ["2<sup>*n*-1</sup>", "2${}^{n-1}$", "2^(n-1)"],
        ["2<sup>2<sup>k</sup></sup>", "2${}^{2{}^k}$", "2^(2^k)"],
        ["x<sup>2</sup>3", "x${}^2$&#51;", "x^(2)3"],
        [
            "10⁻⁶ 10¹⁸ $2¹⁰$",
            "10${}^{-6}$ 10${}^{18}$ $2{}^{10}$",
            "10^(-6) 10^18 $2¹⁰$",
        ],
        [
            "&le;&#8805; &lt;b&gt;&amp;&nbsp;.",
            "$\\le$$\\ge$ \\<b>\\&\u{a0}.",
            "≤≥ <b>&\u{a0}.",
        ],
        ["$`a &lt; b`$", "$a < b$", "$a < b$"],
        ["a<br>b<br/>\nc<br>", "a\\\nb\\\nc", "a\nb\nc"],
        ["## a<br>b", "## a b", "a b"],
        ["a^b^ ~c~ ~~d~~", r"a\^b\^ \~c\~ ~~d~~", "a^b^ ~c~ ~~d~~"],
        [r"a*b * c \n i--", r"a\*b \* c \\n i-\-", r"a*b * c \n i--"],
    ]);
}

#[test]
fn definitions_below_the_end_count() {
    let written = body("[a][b][^c]\n## Files and time\n[b]: https://d\n\n[^unused]: e\n[^c]: f");
    assert!(written.markdown.starts_with("[a](https://d)[^1]\n"));
    assert!(written.markdown.ends_with("output.\n\n[^1]: f"));
    assert!(written.plain.starts_with("a (https://d)[1]\n"));
    assert!(written.plain.ends_with("output.\n\n[1] f"));
}

#[test]
fn a_warning_names_the_line() {
    for [page, warning] in [
        ["# A & B", "line 1 has & in the title"],
        ["\n# 50%", "line 2 has % in the title"],
        [
            "# A\n\n> b\nc <kbd a=b>d</kbd>",
            "line 4 has the tag <kbd a=b>,",
        ],
        ["# A\n<div>\n<!--\n-->\n<b>c", "line 5 has the tag <b>,"],
        ["# A\na|b\n-|-\n&times;", "line 4 has &times;,"],
        ["# A\nb\0", "line 2 has \0,"],
        ["# A\nb\n∞", "line 3 has ∞,"],
        ["# A\n\n    b\n    ≤", "line 4 has ≤ in code"],
        ["# A\nb <!-- c\n\nd -->", "line 2 opens a comment"],
        ["# A\n<!-- c\n\nd", "line 2 opens a comment"],
        ["# A\n2<sup>`b`</sup>", "line 2 has <sup>`b`</sup>,"],
        [
            &format!("# A\n{}|b\n-|-", "a".repeat(99)),
            "line 2 has a table",
        ],
        [
            "# A\n> [!note]\n> b",
            "line 2 has [!note], which GitHub may show as an alert",
        ],
        ["# A\n- b\n- [x] c", "line 3 has [x],"],
        ["# A\n1. [ ] b", "line 2 has [ ],"],
        [
            "# A\nb\n(:white_check_mark:)",
            "line 3 has :white_check_mark:,",
        ],
        ["# A :+1:", "line 1 has :+1:,"],
        ["# A\n[b]:\n  https://c", "line 2 defines a link"],
        ["# A\n[b\nc]: https://d", "line 2 defines a link"],
        ["# A\n[b]: https://c \"d\ne\"", "line 2 defines a link"],
        [
            "# A\n## Files and time\n[b]: https://c\n  'd'",
            "line 3 defines a link",
        ],
        ["# A\n- - - - - b", "line 2 is nested"],
        ["# A\n> ## b", "line 2 quotes a heading"],
        [
            "# A\nb[^c]\n\n[^c]: ```\n    d",
            "line 5 has a block of code",
        ],
        [
            "# A\n$a \\lt b$ $\\begin{aligned}\\end{aligned}$",
            r"line 2 has \lt in",
        ],
    ] {
        let warnings = written(page).warnings;
        assert!(warnings.starts_with(warning), "{page}: {warnings}");
        assert_eq!(warnings.lines().count(), 1, "{warnings}");
    }
    assert_eq!(written("# $a_1$ and B").warnings, "");
}

#[test]
fn plain_text_gets_no_warning() {
    for text in [
        "10:30:15, hh:mm:ss, 1 :2: 3, std::set::end, a[i:j:k], `:warning:`",
        "[!NOTE] and [x] are text here.\n\n- [x](a) b\n- [i] c\n\n> a [!NOTE]",
        "[1]: a book of\nsome length\n\n[a]: b\nc",
    ] {
        assert_eq!(body(text).warnings, "", "{text}");
    }
}

#[test]
fn a_page_is_refused_just_past_each_limit() {
    let nested =
        |open: &str, close: &str, depth| format!("{}a{}", open.repeat(depth), close.repeat(depth));
    let table = |columns| format!("{}\n{}", "|a".repeat(columns), "|-".repeat(columns));
    let (blocks, tags) = (
        "has blocks nested over 32 deep",
        "has HTML tags nested over 32 deep",
    );
    let mut pages = vec![[
        table(64),
        table(65),
        "has a table of over 64 columns".into(),
    ]];
    for [open, close, cause] in [
        ["> ", "", blocks],
        ["- ", "", blocks],
        ["<sup>", "</sup>", tags],
        ["<b><br>", "</b>", tags],
        ["<div>\n\n", "\n\n</div>", tags],
    ] {
        pages.push([
            nested(open, close, 32),
            nested(open, close, 33),
            cause.into(),
        ]);
    }
    for [within, past, cause] in pages {
        assert!(body(&within).plain.contains('a'));
        assert_eq!(blocks::of(&past).err(), Some(format!("line 1 {cause}")));
    }
    let in_code = format!("`{0}`\n\n    {0}", nested("<b>", "</b>", 33));
    assert_eq!(body(&in_code).warnings, "");
}

/// Any of these would hold the tests up for hours if its cost grew faster than the page.
#[test]
fn what_never_closes_is_text_however_often() {
    for piece in [
        "[l, r) ",
        "a <b ",
        "[a]( ",
        "![a][ ",
        "<a b=<a ",
        "<a b=\"",
        "*a b_ ",
        "²",
        "1.",
        "$\\text{ ",
        "a\t",
    ] {
        let text = piece.repeat(100_000);
        let written = body(&text);
        let is_same = written.plain.split_whitespace().eq(text.split_whitespace());
        assert!(is_same && written.warnings.is_empty(), "{piece}");
    }
    let brackets = "[".repeat(100_000) + &"]".repeat(100_000);
    assert!(body(&brackets).plain == brackets);
}

#[test]
fn a_paragraph_goes_on_without_its_marks() {
    for lines in ["b\n", "b\n> > > > b\n"] {
        let written = body(&format!("> > > > a\n{}", lines.repeat(20_000)));
        assert!(
            written
                .plain
                .lines()
                .skip(1)
                .all(|line| line == "> > > > b")
        );
        assert_eq!(
            written.plain.lines().count(),
            1 + 20_000 * lines.lines().count()
        );
    }
    assert_eq!(body("> # a\nb").plain, "> a\n\nb");
}

#[test]
fn no_part_of_a_page_is_written_again_and_again() {
    let long = "a".repeat(100_000);
    for page in [
        format!("{long}|b\n-|-\n{}", "c|d\n".repeat(20_000)),
        format!("{}\n\n[b]: {long}", "[b] ".repeat(20_000)),
    ] {
        let written = body(&page);
        assert!(written.markdown.len() < 5 << 20 && !written.warnings.is_empty());
    }
}

#[test]
fn no_text_is_lost_and_none_causes_a_panic() {
    const WORD: &str = "é";
    let pieces = [
        "$", "`", "\\", WORD, "![", "](", "](a.png)", "<img ", "=", "\\text{", "<!--", ">", "\n",
        "- ", "*", "<sup>", "</sup>", "|", "&", "⁻",
    ];
    let folder = Scratch::new().unwrap();
    files::write(&folder.0.join("a.png"), "").unwrap();
    for number in 0..pieces.len().pow(4) {
        let piece = |place: u32| pieces[number / pieces.len().pow(place) % pieces.len()];
        let page = format!("# Sum\n{}", [0, 1, 2, 3].map(piece).concat());
        let (document, mut pictures) = (blocks::of(&page).unwrap(), Pictures::default());
        let mut writer = Writer::new(&document.blocks, &folder.0, &mut pictures);
        let body = statement(&mut writer, &document, "en".into(), "sum").body;
        // A fence's language and a comment are meant to be lost.
        let is_hidden = page.contains("\n```") || page.contains("-->");
        if writer.warnings.is_empty() && !is_hidden {
            let counts = [body.markdown, body.plain].map(|it| it.matches(WORD).count());
            assert_eq!(counts, [page.matches(WORD).count(); 2], "{page}");
        }
    }
}
