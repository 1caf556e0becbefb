//! The program behind `scripts/judge.sh`.

fn main() -> std::process::ExitCode {
    judge_tests::run_judge()
}
