//! Verdict: WA

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    print!("{}", "sim\n".repeat(input.trim().parse().unwrap()));
}
