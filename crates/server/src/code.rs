//! Room codes. Knowing one is the only right to enter.

/// Crockford's base 32: no look-alikes, and nothing that a chat takes for markup or punctuation.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
/// 100 bits.
const LENGTH: usize = 20;

pub fn generate() -> Result<String, getrandom::Error> {
    let mut random = [0; LENGTH];
    getrandom::fill(&mut random)?;
    Ok(random.iter().map(|&byte| char::from(ALPHABET[usize::from(byte) % ALPHABET.len()])).collect())
}

/// The code that a URL's query asks for, if it asks for one.
pub fn in_query(query: &str) -> Option<String> {
    query.split('&').find_map(|pair| pair.strip_prefix("room=")).map(str::to_ascii_lowercase)
}
