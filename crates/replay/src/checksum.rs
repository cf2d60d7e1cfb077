use std::hash::{Hash, Hasher};

use fnv::FnvHasher;

/// A digest that is equal in native and WebAssembly builds.
pub fn checksum(state: &impl Hash) -> u64 {
    let mut hasher = PortableHasher(FnvHasher::default());
    state.hash(&mut hasher);
    hasher.finish()
}

/// Widens lengths and enum tags, which are 32 bits in WebAssembly and 64 on a server.
struct PortableHasher(FnvHasher);

impl Hasher for PortableHasher {
    fn finish(&self) -> u64 {
        self.0.finish()
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0.write(bytes);
    }

    fn write_usize(&mut self, value: usize) {
        self.write(&(value as u64).to_le_bytes());
    }

    fn write_isize(&mut self, value: isize) {
        self.write(&(value as i64).to_le_bytes());
    }
}
