### The static site, and what it brought to the page: sounds, shared links, and moving games between devices.

web-sound = Sound
web-new-build = A new version of oxo is ready. Reload the page to use it.
web-other-browser = This address leads to a game that is kept in another browser. Ask for the link that "Share" gives.
web-storage-refused = This browser does not let oxo save. You can play, but games end with this tab unless you export them from Games.
web-storage-full = There is no room to save in this browser. You can play on. Free some space, or export your games from Games.
web-storage-outdated = Games are not being saved, because a newer oxo has taken over. Reload the page.
web-storage-diverged = This tab can no longer save, because the saved games changed elsewhere. Export what you want to keep from Games, and reload.
web-storage-restarted = oxo had to start again. Your saved games are safe.
web-engine-missing = The computer player has not been downloaded yet. Check your connection, or reload the page.
web-engine-failed = The engine stopped, most likely for lack of memory.

## Tables

web-table-download-offer = For now the computer searches, and can be wrong. Download this game's solution ({ $memory }), once, and it plays perfectly, even offline.
web-table-download = Download
web-table-downloading = Downloading…
web-table-download-failed = The download failed. Check your connection, or reload the page, and try again.
web-table-download-damaged = The download was damaged, so it was thrown away. Try again.
web-table-unsaved = The table could not be saved in this browser, so it will last only while this tab is open.
web-table-no-memory = This device has too little memory to solve this game, so the computer searches and can be wrong.

## Shared links

web-share = Share
web-share-how = This link holds the rules and every move so far. Whoever opens it can analyse the game or play on. To play each other, make your move and send a new link each time.
web-share-send = Send…
web-shared = A game was shared with you
web-shared-how = Play on to make the next move, then press Share to send the game back.
web-shared-play = Play on
web-shared-keep = Keep in my games
web-shared-computer = Against the computer
web-error-damaged-link = This link is damaged: part of it was lost or changed on the way. Ask for it again, and copy all of it.

## Export and import

web-export = Export
web-import = Import
web-import-large = The file is larger than { $count } MiB. Split it, or use "oxo import".
web-import-line = Line { $count }:
web-import-more = And { $count } more.
web-export-partial = Games left out because they cannot be read: { $count }
