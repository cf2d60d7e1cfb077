//! The transposition table: bounds on the scores of positions already searched.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::key::Key;
use super::memory;

/// The table starts small enough for the fastest cache, and grows fourfold as it fills. So an easy
/// position never waits for memory, and emptying the table takes no time.
const INITIAL_BUCKETS: usize = 1 << 8;
/// 64 MiB.
const MAX_BUCKETS: usize = 1 << 20;
const SLOTS: usize = 4;

/// Where the rest of a slot's second word is: the work behind it, then its bounds.
const WORK: u32 = Key::REST_BITS;
const MAX_WORK: u64 = 15;
const UPPER: u32 = WORK + 4;
const LOWER: u32 = UPPER + 6;
/// Bounds are stored as distances from this, so that an empty slot reads as unbounded.
const UNBOUNDED: i32 = 32;

#[derive(Clone, Copy)]
pub struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

impl Bounds {
    #[inline(always)]
    pub fn answer(self, target: i32) -> Option<i32> {
        let reached = (self.lower >= target).then_some(self.lower);
        reached.or((self.upper < target).then_some(self.upper))
    }
}

/// One cache line. Threads share it with no lock: a slot that is half written matches no key.
#[derive(Default)]
#[repr(align(64))]
struct Bucket {
    hashes: [AtomicU64; SLOTS],
    words: [AtomicU64; SLOTS],
}

pub struct TranspositionTable {
    buckets: Vec<Bucket>,
    /// A hash's bucket is its top bits.
    shift: u32,
    writes: usize,
}

impl TranspositionTable {
    pub fn new() -> TranspositionTable {
        let mut table =
            TranspositionTable { buckets: memory::reserve(MAX_BUCKETS), shift: 0, writes: 0 };
        table.clear();
        table
    }

    pub fn clear(&mut self) {
        self.buckets.clear();
        self.resize(INITIAL_BUCKETS);
        self.writes = 0;
    }

    #[inline(always)]
    pub fn prefetch(&self, key: Key) {
        memory::prefetch(self.buckets.as_ptr().wrapping_add(self.index(key.hash)));
    }

    #[inline(always)]
    pub fn get(&self, key: Key) -> Bounds {
        let bucket = &self.buckets[self.index(key.hash)];
        let mut word = 0;
        for slot in 0..SLOTS {
            let (hash, found) =
                (bucket.hashes[slot].load(Relaxed), bucket.words[slot].load(Relaxed));
            word = std::hint::select_unpredictable(hash == key.hash, found, word);
        }
        let word = if word & Key::REST_MASK == key.rest { word } else { 0 };
        let field = |shift: u32| (word >> shift & 63) as i32;
        Bounds { lower: field(LOWER) - UNBOUNDED, upper: UNBOUNDED - field(UPPER) }
    }

    /// Takes the position's own slot, or else the one that cost least to fill.
    #[inline(always)]
    pub fn put(&self, key: Key, bounds: Bounds, nodes: u64) {
        let bucket = &self.buckets[self.index(key.hash)];
        let cheapest = (0..SLOTS).fold(usize::MAX, |cheapest, slot| {
            let work = (bucket.words[slot].load(Relaxed) >> WORK & MAX_WORK) as usize;
            let worth = if bucket.hashes[slot].load(Relaxed) == key.hash { 0 } else { work + 1 };
            cheapest.min(worth * SLOTS + slot)
        });
        let work = u64::from((nodes + 1).ilog2() + 1).min(MAX_WORK);
        let word = key.rest
            | work << WORK
            | ((UNBOUNDED - bounds.upper) as u64) << UPPER
            | ((UNBOUNDED + bounds.lower) as u64) << LOWER;
        bucket.hashes[cheapest % SLOTS].store(key.hash, Relaxed);
        bucket.words[cheapest % SLOTS].store(word, Relaxed);
    }

    /// Takes note of calls of [`put`](Self::put), and grows if they have half filled the table.
    #[inline(always)]
    pub fn count_writes(&mut self, writes: usize) {
        self.writes += writes;
        if self.room() == Some(0) {
            self.grow();
        }
    }

    /// How many more writes it takes before it grows, unless it is full grown.
    #[inline(always)]
    pub fn room(&self) -> Option<usize> {
        let length = self.buckets.len();
        (length < MAX_BUCKETS).then(|| (length * SLOTS / 2).saturating_sub(self.writes))
    }

    /// Halves the work credited to every slot, once a tableful has been written.
    pub fn age(&mut self) {
        if self.writes < MAX_BUCKETS * SLOTS {
            return;
        }
        self.writes = 0;
        for word in self.buckets.iter_mut().flat_map(|bucket| &mut bucket.words) {
            let word = word.get_mut();
            let work = *word >> WORK & MAX_WORK;
            *word -= (work / 2) << WORK;
        }
    }

    #[inline(always)]
    fn index(&self, hash: u64) -> usize {
        (hash >> self.shift) as usize
    }

    fn resize(&mut self, buckets: usize) {
        self.buckets.resize_with(buckets, Bucket::default);
        self.shift = u64::BITS - buckets.ilog2();
    }

    /// Each bucket splits into four at or beyond its own place, so this works from the end.
    #[cold]
    fn grow(&mut self) {
        let old_length = self.buckets.len();
        self.resize(old_length * 4);
        for old_index in (0..old_length).rev() {
            let Bucket { hashes, words } = std::mem::take(&mut self.buckets[old_index]);
            let (hashes, words) =
                (hashes.map(AtomicU64::into_inner), words.map(AtomicU64::into_inner));
            for slot in (0..SLOTS).filter(|&slot| words[slot] != 0) {
                let bucket = &self.buckets[self.index(hashes[slot])];
                bucket.hashes[slot].store(hashes[slot], Relaxed);
                bucket.words[slot].store(words[slot], Relaxed);
            }
        }
    }
}
