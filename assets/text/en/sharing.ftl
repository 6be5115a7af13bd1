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
copy-refused = Nothing was copied, since the browser or the system did not allow it. Allow the clipboard, and try again.
grid-copied = Copied, as rows of numbers.
site = Site for links
link-without-site = This copy of Tilefarm knows no site that others can reach. They can paste this link into their own Tilefarm. For a link that opens in a browser, give the address at which the game is published.
licences = Licences…
licences-heading = Licences
licences-explained = The licences of the libraries that Tilefarm is built with are in licences.txt, which comes with each package. These are for the game and its fonts:

link-refused = This link cannot be opened: { $cause }
link-damaged = it is cut short or mistyped. Copy the whole link again
link-no-step = what it names has steps 1 to { $count }
link-no-level = this version of Tilefarm has no such level
link-scene = its scene
link-pack = the pack in the link
link-needs-imports = This script imports other files, and a link holds only one. Send its folder instead.
link-needs-files = A script here needs other files, and a link can hold none. Save the scene instead.

saves-may-be-erased = This browser may erase your saves when it is short of space, or after a week away. Export them to keep a copy.
export-saves = Export saves…
import-saves = Import saves…
import-heading = Import saves
import-explained = The file’s stars, records, games, scripts and lesson steps are added to yours. Nothing here is removed.
import-settings = Use its settings in place of mine
import-confirm = Import
import-done = The import added
import-nothing = Everything in this file is here already
imported-games = Games of 2048: { $count }. Look under More, in Earlier games.
imported-levels = Levels with new stars, scripts or hints: { $count }.
imported-puzzles = Results and attempts at puzzles: { $count }.
imported-scripts = Scripts: { $count }. They are among the Farm’s strategies.
imported-farm-bests = Best times on a whole farm: { $count }.
imported-boards = Boards and fields: { $count }. Take back reaches them, in the workshop.
imported-steps = Steps at the end of My lesson: { $count }.
imported-answers = Answers to lessons’ questions: { $count }.
imported-settings = The file’s settings.
bundle-damaged = this is not a whole file of exported saves
bundle-too-large = a file of exported saves can be no larger than { $most } MiB
bundle-newer = these saves are from a newer Tilefarm. Update this one to import them

format = Format
format-mp4 = MP4
format-gif = GIF
format-png = PNG
format-other = Other

web-downloaded = Downloaded { $path }
web-path-hint = File name
namesake-heading = There is another { $name } here
namesake-explained = Replace it if this is a newer version of it. Any edits that you have not saved move to a copy.
keep-both = Keep both
import-in-the-way = The script imports its own { $name }, and that folder holds another. Save it in a different folder.
web-fetch-failed = The coach could not be downloaded. Connect to the internet and try again.
web-font-failed = Some characters show as boxes, because their font could not be downloaded. Connect to the internet and reload the page.
web-record-formats = A GIF or a PNG is made here, and downloads when it is ready.
web-no-movies = A browser makes only GIF and PNG. For this format, save the scene and run the command on a desktop.
