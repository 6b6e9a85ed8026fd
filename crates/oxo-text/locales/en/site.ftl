### The static site, and what it brought to the page: sounds, shared links, and moving games between devices.

web-sound = Sound
web-new-build = A new version of oxo is ready. Reload the page to use it.
web-offline-ready = oxo is ready to open without a connection.
web-offline-unready = For now oxo opens only with a connection.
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
web-share-how = This link holds the rules and every move so far. Whoever opens it can analyse the game or play on.
web-share-send = Send…
web-shared = A game was shared with you
web-shared-how = You play { $player }. Make your move on the board.
web-shared-keep = Keep in my games
web-shared-computer = Against the computer
web-shared-draw = { $name } offers a draw. Keep the game to answer, or move to decline.
web-shared-own = Open my game
web-by-link = A friend, by link
web-link-send = Send the link
web-link-how = Your friend sees this only by opening the link. Their answer comes back to you as another link.
web-link-waiting = Send your link, then open the one that comes back.
web-link-open = Paste a link
web-link-unknown = That is not a link to a game of oxo.
web-waiting-for = Waiting for { $name }
web-ios-app = This app does not share its games with Safari, where links open. Copy a friend's link and use "Paste a link", in Games.
web-ios-browser = If oxo is on your home screen, it has its own games there. Paste links into it from its Games page, or move games with Export and Import.
web-error-damaged-link = This link is damaged: part of it was lost or changed on the way. Ask for it again, and copy all of it.
link-older = That link is older than your game, which is shown as it stands.
link-unexpected = This link holds a move, a resignation or a draw of yours that was not made in this browser. Go on only if you made it elsewhere.
link-changed = An earlier move was changed: this link has { $new } where your game has { $old }. If you go on, both games are kept.
link-other-start = This link does not start as your game does. If you go on, both games are kept.

## Export and import

web-export = Export
web-import = Import
web-import-large = The file is larger than { $count } MiB. Split it, or use "oxo import".
web-import-line = Line { $count }:
web-import-more = And { $count } more.
web-export-partial = Games left out because they cannot be read: { $count }
