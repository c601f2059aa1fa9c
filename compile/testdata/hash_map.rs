// Rust's standard library: a hash map with its SIMD probing, a caught panic and 128-bit arithmetic.
use std::collections::{BTreeMap, HashMap};
use std::panic;

struct Guard(&'static str);

impl Drop for Guard {
    fn drop(&mut self) {
        println!("dropped {}", self.0);
    }
}

fn checked_share(total: u64, parts: u64) -> u64 {
    let _guard = Guard("while dividing");
    total / parts
}

fn main() {
    let mut lengths: HashMap<String, Vec<u32>> = HashMap::new();
    for n in 0..5000u32 {
        lengths.entry(format!("key{}", n * n % 977)).or_default().push(n);
    }
    lengths.retain(|_, values| values.len() > 10);
    let sorted: BTreeMap<_, _> = lengths.iter().map(|(key, values)| (key, values.iter().sum::<u32>())).collect();
    println!("{} keys, first {:?}, last {:?}", sorted.len(), sorted.first_key_value(), sorted.last_key_value());

    panic::set_hook(Box::new(|_| {}));
    for parts in [7, 0] {
        match panic::catch_unwind(|| checked_share(100, std::hint::black_box(parts))) {
            Ok(share) => println!("share {share}"),
            Err(problem) => println!("caught {:?}", problem.downcast_ref::<&str>()),
        }
    }

    let factorial = (1..=std::hint::black_box(30u128)).product::<u128>();
    println!("{factorial} {:?} {:.3}", factorial.checked_mul(factorial), (factorial as f64).ln());
    println!("{} {}", std::hint::black_box(1e20f64) as i32, std::hint::black_box(200u8).saturating_add(100));
}
