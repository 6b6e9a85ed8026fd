//! Large allocations, which ask Linux for transparent huge pages.

/// The system zeroes the pages as they are first touched, on whichever core that is.
pub(super) fn zeroes(len: usize) -> Vec<u8> {
    on_huge_pages(vec![0; len])
}

pub(super) fn with_capacity<T>(len: usize) -> Vec<T> {
    on_huge_pages(Vec::with_capacity(len))
}

#[cfg(target_os = "linux")]
#[allow(unsafe_code, reason = "large tables are built about a quarter faster")]
fn on_huge_pages<T>(mut items: Vec<T>) -> Vec<T> {
    const HUGE_PAGE: usize = 2 << 20;
    let start = items.as_mut_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE);
    let bytes = (items.capacity() * size_of::<T>()).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    if bytes > 0 {
        // SAFETY: the range lies within the vector's allocation, and this advice changes none of its contents.
        unsafe { libc::madvise(start.add(skipped).cast(), bytes, libc::MADV_HUGEPAGE) };
    }
    items
}

#[cfg(not(target_os = "linux"))]
fn on_huge_pages<T>(items: Vec<T>) -> Vec<T> {
    items
}
