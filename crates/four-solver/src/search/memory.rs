//! Two hints that shorten waits for memory. Neither can change a result.

#![allow(unsafe_code)]

/// An empty vector with room for `capacity` items, on huge pages where the system offers them.
pub fn reserve<T>(capacity: usize) -> Vec<T> {
    let items: Vec<T> = Vec::with_capacity(capacity);
    #[cfg(target_os = "linux")]
    {
        const HUGE_PAGE: usize = 2 << 20;
        let start = items.as_ptr().cast::<u8>();
        let skipped = start.align_offset(HUGE_PAGE);
        let length = (capacity * size_of::<T>()).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
        let start = start.wrapping_add(skipped).cast_mut().cast();
        // SAFETY: the range lies within the allocation, and this advice leaves its contents alone.
        unsafe { libc::madvise(start, length, libc::MADV_HUGEPAGE) };
    }
    items
}

#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub fn prefetch<T>(item: *const T) {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        // SAFETY: every x86-64 processor has the instruction, and it faults at no address.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(item.cast()) };
    }
}
