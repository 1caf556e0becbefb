//! Verdict: WA

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    for width in 1..=input.trim().parse().unwrap() {
        println!("{}", "#".repeat(width));
    }
}
