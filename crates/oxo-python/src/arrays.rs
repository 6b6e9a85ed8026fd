//! numpy's arrays. numpy is optional, so it is imported on first use.

use numpy::{Element, PyArray1, PyArrayMethods};
use pyo3::exceptions::PyImportError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;

pub(crate) type Array<'py, T> = Bound<'py, PyArray1<T>>;

/// The numpy crate panics where numpy is missing, so call this before making an array.
pub(crate) fn require_numpy(py: Python<'_>) -> PyResult<()> {
    static FOUND: PyOnceLock<()> = PyOnceLock::new();
    let import =
        || py.import("numpy").map(drop).map_err(|_| PyImportError::new_err("this needs numpy: pip install numpy"));
    FOUND.get_or_try_init(py, import).copied()
}

/// An array of zeros, as `fill` leaves it.
#[inline]
pub(crate) fn filled<T: Element>(py: Python<'_>, len: usize, fill: impl FnOnce(&mut [T])) -> PyResult<Array<'_, T>> {
    require_numpy(py)?;
    let array = PyArray1::zeros(py, len, false);
    // SAFETY: nothing else can reach the new array yet. The checked borrow would cost more than the rest of a step.
    #[allow(unsafe_code)]
    fill(unsafe { array.as_slice_mut() }?);
    Ok(array)
}
