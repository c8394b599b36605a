## Title

title = Tilefall
name-fusion = Fusion
name-blocks = Blocks
name-2048 = 2048
about-fusion = Drop numbered pieces. Merge to 2048.
about-blocks = Turn, stack and clear rows.
about-2048 = Slide and merge, at your own pace.
card-best = Best { $score }
card-continue = Continue · { $score }
card-play = Play
link-game = That link asks for a game that is not here. Choose one of these.
link-mode = That link asks for a mode that its game does not have.
link-seed = That link’s seed is not a whole number from 0 to 18446744073709551615.
link-no-game = That link does not say which game to play.

## Panels

score = SCORE
best = BEST
moves = MOVES
pieces = PIECES
level = LEVEL
rows = ROWS
time = TIME
chain = CHAIN
best-tile = BEST TILE
hold = HOLD
next = NEXT
slides = SLIDES
grid = GRID
grid-size = { $size } × { $size }
chain-length =
    { $steps ->
        [0] –
       *[other] ×{ $steps }
    }
road = ROAD TO { $goal }
road-left =
    { $doublings ->
        [0] made it!
        [one] one more doubling
       *[other] { $doublings } more doublings
    }

## Buttons

pause = Pause
resume = Resume
restart = Restart
new-game = New game
quit = Quit
play-again = Play again
to-title = Choose a game
yes = Yes (Y)
no = No (N)
yes-touch = Yes
no-touch = No
smaller = −
larger = +
back = ←
earlier = ←
later = →
cross = ×
close = Close
cancel = Cancel
settings = Settings
records = Records
replays = Replays
watch-replay = Watch the replay
slide-left = ← Slide
slide-down = ↓ Slide
slide-right = Slide →

## Call-outs

points = +{ $points }
callout-chain = Chain ×{ $steps }
callout-level = Level { $level }
callout-rows =
    { $rows ->
        [1] Single
        [2] Double
        [3] Triple
       *[other] Four rows
    }
callout-spin =
    { $rows ->
        [0] T-spin
        [1] T-spin single
        [2] T-spin double
       *[other] T-spin triple
    }
callout-mini-spin = Mini T-spin
callout-empty-well = Empty well
callout-back-to-back = Back to back
callout-combo = Combo ×{ $clears }
banner-goal = { $goal }!
banner-play-on = You made it. Play on!
banner-no-moves = No moves left
banner-well-full = The well is full
slide-ready = Let go to slide
slide-cancel = Another key cancels
slide-cancel-touch = Drag off to cancel
slide-changes-nothing = Nothing would move
slide-not-earned =
    { $rows ->
        [one] One more row earns a slide
       *[other] { $rows } more rows earn a slide
    }

## Dialogs

paused = Paused
fusion-merge = Equal tiles merge when one sits on the other. A plus on the ghost shows where.
fusion-fuse = A full row, framed in gold, fuses into one tile that comes back on a coming piece.
fusion-slide = Every four rows earn a slide, which shoves the whole well as in 2048.
mouse-falling = With the mouse: drag to move, click to turn, flick down to drop and up to hold.
mouse-2048 = With the mouse: drag to slide.
ask-restart = Start again?
ask-resize = Start again on { $size } × { $size }?
ask-quit = Quit this game?
ask-exit = Close Tilefall?
ask-ends-here = The game under way ends here, with the score that it has.
ask-saved = It is saved, and you can continue it from the title.
ask-not-saved = It cannot be saved, so it is lost once Tilefall closes.
loading = Loading your game…
results-over = Game over
results-won = You made { $goal }!
results-record = New best
results-place = No. { $place } in your records
results-aided = Taken over: ranked apart
results-seed = Seed { $seed }

## Settings

tab-game = Game
tab-keys = Keys
tab-feel = Feel
tab-look = Look
tab-data = Data
defaults = Back to the defaults
unit-none = { $value }
unit-ms = { $value } ms
unit-times = { $value }×
unit-percent = { $value }%
unit-instant = Instant
setting-start-level = Start level
setting-start-level-about = For new games of Blocks and Fusion. Each has its own records.
setting-previews = Coming pieces
setting-previews-about = How many are shown. Fusion has three at most.
setting-clear-pause = Pause after a clear
setting-clear-pause-about = How long Blocks waits before the next piece.
setting-ghost = Ghost
setting-ghost-about = Shows where the piece will land.
setting-grid = Grid
setting-grid-about = Shows the empty cells of a well.
setting-das = Repeat delay (DAS)
setting-das-about = Until a held direction repeats.
setting-arr = Repeat interval (ARR)
setting-arr-about = 0 goes straight to the wall.
setting-soft-drop = Soft drop
setting-soft-drop-about = Times faster than gravity.
setting-drop-guard = Late drop guard
setting-drop-guard-about = Ignores a hard drop just after a piece locks by itself.
setting-colours = Colours: choose a shape, then its colour
setting-animation-speed = Animation speed
setting-animation-speed-about = Of tiles and effects. Play is never held up.
setting-full-screen = Full screen
setting-full-screen-about = With a keyboard, Alt+Enter does this too.
setting-vertical-sync = Vertical sync
setting-vertical-sync-about = Off answers sooner, and may tear.
setting-see-through = See-through background
setting-see-through-about = Lets the desktop show behind the game.
see-through-unsupported = This desktop cannot show it.
setting-opacity = Opacity
setting-opacity-about = Of the background.
practice-start = Try it
practice-stop = Done
practice-about = Your keys play in this well until you press Esc.
practice-touch = Drag and flick in this well. Repeats are for keys only.
preset-standard = Standard (default)
preset-console = Console
ask-preset = Replace your keys?
ask-preset-detail = The keys that you chose will be forgotten.
keys-about = Choose a key to change it, or + to add one. Menus always take the arrows, Enter and Esc.
keys-falling = BLOCKS AND FUSION
keys-fusion = FUSION
keys-2048 = 2048
keys-everywhere = EVERY GAME
key-none = No key
key-shared = { $key } is also { $rival }
capture = Press a key
capture-adds = It will be added to { $action }.
capture-replaces = It will take the place of { $key } for { $action }.
remove-key = Remove
clash = { $key } is taken
clash-detail = It is the key for { $rivals }. Use it for { $action } instead?
clash-last-key = Its old action then has no key.
action-move_left = Move left
action-move_right = Move right
action-soft_drop = Soft drop
action-hard_drop = Hard drop
action-turn_right = Turn right
action-turn_left = Turn left
action-half_turn = Half turn
action-hold = Hold
action-fusion_slide_left = Slide left
action-fusion_slide_down = Slide down
action-fusion_slide_right = Slide right
action-grid_left = Left
action-grid_up = Up
action-grid_down = Down
action-grid_right = Right
action-grid_smaller = Smaller grid
action-grid_larger = Larger grid
action-pause = Pause
action-restart = Restart
action-quit = Quit
export-everything = Export everything
export-everything-about = One file with your settings, saved games, records and replays, for another machine or browser.
import = Import a file
import-about = Takes such a file, or a replay. Its games are added to those here, and its settings are used. You can also drop it on the window.
data-in-files =
    Settings: { $settings }
    Games: { $folder }
data-in-browser = Everything is kept in this browser. Clearing its site data erases it, so export a copy now and then.
data-not-kept = Nothing can be saved just now. Export everything to keep what you have played.

## Records and replays

fact-marathon = Marathon
fact-wide = wide well
fact-level = from level { $level }
fact-goal = goal { $goal }
fact-even-odds = even odds
fact-aided = with help
fact-take-over = taken over
fact-undo = undo
fact-hints = hints
fact-bot = bot
fact-imported = imported
fact-tile = tile { $tile }
fact-rows =
    { $rows ->
        [one] 1 row
       *[other] { $rows } rows
    }
records-table = { $place } of { $count }
records-none = No games yet. Your ten best will be here.
records-watch = Choose a record to watch it.
lifetime = All your games of { $game }
lifetime-aided = All your games of { $game } with help
games = GAMES
wins = WINS
mean-score = MEAN
points-in-all = POINTS
shapes = PIECES BY SHAPE
chart = SCORES OVER TIME
chart-top = Top { $score }
chart-grouped = Each bar is { $games } games: solid to their mean, faint to their best.
replays-all = All
replays-pinned = Pinned
replays-page = Page { $page } of { $pages }
replays-none = Every game that you finish will be here.
replays-none-pinned = Pin a replay to keep it for good.
replays-pruning = Past { $megabytes } MB the oldest replays go, but never records or pinned ones. An imported replay that is not pinned goes when Tilefall closes.
paste = Paste a replay
pin = Pin
pinned = Pinned
unpin = Unpin
play = Play
more = More
leave-viewer = Back
take-over = Take over
take-over-here = Take over from here
copy-link = Copy link
copy-code = Copy code
export-replay = Export

## Notices

cause =
    { $cause ->
        [full] there is no room left
        [forbidden] there is no permission
        [blocked] the browser blocks its storage
        [missing] it is not there
        [folder] it is a folder
       *[other] the system reports an error
    }
store-unavailable = Your games and settings cannot be saved: { cause }. You can play on, and export them from the settings.
store-set-aside = { $file } was damaged, and has been moved to “{ $folder }”.
store-newer = Some of your games are from a newer Tilefall. They are left untouched, and not shown.
settings-unusable = settings.toml, line { $line }: the value of { $key } cannot be used, so it has its default.
settings-clash = settings.toml, line { $line }: { $key } shares a key with { $rival }.
settings-syntax = settings.toml, line { $line }: this is not valid TOML. Are quotes missing? The file is left as it is, and changes are not kept until it is mended.
settings-locked = Changes are not kept, since settings.toml has a mistake in it or is from a newer Tilefall.
settings-too-large = settings.toml is too large to be read. It is left as it is, and changes are not kept.
settings-newer = settings.toml is from a newer Tilefall. It is left as it is, and changes are not kept.
replay-gone = That replay is no longer here.
replay-differs = This replay does not play to the result that it claims.
take-over-ended = The game is over here. Go back a little first.
too-long-for-a-link = This game is too long for a link. Export it as a file.
copied-link = The link is copied.
copied-code = The code is copied. Paste it under Replays to watch it.
copy-failed = The clipboard cannot be reached. Export the replay as a file.
paste-failed = There is no text on the clipboard.
paste-refused = The browser keeps the clipboard to itself. Press Ctrl+V, or Cmd+V on a Mac.
exported = Saved as { $path }
downloaded = Downloading { $name }
export-failed = { $path } could not be written: { cause }.
read-failed = { $name } could not be read: { cause }.
upload-failed = That file could not be read.
no-file-dialog = This desktop has no file dialog. Drop the file on the window, or install zenity.
imported-replay = The replay is imported and pinned.
imported-backup =
    { $games ->
        [0] Everything is imported. Its finished games were all here already.
        [one] Everything is imported, with one new finished game.
       *[other] Everything is imported, with { $games } new finished games.
    }
imported-settings = Its settings have replaced yours.
import-file = { $name }
import-clipboard = What you pasted
import-link = That link
import-foreign = { $what } is not a Tilefall replay.
import-damaged = { $what } is damaged or cut short.
import-newer = { $what } is from a newer Tilefall.
import-too-large = { $what } is over the limit of { $limit } MB.
import-too-long = { $what } holds a game over the limit of { $limit } hours.
import-long-text = { $what } is over the limit of { $limit } characters.

## Keys and gestures

key-left-right = ← →
key-up-down = ↑ ↓
key-arrows = ← ↑ ↓ →
key-digits = 0–9
key-yes = Y
key-no = N
key-numpad = Num { $digit }
key-ArrowLeft = ←
key-ArrowRight = →
key-ArrowUp = ↑
key-ArrowDown = ↓
key-Space = Space
key-Enter = Enter
key-Escape = Esc
key-Tab = Tab
key-Backspace = Backspace
key-CapsLock = Caps Lock
key-ShiftLeft = L Shift
key-ShiftRight = R Shift
key-ControlLeft = L Ctrl
key-ControlRight = R Ctrl
key-AltLeft = L Alt
key-AltRight = R Alt
key-ContextMenu = Menu
key-Insert = Insert
key-Delete = Delete
key-Home = Home
key-End = End
key-PageUp = Page Up
key-PageDown = Page Down
key-Pause = Pause
key-IntlBackslash = <
key-IntlRo = Ro
key-IntlYen = Yen
key-NumpadAdd = Num +
key-NumpadSubtract = Num −
key-NumpadMultiply = Num ×
key-NumpadDivide = Num /
key-NumpadDecimal = Num .
key-NumpadEnter = Num Enter
touch-swipe = Swipe
touch-drag = Drag
touch-tap = Tap
touch-flick-down = Flick ↓
touch-flick-up = Flick ↑
hint-choose = Choose
hint-play-pause = Play or pause
hint-back = Back
hint-step = Step
hint-speed = Speed
hint-jump = Jump
hint-select = Select
hint-move = Move
hint-soft-drop = Down
hint-turn = Turn
hint-turn-back = Turn left
hint-half-turn = Half turn
hint-drop = Drop
hint-hold = Hold
hint-slide = Slide
hint-size = Grid size
hint-restart = Restart
hint-quit = Quit
hint-pause = Pause
hint-resume = Resume
hint-yes = Yes
hint-no = No
