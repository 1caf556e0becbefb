fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let colours: Vec<&str> = input.split_whitespace().skip(1).collect();
    let mut pairs = 0u64;
    for (place, colour) in colours.iter().enumerate() {
        for earlier in &colours[..place] {
            pairs += u64::from(earlier == colour);
        }
    }
    println!("{pairs}");
}
