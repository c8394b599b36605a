## Title

title = Tilefall
name-fusion = 融合
name-blocks = 方块
name-2048 = 2048
about-fusion = 落下数字方块，合成 2048。
about-blocks = 旋转、堆叠、消行。
about-2048 = 滑动合并，不慌不忙。
card-best = 最佳 { $result }
card-today = 今日 { $result }
card-continue = 继续 · { $reach }
card-under-way = 已存档 · { $reach }
link-game = 链接指定的游戏不存在。
link-mode = 链接指定了模式“{ $mode }”，但该游戏没有此模式。
link-bot = 链接指定的 AI“{ $name }”不会玩这个游戏。
link-seed = 链接中的种子不是 0 到 18446744073709551615 的整数。
link-option = 链接指定了“{ $name }”，但该模式没有此选项。
link-value = 链接中的“{ $name }”不能是“{ $found }”。
link-no-game = 链接没有指定要玩的游戏。
link-program = 链接不能启动外部 AI。
all-modes = 全部模式
modes = 模式
bots = AI
bots-about = 打造并比赛
play-game = 玩{ $game }

## Modes

mode-marathon = 马拉松
mode-sprint = 竞速
mode-ultra = 限时
mode-dig = 挖掘
mode-master = 大师
mode-survival = 生存
mode-custom = 自定义
mode-zen = 禅模式
mode-classic = 经典
mode-race = 竞赛
mode-three-minutes = 三分钟
mode-puzzles = 谜题
mode-daily = 每日
mode-versus = 对战
mode-finesse = 极简操作
about-fusion-marathon = 方块越落越快，尽力拿高分。
about-fusion-race = 用最少的方块合成 2048。
about-fusion-zen = 方块不会自动下落，还可以撤销。
about-fusion-puzzles = 固定局面，固定方块，每题一个目标。
about-fusion-daily = 每日马拉松，人人同题。
about-blocks-marathon = 方块越落越快，尽力拿高分。
about-blocks-sprint = 尽快消完指定行数。
about-blocks-ultra = 两分钟内尽力拿高分。
about-blocks-dig = 尽快消完灰色的行。
about-blocks-master = 共十段，重力渐至瞬降，延迟越来越短。争取更高的段位。
about-blocks-survival = 灰色行上升得越来越快。尽量坚持得久一些。
about-blocks-custom = 自己定规则。不计入排名。
about-blocks-zen = 没有重力，没有终点，还可以撤销。
about-blocks-versus = 用垃圾行压垮 AI 或朋友，先赢三局者胜。
about-blocks-finesse = 练习用最少的按键到达每个位置。
about-blocks-daily = 每日两分钟挑战，人人同题。
about-2048-classic = 慢慢玩，直到无路可走。
about-2048-race = 用最短的时间合成目标数字。
about-2048-three-minutes = 三分钟内尽力拿高分。
about-2048-daily = 每日三分钟挑战，人人同题。
choice-rows = 行数
choice-level = 起始等级
choice-rules = 规则
choice-random-colours = 颜色
choice-wide = 场地
choice-size = 棋盘
choice-goal = 目标
choice-even-odds = 4 的概率
choice-opponent = 对手
choice-width = 列数
choice-height = 行数
choice-gravity = 重力
choice-previews = 预览
choice-hold = 暂存
choice-dealer = 发块方式
choice-invisible = 堆叠
choice-garbage-delay = 垃圾行
choice-messiness = 杂乱度
opponent-speed = 该 AI 每秒落 { $pace } 块。
race-best = 与最佳成绩竞速
value-opponent =
    { $value ->
        [0] 双人
        [9] 外部 AI
        [10] 好友对战
       *[other] { $value } 级 AI
    }
value-rows =
    { $value ->
        [0] 无尽
       *[other] { $value }
    }
value-level = { $value }
value-rules =
    { $value ->
        [0] 标准
        [1] 经典
       *[other] SRS+
    }
value-width = { $value }
value-height = { $value }
value-gravity =
    { $value ->
        [0] 无
        [20] 瞬降
       *[other] { $value } 级
    }
value-previews = { $value }
value-hold =
    { $value ->
        [0] 关
       *[other] 开
    }
value-dealer =
    { $value ->
        [0] 7 块包
        [1] 14 块包
       *[other] 随机
    }
value-invisible =
    { $value ->
        [0] 可见
       *[other] 隐形
    }
value-garbage-delay =
    { $value ->
        [0] 无
       *[other] 每 { $value } 秒
    }
value-messiness = { $value }%
value-random-colours =
    { $value ->
        [0] 按形状
       *[other] 随机
    }
value-wide =
    { $value ->
        [0] 标准
       *[other] 加宽
    }
value-no-gravity = { $value }
value-size = { $value } × { $value }
value-even-odds =
    { $value ->
        [0] 10%
       *[other] 50%
    }
no-record = 暂无纪录
saved-as = 存档使用的是其他选项（{ $rules }）。以上选项用于新游戏。
how-to-play = 玩法
continue = 继续
ask-new = 开始新游戏？
ask-new-detail = 存档中的一局将就此结束，按现有得分结算。
ask-saved-or-new = 这一局已有存档
saved-or-new = 可以接着玩，也可以从头开始。从头开始时，存档中的一局按现有得分结算。
seed = 种子
seed-heading = 指定种子
seed-detail = 种子相同，所有人玩到的就是同一局。也可以粘贴链接。
seed-empty = 输入数字
seed-paste = 粘贴
seed-erase = 删除
seed-range = 种子是 0 到 18446744073709551615 的整数。
not-played = 还没玩过
your-best = 你的最佳

## Journey

banner-passed = 做得好！
mode-journey = 旅程
about-fusion-journey = 六个章节，六十个关卡。每章都有新花样和一位对手。
play-journey = 旅程 · 第 { $number } 关
journey-map = 地图
stars-of = { $stars } / { $count } 颗星
own-level = 你的关卡
level-lost = 差一点
next-medal-stars = 集齐 { $goal } 颗星可得{ $medal }
chapter-dusk = 黄昏
chapter-quarry = 石场
chapter-glacier = 冰川
chapter-prism = 棱镜
chapter-harbour = 港湾
chapter-volcano = 火山
bot-novice = 新手
about-bot-novice = 只看一个方块，在较好的位置里随便选一个。
goal-stones = 消去所有石块
goal-ice = 融化所有冰块
goal-anchors = 把每个锚块升到 { $tile }
goal-embers = 扑灭 { $count } 个余烬
goal-last = 坚持 { $count } 个方块
goal-rival = 填满对手的场地
left-stones = 还剩 { $count } 个石块
left-ice = 还要融化 { $count } 个
left-anchors = 还要升级 { $count } 个
left-embers = 还要扑灭 { $count } 个
left-last = 再坚持 { $count } 个方块
left-rows = 还要消去 { $count } 行
left-empty = 清空：还剩 { $count } 格
fault-ember = “{ $text }”不是余烬。请加上 1 到 99 的计数，例如 16e5。
fault-nothing = 棋盘上没有与这个目标相关的格子。
fault-rival = 只有旅程自带的关卡才有对手。
fault-value = “{ $text }”不适用于“{ $field }”。请写成“{ $field }: { $example }”这样。
about-chapter-dusk = 相同的数字会合并，填满的一行会融合成一个数字。
chapter-number = 第 { $number } 章，共 { $count } 章
chapter-before = 上一章
chapter-after = 下一章
chapter-progress = { $chapter }：已过 { $won } / { $count } 关
open-level = 打开关卡文件
level-number = 第 { $number } 关
level-spoken = 第 { $number } 关
level-locked = 先通过第 { $number } 关
level-waits = 方块不会自动下落。
level-fast = 快速关：方块会自己下落。
level-burns = { $count ->
    [0] 不能让任何余烬变成石块。
    *[other] 最多只能有 { $count } 个变成石块。
    }
level-anchors = 要在锚块所在的行消去之前把它升够。
floor-every = 每 { $count } 个方块，地面升高一行。
level-used = 已用 { $count } 个方块
level-burnt = 已用 { $count } · 可石化 { $spare }
level-height = 高 { $count } 行
star-first-pieces = 在 { $count } 个方块内完成
star-more-pieces = { $count } 个方块
star-first-rows = 结束时不高于 { $count } 行
star-more-rows = { $count } 行
star-needs-pieces = { $stars ->
    [1] 一颗星不能超过 { $count } 个。
    [2] 两颗星不能超过 { $count } 个。
    *[3] 三颗星不能超过 { $count } 个。
    }
star-needs-rows = { $stars ->
    [1] 结束时不能高于 { $count } 行。
    [2] 两颗星不能高于 { $count } 行。
    *[3] 三颗星不能高于 { $count } 行。
    }
level-took-pieces = 用了 { $count } 个方块。
level-took-rows = 高 { $count } 行。
level-perfect = 三颗星全部到手。
level-helped = 不撤销、不用提示，才能得到更多星星。
level-by-bot = AI 获胜不得星。
first-help-level = 用了撤销或提示，这一次最多得一颗星。
level-stuck = 可以带着提示再试，也可以先跳过。
level-stuck-last = 可以带着提示再试一次。
level-again = 重玩
level-won = 第 { $number } 关过关
level-hints = 提示
level-skip = 跳过
next-level = 下一关
next-chapter = 下一章
lost-anchor = 有个锚块还没升够，就随整行消去了。
lost-embers = 变成石块的余烬太多了。
lost-pieces = 方块用完了。
lost-full = 场地满了。
won-tile = 合成了 { $tile }
won-empty = 全部清空
won-chain = { $steps } 连锁
won-rows = 消去了 { $rows } 行
won-stones = 石块全部消去
won-ice = 全部融化
won-anchors = 升到了 { $tile }
won-embers = 扑灭了 { $count } 个
won-last = 坚持了 { $count } 个方块
won-rival = 你赢了
fact-stars = { $stars } 颗星
lesson-astray = 放到别处了。可以再试一次，也可以接着玩。
guide-left = 左移
guide-right = 右移
guide-drop = 硬降
guide-slide = 按住预览，松开滑动
guide-drag-left = 向左拖动
guide-drag-right = 向右拖动
guide-tap = 点右半边，旋转
guide-flick-down = 向下快滑，落下
guide-flick-up = 向上快滑，暂存
see-ending = 结局
ending = 旅程终点
ending-story = { $missing ->
    [0] 你走过了六片土地，没有落下一颗星。只剩下没有尽头的攀登了。
    *[other] 你走过了六片土地，登上了最后一座山峰。路上还有 { $missing } 颗星等着你，而上方是没有尽头的攀登。
    }
ending-ascent = 开始攀登
offer-heading = 合成了 { $tile }！
offer-detail = 为本局选一种新花样。
offer-next = 合成 { $tile } 再选花样
twist-every = 每 { $count } 个方块带一个{ $twist }。
twist-floor = 地面上升
about-twist-floor = 一行带缺口的数字把场地顶高。
level-lines = 结束时要低于金线。
tip-slides = 每消四行可得一次滑动。按住眼睛按钮，可以预览落下的结果。
tip-rival = 连锁和满行会送出石块。只要不断合并，对手的石块就落不下来。
help-rival = 对战中，连锁和满行会送出石块。红色的条表示等着你的石块。方块落下却没有合并时，它们就会掉下来；你送出的石块可以抵消它们。
guide-click = 点击右半边，旋转
level-unaided = 用了撤销或提示，最多一颗星。
level-hasty = 计数为 1 的余烬，落下时就得扑灭。
floor-sooner = 地面上升加快：每 { $count } 块升一行（原为 { $now } 块）。
fact-one-piece = 1 个方块
fault-stars = 星星越多，方块数应当越少，例如“stars: 30 20 14”。
sentence = { $words }。
lost-rival = 你的场地先满了。

## Puzzles

play-puzzle = 玩第 { $number } 题
all-puzzles = 全部谜题
next-puzzle = 下一题
try-again = 再试一次
open-puzzle = 打开文件
paste-puzzle = 粘贴谜题
puzzles-about = 越往后越难。
puzzles-solved = 已解开 { $solved }/{ $count }
puzzles-own =
    自制谜题是这样的文本文件：
    goal: tile 16
    pieces: O 2 4 4 8
    board:
    2   .   .   .   .   8
puzzle-number =
    { $number ->
        [0] 自制谜题
       *[other] 第 { $number } 题
    }
goal-tile = 合成 { $tile }
goal-empty = 清空场地
goal-chain = 达成 { $steps } 连锁
goal-rows =
    { $rows ->
       *[other] 消 { $rows } 行
    }
brief-tile = 合成 { $tile }
brief-empty = 全消
brief-chain = { $steps } 连锁
brief-rows = { $rows } 行
idea-ladder = 让每次合并引发下一次。
idea-rows = 满行会融合成一个数字：总和按 16、32 等往下取最近的一档。
idea-cascade = 消掉一行，上下的数字就能相遇。
idea-return = 融合出的数字会随下一个方块回来。
idea-slide = 在最后一个方块落地前使用滑动。
results-solved = 已解开
results-missed = 未解开
puzzle-fault = { $what }，第 { $line } 行：{ $fault }
fault-field = “{ $text }”不是有效字段。请用 title、goal、pieces、board、stars 等，后加英文冒号。
fault-twice = “{ $text }”出现了两次。
fault-missing = 文件中缺少“{ $text }”。
fault-goal = “{ $text }”不是有效目标。请写成“tile 64”“chain 4”“rows 2”“stones”“ice”等。
fault-idea = “{ $text }”不是有效思路。请用 ladder、rows、cascade、return 或 slide。
fault-count = “{ $text }”必须在 { $least } 到 { $most } 之间。
fault-title = 标题超过了 { $text } 个字符的上限。
fault-pieces = 方块超过了 { $text } 个。
fault-width =
    这一行有 { $text } 格，但每行应有 { $width ->
        [either] 6 或 8
       *[other] { $width }
    } 格。
fault-height = 场地最多只能放 { $text } 行。
fault-tile = “{ $text }”不是有效数字。请用 2、4、8 等，或英文句点。
fault-shape = “{ $text }”不是有效形状。请用 I O T S Z J L 之一。
fault-piece = “{ $text }”不是有效方块。请写一个形状和四个数字，如“T 2 4 2 8”。
fault-fall = 这里有数字会落下。
fault-clear = 这一行已经满了。
fault-merge = 这里有数字叠在相同的数字上。
fault-met = 场地中已有目标数字。
fault-size = 文件超过了 { $text } 字节的上限。
near-tile = 你最大的数字是 { $done }，目标是 { $goal }。
near-empty = 还剩 { $tiles } 个数字。
near-chain = 你最长的连锁是 { $done }，目标是 { $goal }。
near-rows = 你填满了 { $done } 行，目标是 { $goal } 行。
puzzle-first-move = 第一步
puzzle-solution = 答案
puzzle-solving = 正在求解……
puzzle-first-move-shown = 已标出第一步。
puzzle-solution-shown = 这是一种解法。
puzzle-no-solution = 没有找到解法。

## Daily

daily-heading = 每日挑战
calendar = 日历
streak = 连续
longest-streak = 最长
daily-days =
    { $days ->
       *[other] { $days } 天
    }
daily-begun = { $day } 的每日挑战
daily-unplayed = 今日未挑战
daily-tries =
    { $tries ->
        [1] 首次挑战
       *[other] { $tries } 次中的第 { $number } 次
    }
daily-no-help = 无辅助
daily-help = 有辅助：{ $aids }
daily-next = 今日人人同题。UTC 零点更新，还有 { $hours } 小时 { $minutes } 分钟。
daily-share =
    Tilefall 每日挑战 { $day } · { $game }
    { $score } 分 · { $facts }
    { results-streak }
results-streak = 连续 { daily-days }
copy-result = 复制成绩
copied-result = 成绩已复制，可以粘贴到任何地方。
month =
    { $year } 年 { $month ->
        [1] 1
        [2] 2
        [3] 3
        [4] 4
        [5] 5
        [6] 6
        [7] 7
        [8] 8
        [9] 9
        [10] 10
        [11] 11
       *[12] 12
    } 月
weekday =
    { $day ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[7] 日
    }
daily-done = 已完成 { $done }/{ $count }

## Bots

autoplay = 托管
autoplay-about = 你一操作就会收回控制。用过 AI 的一局单独排名。
start = 开始
stop = 停止
speed = 每秒 { $moves } 步
speed-top = 最快
any-move = 任意操作
bot-random = 随机
bot-clockwise = 顺时针
bot-counter-clockwise = 逆时针
bot-snake = 蛇形
bot-sequence = 序列
bot-corner = 角落
bot-monte-carlo = 蒙特卡洛
bot-expectimax = 期望最大
bot-learned = 自学 AI
bot-learned-quick = 自学（快速）
bot-greedy = 贪心 AI
bot-search = 搜索 AI
about-bot-random = 每一步都随便走。
about-bot-clockwise = 上、右、下、左，不断重复。
about-bot-counter-clockwise = 上、左、下、右，不断重复。
about-bot-snake = 左、下、左、下、右、下，不断重复。
about-bot-corner = 让棋盘多留空格、排列有序，大数字放在左上角。
about-bot-monte-carlo = 用大量随机对局试验每种走法。
about-bot-expectimax = 向前多算几步，算上每个可能出现的数字。
about-bot-learned = 自己学会了判断局面。很强，但仅限 4 × 4。
about-bot-greedy = 为当前方块找出最佳位置。
about-bot-search = 算上预览中的所有方块。最强。
about-bot-learned-quick = 和自学 AI 一样，但不往后算。
network-loading = 正在加载自学 AI… { $percent }%
bot-stands-in = 无法加载自学 AI，改由“{ $name }”来玩。
network-failed = 无法加载自学 AI。请检查网络后重试。
own-strategies = 自制策略
editor-about = 自制一个 2048 的 AI：可以用走法序列，可以调整“角落”的权重，也可以分阶段组合。做好后可用于托管和锦标赛。
editor-strategy = 策略
editor-name = 名称
editor-type-name = 输入名称
name-rule = 最多 { $most } 个字符
name-taken = 已有策略使用这个名称。
name-of-a-bot = 内置 AI 已使用这个名称。
text-space = 空格
text-done = 完成
key-letters = A–Z
own-name = { $first }{ $second }
word-Amber = 金色
word-Bold = 大胆
word-Calm = 冷静
word-Clever = 机智
word-Dizzy = 迷糊
word-Eager = 热心
word-Lucky = 幸运
word-Mighty = 强力
word-Quiet = 安静
word-Red = 红色
word-Sly = 狡猾
word-Swift = 飞快
word-Badger = 蜜獾
word-Comet = 彗星
word-Crab = 螃蟹
word-Fox = 狐狸
word-Heron = 白鹭
word-Moth = 飞蛾
word-Newt = 蝾螈
word-Otter = 水獭
word-Owl = 猫头鹰
word-Panda = 熊猫
word-Tiger = 老虎
word-Wren = 山雀
editor-phase = 阶段 { $number }
editor-plays = 走法
editor-add-step = 添加一步
editor-remove-step = 删除最后一步
editor-turn-step = 改变方向
editor-weight =
    { $term ->
        [0] 空格数
        [1] 有序
        [2] 成对
       *[3] 左上角
    }
editor-weights = 它会选局面得分最高的一步。各项按权重计分：每个空格、每对从左上角起由大到小的相邻数字、每对相同的相邻数字，以及左上角数字的大小。
editor-until = 直到
phase-ends-at-once = 此阶段永远不会执行：它还没开始，结束条件就已达成。
phase-never-begins = 此阶段永远不会执行：前面的阶段在等一个当前棋盘合不出的方块。
until-tile = 合成 { $tile }
until-full = 占满 { $share }%
editor-add-phase = 添加阶段
editor-remove-phase = 删除此阶段
editor-new = 新建策略
editor-delete = 删除
ask-delete = 删除此策略？
ask-delete-detail = 删除后无法恢复。
editor-sample = 你一边调整，它一边在这里试玩。
editor-sample-none = 这是“角落”在玩。你的策略能更好吗？

## Tournament

tournament = 锦标赛
make-your-own = 自制策略…
games-each = 每人局数
most-moves = 步数上限
most-pieces = 块数上限
first-seed = 起始种子
last-results = 上次结果
tournament-needs-players = 请至少选择一名选手。
tournament-needs-two = 对战需要两方，请至少选择两名选手。
tournament-go-on = 继续比赛
ask-new-tournament = 开始新的锦标赛？
ask-new-tournament-detail = 正在等待的那一场将会结束，其结果不再保留。
duels-each = 每对局数
about-versus-level = 对战模式的对手，每分钟 { $pieces } 块。
export-csv = 导出 CSV
export-json = 导出 JSON
watch = 观看
best-game-of = “{ $name }”的最佳一局，种子 { $seed }
standings-games = 每人 { $games } 局，种子相同
standings-games-so-far = 每人 { $done }/{ $games } 局，种子相同
standings-waiting = 每名选手都完成一局后开始排名。
standings-leaving = 你去别的页面时，比赛会等你回来。
standings-none = 比赛停止时，还有选手一局都未完成。
standings-mean = 平均得分，95% 置信区间
standings-mean-pieces = 平均块数，95% 置信区间
standings-median = 中位数
standings-best = 最佳
standings-won = 胜率
standings-lasted = 存活率
standings-moves = 步数
standings-speed = 步/秒
standings-median-fact = 中位数 { $value }
standings-best-fact = 最佳 { $value }
standings-won-fact = 胜率 { $value }
standings-lasted-fact = 存活率 { $value }
standings-moves-fact = { $value } 步
standings-speed-fact = 每秒 { $value } 步
standings-race = 越少越好，失败的一局按 { $limit } 块计。
standings-win-rate = 胜率，95% 置信区间
standings-rate = { $value }%（{ $low } 至 { $high }）
standings-wins = 胜
standings-draws = 平
standings-losses = 负
standings-sent = 攻击
standings-pieces = 块数
standings-wins-fact = 胜 { $value }
standings-draws-fact = 平 { $value }
standings-losses-fact = 负 { $value }
standings-sent-fact = 攻击 { $value }
standings-pieces-fact = { $value } 块
standings-early = 还有选手尚未交手。
standings-stopped = 已停止
standings-cut-of = { $name } { $games } 局
standings-cut-moves = 有些对局达到 { $limit } 步的上限而提前结束：{ $players }。
standings-cut-pieces = 有些对局达到 { $limit } 块的上限而提前结束：{ $players }。
standings-cut-duels = 有些对局达到 { $limit } 块的上限，按平局计：{ $players }。
too-close = 这些对局还分不出“{ $better }”和“{ $worse }”的高下。
chart-tiles = 最大数字的局数占比
chart-spread = 得分分布（对数坐标）
chart-spread-pieces = 块数分布（对数坐标）

## How to play

help-heading = “{ $game }”的玩法
help-fusion-merge = 相同的数字上下相叠就会合并，一次合并还能引发下一次。游戏中，影子上的加号会标出合并的位置。
help-fusion-fuse = 满行会融合成一个数字：总和按 16、32、64 等往下取最近的一档。它会随后面的方块回来，替换其中最小的数字。
help-fusion-slide = 每消四行可得一次滑动，把整个场地向左、向右或向下推。左右相邻的数字只在这时合并。
help-fusion-chain = 消行后，上方的数字会落下，还可能合并。这样的连锁每多一步，得分就更高。
help-fusion-end = 相连的数字会互相支撑，没有支撑的会一起落下。每行旁边是它的总和：刚好超过 16、32 或 64 时损失最少。目标是合成 2048。数字停在场地顶线以上时，游戏结束。按住“预看结果”或滑动的按键、按钮，可以先看结果。
help-blocks-row = 移动、旋转方块来填满一行。满行会消除，上方的方块随之下移。
help-blocks-four = 一次消四行得分最高。记得给长条留出一列。
help-blocks-spin = 把 T 块转进无法直接落入的空位就是 T 旋，得分还会更高。
help-blocks-end = 暂存可以把方块留到以后用。连续消行是连击，连续两次四消或 T 旋是背靠背。方块堆到顶部时，游戏结束。经典规则只有一个预览，没有暂存、影子和额外加分。
help-2048-slide = 每走一步，所有数字都滑向一边，相同的数字相遇就会合并。然后会出现一个新数字。
help-2048-once = 每个数字一步只合并一次，最靠边的一对先合并。
help-2048-goal = 合成目标数字。把最大的数字留在角落会更容易。
help-2048-end = 每次合并，新数字是多少就得多少分。无路可走时，游戏结束。每一步都可以撤销，但撤销过的一局单独排名。

## Panels

score = 得分
best = 最佳
moves = 步数
pieces = 块数
level = 等级
rows = 行数
time = 时间
chain = 连锁
best-tile = 最大数字
time-left = 剩余时间
rows-left = 剩余行数
rows-left-short = 剩余
pieces-left = 剩余块数
moves-left = 剩余步数
pace = 每秒块数
pace-short = 块/秒
keys = 每块按键数
keys-short = 键/块
grade = 段位
next-row = 上升
attack-rate = 攻击/分
versus-rates = { $attack } 攻击/分 · { $pace } 块/秒
pacer = 回放
pacer-ahead = 你领先 { $gap }
pacer-behind = 你落后 { $gap }
race = 竞速
race-no-more = 单人
pacer-level = 持平
mark-rows = { $rows } 行
mark-tile = 到 { $tile }
mark-time = { $time } 时
split-less = −{ $gap }
split-more = +{ $gap }
none = –
hold = 暂存
next = 预览
slides = 滑动
grid-size = { $size } × { $size }
chain-length =
    { $steps ->
        [0] –
       *[other] ×{ $steps }
    }

## Buttons

pause = 暂停
resume = 继续
restart = 重开
new-game = 新游戏
undo = 撤销
redo = 重做
quit = 退出
play-again = 再来一局
to-title = 选择游戏
leave = 离开
take-out = 移出
end-round = 结束
delete = 删除
replace = 替换
suggest-name = 随机取名
larger = +
earlier = 上一个
later = 下一个
close = 关闭
cancel = 取消
settings = 设置
records = 纪录
replays = 回放
leave-viewer = 返回
replay = 回放
share = 分享
copy = 复制
seed-link = 链接
seed-code = 种子
deleted = 已删除
delete-replay = 删除这段回放
delete-record = 删除这项纪录

## Call-outs

points = +{ $points }
callout-chain = 连锁 ×{ $steps }
callout-level = 等级 { $level }
callout-rows =
    { $rows ->
        [1] 单消
        [2] 双消
        [3] 三消
       *[other] 四消
    }
callout-spin =
    { $rows ->
        [0] T 旋
        [1] T 旋单消
        [2] T 旋双消
       *[other] T 旋三消
    }
callout-mini-spin = 迷你 T 旋
callout-empty-well = 全消
callout-back-to-back = 背靠背
callout-wiped = 清场再来
callout-combo = 连击 ×{ $clears }
banner-goal = { $goal }!
banner-play-on = 目标达成，继续玩吧！
banner-no-moves = 无路可走
banner-well-full = 场地已满
slide-ready = 松开即滑动
slide-cancel = 按其他键取消
slide-cancel-touch = 移开手指取消
slide-changes-nothing = 这样滑不动
slide-not-earned =
    { $rows ->
       *[other] 再消 { $rows } 行可得一次滑动
    }
callout-clean = 完美融合
callout-best-tile = 新数字 { $tile }
fuse-clears = 消去
fuse-no-tile = 没有数字
fuse-anchor-lost = 损失锚块
fuse-exact = 正好
fuse-lost = 损失 { $lost }
fuse-short = 差 { $short } 到 { $tile }

## Dialogs

paused = 已暂停
mouse-falling = 鼠标操作：拖动来移动，点击旋转，下滑硬降，上滑暂存。
mouse-2048 = 鼠标操作：拖动即可滑动。
ask-restart = 重新开始？
ask-resize = 以 { $size } × { $size } 重新开始？
ask-quit = 退出本局？
ask-exit = 关闭 Tilefall？
ask-exit-detail = 游戏无法保存。若不先在设置中导出，关闭后就会丢失。
ask-exit-saved = 你的进度都会保留。
ask-leave = 离开本局？
ask-bot = 让 AI 来玩？
ask-bot-detail = 本局将单独排名，不再计入最佳成绩。
ask-ends-here = 本局将就此结束，按现有得分结算。
ask-saved = 本局已保存，可以从主界面继续。
ask-not-saved = 本局无法保存，关闭 Tilefall 后就会丢失。
loading = 正在加载存档…
results-over = 游戏结束
results-rows-of = { $done } / { $count } 行
results-finished = 完成
results-time-up = 时间到
results-won = 合成 { $goal } 了！
results-record = 新纪录
results-first = 你的首个纪录
results-place = 第 { $place } 名，距最佳 { $gap }
results-aided = 有辅助：单独排名
results-bot = 用过 AI：单独排名
taken-over = 中途接管：单独排名
first-help = 用了辅助，本局记入辅助榜，最高分照常更新。
first-help-daily = 用了辅助，这次挑战将单独排名，结果中也会注明，但连续天数不受影响。
taken-up = 本局在另一个窗口中有新进度，已同步。
ended-elsewhere = 那一局已在另一个窗口中结束。
results-seed = 种子 { $seed }
results-equal = 与最佳持平
results-record-by = 新纪录，领先 { $gap }
unit-seconds = { $value } 秒
course-score = 得分
course-rows = 行数
course-against = ，虚线是此前的最佳一局
course-against-replay = ，与所竞速的回放对比
results-race-won = 领先回放 { $gap }
results-race-lost = 落后回放 { $gap }
results-unranked = 不计排名

## Settings

tab-game = 游戏
tab-keys = 键盘
tab-gamepad = 手柄
tab-sound = 声音
tab-feel = 手感
tab-look = 外观
tab-data = 数据
defaults = 恢复默认
unit-none = { $value }
unit-ms = { $value } 毫秒
unit-times = { $value }×
unit-percent = { $value }%
unit-instant = 瞬间
setting-start-level = 起始等级
setting-start-level-about = 用于“方块”和“融合”新开的马拉松。各等级的纪录分开计算。
setting-previews = 预览块数
setting-previews-about = 显示几个后续方块。“融合”最多三个。
setting-clear-pause = 消行延迟
setting-clear-pause-about = “方块”中消行后等多久再出下一块。
setting-ghost = 影子
setting-ghost-about = 显示方块的落点。
setting-grid = 网格
setting-grid-about = 显示场地中的空格。
setting-hints = 始终显示提示
setting-hints-about = 用过提示的对局单独排名。
setting-das = 重复延迟（DAS）
setting-das-about = 按住方向键多久后连续移动。
setting-arr = 重复间隔（ARR）
setting-arr-about = 设为 0 则直接移到边。
setting-das-cut = 重复中断（DCD）
setting-das-cut-about = 旋转、暂存或新方块出现后，连续移动暂停的时长。
setting-das-cancel = 反向取消蓄力
setting-das-cancel-about = 轻点反方向后，按住的方向要重新等待重复延迟。
setting-initial-turn = 入场旋转（IRS）
setting-initial-turn-about = 按住旋转键时，方块入场即已旋转。
setting-initial-hold = 入场暂存（IHS）
setting-initial-hold-about = 按住暂存键时，方块入场即被暂存。
setting-time-unit = 时间单位
setting-time-unit-about = 帧按 60 Hz 计。选中数值可直接输入。
pick-ms = 毫秒
pick-frames = 帧
unit-frames = { $value } 帧
feel-standard = 标准
feel-quick = 轻快
feel-sprinter = 竞速
type-time = 输入时间
time-rule = 输入数字，例如 100 ms 或 6.5 f
time-range = 必须在 { $least } 到 { $most } 之间。
setting-soft-drop = 软降
setting-soft-drop-about = 自然下落速度的倍数。
setting-drop-guard = 防误硬降
setting-drop-guard-about = 方块刚自动锁定时，忽略硬降。
setting-colours = 颜色：先选形状，再选颜色
colours-save = 保存这组颜色
colours-forget = 删除这组颜色
colours-mine = 我的颜色
colours-usual = 传统配色
colours-own = 默认配色
colours-full = 颜色组已满。请先删除一组。
colours-taken = 方块已换上粘贴的颜色。
colours-forgotten = 已删除这组颜色。更改之前，颜色保持不变。
copied-colours = 颜色已复制为一行文字。
name-in-use = 这个名字已被使用。
setting-animation-speed = 动画速度
setting-animation-speed-about = 影响方块动画和特效，不会拖慢操作。
setting-full-screen = 全屏
setting-full-screen-about = 让游戏占满整个屏幕。
setting-vertical-sync = 垂直同步
setting-vertical-sync-about = 关闭后响应更快，画面可能撕裂。
setting-see-through = 透明背景
setting-see-through-about = 透过游戏看到桌面。
see-through-unsupported = 当前桌面不支持。
setting-opacity = 浓度
setting-opacity-about = 背景的不透明度。
setting-language = 语言 · Language
setting-language-about = “自动”跟随系统。
setting-theme = 主题
setting-theme-about = “自动”跟随系统。高对比度也带图案。
setting-text-size = 文字大小
setting-text-size-about = 用于菜单、结果和通知。
setting-motion = 动态效果
setting-motion-about = “减少”会关闭画面抖动、闪光和粒子。在浏览器中，“自动”跟随系统。
setting-patterns = 图案
setting-patterns-about = 为“方块”的每种形状加上不同的图案。
setting-music = 音乐
setting-music-about = 等级越高，音乐越丰富。
setting-effects = 音效
setting-effects-about = 包括游戏和菜单。
setting-mute = 静音
setting-mute-about = 切换到其他窗口时也会静音。
setting-dead-zone = 摇杆死区
setting-dead-zone-about = 摇杆推过多少才生效。
setting-drag-sensitivity = 拖动灵敏度
setting-drag-sensitivity-about = 越高，所需的拖动距离越短。
setting-touch-buttons = 屏幕按钮
setting-touch-buttons-about = 选择用哪只手。手势仍然可用。
pick-system = 自动
pick-en = English
pick-zh-CN = 简体中文
pick-dark = 深色
pick-light = 浅色
pick-high-contrast = 高对比度
pick-full = 完整
pick-reduced = 减少
pick-off = 关闭
pick-left = 左手
pick-right = 右手
practice-start = 试试
practice-stop = 完成
practice-about = 在这个场地试用按键，按 Esc 结束。
practice-touch = 在这个场地试试拖动和快滑。连发设置只对按键有效。
practice-gamepad = 用手柄在此试玩，按暂停键结束。
preset-standard = 标准（默认）
preset-console = 主机式布局
ask-preset = 替换按键？
ask-preset-detail = 你自定的按键将被清除。
keys-about = 选中按键即可更改，选 + 可添加。菜单始终可用方向键、Enter 和 Esc。
buttons-about = 选择按钮即可更改，按 + 添加。按钮名称以 Xbox 手柄为准。菜单始终使用十字键、左摇杆、A 和 B。
keys-fusion = 融合
keys-blocks = 方块
keys-alone = 单人
key-of-seat = { $action }（{ $name }）
copy-keys = 也用于{ $game }
keys-copied = 按键已复制，另一个游戏需要的按键除外。
action-paint_or_play = 绘制或试玩
keys-2048 = 2048
keys-everywhere = 所有游戏
key-none = 未设置
key-shared = { $key } 也用于“{ $rival }”
capture = 请按一个键
capture-button = 请按手柄按钮
capture-adds = 它将添加到“{ $action }”。
capture-replaces = 为“{ $action }”重新指定（当前：{ $key }）。
remove-key = 删除
clash = { $key } 已被占用
clash-detail = 此键已用于“{ $rivals }”。要改用于“{ $action }”吗？
clash-last-key = 原来的操作将没有按键。
action-move_left = 左移
action-move_right = 右移
action-soft_drop = 软降
action-hard_drop = 硬降
action-turn_right = 右转
action-turn_left = 左转
action-half_turn = 转半圈
action-hold = 暂存
action-fusion_slide_left = 向左滑动
action-fusion_slide_down = 向下滑动
action-fusion_slide_right = 向右滑动
action-grid_left = 左
action-grid_up = 上
action-grid_down = 下
action-grid_right = 右
action-grid_smaller = 缩小棋盘
action-grid_larger = 扩大棋盘
action-pause = 暂停
action-restart = 重开
action-quit = 退出
action-undo = 撤销
action-redo = 重做
action-autoplay = 托管
action-next_bot = 切换 AI
action-bot_slower = AI 减速
action-bot_faster = AI 加速
action-mute = 静音
action-hint = 提示
export-everything = 全部导出
export-everything-about = 把设置、存档、纪录、回放和局面存为一个文件，供其他设备或浏览器使用。
import = 导入文件
import-about = 可导入这样的文件或一段回放，导入前会询问你要哪些内容。
ask-import = 要导入哪些内容？
import-holds = 文件中有设置和按键、{ $games } 局已结束的游戏、{ $saves } 局存档和 { $replays } 段回放。
import-whose = 其中的游戏会计入你的纪录。如果是朋友的文件，请只导入回放。
take-replays = 只导入回放，用于观看
take-everything = 全部导入：这是我的文件
take-games = 只导入游戏
take-settings = 只导入设置
undo-import = 撤销上次导入
ask-undo-import = 撤销导入？
undo-import-games = 它添加的 { $games } 局游戏或回放将被移除。你自己的游戏不受影响。
undo-import-about = 移除那次导入添加的内容，并恢复被它替换的设置。
undo-import-settings = 设置将恢复为导入前的样子。
impermanent = 记得备份存档
impermanent-detail = 空间不足或一周未访问时，浏览器可能清除你的存档。建议定期导出备份，或安装 Tilefall。
install-by-hand = 请在浏览器菜单中找“添加到主屏幕”或“安装”，再到那里导入你的文件。
install = 安装 Tilefall
data-in-files =
    设置：{ $settings }
    对局：{ $folder }
data-in-browser = 所有数据都存在此浏览器中，清除网站数据就会丢失，请定期导出备份。
data-not-kept = 目前无法保存。请用“全部导出”保留你的对局。
preview = 预览
preview-dead-zone = 摇杆在内圈里不起作用。
data-games = 已完成的对局
data-saves = 进行中的对局
data-replays = 回放
setting-tile-style = 方块样式
setting-tile-style-about = 成就可以解锁更多样式。
setting-sky = 天空
setting-sky-about = 成就可以解锁更多天空。
pick-classic = 经典
pick-flat = 扁平
pick-round = 圆润
pick-neon = 霓虹
pick-by-game = 随游戏
pick-glacier = 冰川
pick-aurora = 极光
pick-midnight = 午夜
action-fusion_peek = 预览落下的结果

## Records and replays

fact-option-rows = { $value } 行
fact-option-level = 从 { $value } 级开始
fact-option-rules = { $value }规则
fact-option-width = { $value } 列
fact-option-height = 高 { $value } 行
fact-option-gravity = 重力：{ $value }
fact-option-previews = 预览：{ $value }
fact-option-hold = 无暂存
fact-option-dealer = { $value }
fact-option-invisible = 隐形
fact-option-garbage-delay = 垃圾行：{ $value }
fact-option-messiness = 杂乱度 { $value }
race-replay = 与它竞速
fact-option-random-colours = 随机颜色
fact-option-wide = 加宽场地
fact-option-no-gravity = 无重力
fact-option-size = { $value }
fact-option-goal = 目标 { $value }
fact-option-even-odds = 2、4 各半
fact-option-opponent = { $value }
fact-set-well = 自定局面
fact-targets = { $targets } 个目标
fact-number = 第 { $number } 题
fact-pieces = { $pieces } 个方块
fact-moves = { $moves } 步
fact-pace = 每秒 { $pace } 块
unfinished = 未完成
fact-aided = 有辅助
fact-take-over = 中途接管
fact-undo = 撤销
fact-hints = 提示
fact-bot = AI
fact-imported = 导入
fact-tile = 最大 { $tile }
fact-rows =
    { $rows ->
       *[other] { $rows } 行
    }
records-table = { $place }/{ $count }
records-none = 还没有对局。这里会列出你的最佳十局。
records-no-wins = 已玩 { $games } 局，还没有可排名的成绩。
records-watch = 选择一项纪录即可观看。
lifetime = “{ $game }”的全部对局
lifetime-puzzles = 你解开的全部谜题
lifetime-levels = 你在旅程中的全部尝试
games = 局数
wins = 胜局
mean-score = 平均得分
latest-mean = 最近 { $games } 局平均：{ $result }
points-in-all = 总分
shapes = 各形状块数
chart = 成绩变化
chart-top = 榜首 { $result }
chart-grouped = 每条代表 { $games } 局，浅色部分从平均成绩到最佳成绩。
replays-all = 全部
replays-pinned = 已收藏
replays-page = 第 { $page }/{ $pages } 页
replays-none = 你完成的每一局都会出现在这里。
replays-none-pinned = 收藏回放即可永久保留。
replays-pruning = 超过 { $megabytes } MB 后会删除最旧的回放，纪录和收藏除外。导入的回放如未收藏，会在关闭 Tilefall 时删除。
paste = 粘贴回放
pin = 收藏
pinned = 已收藏
unpin = 取消
play = 开始
more = 更多
less = 减少
take-over = 接管
take-over-here = 从这里接管
copy-link = 复制链接
copy-code = 复制代码
export-replay = 导出

## Notices

cause =
    { $cause ->
        [full] 空间不足
        [forbidden] 没有权限
        [blocked] 浏览器禁止了存储
        [missing] 文件不存在
        [folder] 这是一个文件夹
       *[other] 系统出错
    }
store-unavailable = 无法保存对局和设置：{ cause }。你可以继续玩，并在设置中导出。
store-set-aside = { $file } 已损坏，已移到“{ $folder }”。
store-newer = 部分对局来自更新版本的 Tilefall，已原样保留，不会显示。
settings-unusable = settings.toml 第 { $line } 行：{ $key } 的值无效，已使用默认值。
settings-clash = settings.toml 第 { $line } 行：{ $key } 与 { $rival } 使用了同一个按键。
settings-syntax = settings.toml 第 { $line } 行：不是有效的 TOML。是否缺少引号？文件已原样保留，改正前不会保存更改。
settings-locked = settings.toml 有错误或来自更新版本的 Tilefall，更改不会保存。
settings-too-large = settings.toml 太大，无法读取。文件已原样保留，更改不会保存。
settings-newer = settings.toml 来自更新版本的 Tilefall。文件已原样保留，更改不会保存。
replay-gone = 该回放已不存在。
muted = 已静音
unmuted = 已开启声音
gamepad-connected = 手柄已连接。
gamepad-disconnected = 手柄已断开。
replay-differs = 此回放的实际结果与所标的成绩不符。
take-over-ended = 此处游戏已结束，请先后退一点。
backup-too-large = 备份不能超过 { $limit } MB。请删除一些收藏的回放，再导出。
too-long-for-a-link = 本局太长，无法生成链接。请导出为文件。
copied-link = 链接已复制。
copied-code = 代码已复制。在“回放”中粘贴即可观看。
copied-seed = 已复制。粘贴到 Tilefall 即可玩到同一局。
copy-failed = 无法使用剪贴板。
paste-failed = 剪贴板中没有文本。
paste-by-hand = 请按 Ctrl+V 或 Cmd+V 粘贴到框中，或长按此框后选择“粘贴”。
paste-open = 打开
copy-by-hand = 浏览器不允许游戏直接复制。请选择“复制”，或从框中复制。
exported = 已保存为 { $path }
downloaded = 正在下载 { $name }
export-failed = 无法写入 { $path }：{ cause }。
read-failed = 无法读取 { $name }：{ cause }。
upload-failed = 无法读取该文件。
no-file-dialog = 当前桌面没有文件对话框。请把文件拖进窗口，或安装 zenity 或 kdialog。
imported-replay = 回放已导入并收藏。
imported-games = 已添加 { $games } 局游戏，含存档。
imported-replays = 已添加并收藏 { $games } 段回放。
imported-nothing = 这些内容都已存在。
imported-undo = 可在“设置”的“数据”中撤销。
import-undone = 导入已撤销。
imported-settings = 其中的设置已替换你的设置。
import-file = { $name }
import-clipboard = 粘贴的内容
import-link = 该链接
import-foreign = { $what }：不是 Tilefall 能识别的回放、谜题、局面或链接。
import-no-move = { $what }：这个局面已无路可走。
import-damaged = { $what }：已损坏或不完整。
import-newer = { $what }：来自更新版本的 Tilefall。
import-too-large = { $what }：超过了 { $limit } MB 的上限。
import-too-long = { $what }：其中一局超过了 { $limit } 小时的上限。
import-many-pieces = { $what }：其中一局超过了 { $limit } 个方块的上限。
import-long-text = { $what }：超过了 { $limit } 个字符的上限。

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
key-Space = 空格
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
key-ContextMenu = 菜单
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
pad-LeftStick = 左摇杆
pad-RightStick = 右摇杆
pad-cross = 十字键
pad-shoulders = LB RB
half-turn-sign = 180°
touch-swipe = 滑屏
touch-drag = 拖动
touch-tap = 点击
touch-flick-down = 快滑 ↓
touch-flick-up = 快滑 ↑
hint-choose = 选择
hint-play-pause = 播放/暂停
hint-back = 返回
hint-step = 单步
hint-speed = 速度
hint-jump = 跳转
hint-select = 确定
hint-tabs = 切换页签
hint-move = 移动
hint-soft-drop = 软降
hint-turn = 旋转
hint-turn-back = 左转
hint-half-turn = 转半圈
hint-drop = 硬降
hint-hold = 暂存
hint-slide = 滑动
hint-size = 棋盘大小
hint-restart = 重开
hint-quit = 退出
hint-pause = 暂停
hint-menu = 菜单
hint-resume = 继续
hint-type = 输入
hint-yes = 是
hint-no = 否
hint-peek = 预看结果

## Screen readers

reader-on = 开启读屏支持
reader-off = 关闭读屏支持
reader-offer = 如需使用读屏软件，请按前一个按钮。在主界面按 Shift+Tab 即可选中它。
reader-timeline = 时间轴
reader-bot = AI
reader-board = 棋盘
reader-board-keys = 按数字 1 到 { $size } 读出一行，按 0 读出整个棋盘。
reader-well-keys = 此场地没有文字描述。
reader-tiles = 方块
reader-empty = 空
reader-row = 第 { $row } 行：{ $tiles }。
reader-empty-row = 第 { $row } 行为空。
reader-place = 第 { $row } 行第 { $column } 列
reader-move-left = 向左移动
reader-move-up = 向上移动
reader-move-down = 向下移动
reader-move-right = 向右移动
reader-merged = 合成 { $tiles }。
reader-new = { $place }出现 { $tile }。
reader-score = 得分 { $score }。
reader-refused = 这个方向无法移动。
reader-goal = 合成了 { $goal }！
reader-stuck = 无路可走。
reader-over = 游戏结束。
reader-result = 最终得分 { $score }，最大方块 { $tile }。
reader-hint = 提示：{ $move }。

## Coach

advice-slide = 滑动 { $way }
advice-hold = 先暂存
review = 复盘
review-progress = 正在评估第 { $done } 步，共 { $moves } 步
review-waiting = 可以先离开，回来时结果仍在。
review-empty = 这局没有可评估的操作。
review-flawless = 没有值得回看的失误。
review-chart = 局面走势
review-move = 第 { $number } 步
review-played = 实战
review-better = 推荐
try-again-here = 从这里重试
review-chart-chance = 合成下一个大数字的概率
review-so-far = 以下是目前找到的最大失误。
review-best = 本局最佳一步
review-habit = 最该改的习惯
feat-only-move = 这是唯一的好走法。
feat-spin = T 旋消了 { $count } 行。
feat-clear = 消了 { $count } 行。
feat-chain = 引发了 { $count } 连锁。
habit = { $reason }最近 { $games } 局中出现了 { $count } 次。
habit-none = 最近的对局里没有反复出现的失误。
habit-looking = 教练正在看你最近的对局……
chance-of = 合成 { $tile } 的概率
chance-change = { $chance }：{ $before } → { $after }
chance-note = 概率按偶尔失误的熟练玩家估算。
marked-played = 实线：原走法
marked-better = 虚线：更好
retry-prompt = 找一步更好的
retry-show = 看更好的走法
retry-best = 这就是最佳走法！
retry-better = 这样更好！
retry-a-little-better = 好了一点
retry-no-better = 这样并没有更好
retry-same = 和原来的走法一样
retry-figures = 原来的走法：{ $first }。这一步：{ $second }。
back-to-review = 回到复盘
once-more = 再试一次
retry-play-on = 接着玩
accuracy = 准确率
accuracy-note = 随手乱走约为 20%。
grade-best = 最佳
grade-good = 好棋
grade-slip = 失误
grade-blunder = 严重失误
reason-none = 另一种走法的局面更好。
reason-covered-hole = 留下了空洞。
reason-missed-chain = 错过了连锁。
reason-missed-clear = 错过了消行。
reason-missed-win = 错过了直接获胜的一步。
reason-missed-spin = 错过了 T 旋。
reason-ended-game = 直接导致游戏结束。
reason-risked-game = 新出现的数字可能导致游戏结束。
reason-left-corner = 最大的数字没有留在角落。
reason-risked-corner = 新出现的数字可能把最大的数字逼出角落。
reason-trapped-tile = 小数字被困在大数字中间。
reason-open-gap = 大数字中间留了空位，新数字落在那里会被困住。
reason-loose-row = 最大的数字所在的那一排还会滑动。
reason-broken-order = 大数字没有按大小排好。
reason-split-pair = 没让相同的数字相邻。
reason-less-room = 留下的空位更少。
reason-off-wall = 大数字没有靠边。
reason-mixed-sizes = 更多小数字挨着比它大很多的数字。
reason-lost-value = 消掉的那一行损失了一部分数值。
reason-broken-ladder = 挨着自己两倍的数字更少了。
reason-missed-merge = 错过了合并。
reason-spoiled-slot = 没有留下 T 旋的位置。
reason-wasted-t = 浪费了可以留作 T 旋的 T。
reason-small-clear = 消的行太少，没有留着一起消。
reason-covered-well = 盖住了留出的那一列。
reason-buried-hole = 空洞上面压了更多方块。
reason-deep-pit = 留下了又深又窄的坑。
reason-rough-top = 顶部更不平整。
reason-high-stack = 堆得更高了。
reason-wasted-slide = 用掉了一次滑动，却没有消行。
reason-missed-slide = 错过了能合并数字的滑动。
reason-buried-tile = 大数字被埋在了下面。
reason-large-on-small = 大数字压在了小数字上面。
faults = 多余按键
finesse-tap = 点按 { $key }
finesse-hold = 按住 { $key } 到底
finesse-right = 正确！
finesse-misplaced = 位置不对
finesse-wasteful = 多按了 { $keys } 次
copy-fumen = 复制 fumen
paste-fumen = 粘贴 fumen
copied-fumen = 场地已复制为 fumen。
fumen-version = 这个 fumen 不是 115 或 110 版。
fumen-damaged = 这个 fumen 已损坏或不完整。
fumen-too-long = 这个 fumen 太长了。
fumen-too-high = 堆得太高，fumen 最多只能容纳 23 行。
advice-drop = 就落在这里
coach-looking = 教练正在看你的对局……
coach-costliest = 第 { $number } 步：{ $reason }
coach-accuracy = 准确率 { $value }%
try-it = 重走这步

## Versus

seat-you = 你
seat-first = 玩家 1
seat-second = 玩家 2
round-yours = 你赢得本局
match-forfeit = 对手判负
round-won = { $name }赢得本局
round-drawn = 平局
match-won = 你赢了
match-lost = 你输了
match-winner = { $name } 获胜
rounds = 比分
callout-sent = 攻击 { $rows } 行
two-players-pads = 只有一个手柄时归玩家 2，两个则每人一个。
no-program = 本机没有指定外部 AI，改由 8 级 AI 对战。
foul-start = 外部 AI 判负，无法启动：{ cause }。
foul-hung = 外部 AI 判负：没有及时回应。
foul-crashed = 外部 AI 判负：程序已停止。
foul-flooded = 外部 AI 判负：发送的内容过多。
foul-nonsense = 外部 AI 判负：不符合协议。
foul-impossible = 外部 AI 判负：走法无效。

## Medals and awards

medal-bronze = 铜牌
medal-silver = 银牌
medal-gold = 金牌
medal-diamond = 钻石
next-medal = { $medal }：{ $goal }
next-medal-time = { $medal }：{ $goal } 以内
next-medal-pieces = { $medal }：{ $goal } 块以内
next-medal-level = { $medal }：战胜 { $goal }
next-medal-puzzles = { $medal }：解开 { $goal } 道
medal-distance = 距{ $medal }还差 { $gap }
all-medals = 这里的奖牌你已全部获得。
awards = 成就
awards-earned = 已获得 { $earned }/{ $count }
awards-about = 可解锁方块样式和天空。教学关和谜题大多不计入。
award-new = 获得成就：{ $name }
award-new-with-look = 获得成就：{ $name }。“成就”里有新的外观。
look-locked = 需要 { $needed } 项成就，你已有 { $earned } 项。
award-fusion-row = 初次融合
award-fusion-row-about = 在“融合”中填满一行。
award-fusion-clean = 毫不浪费
award-fusion-clean-about = 让一行的总和恰好是 16、32、64 等。
award-fusion-slide = 用力一推
award-fusion-slide-about = 消四行后使用一次滑动。
award-fusion-chain-3 = 涟漪
award-fusion-chain-3-about = 触发三连锁。
award-fusion-chain-5 = 瀑布
award-fusion-chain-5-about = 触发五连锁。
award-fusion-chain-8 = 雪崩
award-fusion-chain-8-about = 触发八连锁。
award-fusion-256 = 攀登者
award-fusion-256-about = 在“融合”中合成 256。
award-fusion-2048 = 登顶
award-fusion-2048-about = 在“融合”中合成 2048。
award-fusion-4096 = 云端之上
award-fusion-4096-about = 在“融合”中合成 4096。
award-puzzles-10 = 解谜者
award-puzzles-10-about = 解开十道谜题。
award-puzzles-all = 解谜大师
award-puzzles-all-about = 解开全部谜题。
award-blocks-four = 一次四行
award-blocks-four-about = 用长条一次消除四行。
award-blocks-spin = 旋入
award-blocks-spin-about = 用 T 旋消除一行。
award-blocks-spin-triple = 螺旋
award-blocks-spin-triple-about = 用一次 T 旋消除三行。
award-blocks-back-to-back = 再来一次
award-blocks-back-to-back-about = 连续两次四行或 T 旋。
award-blocks-combo = 势不可挡
award-blocks-combo-about = 连续五个方块都有消除。
award-blocks-empty = 一尘不染
award-blocks-empty-about = 在“方块”中清空整个场地。
award-blocks-sprint = 冲线
award-blocks-sprint-about = 完成一局竞速。
award-blocks-rows = 砌砖匠
award-blocks-rows-about = 在“方块”中累计消除 1,000 行。
award-blocks-versus = 以小胜大
award-blocks-versus-about = 战胜 4 级或以上的 AI。
award-2048-512 = 热身
award-2048-512-about = 在不大于 4 × 4 的棋盘上合成 512。
award-2048-2048 = 名副其实
award-2048-2048-about = 在不大于 4 × 4 的棋盘上合成 2048。
award-2048-4096 = 落子无悔
award-2048-4096-about = 在 4 × 4 或更小的棋盘上合成 4096，不用撤销和提示。
award-2048-small = 方寸之间
award-2048-small-about = 在 3 × 3 上合成 256。
award-2048-merges = 一扫而空
award-2048-merges-about = 在 2048 中一步合并四对。
award-all-games = 全能选手
award-all-games-about = 三种游戏各完成一局。
award-daily-3 = 常客
award-daily-3-about = 连续三天玩每日挑战。
award-daily-7 = 整整一周
award-daily-7-about = 连续七天玩每日挑战。
award-medals-10 = 收藏家
award-medals-10-about = 获得十枚奖牌。
award-medal-gold = 金光闪闪
award-medal-gold-about = 获得一枚金牌。

## Level names and lessons

level-1 = 初次合并
level-2 = 小桥
level-3 = 离 64 差一点
level-4 = 回旋镖
level-5 = 双塔
level-6 = 留一手
level-7 = 楼梯
level-8 = 金字塔
level-9 = 流星雨
level-10 = { rival-dusk }
level-11 = 初次开凿
level-12 = 石阶
level-13 = 地下宝藏
level-14 = 石堆
level-15 = 石拱门
level-16 = 石中剑
level-17 = 一扫而空
level-18 = 矿井
level-19 = 落石
level-20 = { rival-quarry }
level-21 = 初融
level-22 = 冰梯
level-23 = 冰湖
level-24 = 薄冰
level-25 = 雪崩
level-26 = 冰屋
level-27 = 冻土
level-28 = 冰山
level-29 = 冰雹
level-30 = { rival-glacier }
level-31 = 百搭登场
level-32 = 彩虹
level-33 = 双峰
level-34 = 一缕阳光
level-35 = 魔术帽
level-36 = 许愿井
level-37 = 晶洞
level-38 = 光速
level-39 = 王冠
level-40 = { rival-prism }
level-41 = 抛锚
level-42 = 三个浮标
level-43 = 栈桥
level-44 = 桅杆
level-45 = 防波堤
level-46 = 冰封港口
level-47 = 双帆
level-48 = 涨潮
level-49 = 沉船
level-50 = { rival-harbour }
level-51 = 第一颗火星
level-52 = 导火索
level-53 = 火山口
level-54 = 冰与火
level-55 = 熔岩流
level-56 = 熔炉
level-57 = 炭火
level-58 = 火山爆发
level-59 = 凤凰
level-60 = { rival-volcano }
lesson-1-1 = 相同数字叠起来会合并。把 4 叠到 4 上。
lesson-1-2 = 再合并一次，小的放在大的上面。
lesson-1-3 = 看，一次合并会引发下一次！
lesson-2-1 = 转一转方块，填上这一行的缺口。
lesson-2-2 = 满行融合成一个数字。再填一行！
lesson-3-1 = 总和不到 64 就只算 32。先合并！
lesson-3-2 = 现在总和超过 64 了，填满它！
lesson-4-1 = 填满这一行，看看融合出的数字去了哪里。
lesson-4-2 = 16 回来了！把它叠到 16 上。
lesson-5-1 = 左右相邻的数字不会自己合并。先把它放上去。
lesson-5-2 = 只有滑动能左右合并。预览会先告诉你结果。
lesson-6-1 = 把长条暂存起来，先用正方形。
lesson-6-2 = 塔搭好了。把长条换回来！

## Rivals

rival-dusk = 扑棱棱
rival-quarry = 咕隆隆
rival-glacier = 雪囤囤
rival-prism = 亮闪闪
rival-harbour = 哗啦啦
rival-volcano = 火爆爆
about-rival-dusk = 又快又粗心，几乎不看就落下。
about-rival-quarry = 只管一行一行地铺，从不看数字。
about-rival-glacier = 攒满三次滑动，再一口气用完。
about-rival-prism = 搭起高高的阶梯，只等一次长连锁。
about-rival-harbour = 像潮水一样：五块慢，五块急。
about-rival-volcano = 堆得越高，下得越快。
about-fusion-versus = 用连锁和消行向 AI 或朋友送出石块，先赢三局者胜。
callout-stones = 送出 { $stones } 个石块

## Ascent

mode-ascent = 攀登
about-fusion-ascent = 底部不断上升。每合成更大的数字，就选一种新花样。

## Twists

twist-stone = 石块
twist-ice = 冰块
twist-wild = 百搭
twist-anchor = 锚块
twist-ember = 余烬
about-twist-stone = 石块不会合并，只能随整行消去。
about-twist-ice = 有冰块的行不能消去。旁边发生合并，它就会融化。
about-twist-wild = 百搭能与任何数字合并，并使它翻倍。
about-twist-anchor = 锚块从不移动，相同的数字会并入它。
about-twist-ember = 在余烬变成石块之前，合并或消去它。

## Failures on a desktop

failure-display = Tilefall 无法启动：没有可用的显示器，或缺少所需的库。请从桌面启动。在 Linux 上需要 libxkbcommon-x11、libXcursor 和 libXi，或 Wayland 的相应库。
failure-adapter = Tilefall 无法启动：找不到可用的显卡。请安装或更新显卡驱动。在 Linux 上需要 Vulkan 驱动。
failure-drawing = 画面绘制失败，Tilefall 已关闭。重新启动即可继续游戏。如果反复出现，请更新显卡驱动。
failure-crash = Tilefall 出现故障，已关闭。重新启动即可继续游戏。
failure-log = 详情见 { $path }

## Practice

practice = 练习
practise-here = 去练习
paint = 绘制
paint-here = 由此绘制
canvas = 棋盘。选中后可用按键绘制。
eraser = 橡皮
brush-grey = 灰色
brush-wild = 万能块
mirror = 镜像
clear-board = 清空棋盘
queue = 序列
type-queue = 方块序列
type-hold = 暂存的方块
type-comment = 注释
shapes-rule = 字母 I O T S Z J L，也可留空
numbered-pieces-rule = 形状和它的数字，例如 T 2 4 2 8
hold-only-one = 只能暂存一个方块。
page-of = 第 { $page }/{ $pages } 页
page-add = 添加一页
page-remove = 删除本页
comment-add = 添加注释
comment-change = 修改注释
play-from-here = 从这里开始
hint-play = 试玩
hint-paint = 绘制
hint-brush = 画笔
key-brushes = Q E
your-puzzle = 你的谜题
keep-and-share = 保存与分享
this-position = 当前局面
earlier-draft = 之前的草稿
position-slides = 滑动次数
position-keep = 保存
position-kept = 局面已保存为“{ $name }”。
position-forget = 删除
position-forgotten = 已删除保存的局面。更改之前，它仍留在棋盘上。
positions-full = 局面已存满。请先删除一个。
saved = 我的局面
saved-positions = 保存的局面
saved-none = 你保存的局面会出现在这里。
copied-position = 代码已复制。粘贴到 Tilefall 即可打开局面。
copied-pages = 所有页面已复制为 fumen。
copy-game-fumen = 整局 fumen
copied-game-fumen = 整局已复制为 fumen。
game-too-long-for-a-fumen = 这一局太长，无法写成 fumen。
position-too-long = 页面太多，无法复制。请先删除一些。
position-fault = 这样不行：{ $fault }
position-falls = 有方块会掉落。请在下面垫上方块。
position-full-row = 有一行已经满了。请擦掉其中一格。
position-merges = 有方块叠在相同的数字上，会立即合并。
position-no-queue = 请先设置序列。
position-no-move = 这个局面无路可走。
imported-positions = 已添加 { $count } 个练习局面。
undo-import-positions = 它带来的练习局面会被移除。
findings = 解法与概率
findings-blocks = 全消
findings-fusion = 目标
findings-2048 = 每一步
findings-looking = 正在寻找…
clears-count = 有 { $count } 种解法
clears-at-least = 至少 { $count } 种解法
clears-none = 这些方块无法在四行之内全消。
clears-too-few = 从这里全消至少需要 { $count } 个方块，请加长队列。
clears-height = 只能为不超过四行的堆叠寻找全消。
clears-width = 寻找全消需要十列宽的场地。
show-solution = 演示解法
goal-about = 给局面设一个目标，求解器会检查它能否达成。
goal-kind-none = 无
goal-kind-tile = 数字
goal-kind-empty = 清空
goal-kind-chain = 连锁
goal-kind-rows = 行数
goal-amount = 目标的数值
goal-solvable = { $moves } 步可解
goal-unsolvable = 这些方块怎么放都无法达成目标。
goal-unknown = 至少需要多于 { $moves } 步，而更长的走法太多，无法全部尝试。
save-puzzle = 存为谜题
chances-about = 画上一些数字，看看每一步有多好。
chances-grades = 各步的优劣
chances-only-usual = 只有通常的 4 × 4 棋盘才能算出概率。
drills = 专项训练
drills-about = 连续解出可得奖牌。{ $medals }
drill-t-spin = T 旋
drill-perfect-clear = 全消
drill-four-wide = 四宽连击
drill-downstack = 挖掘
drill-rescue = 2048 大数归角
drill-tki = TKI 开局
drill-mko = MKO 开局
drill-albatross = 信天翁开局
drill-hachispin = Hachispin 开局
drill-dt-cannon = DT 炮开局
drill-perfect-clear-opener = 全消开局
task-t-spin = 用 T 旋消除至少两行
task-perfect-clear = 清空场地
task-four-wide = 每一块都要消行
task-downstack = 消除所有灰色行
task-rescue = 把最大的数字送回左下角
task-opener = 搭出这个形状
task-opener-with-spin = 搭出形状，再做 T 旋
drill-streak = 连胜 { $streak } · 最佳 { $best }
drill-best = 最佳连胜 { $streak }
drill-pieces-left = 还剩 { $count } 块
drill-moves-left = 还剩 { $count } 步
drill-solved = 解出！
drill-helped = 借助提示解出
drill-missed = 没成。再来一次。
drill-try = 试试 { $ways }
drill-medal = 连胜 { $streak } 次，获得{ $medal }！

## Friends

friends = 好友
friends-status = 一起玩
friends-about = 无需账号，最多八人同玩。手机用浏览器即可加入。
your-name = 你的名字
server = 服务器
server-none = 尚未设置
host-here = 在本网络开房间
host-failed = 无法开启服务器：{ $cause }
new-room = 在服务器上新建房间
join-room = 输入房间码加入
leaders = 最佳成绩
connecting = 正在连接…
reconnecting = 连接已断开，正在重试…
reconnected = 已重新连接
server-unreachable = { $address } 上没有 Tilefall 服务器响应。
server-lost = 已无法连接服务器。
code-rule = 房间码有六个字符，也可以粘贴房间链接。
address-rule = 地址（例如 192.168.1.5:2048）或房间链接
room-code = 房间码
room-scan = 扫码、发送链接，或在 { $address } 输入房间码。
room-no-page = 此版本不含供手机使用的网页，桌面版可连接 { $address }。如需网页，请运行 scripts/build-web，再用 TILEFALL_SITE=dist/web 启动。
room-no-network = 本机未连接网络，只有本机能加入。
room-battle = 对战
room-first-to = 先赢 { $count } 局者胜
room-players = 玩家 · { $count }/{ $most }
room-watching = { $count } 人观战
room-you = 你
room-host = 房主
room-away = 离线
room-ready = 已准备
room-not-ready = 未准备
room-be-ready = 准备
room-be-unready = 取消准备
room-play-next = 参加下一局
room-watch = 只观战
room-sit = 入座
room-place = 第 { $number } 名
room-kick = 移出 { $name }
room-time-left = 已有人完成，比赛将在 { $time } 后结束。
room-others-have = 其他人还有 { $time }。
room-new-match = 新比赛
room-wins = 胜 { $count } 局
ask-stop-round = 要为所有人结束本局吗？
ask-stop-round-detail = 本局将没有胜者。
ask-stop-round-won = 最先完成的人仍然获胜。
ask-kick = 要把这位玩家移出房间吗？
room-attack = 攻击 { $attack }
room-add-bot = 添加 AI
room-start = 开始
room-rematch = 下一局
room-stop = 结束本局
room-round = 第 { $number } 局
room-round-won = { $name } 赢得本局
room-match-won = { $name } 赢得比赛！
room-round-yours = 你赢得本局！
room-match-yours = 你赢得比赛！
room-round-over = 本局结束
room-out = 出局
room-done = 完成
ask-leave-room = 离开房间？
ask-leave-detail = 凭房间码 { $code } 可以再回来。
ask-leave-last = 你是房间里的最后一人，空房间会关闭。
ask-leave-hosting = 房间运行在本机上，所有人都会退出。
round-goes-on = 联机对局无法暂停。
give-up = 认输
ask-give-up = 本局认输？
room-say = 表情
room-said = { $name }：{ $words }
emote-0 = 你好！
emote-1 = 加油！
emote-2 = 打得好！
emote-3 = 哎呀！
emote-4 = 再来一局？
emote-5 = 再见！
leaders-empty = 还没有人提交成绩。
leaders-about = 选择成绩即可观看。服务器会重放每个回放，这只证明它合乎规则，不证明是谁玩的。
leaders-send = 提交我的最佳成绩：{ $result }
leaders-placed = 你的成绩排第 { $number } 名。
leaders-unplaced = 你的成绩未进入前 100 名。
refusal-OldClient = 游戏版本比服务器旧，请更新游戏。
refusal-OldServer = 服务器版本比游戏旧，请让服务器的主人更新。
refusal-Damaged = 消息已损坏。
refusal-TooLarge = 内容过大，服务器无法接收。
refusal-TooFast = 尝试次数过多，请等一分钟。
refusal-Busy = 服务器繁忙，请稍后再试。
refusal-Stopped = 服务器已停止。
refusal-NoRoom = 没有这个房间码的房间。
refusal-CodeTaken = 房间码已被使用，请再试一次。
refusal-RoomFull = 房间已满。
refusal-BadName = 这个名字无法显示。
refusal-Kicked = 房主已将你移出房间。
refusal-Replaced = 你的座位已在另一个窗口中使用。
refusal-NotHost = 只有房主可以这样做。
refusal-OutOfTurn = 现在不能这样做。
refusal-TooFew = 至少需要两名已准备的玩家。可以添加 AI，或等待好友。
refusal-NoSeat = 没有空位。
refusal-NoBots = 服务器上的 AI 已达上限。
refusal-BadLog = 你已出局：无法读取你的操作。
refusal-Ahead = 你已出局：游戏时间超前。
refusal-Behind = 你已出局：离开太久。
refusal-IgnoredGarbage = 你已出局：连接太慢。
refusal-NotRanked = 服务器不为该模式排名。
refusal-DayClosed = 那一天的挑战已结束。
refusal-Aided = 该局使用了辅助，或按旧规则进行。
refusal-Unfinished = 该局没有完成。
refusal-Forged = 回放与成绩不符。
refusal-TooLong = 回放太长，无法检查。
refusal-NoEntry = 该成绩已不在榜上。
refusal-Storage = 服务器无法读取成绩。
