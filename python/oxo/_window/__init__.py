"""`oxo-pygame`: a desktop window. It draws and passes on clicks; the native referee decides everything."""
