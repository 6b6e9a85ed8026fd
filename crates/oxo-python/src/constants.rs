//! The rules and colours of an `abs_board` game: arguments, then the course's `constants` module, then defaults.

use oxo_rules::{Options, Rules, Size};
use pyo3::exceptions::PyModuleNotFoundError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyModule, PyString};

use crate::options::set_option;
use crate::words::value_error;

/// The module `constants`, if there is one.
pub(crate) struct Constants<'py> {
    py: Python<'py>,
    names: Option<Bound<'py, PyDict>>,
}

impl<'py> Constants<'py> {
    /// A `constants` that exists but fails to load is an error: passing over it would play the wrong game.
    pub(crate) fn import(py: Python<'py>) -> PyResult<Self> {
        static MODULES: PyOnceLock<Py<PyDict>> = PyOnceLock::new();
        let name = intern!(py, "constants");
        // Looking in sys.modules first is several times quicker than an import that finds it there.
        let module = match MODULES.import(py, "sys", "modules")?.get_item(name)? {
            Some(module) if !module.is_none() => module,
            _ => match PyModule::import(py, name) {
                Ok(module) => module.into_any(),
                Err(error)
                    if error.is_instance_of::<PyModuleNotFoundError>(py)
                        && error.value(py).getattr("name")?.eq(name)? =>
                {
                    return Ok(Constants { py, names: None });
                }
                Err(error) => return Err(error),
            },
        };
        let names = module.getattr(intern!(py, "__dict__"))?.cast_into()?;
        Ok(Constants { py, names: Some(names) })
    }

    fn get(&self, name: &Bound<'py, PyString>) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.names.as_ref().map_or(Ok(None), |names| names.get_item(name))
    }

    pub(crate) fn colors(&self) -> PyResult<[Py<PyAny>; 2]> {
        let Some(colors) = self.get(intern!(self.py, "PLAYER_COLOR"))? else {
            let [x, o] = oxo_text::STONE_COLORS.map(|color| color.into_pyobject(self.py));
            return Ok([x?.into_any().unbind(), o?.into_any().unbind()]);
        };
        match (colors.get_item(0), colors.get_item(1)) {
            (Ok(x), Ok(o)) => Ok([x.unbind(), o.unbind()]),
            _ => Err(value_error("constants.PLAYER_COLOR needs a colour for players 0 and 1")),
        }
    }

    /// Fills in what the arguments in `options` leave unset, unless they are `complete`.
    pub(crate) fn rules(&self, mut options: Options, complete: bool) -> PyResult<Rules> {
        if options.endless.replace(true) == Some(false) {
            return Err(value_error("abs_board has no draw by repetition; leave endless out"));
        }
        if !complete {
            let py = self.py;
            let wanted = [
                ("stones", intern!(py, "ST_PLAYER"), options.stones.is_none() && options.size.is_none()),
                ("size", intern!(py, "BSIZ"), options.size.is_none()),
                ("misere", intern!(py, "MISERE"), options.misere.is_none()),
                ("line", intern!(py, "LINE"), options.line.is_none()),
            ];
            for (option, name, unset) in wanted {
                if unset && let Some(value) = self.get(name)? {
                    set_option(&mut options, option, &value)
                        .map_err(|error| value_error(format!("constants.{name}: {}", error.value(py))))?;
                }
            }
            let full_side = options.size.map(|Size { width, height }| width.min(height));
            options.line = options.line.or(full_side);
        }
        options.build().map_err(value_error)
    }
}
