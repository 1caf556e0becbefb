//! A problem as a Kattis package, with the two files more that DOMjudge reads.

use crate::internal::case::Case;
use crate::internal::files::{self, read};
use crate::internal::judging::verdict::Verdict;
use crate::internal::problems::problem::Problem;
use std::path::Path;

/// A language's code, its page, the heading at which the page stops being true of a package, and
/// the sentence that goes there instead.
const LANGUAGES: [[&str; 4]; 3] = [
    [
        "en",
        "README.md",
        "## Files and time",
        "Read from standard input and write to standard output.",
    ],
    [
        "pt",
        "README.pt.md",
        "## Arquivos e tempo",
        "Leia da entrada padrão e escreva na saída padrão.",
    ],
    [
        "ro",
        "README.ro.md",
        "## Fișiere și timp",
        "Citiți de la intrarea standard și scrieți la ieșirea standard.",
    ],
];

/// Each file of the package: its path inside the package, and its bytes.
pub fn package(problem: &Problem) -> Result<Vec<(String, Vec<u8>)>, String> {
    let built_in = problem
        .built_in
        .as_ref()
        .ok_or("only our two can be exported")?;
    let cases = problem.cases(&problem.rules()?, |_warning| {})?;
    let mut package = Vec::new();
    let mut add = |path: &str, bytes: &[u8]| package.push((path.to_owned(), bytes.to_owned()));

    let mut names = String::new();
    for [code, page, end, streams] in LANGUAGES {
        let page = problem.folder.join(page);
        if code != "en" && !page.exists() {
            continue;
        }
        let (mut title, statement) = statement(&page, end, streams)?;
        if code == "en" {
            title = built_in.title.into();
            add(
                "problem.txt",
                plain(&title, &statement, &cases.samples).as_ref(),
            );
        }
        names += &format!("  {code}: {title:?}\n");
        // A PDF drops these signs outside formulas.
        let markdown = statement.replace('≤', r"$\le$").replace('≥', r"$\ge$");
        add(&format!("statement/problem.{code}.md"), markdown.as_ref());
    }

    let (uuid, source) = (built_in.uuid, built_in.source);
    let seconds = problem.settings.time_limit.as_secs_f64();
    let yaml = format!(
        "problem_format_version: 2023-07-draft\nname:\n{names}uuid: {uuid}\n\
         source: {source:?}\nlimits:\n  memory: {}\n  time_limit: {seconds:?}\n",
        problem.settings.memory_mebibytes
    );
    add("problem.yaml", yaml.as_ref());
    let ini = format!("timelimit={seconds}\n");
    add("domjudge-problem.ini", ini.as_ref());
    let validator = read(&problem.folder.join("input.ctd"))?;
    add("input_validators/input.ctd", &validator);

    let solver = format!("submissions/accepted/{}.rs", problem.name);
    add(&solver, &read(&problem.folder.join("src/main.rs"))?);
    let right =
        ["linear.rs", "simulation.rs"].map(|file| (problem.folder.join(file), Verdict::Accepted));
    let right = right.into_iter().filter(|(path, _)| path.exists());
    let wrong = problem.wrong_solutions()?.into_iter();
    for (path, verdict) in right.chain(wrong.map(|it| (it.source, it.promise))) {
        let group = match verdict {
            Verdict::Accepted => "accepted",
            Verdict::WrongAnswer => "wrong_answer",
            Verdict::TimeLimit => "time_limit_exceeded",
            _ => "run_time_error",
        };
        let stem = files::stem(&path);
        add(&format!("submissions/{group}/{stem}.rs"), &read(&path)?);
    }

    for (group, cases) in [("sample", cases.samples), ("secret", cases.others)] {
        // Kattis runs cases in the order of their names.
        for (number, case) in (1..).zip(cases) {
            let path = format!("data/{group}/{number:03}-{}", case.name);
            add(&format!("{path}.in"), &case.input);
            add(&format!("{path}.ans"), &case.answer);
        }
    }
    Ok(package)
}

/// A page's title, and its statement for a judge that uses the standard streams.
fn statement(page: &Path, end: &str, streams: &str) -> Result<(String, String), String> {
    let text = files::read_text(page)?;
    let (heading, rest) = text.split_once('\n').unwrap_or_default();
    let no_end = format!("{page:?} has no heading {end:?}");
    let lines = rest.split_once(end).ok_or(no_end)?.0.trim().lines();
    // A quotation at the top that links to the other language is about the page.
    let mut quotation = lines.clone().take_while(|line| line.starts_with('>'));
    let is_notice = quotation.any(|line| line.contains("](README"));
    let kept = lines.skip_while(|line| is_notice && line.starts_with('>'));
    let body = Vec::from_iter(kept).join("\n");
    let title = heading.trim_matches(['\u{feff}', '#', ' ', '\r']);
    Ok((title.into(), format!("{}\n\n{streams}\n", body.trim())))
}

/// DOMjudge shows this as it is, so it has the samples too.
fn plain(title: &str, statement: &str, samples: &[Case]) -> String {
    let mut text = format!("{title}\n\n") + &statement.replace("## ", "").replace('`', "");
    for (number, sample) in (1..).zip(samples) {
        for (kind, bytes) in [("input", &sample.input), ("output", &sample.answer)] {
            let lines = String::from_utf8_lossy(bytes.trim_ascii_end());
            text += &format!("\nSample {kind} {number}\n\n{lines}\n");
        }
    }
    text
}
