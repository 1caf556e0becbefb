use std::collections::HashMap;

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut seen: HashMap<&str, u64> = HashMap::new();
    let mut pairs = 0;
    for colour in input.split_whitespace().skip(1) {
        let earlier = seen.entry(colour).or_default();
        pairs += *earlier;
        *earlier += 1;
    }
    println!("{pairs}");
}
