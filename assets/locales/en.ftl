## Title

title = Tilefall
name-fusion = Fusion
name-blocks = Blocks
name-2048 = 2048
about-fusion = Drop numbered pieces. Merge to 2048.
about-blocks = Turn, stack and clear rows.
about-2048 = Slide and merge, at your own pace.
card-best = Best { $score }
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
slide-left-key = ← A
slide-down-key = ↓ S
slide-right-key = → D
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
ask-detail = The game under way will be lost.
results-over = Game over
results-won = You made { $goal }!
results-record = New best
results-seed = Seed { $seed }

## Keys and gestures

key-left-right = ← →
key-arrows = ← ↑ ↓ →
key-down = ↓
key-turn = ↑ / X
key-turn-back = Z
key-half-turn = V
key-space = Space
key-hold = C
key-slides = A S D
key-size = − +
key-restart = R
key-quit = Q
key-escape = Esc
key-enter = Enter
key-yes = Y
key-no = N
touch-swipe = Swipe
touch-drag = Drag
touch-tap = Tap
touch-flick-down = Flick ↓
touch-flick-up = Flick ↑
hint-choose = Choose
hint-play = Play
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
