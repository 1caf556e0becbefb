//! A statement has the same limits and samples in both its languages.

use crate::common::{BOARD, COLONIE};
use judge_tests::files::read_text;
use judge_tests::problems::folders::folder_of;

/// A page's runs of digits and its signs of comparison, in order.
fn figures(page: &str) -> Vec<&str> {
    let parts = page.split(|found: char| !found.is_ascii_digit() && !"≤≥".contains(found));
    parts.filter(|part| !part.is_empty()).collect()
}

/// What a page sets as code, in order: samples, answers and file names.
fn code(page: &str) -> Vec<&str> {
    let spans = page.split('`').skip(1).step_by(2);
    spans
        .map(|span| span.trim_start_matches("text\n"))
        .collect()
}

#[test]
fn both_languages_have_the_same_limits_and_samples() {
    for (problem, second) in [(&COLONIE, "README.ro.md"), (&BOARD, "README.pt.md")] {
        let [english, other] = ["README.md", second]
            .map(|page| read_text(&folder_of(problem.name).join(page)).unwrap());
        assert_eq!(figures(&english), figures(&other), "{second}");
        assert_eq!(code(&english), code(&other), "{second}");

        let limits = format!("{} ≤ N ≤ {}", problem.sizes.start(), problem.sizes.end());
        assert!(english.contains(&limits) && other.contains(&limits));
        let lines = format!("\n{}\n", code(&english).join("\n")).replace("\n\n", "\n");
        for file in ["1.in", "1.out", "2.in", "2.out"] {
            let sample = read_text(&folder_of(problem.name).join("samples").join(file)).unwrap();
            assert!(lines.contains(&format!("\n{sample}")), "{second}: {file}");
        }
    }
}
