//! Taking over the terminal, and giving it back however the program ends.

use std::io::{self, BufWriter, Stdout};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture};
use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, terminal};
use ratatui::backend::CrosstermBackend;
use ratatui::{Frame, Terminal};

static TAKEN: AtomicBool = AtomicBool::new(false);

/// The terminal in raw mode on its alternate screen, until this is dropped or any thread panics.
pub(crate) struct FullScreen(Terminal<CrosstermBackend<BufWriter<Stdout>>>);

impl FullScreen {
    pub(crate) fn enter() -> io::Result<FullScreen> {
        static HOOK: Once = Once::new();
        // The hook runs before unwinding, so the panic's message lands on the ordinary screen.
        HOOK.call_once(|| {
            let report = std::panic::take_hook();
            std::panic::set_hook(Box::new(move |panic| {
                restore();
                report(panic);
            }));
        });
        let screen = FullScreen(Terminal::new(CrosstermBackend::new(BufWriter::new(io::stdout())))?);
        take()?;
        Ok(screen)
    }

    pub(crate) fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        if TAKEN.load(SeqCst) {
            self.0.draw(draw)?;
        }
        Ok(())
    }

    /// Makes the next [`draw`](FullScreen::draw) paint everything.
    pub(crate) fn forget(&mut self) -> io::Result<()> {
        let size = self.0.size()?;
        self.0.resize(size.into())
    }

    /// Ctrl-Z, which raw mode turns into a key: returns when the shell continues the program.
    #[cfg(unix)]
    pub(crate) fn suspend(&mut self) -> io::Result<()> {
        restore();
        signal_hook::low_level::raise(signal_hook::consts::SIGTSTP)?;
        take()?;
        self.forget()
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        restore();
    }
}

fn take() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    TAKEN.store(true, SeqCst);
    execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
    // The old Windows console has none, and can be played in without it.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

fn restore() {
    if TAKEN.swap(false, SeqCst) {
        // These fail only when the terminal is gone, and then nothing is left to restore.
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}
