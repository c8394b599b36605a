## Title

title = Tilefall
name-fusion = Fusion
name-blocks = Blocks
name-2048 = 2048
about-fusion = Drop numbered pieces. Merge to 2048.
about-blocks = Turn, stack and clear rows.
about-2048 = Slide and merge, at your own pace.
card-best = Best { $result }
card-today = Today { $result }
card-continue = Continue · { $reach }
card-under-way = Saved · { $reach }
link-game = That link asks for a game that is not here.
link-mode = That link asks for the mode “{ $mode }”, which its game does not have.
link-bot = That link asks for the bot “{ $name }”, which cannot play this game.
link-seed = That link’s seed is not a whole number from 0 to 18446744073709551615.
link-option = That link gives “{ $name }”, which its mode does not have.
link-value = That link’s “{ $name }” cannot be “{ $found }”.
link-no-game = That link does not say which game to play.
link-program = A link cannot start an outside bot.
all-modes = All modes
modes = Modes
bots = Bots
bots-about = Build and race
play-game = Play { $game }

## Modes

mode-marathon = Marathon
mode-sprint = Sprint
mode-ultra = Ultra
mode-dig = Dig
mode-master = Master
mode-survival = Survival
mode-custom = Custom
mode-zen = Zen
mode-classic = Classic
mode-race = Race
mode-three-minutes = Three minutes
mode-puzzles = Puzzles
mode-daily = Daily
mode-versus = Versus
mode-finesse = Finesse
about-fusion-marathon = Score all you can as the pieces speed up.
about-fusion-race = Make 2048 with the fewest pieces.
about-fusion-zen = Nothing falls until you say so, and you can undo.
about-fusion-puzzles = Set positions, fixed pieces and one goal each.
about-fusion-daily = Today’s marathon, the same for everyone.
about-blocks-marathon = Score all you can as the pieces speed up.
about-blocks-sprint = Clear the rows as fast as you can.
about-blocks-ultra = Score all you can in two minutes.
about-blocks-dig = Clear the grey rows as fast as you can.
about-blocks-master = Ten sections, up to instant gravity and ever shorter delays. Earn a grade.
about-blocks-survival = Grey rows rise ever faster. Last as long as you can.
about-blocks-custom = Make up your own rules. Nothing is ranked.
about-blocks-zen = No gravity and no end, and you can undo.
about-blocks-versus = Bury a bot or a friend in garbage. First to three.
about-blocks-finesse = Learn the fewest keys to each place.
about-blocks-daily = Today’s two minutes, the same for everyone.
about-2048-classic = Play at your own pace until no move is left.
about-2048-race = Make the goal tile in the least time.
about-2048-three-minutes = Score all you can in three minutes.
about-2048-daily = Today’s three minutes, the same for everyone.
choice-rows = Rows
choice-level = Start level
choice-rules = Rules
choice-random-colours = Colours
choice-wide = Well
choice-size = Grid
choice-goal = Goal
choice-even-odds = New 4s
choice-opponent = Opponent
choice-width = Columns
choice-height = Rows
choice-gravity = Gravity
choice-previews = Previews
choice-hold = Hold
choice-dealer = Dealer
choice-invisible = Stack
choice-garbage-delay = Garbage
choice-messiness = Messiness
opponent-speed = This level plays { $pace } pieces a second.
race-best = Race your best
value-opponent =
    { $value ->
        [0] Two players
        [9] Outside bot
        [10] With friends
       *[other] Level { $value }
    }
value-rows =
    { $value ->
        [0] Endless
       *[other] { $value }
    }
value-level = { $value }
value-rules =
    { $value ->
        [0] Standard
        [1] Classic
       *[other] SRS+
    }
value-width = { $value }
value-height = { $value }
value-gravity =
    { $value ->
        [0] None
        [20] Instant
       *[other] Level { $value }
    }
value-previews = { $value }
value-hold =
    { $value ->
        [0] Off
       *[other] On
    }
value-dealer =
    { $value ->
        [0] 7-bag
        [1] 14-bag
       *[other] Random
    }
value-invisible =
    { $value ->
        [0] Visible
       *[other] Invisible
    }
value-garbage-delay =
    { $value ->
        [0] None
       *[other] Every { $value } s
    }
value-messiness = { $value }%
value-random-colours =
    { $value ->
        [0] By shape
       *[other] Random
    }
value-wide =
    { $value ->
        [0] Standard
       *[other] Wide
    }
value-no-gravity = { $value }
value-size = { $value } × { $value }
value-even-odds =
    { $value ->
        [0] 1 in 10
       *[other] Even odds
    }
no-record = No record yet
saved-as = Your saved game has other options ({ $rules }). These are for a new game.
how-to-play = How to play
continue = Continue
ask-new = Start a new game?
ask-new-detail = Your saved game ends here, with the score that it has.
ask-saved-or-new = You have this game saved
saved-or-new = Go on where you left it, or start it again. The saved game then ends with the score that it has.
seed = Seed
seed-heading = Play a seed
seed-detail = The same seed deals the same game to everyone. You can also paste a link.
seed-empty = Type a number
seed-paste = Paste
seed-erase = Delete
seed-range = A seed is a whole number from 0 to 18446744073709551615.
not-played = Not played
your-best = YOUR BEST

## Journey

banner-passed = Well done!
mode-journey = Journey
about-fusion-journey = Sixty levels in six chapters. Each chapter brings a twist and a rival.
play-journey = Journey · { $number }
journey-map = Map
stars-of = { $stars } of { $count } stars
own-level = Your level
level-lost = Not this time
next-medal-stars = { $medal } at { $goal } stars
chapter-dusk = Dusk
chapter-quarry = Quarry
chapter-glacier = Glacier
chapter-prism = Prism
chapter-harbour = Harbour
chapter-volcano = Volcano
bot-novice = Novice
about-bot-novice = Sees one piece, and takes any of its better places.
goal-stones = Clear every stone
goal-ice = Thaw all the ice
goal-anchors = Raise every anchor to { $tile }
goal-embers = { $count ->
    [one] Put out an ember
    *[other] Put out { $count } embers
    }
goal-last = Hold out for { $count } pieces
goal-rival = Fill your rival’s well
left-stones = { $count ->
    [one] 1 stone left
    *[other] { $count } stones left
    }
left-ice = { $count } to thaw
left-anchors = { $count } to raise
left-embers = { $count } to put out
left-last = { $count ->
    [one] 1 more piece
    *[other] { $count } more pieces
    }
left-rows = { $count ->
    [one] 1 row to fuse
    *[other] { $count } rows to fuse
    }
left-empty = Empty it: { $count } left
fault-ember = “{ $text }” is not an ember. Give it a count from 1 to 99, as in 16e5.
fault-nothing = The board has nothing for this goal to be about.
fault-rival = Only the Journey’s own levels have a rival.
fault-value = “{ $text }” does not suit “{ $field }”. Write it as in “{ $field }: { $example }”.
about-chapter-dusk = Equal tiles merge. A full row fuses into one tile.
chapter-number = CHAPTER { $number } OF { $count }
chapter-before = Previous chapter
chapter-after = Next chapter
chapter-progress = { $won } of { $count } levels in { $chapter }
open-level = Open a level file
level-number = LEVEL { $number }
level-spoken = Level { $number }
level-locked = Win level { $number } first
level-waits = Pieces wait for you.
level-fast = Fast: pieces fall by themselves.
level-burns = { $count ->
    [0] None may turn to stone.
    *[other] Only { $count } may turn to stone.
    }
level-anchors = Raise each anchor before its row fuses.
floor-every = { $count ->
    [one] The floor rises after every piece.
    *[other] The floor rises every { $count } pieces.
    }
level-used = { $count ->
    [one] 1 piece used
    *[other] { $count } pieces used
    }
level-burnt = { $count } used · { $spare } spare
level-height = { $count ->
    [one] 1 row high
    *[other] { $count } rows high
    }
star-first-pieces = { $count ->
    [one] Finish in 1 piece
    *[other] Finish in { $count } pieces
    }
star-more-pieces = { $count ->
    [one] 1 piece
    *[other] { $count } pieces
    }
star-first-rows = End at most { $count } rows high
star-more-rows = { $count ->
    [one] 1 row
    *[other] { $count } rows
    }
star-needs-pieces = { $stars ->
    [1] One star needs { $count }.
    [2] Two stars need { $count }.
    *[3] Three stars need { $count }.
    }
star-needs-rows = { $stars ->
    [1] The well must end at most { $count } rows high.
    [2] Two stars need { $count }.
    *[3] Three stars need { $count }.
    }
level-took-pieces = { $count ->
    [one] 1 piece.
    *[other] { $count } pieces.
    }
level-took-rows = { $count ->
    [one] 1 row high.
    *[other] { $count } rows high.
    }
level-perfect = Every star is yours.
level-helped = More stars need a run without undo or hints.
level-by-bot = A bot’s win earns no star.
first-help-level = With undo or a hint, this try earns one star at most.
level-stuck = Try it with hints, or skip it and come back later.
level-stuck-last = Try it with a hint for every move.
level-again = Again
level-won = Level { $number } won
level-hints = Hints
level-skip = Skip
next-level = Next level
next-chapter = Next chapter
lost-anchor = An anchor went with its row before it was raised.
lost-embers = Too many embers turned to stone.
lost-pieces = The pieces ran out.
lost-full = The well filled up.
won-tile = You made { $tile }
won-empty = All clear
won-chain = A chain of { $steps }
won-rows = { $rows ->
    [one] Row fused
    *[other] { $rows } rows fused
    }
won-stones = No stone left
won-ice = All thawed
won-anchors = Raised to { $tile }
won-embers = { $count } put out
won-last = You held out for { $count }
won-rival = You won
fact-stars = { $stars ->
    [one] 1 star
    *[other] { $stars } stars
    }
lesson-astray = That went elsewhere. Try again, or play on.
guide-left = Move left
guide-right = Move right
guide-drop = Drop it
guide-slide = Hold to look, let go to slide
guide-drag-left = Drag left
guide-drag-right = Drag right
guide-tap = Tap on the right to turn
guide-flick-down = Flick down to drop
guide-flick-up = Flick up to hold
see-ending = The ending
ending = Journey’s end
ending-story = { $missing ->
    [0] You crossed six lands, and left not one star behind. Only the Ascent is left, and it has no top.
    *[other] You crossed six lands and reached the last peak. Stars left along the way: { $missing }. Above you is the Ascent, which has no top.
    }
ending-ascent = Begin the Ascent
offer-heading = You made { $tile }!
offer-detail = Choose a twist for this run.
offer-next = Next twist at { $tile }
twist-every = { $count ->
    [one] { $twist } on every piece.
    *[other] { $twist } on one piece in { $count }.
    }
twist-floor = Rising floor
about-twist-floor = A row with one gap pushes the well up.
level-lines = End below a golden line.
tip-slides = Every four fused rows earn a slide. Hold the eye to see what a drop will do.
tip-rival = Chains and full rows send stones. Keep merging, and your rival’s stones cannot fall.
help-rival = In a match, chains and full rows send stones. The red meter counts those that wait for you. They fall when your piece lands without a merge, and your own stones cancel them.
guide-click = Click on the right to turn
level-unaided = With undo or hints, one star at most.
level-hasty = An ember with a 1 must go out as it lands.
floor-sooner = The floor rises every { $count } pieces, instead of { $now }.
fact-one-piece = 1 piece
fault-stars = More stars need fewer pieces, as in “stars: 30 20 14”.
sentence = { $words }.
lost-rival = Your well filled up first.

## Puzzles

play-puzzle = Play No. { $number }
all-puzzles = All puzzles
next-puzzle = Next puzzle
try-again = Try again
open-puzzle = Open a file
paste-puzzle = Paste a puzzle
puzzles-about = They grow harder as they go.
puzzles-solved = { $solved } of { $count } solved
puzzles-own =
    Your own puzzle is a text file like this:
    goal: tile 16
    pieces: O 2 4 4 8
    board:
    2   .   .   .   .   8
puzzle-number =
    { $number ->
        [0] YOUR PUZZLE
       *[other] PUZZLE { $number }
    }
goal-tile = Make { $tile }
goal-empty = Empty the well
goal-chain = Make a chain of { $steps }
goal-rows =
    { $rows ->
        [one] Fill a row
       *[other] Fill { $rows } rows
    }
brief-tile = Tile { $tile }
brief-empty = Clear all
brief-chain = Chain { $steps }
brief-rows = Rows { $rows }
idea-ladder = Let each merge set off the next.
idea-rows = A full row fuses into its sum, rounded down to a tile.
idea-cascade = Tiles can meet once a row has gone.
idea-return = A fused tile comes back on the next piece.
idea-slide = Use the slide before your last piece lands.
results-solved = Solved
results-missed = Not solved
puzzle-fault = { $what }, line { $line }: { $fault }
fault-field = “{ $text }” is not a field. Use one such as title, goal, pieces, board or stars, with a colon after it.
fault-twice = “{ $text }” is given twice.
fault-missing = the file ends without any “{ $text }”.
fault-goal = “{ $text }” is not a goal. Write one such as “tile 64”, “chain 4”, “rows 2”, “stones” or “ice”.
fault-idea = “{ $text }” is not an idea. Use ladder, rows, cascade, return or slide.
fault-count = “{ $text }” must be from { $least } to { $most }.
fault-title = the title is over the limit of { $text } characters.
fault-pieces = there are more than { $text } pieces.
fault-width =
    this row has { $text } cells, but each needs { $width ->
        [either] 6 or 8
       *[other] { $width }
    }.
fault-height = at most { $text } rows fit in the well.
fault-tile = “{ $text }” is not a tile. Use 2, 4, 8 and so on, or a dot.
fault-shape = “{ $text }” is not a shape. Use one of I O T S Z J L.
fault-piece = “{ $text }” is not a piece. Write a shape and four tiles, as in “T 2 4 2 8”.
fault-fall = some tiles here would fall.
fault-clear = this row is full already.
fault-merge = a tile here sits on an equal one.
fault-met = the board already has the goal’s tile.
fault-size = the file is over the limit of { $text } bytes.
near-tile = You reached { $done }. The goal is { $goal }.
near-empty =
    { $tiles ->
        [one] Only one tile was left.
       *[other] { $tiles } tiles were left.
    }
near-chain = Your longest chain was { $done }. The goal is { $goal }.
near-rows = You filled { $done } of { $goal }.
puzzle-first-move = First move
puzzle-solution = Solution
puzzle-solving = Working it out…
puzzle-first-move-shown = The first move is marked.
puzzle-solution-shown = This is one solution.
puzzle-no-solution = No solution was found.

## Daily

daily-heading = Daily challenge
calendar = Calendar
streak = STREAK
longest-streak = LONGEST
daily-days =
    { $days ->
        [one] 1 day
       *[other] { $days } days
    }
daily-begun = Daily challenge for { $day }
daily-unplayed = Not yet
daily-tries =
    { $tries ->
        [1] first try
       *[other] try { $number } of { $tries }
    }
daily-no-help = no help
daily-help = with help: { $aids }
daily-next = Everyone gets the same games today. The next come at midnight UTC, in { $hours } h { $minutes } min.
daily-share =
    Tilefall daily { $day } · { $game }
    { $score } points · { $facts }
    { results-streak }
results-streak = Streak: { daily-days }
copy-result = Copy result
copied-result = Your result is copied, ready to paste anywhere.
month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
weekday =
    { $day ->
        [1] MO
        [2] TU
        [3] WE
        [4] TH
        [5] FR
        [6] SA
       *[7] SU
    }
daily-done = { $done } of { $count } done

## Bots

autoplay = Autoplay
autoplay-about = Any move of yours takes control back. A game with a bot is ranked apart.
start = Start
stop = Stop
speed = { $moves } a second
speed-top = Top speed
any-move = Any move
bot-random = Random
bot-clockwise = Clockwise
bot-counter-clockwise = Counter-clockwise
bot-snake = Snake
bot-sequence = Sequence
bot-corner = Corner
bot-monte-carlo = Monte Carlo
bot-expectimax = Expectimax
bot-learned = Learned
bot-learned-quick = Learned (quick)
bot-greedy = Greedy
bot-search = Search
about-bot-random = Makes any move at all.
about-bot-clockwise = Up, right, down, left, and again.
about-bot-counter-clockwise = Up, left, down, right, and again.
about-bot-snake = Left, down, left, down, right, down, and again.
about-bot-corner = Keeps the grid empty and in order, with a large tile at the top left.
about-bot-monte-carlo = Tries each move in many random games.
about-bot-expectimax = Looks several moves ahead, at every tile that could come.
about-bot-learned = Has taught itself what a grid is worth. It is very strong, on 4 × 4 only.
about-bot-greedy = Finds the best place for the piece in hand.
about-bot-search = Plans through all the coming pieces. The strongest.
about-bot-learned-quick = Plays like Learned, but without looking ahead.
network-loading = Loading the learned bot… { $percent }%
bot-stands-in = The learned bot could not be loaded, so { $name } plays instead.
network-failed = The learned bot could not be loaded. Check the connection, and try again.
own-strategies = Your strategies
editor-about = Build a bot for 2048 from a sequence of moves, from Corner with other weights, or from phases of several. It is then offered for autoplay and in tournaments.
editor-strategy = Strategy
editor-name = Name
editor-type-name = Type a name
name-rule = Up to { $most } characters
name-taken = Another strategy has this name.
name-of-a-bot = A built-in bot has this name.
text-space = Space
text-done = Done
key-letters = A–Z
own-name = { $first } { $second }
word-Amber = Amber
word-Bold = Bold
word-Calm = Calm
word-Clever = Clever
word-Dizzy = Dizzy
word-Eager = Eager
word-Lucky = Lucky
word-Mighty = Mighty
word-Quiet = Quiet
word-Red = Red
word-Sly = Sly
word-Swift = Swift
word-Badger = Badger
word-Comet = Comet
word-Crab = Crab
word-Fox = Fox
word-Heron = Heron
word-Moth = Moth
word-Newt = Newt
word-Otter = Otter
word-Owl = Owl
word-Panda = Panda
word-Tiger = Tiger
word-Wren = Wren
editor-phase = PHASE { $number }
editor-plays = Plays
editor-add-step = Add a step
editor-remove-step = Remove the last step
editor-turn-step = Turn the step
editor-weight =
    { $term ->
        [0] Empty cells
        [1] Order
        [2] Pairs
       *[3] Top left
    }
editor-weights = It takes the move whose grid earns most: so much for each empty cell, each two neighbours that fall away from the top left, each two that are equal, and each point of the top-left tile.
editor-until = Until
phase-ends-at-once = This phase never plays: its end has been reached before it begins.
phase-never-begins = This phase never plays: an earlier one waits for a tile that your grid cannot make.
until-tile = tile { $tile }
until-full = { $share }% full
editor-add-phase = Add a phase
editor-remove-phase = Remove this phase
editor-new = New strategy
editor-delete = Delete
ask-delete = Delete this strategy?
ask-delete-detail = It cannot be brought back.
editor-sample = It plays here while you build it.
editor-sample-none = This is Corner playing. Can yours do better?

## Tournament

tournament = Tournament
make-your-own = Make your own…
games-each = Games each
most-moves = Most moves
most-pieces = Most pieces
first-seed = First seed
last-results = Last results
tournament-needs-players = Choose at least one player.
tournament-needs-two = A duel takes two. Choose at least two players.
tournament-go-on = Go on
ask-new-tournament = Start a new tournament?
ask-new-tournament-detail = The one that is waiting ends, and its results are dropped.
duels-each = Duels per pair
about-versus-level = The opponent of Versus, at { $pieces } pieces a minute.
export-csv = Export CSV
export-json = Export JSON
watch = Watch
best-game-of = The best game of { $name }, on seed { $seed }
standings-games = { $games } games each, on the same seeds
standings-games-so-far = { $done } of { $games } games each, on the same seeds
standings-waiting = The ranking begins once every player has finished a game.
standings-leaving = It waits for you while you are on another screen.
standings-none = It was stopped before every player had finished a game.
standings-mean = MEAN SCORE, 95% INTERVAL
standings-mean-pieces = MEAN PIECES, 95% INTERVAL
standings-median = MEDIAN
standings-best = BEST
standings-won = WON
standings-lasted = SURVIVED
standings-moves = MOVES
standings-speed = MOVES/S
standings-median-fact = median { $value }
standings-best-fact = best { $value }
standings-won-fact = won { $value }
standings-lasted-fact = survived { $value }
standings-moves-fact = { $value } moves
standings-speed-fact = { $value } a second
standings-race = Fewer is better, and a lost game counts as { $limit }.
standings-win-rate = WON, 95% INTERVAL
standings-rate = { $value }% ({ $low } to { $high })
standings-wins = WINS
standings-draws = DRAWS
standings-losses = LOSSES
standings-sent = SENT
standings-pieces = PIECES
standings-wins-fact = won { $value }
standings-draws-fact = drew { $value }
standings-losses-fact = lost { $value }
standings-sent-fact = sent { $value }
standings-pieces-fact = { $value } pieces
standings-early = Not every pair has met yet.
standings-stopped = stopped
standings-cut-of = { $games } for { $name }
standings-cut-moves = The limit of { $limit } moves cut games short: { $players }.
standings-cut-pieces = The limit of { $limit } pieces cut games short: { $players }.
standings-cut-duels = The limit of { $limit } pieces cut duels short, which count as draws: { $players }.
too-close = { $better } and { $worse } cannot be told apart on these games.
chart-tiles = BEST TILE, SHARE OF GAMES
chart-spread = SPREAD OF SCORES, LOG SCALE
chart-spread-pieces = SPREAD OF PIECES, LOG SCALE

## How to play

help-heading = How to play { $game }
help-fusion-merge = Equal tiles merge when one sits on the other, and one merge can set off the next. In a game, a plus on the ghost shows where.
help-fusion-fuse = A full row fuses into one tile: its sum, rounded down to 16, 32, 64 and so on. It comes back in place of the smallest tile of a coming piece.
help-fusion-slide = Every four full rows earn a slide, which shoves the whole well left, right or down. Only then do tiles side by side merge.
help-fusion-chain = When a row goes, the tiles above it drop and may merge. Each step of such a chain scores more than the last.
help-fusion-end = Tiles that touch hold each other up; a group that nothing holds falls. Each row’s sum stands beside it: a sum that just passes 16, 32 or 64 wastes least. Make a 2048 tile. The game ends when tiles come to rest above the rim. Hold Peek, or a slide’s key or button, to see how the well would settle.
help-blocks-row = Move and turn each piece to fill rows. A full row goes, and all above it moves down.
help-blocks-four = Four rows at once score the most. Keep a column free for the long piece.
help-blocks-spin = Turning a T into a gap that it could not fall into is a T-spin, which scores more still.
help-blocks-end = Hold keeps a piece for later. Clears one after another make a combo, and two four-row clears or T-spins in a row are back to back. The game ends when the stack reaches the top. The Classic rules have one preview, and no hold, ghost or bonuses.
help-2048-slide = A move slides every tile towards one wall, and equal tiles that meet merge. Then one new tile appears.
help-2048-once = A tile merges only once in a move, and the pair nearest the wall goes first.
help-2048-goal = Make the goal tile. It helps to keep your largest tile in a corner.
help-2048-end = Each merge scores the new tile’s value. The game ends when no move is left. You can undo any move, but such a game is ranked apart.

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
time-left = TIME LEFT
rows-left = ROWS LEFT
rows-left-short = TO GO
pieces-left = PIECES LEFT
moves-left = MOVES LEFT
pace = PIECES A SECOND
pace-short = PPS
keys = KEYS A PIECE
keys-short = KPP
grade = GRADE
next-row = RISE
attack-rate = APM
versus-rates = { $attack } APM · { $pace } PPS
pacer = REPLAY
pacer-ahead = You: +{ $gap }
pacer-behind = You: −{ $gap }
race = Race
race-no-more = Alone
pacer-level = Level
mark-rows = { $rows } ROWS
mark-tile = AT { $tile }
mark-time = AT { $time }
split-less = −{ $gap }
split-more = +{ $gap }
none = –
hold = HOLD
next = NEXT
slides = SLIDES
grid-size = { $size } × { $size }
chain-length =
    { $steps ->
        [0] –
       *[other] ×{ $steps }
    }

## Buttons

pause = Pause
resume = Resume
restart = Restart
new-game = New game
undo = Undo
redo = Redo
quit = Quit
play-again = Play again
to-title = Choose a game
leave = Leave
take-out = Take out
end-round = End it
delete = Delete
replace = Replace
suggest-name = Suggest a name
larger = +
earlier = Earlier
later = Later
close = Close
cancel = Cancel
settings = Settings
records = Records
replays = Replays
leave-viewer = Back
replay = Replay
share = Share
copy = Copy
seed-link = Link
seed-code = Seed
deleted = Deleted
delete-replay = Delete this replay
delete-record = Delete this record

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
callout-wiped = Fresh start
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
callout-clean = Clean fuse
callout-best-tile = New tile { $tile }
fuse-clears = Clears
fuse-no-tile = no tile
fuse-anchor-lost = anchor lost
fuse-exact = exact
fuse-lost = { $lost } lost
fuse-short = { $short } short of { $tile }

## Dialogs

paused = Paused
mouse-falling = With the mouse: drag to move, click to turn, flick down to drop and up to hold.
mouse-2048 = With the mouse: drag to slide.
ask-restart = Start again?
ask-resize = Start again on { $size } × { $size }?
ask-quit = Quit this game?
ask-exit = Close Tilefall?
ask-exit-detail = Your games cannot be saved, so they are lost unless you export them from the settings first.
ask-exit-saved = Your games wait for you here.
ask-leave = Leave this game?
ask-bot = Let a bot play?
ask-bot-detail = This game then counts as played with help, and cannot be your best.
ask-ends-here = The game under way ends here, with the score that it has.
ask-saved = It is saved, and you can continue it from the home screen.
ask-not-saved = It cannot be saved, so it is lost once Tilefall closes.
loading = Loading your game…
results-over = Game over
results-rows-of = { $done } of { $count } rows
results-finished = Finished
results-time-up = Time is up
results-won = You made { $goal }!
results-record = New best
results-first = Your first record
results-place = No. { $place }, { $gap } off your best
results-aided = With help: ranked apart
results-bot = With a bot: ranked apart
taken-over = Taken over: ranked apart
first-help = With help, this game is ranked apart. It still counts for your best.
first-help-daily = With help, this try is ranked apart and its result says so. It still keeps your streak.
taken-up = This game went on in another window, and is now up to date.
ended-elsewhere = That game has ended in another window.
results-seed = Seed { $seed }
results-equal = As good as your best
results-record-by = New best, by { $gap }
unit-seconds = { $value } s
course-score = Score
course-rows = Rows
course-against = , and your earlier best (dashed)
course-against-replay = , beside the replay that you raced
results-race-won = { $gap } ahead of the replay
results-race-lost = { $gap } behind the replay
results-unranked = Not ranked

## Settings

tab-game = Game
tab-keys = Keys
tab-gamepad = Pad
tab-sound = Sound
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
setting-start-level-about = For new marathons of Blocks and Fusion. Each has its own records.
setting-previews = Coming pieces
setting-previews-about = How many are shown. Fusion has three at most.
setting-clear-pause = Pause after a clear
setting-clear-pause-about = How long Blocks waits before the next piece.
setting-ghost = Ghost
setting-ghost-about = Shows where the piece will land.
setting-grid = Grid
setting-grid-about = Shows the empty cells of a well.
setting-hints = Always show hints
setting-hints-about = A game with any hint is ranked apart.
setting-das = Repeat delay (DAS)
setting-das-about = Until a held direction repeats.
setting-arr = Repeat interval (ARR)
setting-arr-about = 0 goes straight to the wall.
setting-das-cut = Repeat cut (DCD)
setting-das-cut-about = A held direction waits this long after a turn, a hold or a new piece.
setting-das-cancel = Cancel the charge
setting-das-cancel-about = A tap of the other direction makes a held one wait its delay again.
setting-initial-turn = Turn on entry (IRS)
setting-initial-turn-about = A piece enters turned while a turn’s key is down.
setting-initial-hold = Hold on entry (IHS)
setting-initial-hold-about = A piece is held as it enters while that key is down.
setting-time-unit = Show times in
setting-time-unit-about = Frames are at 60 Hz. Press a time to type it.
pick-ms = Milliseconds
pick-frames = Frames
unit-frames = { $value } f
feel-standard = Standard
feel-quick = Quick
feel-sprinter = Sprinter
type-time = Type a time
time-rule = A number, such as 100 ms or 6.5 f
time-range = It must be from { $least } to { $most }.
setting-soft-drop = Soft drop
setting-soft-drop-about = Times faster than gravity.
setting-drop-guard = Late drop guard
setting-drop-guard-about = Ignores a hard drop just after a piece locks by itself.
setting-colours = Colours: choose a shape, then its colour
colours-save = Save these colours
colours-forget = Forget this set
colours-mine = My colours
colours-usual = Traditional colours
colours-own = Our colours
colours-full = There is no room for more sets. Forget one first.
colours-taken = The pieces have the pasted colours.
colours-forgotten = The set is forgotten. Its colours stay until you change them.
copied-colours = The colours are copied as one line.
name-in-use = That name is in use.
setting-animation-speed = Animation speed
setting-animation-speed-about = Of tiles and effects. Play is never held up.
setting-full-screen = Full screen
setting-full-screen-about = The game fills the whole screen.
setting-vertical-sync = Vertical sync
setting-vertical-sync-about = Off answers sooner, and may tear.
setting-see-through = See-through background
setting-see-through-about = Lets the desktop show behind the game.
see-through-unsupported = This desktop cannot show it.
setting-opacity = Opacity
setting-opacity-about = Of the background.
setting-language = Language · 语言
setting-language-about = Auto follows the system.
setting-theme = Theme
setting-theme-about = Auto follows the system. Contrast adds patterns to the pieces.
setting-text-size = Text size
setting-text-size-about = Of menus, results and notices.
setting-motion = Motion
setting-motion-about = Reduced has no shaking, flashes or particles. In a browser, Auto follows the system.
setting-patterns = Patterns
setting-patterns-about = Each shape of Blocks gets a sign of its own.
setting-music = Music
setting-music-about = It gains layers as the level rises.
setting-effects = Sound effects
setting-effects-about = In games and menus.
setting-mute = Mute
setting-mute-about = Sound also stops in the background.
setting-dead-zone = Dead zone
setting-dead-zone-about = How far a stick goes before it counts.
setting-drag-sensitivity = Drag sensitivity
setting-drag-sensitivity-about = Higher takes a shorter drag or swipe.
setting-touch-buttons = On-screen buttons
setting-touch-buttons-about = For which thumb. Gestures still work.
pick-system = Auto
pick-en = English
pick-zh-CN = 简体中文
pick-dark = Dark
pick-light = Light
pick-high-contrast = Contrast
pick-full = Full
pick-reduced = Reduced
pick-off = Off
pick-left = Left
pick-right = Right
practice-start = Try it
practice-stop = Done
practice-about = Your keys play in this well until you press Esc.
practice-touch = Drag and flick in this well. Repeats are for keys only.
practice-gamepad = The gamepad plays in this well until you press pause.
preset-standard = Standard (default)
preset-console = Console
ask-preset = Replace your keys?
ask-preset-detail = The keys that you chose will be forgotten.
keys-about = Choose a key to change it, or + to add one. Menus always take the arrows, Enter and Esc.
buttons-about = Choose a button to change it, or + to add one. Buttons are named as on an Xbox controller. Menus always take the D-pad, the left stick, A and B.
keys-fusion = FUSION
keys-blocks = BLOCKS
keys-alone = Alone
key-of-seat = { $action } ({ $name })
copy-keys = Use these in { $game } too
keys-copied = The keys are copied, but for any that the other game needs.
action-paint_or_play = Paint or play
keys-2048 = 2048
keys-everywhere = EVERY GAME
key-none = No key
key-shared = { $key } is also { $rival }
capture = Press a key
capture-button = Press a button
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
action-undo = Undo
action-redo = Redo
action-autoplay = Autoplay
action-next_bot = Next bot
action-bot_slower = Slower bot
action-bot_faster = Faster bot
action-mute = Mute
action-hint = Hint
export-everything = Export everything
export-everything-about = One file with your settings, saved games, records, replays and positions, for another machine or browser.
import = Import a file
import-about = Takes such a file, or a replay, and asks what you want from it.
ask-import = What shall be imported?
import-holds =
    The file holds settings and keys, { $games ->
        [one] 1 finished game
       *[other] { $games } finished games
    }, { $saves } under way and { $replays ->
        [one] 1 replay
       *[other] { $replays } replays
    }.
import-whose = Its games would count as your records. From a friend’s file, take only the replays.
take-replays = Only replays, to watch
take-everything = Everything: it is mine
take-games = Only games
take-settings = Only settings
undo-import = Undo the last import
ask-undo-import = Undo the import?
undo-import-games =
    { $games ->
        [one] The game or replay that it added is removed.
       *[other] The { $games } games or replays that it added are removed.
    } Your own games stay.
undo-import-about = Removes what that import added, and puts back any settings that it replaced.
undo-import-settings = Your settings go back to what they were before it.
impermanent = Keep your games safe
impermanent-detail = This browser may erase your games when it needs room, or after a week without a visit. Export a copy now and then, or install Tilefall.
install-by-hand = Look for “Add to Home Screen” or “Install” in the browser’s menu, then import your copy there.
install = Install Tilefall
data-in-files =
    Settings: { $settings }
    Games: { $folder }
data-in-browser = Everything is kept in this browser. Clearing its site data erases it, so export a copy now and then.
data-not-kept = Nothing can be saved just now. Export everything to keep what you have played.
preview = PREVIEW
preview-dead-zone = A stick does nothing within the dark circle.
data-games = FINISHED GAMES
data-saves = GAMES UNDER WAY
data-replays = REPLAYS
setting-tile-style = Tiles
setting-tile-style-about = Awards earn more styles.
setting-sky = Sky
setting-sky-about = Awards earn more skies.
pick-classic = Classic
pick-flat = Flat
pick-round = Round
pick-neon = Neon
pick-by-game = By game
pick-glacier = Glacier
pick-aurora = Aurora
pick-midnight = Midnight
action-fusion_peek = Peek at the drop

## Records and replays

fact-option-rows = { $value } rows
fact-option-level = from level { $value }
fact-option-rules = { $value } rules
fact-option-width = { $value } columns
fact-option-height = { $value } rows high
fact-option-gravity = gravity: { $value }
fact-option-previews = previews: { $value }
fact-option-hold = no hold
fact-option-dealer = { $value }
fact-option-invisible = invisible
fact-option-garbage-delay = garbage: { $value }
fact-option-messiness = { $value } messy
race-replay = Race it
fact-option-random-colours = random colours
fact-option-wide = wide well
fact-option-no-gravity = no gravity
fact-option-size = { $value }
fact-option-goal = goal { $value }
fact-option-even-odds = even odds
fact-option-opponent = { $value }
fact-set-well = set position
fact-targets = { $targets } targets
fact-number = No. { $number }
fact-pieces = { $pieces } pieces
fact-moves = { $moves } moves
fact-pace = { $pace } pieces a second
unfinished = Unfinished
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
records-no-wins =
    { $games ->
        [one] 1 game played, with no result to rank yet.
       *[other] { $games } games played, with no result to rank yet.
    }
records-watch = Choose a record to watch it.
lifetime = All your games of { $game }
lifetime-puzzles = All your solved puzzles
lifetime-levels = All your tries in the Journey
games = GAMES
wins = WINS
mean-score = MEAN SCORE
latest-mean = Mean of the last { $games }: { $result }
points-in-all = POINTS
shapes = PIECES BY SHAPE
chart = RESULTS OVER TIME
chart-top = Top { $result }
chart-grouped = Each bar is { $games } games. Its faint part lies between their mean and their best.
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
less = Less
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
muted = Sound is off
unmuted = Sound is on
gamepad-connected = A gamepad is connected.
gamepad-disconnected = A gamepad was unplugged.
replay-differs = This replay does not play to the result that it claims.
take-over-ended = The game is over here. Go back a little first.
backup-too-large = A backup can hold { $limit } MB, and you have more. Delete some pinned replays, and export again.
too-long-for-a-link = This game is too long for a link. Export it as a file.
copied-link = The link is copied.
copied-code = The code is copied. Paste it under Replays to watch it.
copied-seed = It is copied. Paste it into Tilefall to be dealt the same game.
copy-failed = The clipboard cannot be reached.
paste-failed = There is no text on the clipboard.
paste-by-hand = Paste into this box with Ctrl+V or Cmd+V, or touch and hold it and choose Paste.
paste-open = Open
copy-by-hand = The browser did not let the game copy this. Choose Copy, or copy it from the box.
exported = Saved as { $path }
downloaded = Downloading { $name }
export-failed = { $path } could not be written: { cause }.
read-failed = { $name } could not be read: { cause }.
upload-failed = That file could not be read.
no-file-dialog = This desktop has no file dialog. Drop the file on the window, or install zenity or kdialog.
imported-replay = The replay is imported and pinned.
imported-games =
    { $games ->
        [one] One game is added.
       *[other] { $games } games are added, finished or under way.
    }
imported-replays =
    { $games ->
        [one] One replay is added and pinned.
       *[other] { $games } replays are added and pinned.
    }
imported-nothing = All of that was here already.
imported-undo = You can undo this under Settings, Data.
import-undone = The import is undone.
imported-settings = Its settings have replaced yours.
import-file = { $name }
import-clipboard = What you pasted
import-link = That link
import-foreign = { $what } is not a replay, a puzzle, a position or a link that Tilefall knows.
import-no-move = { $what } is a position with no move left.
import-damaged = { $what } is damaged or cut short.
import-newer = { $what } is from a newer Tilefall.
import-too-large = { $what } is over the limit of { $limit } MB.
import-too-long = { $what } holds a game over the limit of { $limit } hours.
import-many-pieces = { $what } holds a game over the limit of { $limit } pieces.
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
key-PadSouth = A
key-PadEast = B
key-PadWest = X
key-PadNorth = Y
key-PadUp = { pad-cross } ↑
key-PadDown = { pad-cross } ↓
key-PadLeft = { pad-cross } ←
key-PadRight = { pad-cross } →
key-PadLeftShoulder = LB
key-PadRightShoulder = RB
key-PadLeftTrigger = LT
key-PadRightTrigger = RT
key-PadStart = Start
key-PadSelect = Select
key-PadLeftStick = L3
key-PadRightStick = R3
key-PadLeftStickUp = { pad-LeftStick } ↑
key-PadLeftStickDown = { pad-LeftStick } ↓
key-PadLeftStickLeft = { pad-LeftStick } ←
key-PadLeftStickRight = { pad-LeftStick } →
key-PadRightStickUp = { pad-RightStick } ↑
key-PadRightStickDown = { pad-RightStick } ↓
key-PadRightStickLeft = { pad-RightStick } ←
key-PadRightStickRight = { pad-RightStick } →
pad-LeftStick = L stick
pad-RightStick = R stick
pad-cross = D-pad
pad-shoulders = LB RB
half-turn-sign = 180°
touch-swipe = Swipe
touch-drag = Drag
touch-tap = Tap
touch-flick-down = Flick ↓
touch-flick-up = Flick ↑
hint-choose = Move
hint-play-pause = Play or pause
hint-back = Back
hint-step = Step
hint-speed = Speed
hint-jump = Jump
hint-select = Select
hint-tabs = Tabs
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
hint-menu = Menu
hint-resume = Resume
hint-type = Type
hint-yes = Yes
hint-no = No
hint-peek = Peek

## Screen readers

reader-on = Turn on screen reader support
reader-off = Turn off screen reader support
reader-offer = To play with a screen reader, press the button before this one. On the home screen, Shift+Tab goes to it.
reader-timeline = Timeline
reader-bot = Bot
reader-board = Board
reader-board-keys = The digits 1 to { $size } read a row, and 0 reads the whole board.
reader-well-keys = This well is not described.
reader-tiles = Tiles
reader-empty = empty
reader-row = Row { $row }: { $tiles }.
reader-empty-row = Row { $row } is empty.
reader-place = row { $row }, column { $column }
reader-move-left = Move left
reader-move-up = Move up
reader-move-down = Move down
reader-move-right = Move right
reader-merged = Merged into { $tiles }.
reader-new = New { $tile } at { $place }.
reader-score = Score { $score }.
reader-refused = Nothing moves that way.
reader-goal = You made { $goal }!
reader-stuck = No moves left.
reader-over = The game is over.
reader-result = Final score { $score }. Best tile { $tile }.
reader-hint = Hint: { $move }.

## Coach

advice-slide = Slide { $way }
advice-hold = Hold first
review = Review
review-progress = Grading move { $done } of { $moves }
review-waiting = You can leave this page, and it will be here when you come back.
review-empty = This game has no moves to grade.
review-flawless = No move cost enough to be worth a second look.
review-chart = HOW GOOD THE POSITION WAS
review-move = Move { $number }
review-played = Played
review-better = Better
try-again-here = Try again from here
review-chart-chance = CHANCE OF THE NEXT BIG TILE
review-so-far = These are the costliest moves so far.
review-best = YOUR BEST MOVE
review-habit = YOUR COSTLIEST HABIT
feat-only-move = It was the only good move.
feat-spin = { $count ->
    [one] A T-spin cleared a row.
    *[other] A T-spin cleared { $count } rows.
    }
feat-clear = { $count ->
    [one] It cleared a row.
    *[other] It cleared { $count } rows.
    }
feat-chain = It set off a chain of { $count }.
habit = { $games ->
    [one] { $reason } That happened { $count } times in your last game.
    *[other] { $reason } That happened { $count } times in your last { $games } games.
    }
habit-none = No mistake keeps coming back in your latest games.
habit-looking = The coach is looking at your latest games…
chance-of = Chance of { $tile }
chance-change = { $chance }: { $before } → { $after }
chance-note = The chances hold for a player who usually gets to that tile, but who makes some careless moves.
marked-played = Played: outlined
marked-better = Better: dotted
retry-prompt = Find a better move
retry-show = Show the better move
retry-best = That is the best move!
retry-better = That is better!
retry-a-little-better = A little better
retry-no-better = That is no better
retry-same = That is the same move
retry-figures = Your first move: { $first }. This one: { $second }.
back-to-review = Back to the review
once-more = Once more
retry-play-on = Play on
accuracy = ACCURACY
accuracy-note = Random moves get about 20%.
grade-best = BEST
grade-good = GOOD
grade-slip = SLIP
grade-blunder = BLUNDER
reason-none = Another move left a better position.
reason-covered-hole = It covered a hole.
reason-missed-chain = It missed a chain.
reason-missed-clear = It missed a clear.
reason-missed-win = It missed a move that wins at once.
reason-missed-spin = It missed a T-spin.
reason-ended-game = It ended the game.
reason-risked-game = The new tile could have ended the game.
reason-left-corner = It left the biggest tile out of its corner.
reason-risked-corner = The new tile could force the biggest one out of its corner.
reason-trapped-tile = It left a small tile trapped behind large ones.
reason-open-gap = It left a gap among large tiles, where a new tile gets trapped.
reason-loose-row = It left the main row free to shift.
reason-broken-order = It left the large tiles out of order.
reason-split-pair = It did not bring a pair side by side.
reason-less-room = It left fewer empty cells.
reason-off-wall = It left a large tile away from the walls.
reason-mixed-sizes = It left more small tiles beside much larger ones.
reason-lost-value = It fused a row, and part of the row's sum was lost.
reason-broken-ladder = It left fewer tiles next to their double.
reason-missed-merge = It missed a merge.
reason-spoiled-slot = It left no slot for a T-spin.
reason-wasted-t = It wasted a T that could have been kept for a spin.
reason-small-clear = It spent rows on a small clear.
reason-covered-well = It covered the open column.
reason-buried-hole = It left more tiles on top of a hole.
reason-deep-pit = It left a deep, narrow pit.
reason-rough-top = It left the top more uneven.
reason-high-stack = It left the stack higher.
reason-wasted-slide = It spent a slide without clearing a row.
reason-missed-slide = It missed a slide that merges tiles.
reason-buried-tile = It left a large tile buried.
reason-large-on-small = It left a larger tile on top of a smaller one.
faults = FAULTS
finesse-tap = { $key } once
finesse-hold = Hold { $key } to wall
finesse-right = Good!
finesse-misplaced = Wrong place
finesse-wasteful =
    { $keys ->
        [one] One key too many
       *[other] { $keys } keys too many
    }
copy-fumen = Copy fumen
paste-fumen = Paste fumen
copied-fumen = The well is copied as a fumen.
fumen-version = That fumen is not of version 115 or 110.
fumen-damaged = That fumen is damaged or cut short.
fumen-too-long = That fumen is too long.
fumen-too-high = This well is too high for a fumen, which holds 23 rows.
advice-drop = Drop here
coach-looking = The coach is looking at your game…
coach-costliest = Look at move { $number }. { $reason }
coach-accuracy = Accuracy { $value }%
try-it = Try it

## Versus

seat-you = You
seat-first = Player 1
seat-second = Player 2
round-yours = You take the round
match-forfeit = By forfeit
round-won = { $name } takes the round
round-drawn = A draw
match-won = You win
match-lost = You lose
match-winner = { $name } wins
rounds = ROUNDS
callout-sent = Sends { $rows }
two-players-pads = One gamepad is the second player’s. With two, each has one.
no-program = No outside bot is named on this machine, so level 8 plays instead.
foul-start = The outside bot loses. It cannot be started: { cause }.
foul-hung = The outside bot loses: it did not answer in time.
foul-crashed = The outside bot loses: it has stopped running.
foul-flooded = The outside bot loses: it sent too much.
foul-nonsense = The outside bot loses: it does not follow the protocol.
foul-impossible = The outside bot loses: it has no possible move.

## Medals and awards

medal-bronze = Bronze
medal-silver = Silver
medal-gold = Gold
medal-diamond = Diamond
next-medal = { $medal } at { $goal }
next-medal-time = { $medal } within { $goal }
next-medal-pieces = { $medal } within { $goal } pieces
next-medal-level = { $medal }: beat { $goal }
next-medal-puzzles = { $medal } at { $goal } solved
medal-distance = { $gap } to { $medal }
all-medals = You have every medal here.
awards = Awards
awards-earned = { $earned } of { $count } earned
awards-about = Awards unlock tile styles and skies. Most cannot be earned in lessons or puzzles.
award-new = Award earned: { $name }
award-new-with-look = Award earned: { $name }. It unlocks a new look!
look-locked = This unlocks at { $needed } awards. You have { $earned }.
award-fusion-row = First fuse
award-fusion-row-about = Fill a row in Fusion.
award-fusion-clean = Nothing wasted
award-fusion-clean-about = Fuse a row whose sum is exactly a tile.
award-fusion-slide = Shove it
award-fusion-slide-about = Fill four rows, and spend the slide.
award-fusion-chain-3 = Ripple
award-fusion-chain-3-about = Set off a chain of three.
award-fusion-chain-5 = Cascade
award-fusion-chain-5-about = Set off a chain of five.
award-fusion-chain-8 = Avalanche
award-fusion-chain-8-about = Set off a chain of eight.
award-fusion-256 = Climber
award-fusion-256-about = Make 256 in Fusion.
award-fusion-2048 = Summit
award-fusion-2048-about = Make 2048 in Fusion.
award-fusion-4096 = Above the clouds
award-fusion-4096-about = Make 4096 in Fusion.
award-puzzles-10 = Puzzler
award-puzzles-10-about = Solve ten puzzles.
award-puzzles-all = Mastermind
award-puzzles-all-about = Solve every puzzle.
award-blocks-four = Four at once
award-blocks-four-about = Clear four rows with the long piece.
award-blocks-spin = Twist
award-blocks-spin-about = Clear a row with a T-spin.
award-blocks-spin-triple = Corkscrew
award-blocks-spin-triple-about = Clear three rows with one T-spin.
award-blocks-back-to-back = Encore
award-blocks-back-to-back-about = Follow four rows or a T-spin with another.
award-blocks-combo = On a roll
award-blocks-combo-about = Clear with five pieces in a row.
award-blocks-empty = Spotless
award-blocks-empty-about = Empty the well in Blocks.
award-blocks-sprint = Finish line
award-blocks-sprint-about = Finish a Sprint.
award-blocks-rows = Bricklayer
award-blocks-rows-about = Clear 1,000 rows of Blocks in all.
award-blocks-versus = Giant killer
award-blocks-versus-about = Beat a bot of level 4 or above.
award-2048-512 = Warming up
award-2048-512-about = Make 512 in 2048, on 4 × 4 or less.
award-2048-2048 = The real thing
award-2048-2048-about = Make 2048, on 4 × 4 or less.
award-2048-4096 = No regrets
award-2048-4096-about = Make 4096 on 4 × 4 or less, without undo or hints.
award-2048-small = Tight squeeze
award-2048-small-about = Make 256 on 3 × 3.
award-2048-merges = Clean sweep
award-2048-merges-about = Merge four pairs in one move of 2048.
award-all-games = All-rounder
award-all-games-about = Finish a game of all three.
award-daily-3 = Regular
award-daily-3-about = Play a daily three days in a row.
award-daily-7 = A full week
award-daily-7-about = Play a daily seven days in a row.
award-medals-10 = Collector
award-medals-10-about = Earn ten medals.
award-medal-gold = Golden
award-medal-gold-about = Earn a gold medal.

## Level names and lessons

level-1 = First merge
level-2 = The bridge
level-3 = Almost 64
level-4 = Boomerang
level-5 = Twin towers
level-6 = Save it
level-7 = Staircase
level-8 = Pyramid
level-9 = Falling stars
level-10 = { rival-dusk }
level-11 = First dig
level-12 = Stone stairs
level-13 = Buried gold
level-14 = Cairns
level-15 = The arch
level-16 = Old sword
level-17 = Clean sweep
level-18 = Mine shaft
level-19 = Rockfall
level-20 = { rival-quarry }
level-21 = First thaw
level-22 = Frozen ladder
level-23 = Frozen lake
level-24 = Thin ice
level-25 = Avalanche
level-26 = Igloo
level-27 = Permafrost
level-28 = Iceberg
level-29 = Hailstorm
level-30 = { rival-glacier }
level-31 = Wild card
level-32 = Rainbow
level-33 = Twin peaks
level-34 = Sunbeam
level-35 = Magic hat
level-36 = Wishing well
level-37 = Geode
level-38 = Light speed
level-39 = The crown
level-40 = { rival-prism }
level-41 = Drop anchor
level-42 = Three buoys
level-43 = The pier
level-44 = The mast
level-45 = Breakwater
level-46 = Frozen port
level-47 = Two sails
level-48 = High tide
level-49 = Shipwreck
level-50 = { rival-harbour }
level-51 = First spark
level-52 = Slow fuse
level-53 = The crater
level-54 = Fire and ice
level-55 = Lava flow
level-56 = The forge
level-57 = Hot coals
level-58 = Eruption
level-59 = Phoenix
level-60 = { rival-volcano }
lesson-1-1 = Equal tiles merge as they stack. Land a 4 on the 4.
lesson-1-2 = Merge again, and keep small tiles on top of big ones.
lesson-1-3 = Now one merge sets off the next!
lesson-2-1 = Turn the piece so that it fills the gap in the row.
lesson-2-2 = A full row fuses into one tile. Fill the next one!
lesson-3-1 = A row rounds down: 56 would make only 32. Merge first!
lesson-3-2 = Now the row adds up to more than 64. Fill it!
lesson-4-1 = Fill the row, and watch where its tile goes.
lesson-4-2 = Your 16 came back on this piece! Land it on the 16.
lesson-5-1 = Side by side, equal tiles wait. Lay these on top.
lesson-5-2 = Only a slide merges sideways. Its preview shows how.
lesson-6-1 = Hold the long piece for later. The square fits now.
lesson-6-2 = The tower is ready. Bring the long piece back!

## Rivals

rival-dusk = Flittle
rival-quarry = Grumbold
rival-glacier = Hushpaw
rival-prism = Glimmet
rival-harbour = Sloshkin
rival-volcano = Cindrak
about-rival-dusk = Quick and careless. It hardly looks before it drops.
about-rival-quarry = Lays row upon row, and never reads a number.
about-rival-glacier = Hoards three slides, and spends them all at once.
about-rival-prism = Builds tall ladders, and waits for one long chain.
about-rival-harbour = Plays like the tide: five slow pieces, then five in a rush.
about-rival-volcano = The higher its stack rises, the faster it plays.
about-fusion-versus = Chains and rows send stones to a bot or a friend. First to three.
callout-stones = { $stones ->
    [one] Sends 1 stone
    *[other] Sends { $stones } stones
    }

## Ascent

mode-ascent = Ascent
about-fusion-ascent = The floor rises. Each new best tile brings a twist of your choice.

## Twists

twist-stone = Stone
twist-ice = Ice
twist-wild = Wild
twist-anchor = Anchor
twist-ember = Ember
about-twist-stone = A stone never merges. It goes only with its row.
about-twist-ice = Ice stops its row from fusing. A merge beside it thaws it.
about-twist-wild = A wild merges with any number, and doubles it.
about-twist-anchor = An anchor never moves. An equal tile merges into it.
about-twist-ember = Merge or fuse an ember before it turns to stone.

## Failures on a desktop

failure-display = Tilefall could not start, since there is no display to open a window on, or a library for it is missing. Start it from a desktop. On Linux, it needs libxkbcommon-x11, libXcursor and libXi, or their Wayland counterparts.
failure-adapter = Tilefall could not start, since it found no graphics adapter that works. Install or update your graphics driver. On Linux, it must be one for Vulkan.
failure-drawing = Tilefall had to close, since drawing failed. Start it again to continue your game. If this keeps happening, update your graphics driver.
failure-crash = Tilefall ran into a fault and had to close. Start it again to continue your game.
failure-log = The details are in { $path }

## Practice

practice = Practice
practise-here = Practise
paint = PAINT
paint-here = Paint here
canvas = The board. Select it to paint with the keys.
eraser = Eraser
brush-grey = Grey
brush-wild = Wild
mirror = Mirror
clear-board = Clear the board
queue = QUEUE
type-queue = The pieces to come
type-hold = The held piece
type-comment = Comment
shapes-rule = The letters I O T S Z J L, or nothing
numbered-pieces-rule = A shape and its tiles, such as T 2 4 2 8
hold-only-one = The hold has room for one piece.
page-of = PAGE { $page } OF { $pages }
page-add = Add a page
page-remove = Remove page
comment-add = Add a comment
comment-change = Change the comment
play-from-here = Play from here
hint-play = Play
hint-paint = Paint
hint-brush = Brush
key-brushes = Q E
your-puzzle = YOUR PUZZLE
keep-and-share = Save and share
this-position = This position
earlier-draft = Earlier draft
position-slides = Slides
position-keep = Save
position-kept = The position is saved as “{ $name }”.
position-forget = Delete
position-forgotten = The saved position is deleted. It stays on the board until you change it.
positions-full = There is no room for more positions. Delete one first.
saved = Saved
saved-positions = SAVED POSITIONS
saved-none = The positions that you save appear here.
copied-position = The code is copied. Paste it into Tilefall to open the position.
copied-pages = All pages are copied as a fumen.
copy-game-fumen = Game as fumen
copied-game-fumen = The whole game is copied as a fumen.
game-too-long-for-a-fumen = This game is too long for a fumen.
position-too-long = This has too many pages to copy. Remove some first.
position-fault = That does not work: { $fault }
position-falls = Some tiles would fall. Put something under them.
position-full-row = A row is full already. Erase a tile of it.
position-merges = A tile sits on an equal one, and they would merge.
position-no-queue = Set the queue first.
position-no-move = This position has no move.
imported-positions = Practice positions added: { $count }.
undo-import-positions = The practice positions that it brought are removed.
findings = Solutions and chances
findings-blocks = PERFECT CLEAR
findings-fusion = GOAL
findings-2048 = EACH MOVE
findings-looking = Looking…
clears-count =
    { $count ->
        [one] 1 way from here
       *[other] { $count } ways from here
    }
clears-at-least =
    { $count ->
        [one] At least 1 way
       *[other] At least { $count } ways
    }
clears-none = These pieces cannot empty the well within four rows.
clears-too-few = A perfect clear from here takes { $count } pieces or more. Add to the queue.
clears-height = The finder looks at stacks of up to four rows.
clears-width = The finder needs a well of ten columns.
show-solution = Show on the well
goal-about = Give the position a goal, and the solver checks that it can be met.
goal-kind-none = None
goal-kind-tile = Tile
goal-kind-empty = Empty
goal-kind-chain = Chain
goal-kind-rows = Rows
goal-amount = The goal’s number
goal-solvable =
    { $moves ->
        [one] Solvable in 1 move
       *[other] Solvable in { $moves } moves
    }
goal-unsolvable = No way of playing these pieces meets the goal.
goal-unknown = It takes more than { $moves } moves, and there are too many longer ways to try.
save-puzzle = Save as puzzle
chances-about = Paint some tiles to see how good each move is.
chances-grades = How good each is
chances-only-usual = Chances are known for the usual grid of 4 × 4.
drills = Drills
drills-about = Solve one after another for a streak. { $medals }
drill-t-spin = T-spins
drill-perfect-clear = Perfect clears
drill-four-wide = Four-wide
drill-downstack = Downstack
drill-rescue = 2048 rescue
drill-tki = TKI opener
drill-mko = MKO opener
drill-albatross = Albatross
drill-hachispin = Hachispin
drill-dt-cannon = DT Cannon
drill-perfect-clear-opener = PC opener
task-t-spin = Clear two rows or more with a T-spin
task-perfect-clear = Empty the well
task-four-wide = Clear a row with every piece
task-downstack = Clear all the grey rows
task-rescue = Bring the largest tile to the bottom left
task-opener = Build the shape
task-opener-with-spin = Build the shape, then T-spin
drill-streak = Streak { $streak } · Best { $best }
drill-best = Best streak { $streak }
drill-pieces-left =
    { $count ->
        [one] 1 piece left
       *[other] { $count } pieces left
    }
drill-moves-left =
    { $count ->
        [one] 1 move left
       *[other] { $count } moves left
    }
drill-solved = Solved!
drill-helped = Solved with help
drill-missed = Missed. Once more.
drill-try = Try { $ways }
drill-medal = { $medal } for a streak of { $streak }!

## Friends

friends = Friends
friends-status = Play together
friends-about = Play up to seven others, with no account. Phones join in their browser.
your-name = Your name
server = Server
server-none = None named yet
host-here = Host on this network
host-failed = Hosting failed: { $cause }
new-room = New room on the server
join-room = Join with a code
leaders = Best results
connecting = Connecting…
reconnecting = The connection is lost. Trying again…
reconnected = Connected again
server-unreachable = No Tilefall server answers at { $address }.
server-lost = The server cannot be reached any more.
code-rule = A room's code has six characters. You can also paste its link.
address-rule = An address such as 192.168.1.5:2048, or a room's link
room-code = Room code
room-scan = Scan it, send the link, or type the code at { $address }.
room-no-page = This build has no page for phones, but native games can join at { $address }. To add the page, run scripts/build-web and start with TILEFALL_SITE=dist/web.
room-no-network = This machine is on no network, so only it can join.
room-battle = Battle
room-first-to = First to { $count } rounds
room-players = Players · { $count } of { $most }
room-watching = { $count } watching
room-you = You
room-host = Host
room-away = Away
room-ready = Ready
room-not-ready = Not ready
room-be-ready = I am ready
room-be-unready = Wait for me
room-play-next = Play the next round
room-watch = Just watch
room-sit = Take a seat
room-place = No. { $number }
room-kick = Take { $name } out
room-time-left = Someone has finished. The race ends in { $time }.
room-others-have = The others have { $time } to finish.
room-new-match = New match
room-wins =
    { $count ->
        [one] 1 win
       *[other] { $count } wins
    }
ask-stop-round = End the round for everyone?
ask-stop-round-detail = Nobody wins it.
ask-stop-round-won = The first to finish still wins it.
ask-kick = Take this player out?
room-attack = sent { $attack }
room-add-bot = Add a bot
room-start = Start
room-rematch = Next round
room-stop = End the round
room-round = Round { $number }
room-round-won = { $name } wins the round
room-match-won = { $name } wins the match!
room-round-yours = You win the round!
room-match-yours = You win the match!
room-round-over = The round is over
room-out = Out
room-done = Done
ask-leave-room = Leave the room?
ask-leave-detail = You can come back with the code { $code }.
ask-leave-last = You are the last person in it, and an empty room closes.
ask-leave-hosting = It runs on this machine, so it closes for everyone.
round-goes-on = The round goes on without a pause.
give-up = Give up
ask-give-up = Give this round up?
room-say = React
room-said = { $name }: { $words }
emote-0 = Hello!
emote-1 = Good luck!
emote-2 = Well played!
emote-3 = Oops!
emote-4 = One more?
emote-5 = Goodbye!
leaders-empty = Nobody has sent a result yet.
leaders-about = Choose a result to watch it. The server plays each replay, which proves that it was legal, but not who played it.
leaders-send = Send my best: { $result }
leaders-placed = Your result is No. { $number }.
leaders-unplaced = Your result is not among the best 100.
refusal-OldClient = This game is older than the server. Update the game.
refusal-OldServer = The server is older than this game. Its host must update it.
refusal-Damaged = A message was damaged.
refusal-TooLarge = That is too large for the server.
refusal-TooFast = Too many tries. Wait a minute.
refusal-Busy = The server is too busy. Try again later.
refusal-Stopped = The server has stopped.
refusal-NoRoom = There is no room with that code.
refusal-CodeTaken = That code is in use. Try again.
refusal-RoomFull = The room is full.
refusal-BadName = That name cannot be shown.
refusal-Kicked = The host has taken you out of the room.
refusal-Replaced = Your seat has been taken up in another window.
refusal-NotHost = Only the host can do that.
refusal-OutOfTurn = That cannot be done just now.
refusal-TooFew = A round needs two players who are ready. Add a bot, or wait for a friend.
refusal-NoSeat = No seat is free.
refusal-NoBots = The server runs as many bots as it can.
refusal-BadLog = You are out of this round: your moves could not be read.
refusal-Ahead = You are out of this round: your game ran ahead of the clock.
refusal-Behind = You are out of this round: you were gone too long.
refusal-IgnoredGarbage = You are out of this round: your connection was too slow.
refusal-NotRanked = The server does not rank that mode.
refusal-DayClosed = That day's challenge is closed.
refusal-Aided = That game was played with help, or by older rules.
refusal-Unfinished = That game was not played to its finish.
refusal-Forged = The replay does not lead to its result.
refusal-TooLong = The replay takes too long to check.
refusal-NoEntry = That result is no longer on the board.
refusal-Storage = The server could not reach its results.
