//! The program behind `scripts/judge.sh`.

fn main() -> std::process::ExitCode {
    judge_tests::commands::run_judge()
}
