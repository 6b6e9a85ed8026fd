//! Sharing work among the cores.
//!
//! The solver is compiled once for each word and instruction set, and rayon's iterators once for each closure. Going
//! through one function that is not generic keeps that product out of a user's first build.

use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

/// Does `work` for each task, with a scratch space for each thread, until one fails. A lone task starts no thread.
pub(crate) fn share<T, S: Default, E: Send>(
    tasks: impl Iterator<Item = T> + Send,
    work: impl Fn(T, &mut S) -> Result<(), E> + Sync,
) -> Result<(), E> {
    let alone = matches!(tasks.size_hint().1, Some(0 | 1));
    let queue = Mutex::new(Ok(tasks));
    let lock = || queue.lock().unwrap_or_else(PoisonError::into_inner);
    let next = || lock().as_mut().ok()?.next();
    on_cores(alone, &|| {
        let mut scratch = S::default();
        if let Err(error) = std::iter::from_fn(next).try_for_each(|task| work(task, &mut scratch)) {
            *lock() = Err(error);
        }
    });
    queue.into_inner().unwrap_or_else(PoisonError::into_inner).map(drop)
}

/// As [`share`], for work that cannot fail and needs no scratch space.
pub(crate) fn share_all<T>(tasks: impl Iterator<Item = T> + Send, work: impl Fn(T) + Sync) {
    let Ok(()) = share(tasks, |task, ()| {
        work(task);
        Ok::<(), std::convert::Infallible>(())
    });
}

#[inline(never)]
fn on_cores(alone: bool, worker: &(dyn Fn() + Sync)) {
    if alone {
        worker();
    } else {
        (0..rayon::current_num_threads()).into_par_iter().with_max_len(1).for_each(|_| worker());
    }
}
