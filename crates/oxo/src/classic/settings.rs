//! Option C, and the words for a faulty `oxo.cfg`.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use oxo_records::config::{Config, ConfigError, Key, MAX_CONFIG_BYTES, MAX_PATH_BYTES, SettingError};
use oxo_records::log::{LogError, check_writable};
use oxo_text::{printable, printable_path};

use super::console::{Console, Stop};
use super::words::SPANISH;
use crate::failure::Failure;
use crate::output::say;

pub(super) fn load(path: &Path) -> Result<Config, Failure> {
    Config::load(path).map_err(|error| Failure::Data(explain(path, &error)))
}

pub(super) fn log_path(config: &Config, path: &Path) -> Result<PathBuf, String> {
    config.log_path(path).map_err(|error| explain(path, &error))
}

pub(super) fn writable_log(config: &Config, path: &Path) -> Result<PathBuf, String> {
    let log = log_path(config, path)?;
    check_writable(&log).map_err(|error| unwritable(&log, &error))?;
    Ok(log)
}

pub(super) fn unwritable(log: &Path, error: &LogError) -> String {
    format!("No se puede escribir en el registro {}: {}.", printable_path(log), SPANISH.describe(error))
}

pub(super) fn edit(console: &mut Console, path: &Path) -> Result<(), Stop> {
    loop {
        let config = load(path)?;
        say!("\nCONFIGURACIÓN ({})", printable_path(path))?;
        for (number, key) in (1..).zip(Key::ALL) {
            say!("{number}) {key}={}\n   {}", printable(&config.get(key)), meaning(key))?;
        }
        let prompt = "Ajuste que quiere cambiar (1, 2 o 3; INTRO para terminar) >>";
        let Some(key) = console.insist(prompt, chosen_key)? else { return Ok(()) };
        let prompt = format!("Nuevo valor de {key} (INTRO para dejarlo como está) >>");
        let outcome = console.insist(&prompt, |value| change(path, key, value))?;
        say!("{outcome}")?;
    }
}

fn chosen_key(answer: &str) -> Result<Option<Key>, String> {
    let named =
        |&(number, key): &(u8, Key)| answer == number.to_string() || answer.eq_ignore_ascii_case(&key.to_string());
    match (1..).zip(Key::ALL).find(named) {
        None if !answer.is_empty() => Err("Ese ajuste no existe.".to_owned()),
        found => Ok(found.map(|(_, key)| key)),
    }
}

/// Saves one setting and says how that went. An error is the value's own, so another value may do.
fn change(path: &Path, key: Key, value: &str) -> Result<String, String> {
    if value.is_empty() {
        return Ok("Sin cambios.".to_owned());
    }
    // The prompt may have waited for long, and the other settings may have changed meanwhile.
    let mut config = match Config::load(path) {
        Ok(config) => config,
        Err(error) => return Ok(explain(path, &error)),
    };
    config.set(key, value).map_err(|fault| format!("{}.", explain_fault(&fault)))?;
    if key == Key::Log {
        log_path(&config, path)?;
    }
    if let Err(error) = config.save(path) {
        return Ok(format!("No se ha podido guardar {}: {}.", printable_path(path), SPANISH.describe(&error)));
    }
    Ok(match (key == Key::Log).then(|| writable_log(&config, path)) {
        Some(Err(warning)) => format!("Guardado. {warning}"),
        _ => "Guardado.".to_owned(),
    })
}

fn meaning(key: Key) -> &'static str {
    match key {
        Key::Starter => "Quién empieza: 1 el humano, 2 el ordenador, 3 por sorteo.",
        Key::Centre => "La ficha de la casilla 5: 1 no se puede mover, 2 sí se puede.",
        Key::Log => "El archivo donde se anotan las partidas.",
    }
}

fn explain(path: &Path, error: &ConfigError) -> String {
    let fault = match error {
        ConfigError::Invalid { line, fault } => {
            return format!("{}, línea {line}: {}.", printable_path(path), explain_fault(fault));
        }
        ConfigError::Io(error) if error.kind() == ErrorKind::NotFound => {
            "no existe; «oxo classic --init» crea un oxo.cfg en la carpeta actual".to_owned()
        }
        ConfigError::Io(error) => SPANISH.describe(error),
        ConfigError::TooLarge => format!("supera el límite de {MAX_CONFIG_BYTES} bytes"),
        ConfigError::NoHome => "ESTADISTICAS empieza por ~/ y no hay carpeta personal".to_owned(),
        ConfigError::LogIsConfig => "ESTADISTICAS no puede ser este mismo archivo".to_owned(),
        other => other.to_string(),
    };
    format!("{}: {fault}.", printable_path(path))
}

fn explain_fault(fault: &SettingError) -> String {
    printable(&match fault {
        SettingError::NotASetting(line) => format!("«{line}» no tiene la forma CLAVE=valor"),
        SettingError::UnknownKey(name) => {
            format!("clave desconocida «{name}»; las claves son COMIENZO, FICHACENTRAL y ESTADISTICAS")
        }
        SettingError::Repeated { key, first } => {
            format!("{key} está repetida; ya aparece en la línea {first}")
        }
        SettingError::Missing(key) => format!("el archivo termina y falta la clave {key}"),
        SettingError::Value { key, value } => {
            let expected = match key {
                Key::Starter => "1, 2 o 3".to_owned(),
                Key::Centre => "1 o 2".to_owned(),
                Key::Log => {
                    format!("el nombre de un archivo, de hasta {MAX_PATH_BYTES} bytes y sin caracteres de control")
                }
            };
            format!("«{value}» no es un valor válido de {key}; debe ser {expected}")
        }
        other => other.to_string(),
    })
}
