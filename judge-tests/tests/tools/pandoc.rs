//! An exported statement says what its page says, in the eyes of pandoc itself.

use crate::checkout::{Checkout, SUM};
use crate::common::text;
use assert_cmd::Command;
use judge_tests::problems::random::Random;
use judge_tests::workspace::workspace;

const PAGES: u64 = 150;

/// Each `@` stands for a few of the words below. Unlike GitHub, pandoc 2 wants a blank line above a
/// table even in `gfm`, so it alone gets one at `¶`.
const BLOCKS: &[&str] = &[
    "@",
    "@\n@",
    "@  \n@",
    "## @",
    "@\n---",
    "- @\n- @",
    "* @\n  - @\n\n  @",
    "1. @\n2. @",
    "3) @",
    "- @\n  ```c\n  a;\n  ```",
    "> @",
    "> - @\n@",
    "\n@\n¶| @ | b |\n| --- | :-: |\n| @ | `a\\|b` |\n| c |\n",
    "\n| a | b |\n|-|-|\n| 1 ≤ N ≤ 10<sup>5</sup>, 1 ≤ a<sub>i</sub> ≤ 10<sup>9</sup> | @ |\n| e\u{301} | c |\n",
    "```text\n~~~.\n- a\n\n# b\n```",
    "````\n```\n````",
    "~~~ c++\n```\n~~~",
    "```x``` @",
    "\n    code <!-- kept -->",
    "***",
    "<!-- hidden\n\n- hidden -->",
    "<div align=\"center\">\n    <img src=\"a.png\" alt=\"two heaps\">\n</div>\n",
    "<p>a *b* 10<sup>9</sup></p>\n",
    "a. @",
    "(i) @\n: @",
    "\n[//]: # (hidden)\n",
];
const WORDS: &[&str] = &[
    "sum",
    "of",
    "é",
    "10<sup>18</sup>",
    "a<sub>1</sub>",
    "2<sup>n-1</sup>",
    "10⁻⁶",
    "1≤N≤9",
    "&le;",
    "&lt;b&gt;",
    "&amp;",
    "a&nbsp;b",
    "a<br>b",
    "a^b^c",
    "~9",
    "~~no~~",
    "**bold**",
    "*so*",
    "N*M",
    "a * b",
    "a_i",
    "`a*b`",
    "R$ 5",
    "a[i]",
    "[this](https://a.b/c)",
    "[that][below]",
    "![one](a.png) pic",
    "a<!-- hidden -->b",
    "i--",
    "\\n",
    "\\*",
    "a<b",
    "{x=1}",
    "@you",
    "it's",
    "\"so\"",
    "#1",
    "50%",
];
/// They get a warning.
const RARE_WORDS: &[&str] = &["<b>x</b>", "&times;"];

fn random_page(random: &mut Random) -> String {
    let mut page = String::new();
    for _ in 0..2 + random.below(5) {
        for (index, piece) in random.pick(BLOCKS).split('@').enumerate() {
            if index > 0 {
                let words = if random.below(99) == 0 {
                    RARE_WORDS
                } else {
                    WORDS
                };
                let words: Vec<&str> = (0..1 + random.below(3))
                    .map(|_| *random.pick(words))
                    .collect();
                page += &words.join(" ");
            }
            page += piece;
        }
        page += if random.bit() { "\n" } else { "\n\n" };
    }
    page
}

fn pandoc(arguments: &[&str], input: &str) -> String {
    let assert = Command::new("pandoc")
        .args(arguments)
        .write_stdin(input)
        .assert();
    text(&assert.code(0).get_output().stdout)
}

/// The blocks and the words, with one spelling for what has several.
fn outline(format: &str, input: &str) -> Vec<String> {
    let filter = workspace().join("judge-tests/tests/tools/outline.lua");
    let mut outline = pandoc(
        &["--from", format, "--lua-filter", filter.to_str().unwrap()],
        input,
    );
    for [spelling, usual] in [
        ["{", ""],
        ["}", ""],
        ["\\le", "≤"],
        ["⁻⁶", "^-6"],
        ["e\u{301}", "é"],
        ["’", "'"],
        ["“", "\""],
        ["”", "\""],
    ] {
        outline = outline.replace(spelling, usual);
    }
    outline.split_whitespace().map(String::from).collect()
}

/// Plain text has marks and numbers of its own, so only this much can be compared.
fn letters<'a>(words: impl Iterator<Item = &'a str>) -> String {
    let mut letters: String = words.collect();
    letters = letters.replace("e\u{301}", "é");
    letters.retain(char::is_alphabetic);
    letters
}

#[test]
#[ignore = "needs pandoc; .ci/run installs it"]
fn a_statement_has_the_blocks_and_the_words_of_its_page() {
    let checkout = Checkout::with_samples();
    checkout.add("sum/src/main.rs", SUM);
    checkout.add("sum/a.png", "");
    let mut compared = 0;
    for seed in 0..PAGES {
        let page = random_page(&mut Random::new(seed));
        let (page, for_pandoc) = (page.replace('¶', ""), page.replace('¶', "\n"));
        let definition = "[below]: https://a.b/c";
        checkout.add(
            "sum/README.md",
            format!("# Sum\n{page}\n## Files and time\n{definition}"),
        );
        let folder = format!("out{seed}");
        let assert = checkout
            .run(checkout.command().args(["export", "sum", &folder]))
            .code(0);
        if text(&assert.get_output().stderr).contains("README.md\" line") {
            continue;
        }
        compared += 1;
        let statement = checkout.read(&format!("{folder}/statement/problem.en.md"));
        let context = format!("seed {seed}:\n{page}\nbecame:\n{statement}");
        assert!(!statement.contains("hidden"), "{context}");

        // GitHub hands the page to a browser, and problemtools reads pandoc's own dialect.
        let end = "Read from standard input and write to standard output.";
        let html = pandoc(
            &["--from", "gfm", "--no-highlight"],
            &format!("{for_pandoc}\n{end}\n\n{definition}"),
        );
        let shown = outline("html", &html);
        assert_eq!(
            outline("markdown", &statement).join(" "),
            shown.join(" "),
            "{context}"
        );

        let plain = checkout
            .read(&format!("{folder}/problem.txt"))
            .replace("https://a.b/c", "");
        let (plain, _samples) = plain["Sum".len()..].split_once("Sample input").unwrap();
        let words = shown
            .iter()
            .map(|word| word.replace("%image", "").replace("%link", ""));
        let words: Vec<String> = words
            .filter(|word| !word.starts_with('%') || word.contains(['*', '~']))
            .collect();
        assert_eq!(
            letters(plain.split(' ')),
            letters(words.iter().map(|it| &**it)),
            "{context}"
        );
    }
    assert!(
        compared > PAGES * 3 / 4,
        "only {compared} pages had no warning"
    );
}
