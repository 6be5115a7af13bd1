# Links, exported saves, and what differs in a browser.

share-link = Share…
share-heading = Share
share-code = Copy the share code
editor-share = Share as a link…
link = Link
link-explained = Open it in a browser, or paste it into Tilefarm on a desktop. All of it is in the address: nothing is uploaded.
copy-link = Copy the link
link-copied = The link is copied.
copy-embedding = Copy HTML to embed it in a page

link-refused = This link cannot be opened: { $cause }
link-damaged = it is cut short or mistyped. Copy the whole link again
link-no-step = what it names has steps 1 to { $count }
link-no-level = this version of Tilefarm has no such level
link-scene = its scene
link-needs-imports = This script imports other files, and a link holds only one. Send its folder instead.
link-needs-files = A script here needs other files, and a link can hold none. Save the scene instead.

export-saves = Export saves…
import-saves = Import saves…
import-heading = Import saves
import-explained = The file’s stars, records, games and scripts are added to yours. Its settings replace yours.
import-confirm = Import
import-done = The saves are imported. Start Tilefarm again to see them.
bundle-damaged = this is not a whole file of exported saves
bundle-newer = these saves are from a newer Tilefarm. Update this one to import them
bundle-in-the-way = The saves here are unreadable or from a newer Tilefarm, so nothing can be added to them.
bundle-not-saved = The saves could not be imported: { $cause }

format = Format
format-mp4 = MP4
format-gif = GIF
format-png = PNG
format-other = Other

web-downloaded = Downloaded { $path }
web-path-hint = File name
web-fetch-failed = The coach could not be downloaded. Connect to the internet and try again.
web-record-formats = A GIF or a PNG is made here, and downloads when it is ready.
web-no-movies = A browser makes only GIF and PNG. For this format, save the scene and run the command on a desktop.
