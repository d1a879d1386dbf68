# Model-made translation of en.yaml; it has not been reviewed by a native speaker.
code: zh

grade:
  beginner: 入门
  easy: 初级
  medium: 中级
  hard: 高级
  expert: 专家级
  master: 大师级
  extreme: 骨灰级

variant:
  diagonal: 对角线数独
  windoku: 窗口数独
  jigsaw: 锯齿数独
  killer: 杀手数独
  samurai: 武士数独
  anti_knight: 无马数独
  arrow: 箭头数独
  consecutive: 连续数独
  greater_than: 数比数独
  kropki: 黑白点数独
  odd_even: 奇偶数独
  sandwich: 三明治数独
  thermo: 温度计数独
  xv: 五十数独
  twin: 连体数独
  butterfly: 蝴蝶数独
  windmill: 风车数独
  sohei: 僧兵数独
  whispers: 德国耳语数独
  calcudoku: 算术方阵
  futoshiki: 不等式方阵
  skyscrapers: 摩天楼

rules:
  classic: 将{symbols}填入空格，使每行、每列、每宫都不重复。
  diagonal: 将{symbols}填入空格，使每行、每列、每宫及两条带底色的对角线都不重复。
  windoku: 将{symbols}填入空格，使每行、每列、每宫及每个带底色的窗口都不重复。
  jigsaw: 将{symbols}填入空格，使每行、每列及每个粗线围成的区域都不重复。
  killer: 将{symbols}填入空格，使每行、每列、每宫都不重复。每个虚线框内的数字互不相同，其和等于框角的数。
  samurai: 五个盘面相互重叠。将{symbols}填入空格，使各盘面的每行、每列、每宫都不重复。重叠的宫同时属于两个盘面。
  twin: 两个盘面相互重叠。将{symbols}填入空格，使各盘面的每行、每列、每宫都不重复。重叠的宫同时属于两个盘面。
  butterfly: 四个9×9盘面相互重叠，各占大正方形的一角。将{symbols}填入空格，使各盘面的每行、每列、每宫都不重复。每条线的前九格和后九格各算一行或一列。
  windmill: 五个9×9盘面相互重叠：一个居中，四个如风车叶片环绕。将{symbols}填入空格，使各盘面的每行、每列、每宫都不重复。重叠的宫同时属于两个盘面。
  sohei: 四个9×9盘面重叠成环。将{symbols}填入空格，使各盘面的每行、每列、每宫都不重复。重叠的宫同时属于两个盘面，正中的方块不填。
  calcudoku: 将{symbols}填入空格，使每行、每列都不重复。每个粗线框内的数字按所标的运算，得出框角的数。同一框内数字可以重复，但同行同列不能重复。没有运算符号的数就是该格的数字。
  futoshiki: 将{symbols}填入空格，使每行、每列都不重复。两格之间的符号，尖端指向较小的数字。
  skyscrapers: 将{symbols}填入空格，使每行、每列都不重复。每个数字是一栋楼的高度。盘面外的数，表示从那里沿该行或该列能看到几栋楼。高楼会挡住它后面所有较矮的楼。
  calcudoku_sums: 将{symbols}填入空格，使每行、每列都不重复。每个粗线框内的数字相加，等于框角的数。

promise:
  beginner: 一半以上的格子已经给出。只需观察排除，可入手的地方很多。
  easy: 只需观察排除。找某个数字只剩一个位置的宫，或只剩一个空格的行、列。
  medium: 除了看宫，还要看行、看列，可能还要细看单个格子，但不必标记候选数。
  hard: 该标记候选数了。留意数对，以及宫内只能落在同一行或同一列的数字。
  expert: 全程需要候选数，至少用到一次隐性数对、三链数、鱼形或分支匹配技巧。
  master: 需要四链数等少见的结构，或利用答案的唯一性来推理。
  extreme: 只靠固定结构已经不够。要沿着链在全盘推理，必要时还须检验假设。
  killer_easy: 逐宫排除，再用和值算出虚线框的最后一格。
  killer_medium: 列出各和值的组合，并记住每行、每列、每宫的总和都相同。
  killer_hard: 留意虚线框内必有的数字，以及能算出和值的两个格子。
  killer_expert: 需要隐性数对、三链数、鱼形或翼形结构，或算出不同属一个虚线框的三四个格子之和。
  marks_easy: 逐宫、逐行、逐列观察，用线索排除数字的位置，或直接确定一格。
  marks_medium: 除了宫，还要看行和列，可能还要细看线索给单个格留下了哪些数字。
  marks_hard: 需要标记候选数。用线索检验候选数，并寻找数对和被限制在一条线上的数字。
  marks_expert: 全程需要候选数，且至少用到一次隐性数对、三链数、鱼形或翼形结构，或分析一条填法很多的线索。

book:
  title: 数独
  contents: 目录
  answers: 答案
  count: "共{count}题"
  count_one: 共1题
  grade_span: "{first}至{last}"
  kind_and_grade: "{kind}：{grade}"
  puzzles: 第{first}～{last}题
  puzzle: 第{number}题
  answer_on: 答案见第{page}页
  puzzle_on: 第{page}页
  time: "{low}～{high}分钟"
  answers_note: 粗体为已知数。每个答案都注明了题目所在的页码。
  copyright: 版权所有 © {holder}。保留所有权利。
  isbn: ISBN {isbn}
  introduction: 前言
  about_the_author: 作者简介
  also_by: "{author}的其他作品"
  also_available: 更多图书
  assurance: 本书每道题都有唯一解，并按解题所需的最难技巧分级。
  volume: 第{number}册
  in_this_series: 本系列其他图书
  copyright_in: 版权所有 © {year} {holder}。保留所有权利。
  published_by: "{imprint} 出版"
  answers_on: 答案见第 {page} 页
  answers_on_pages: 答案见第 {page} 页
  all_puzzles: 题目
  date_blank: 日期
  time_blank: 用时
  hidden_word: 灰色的一行会拼出一个词。
  its_letters: 所列的 {count} 个字母
  ordinary: 标准数独

cover:
  blurb: 每道题都有唯一解，只凭逻辑推理即可解出。题目按所需的最难技巧分级，难易一目了然。
  answers: 书内附全部答案。
  puzzles: 道题
  with_answers: 附全部答案
  large_print: 大字版
  kinds: "{count} 种玩法"
  volume: 第 {number} 册
  one_solution: 每题唯一解，无需猜测
  in_large_print: 大字版：字号不小于 {size} 磅
  has_answers: 书末附全部答案
  has_hints: 每题三条提示
  has_lessons: 每种新技巧均有讲解
  format: "{pages} 页，{size}"
  per_page: 每页 {count} 题
  and_more: "{kinds}等"

how_to_play:
  title: 玩法介绍
  advice: 每道题都有唯一解，只凭逻辑推理即可解出。先选一个出现较多的符号。它所在的行和列不能再填它，据此找出它只剩一个位置的宫。
  others: 规则不同的章节，会在该章首页说明。
  example_puzzle: 例题
  example_answer: 例题答案
  times: 每题所附的时间仅供参考，是根据玩家在屏幕上解同类题的平均用时估算的。你的用时可能相差较多。
  qr: 扫描题目下方的二维码，即可在线解题。
  grades: 各级难度说明
  variant: 玩法：{variant}
  for_example: 例如：
  cells: "{count}格"
  sums: 和值组合表
  sums_note: 先找虚线框的格数，再找粗体的和值。每组是一种数字组合，顺序不限。
  each: 本书有多种题型。每种题型首次出现时，都有一页规则和例题。每道题都有唯一解，只靠推理即可解出。
  hints: 卡住了？每道题都有三条提示，见最后一题之后的“{title}”。

symbols:
  digits: 数字1～{last}
  digits_and_letters: 数字1～9和字母A～{last}
  letters: 字母A～{last}
  word: "{word}中的各个字母"
  shapes: "{count}种图形"
  numbers: 数字1～{last}
  pictures: "{count}种图案"

shape:
  circle: 圆形
  triangle: 三角形
  square: 正方形
  star: 星形
  heart: 心形
  diamond: 菱形
  cross: 十字形
  moon: 月亮
  flower: 花朵

pictures:
  sun: 太阳
  house: 房子
  fish: 鱼
  apple: 苹果
  tree: 树
  car: 汽车
  boat: 帆船
  balloon: 气球
  umbrella: 雨伞
  cat: 猫
  rabbit: 兔子
  pig: 猪
  duck: 鸭子
  turtle: 乌龟
  snail: 蜗牛
  whale: 鲸鱼
  owl: 猫头鹰
  elephant: 大象
  flower: 花朵
  butterfly: 蝴蝶
  ladybird: 瓢虫
  mushroom: 蘑菇
  leaf: 树叶
  bee: 蜜蜂
  carrot: 胡萝卜
  bird: 小鸟
  cloud: 云
  banana: 香蕉
  cherry: 樱桃
  ice_cream: 冰淇淋
  pear: 梨
  strawberry: 草莓
  cake: 蛋糕
  pizza: 比萨
  watermelon: 西瓜
  lollipop: 棒棒糖

term:
  week: 第{number}周

worksheet:
  name: 姓名
  date: 日期
  sheet: 练习{number}
  key: "{title}：答案"
  rules_for: "{puzzles}：{rules}"
  tiles: 剪下小卡片，把它们分别放进空格里。
  candidates: 格子里的小符号表示这一格可能填什么。
  puzzle_of: "{sheet}，第{number}题"

hints:
  title: 提示
  note: 每道题有三条提示，一条比一条明确。提示分列在三张表中，需要哪条就看哪条。
  first: 提示一：从哪里入手
  second: 提示二：最难的一步
  third: 提示三：下一个数字
  singles: "{full_house}：该区域只剩一个空格。{hidden}：某数字在该区域只剩一个位置。{naked}：某格只能填一个数字。"
  in_house: 在{houses}用{technique}
  at_cells: 在{cells}用{technique}
  with_digit: "{look}，留意{digits}"
  then: "{first}；然后{last}"
  start: "{look}。"
  stuck: 还剩{count}格时：{looks}。
  stuck_one: 还剩1格时：{looks}。
  among_others: "{look}，另需其他步骤"
  digit: "{cell}填{digit}。"
  by_mark: "{technique}（{mark}）"
  all_marks: 对每条线索依次使用{technique}
  overlapping: 盘面重叠时，格子的行号和列号按整幅图计算。

column:
  number: 第{number}期
  answer_of: "{weekday}答案"
  answer_of_date: "{date}答案"
  answer_next: 答案见下期。
  proof: "{title}：校样"
  description: "{title}，第{number}期，{date}。{grade}。各行如下，圆点表示空格：{rows}。"
  classic: 在每行、每列、每宫填入{symbols}，不得重复。
  diagonal: 在每行、每列、每宫及带底色的对角线上填入{symbols}，不得重复。
  windoku: 在每行、每列、每宫及带底色的窗口内填入{symbols}，不得重复。
  jigsaw: 在每行、每列及每个粗线区域内填入{symbols}，不得重复。
  killer: 在每行、每列、每宫填入{symbols}，不得重复。虚线框内数字各异，其和等于框角的数。
  samurai: 在五个盘面的每行、每列、每宫填入{symbols}，不得重复。
  range: 1～{last}
  twin: 在两个盘面的每行、每列、每宫填入{symbols}，不得重复。
  butterfly: 在四角各9×9盘面的每行、每列、每宫填入{symbols}，不得重复。
  windmill: 在五个9×9盘面的每行、每列、每宫填入{symbols}，不得重复。
  sohei: 在四个9×9盘面的每行、每列、每宫填入{symbols}，不得重复。
  calcudoku: 在每行、每列填入{symbols}，不得重复。每个粗线框内的数字按所标运算得出框角的数，如“6×”可以是2和3。
  futoshiki: 在每行、每列填入{symbols}，不得重复。符号尖端指向较小的数字。
  skyscrapers: 在每行、每列填入高度{symbols}，不得重复。外面的数是从那里看到的楼数，高楼挡住矮楼。
  calcudoku_sums: 在每行、每列填入{symbols}，不得重复。每个粗线框内的数字相加，等于框角的数。
  answer_today: 今日答案
  scan: 扫码在线玩

date:
  long: "{year}年{month}{day} {weekday}"
  short: "{month}{day}"
  day: "{count}日"
  weekday: {monday: 星期一, tuesday: 星期二, wednesday: 星期三, thursday: 星期四, friday: 星期五, saturday: 星期六, sunday: 星期日}
  month: {1: 1月, 2: 2月, 3: 3月, 4: 4月, 5: 5月, 6: 6月, 7: 7月, 8: 8月, 9: 9月, 10: 10月, 11: 11月, 12: 12月}
  day_of_year: "{month}{day} {weekday}"
  month_of_year: "{year}年{month}"

list:
  and: "{first}和{last}"
  or: "{first}或{last}"
  comma: "{first}、{last}"
  semicolon: "{first}；{last}"
  decimal: "{first}.{last}"
  sentences: "{first}{last}"

name:
  cell: "{row}行{column}列"
  cell_in_full: 第{row}行第{column}列
  row_label: "{number}行"
  column_label: "{number}列"
  row: 第{number}行
  column: 第{number}列
  box: 第{number}宫
  region: "{cell}所在的区域"
  window: 第{number}个窗口
  diagonal_1: 左上至右下的对角线
  diagonal_2: 右上至左下的对角线
  cage: "{cell}处和为{total}的虚线框"
  top_left: 左上盘面的{house}
  top_right: 右上盘面的{house}
  centre: 中央盘面的{house}
  bottom_left: 左下盘面的{house}
  bottom_right: 右下盘面的{house}
  top: 上方盘面的{house}
  left: 左侧盘面的{house}
  right: 右侧盘面的{house}
  bottom: 下方盘面的{house}
  consecutive: "{cell}与{other}之间的短条"
  kropki_consecutive: "{cell}与{other}之间的白点"
  double: "{cell}与{other}之间的黑点"
  pair_sum: "{cell}与{other}之和{total}"
  greater: "{cell}与{other}之间的符号"
  odd: "{cell}的圆形"
  even: "{cell}的方形"
  thermo: 从{cell}起的温度计
  arrow: 从{cell}起的箭头
  sandwich: "{line}和为{total}的三明治"
  no_bar: "{cell}与{other}之间没有短条"
  no_dot: "{cell}与{other}之间没有点"
  no_letter: "{cell}与{other}之间没有字母"
  whisper: 从{cell}到{other}的灰线
  calculation: "{cell}处标有{label}的框"
  skyscraper: "{line}{cell}旁的线索{total}"
  rows: 行
  columns: 列

explain:
  title: 分步详解
  verdict: 级别：{grade}。难度系数：{rating}。最难的一步：{technique}。
  legend: “2行3列”指第2行第3列的格子。各宫从左到右、从上到下依次编号。
  singles: 连续填出{count}格
  solution: 答案
  step: 第{number}步：{title}（难度系数{rating}）

technique:
  full_house: 唯一解法
  hidden_single: 摒除法
  hidden_single_box: 摒除法（宫）
  hidden_single_line: 摒除法（行列）
  direct_pointing: 区块摒除法（宫对行列）
  direct_claiming: 区块摒除法（行列对宫）
  direct_hidden_pair: 数对占位法
  naked_single: 唯余解法
  direct_hidden_triple: 三链数占位法
  pointing: 区块删减法（宫对行列）
  claiming: 区块删减法（行列对宫）
  naked_pair: 数对删减法
  x_wing: 矩形顶点删减法
  hidden_pair: 隐性数对删减法
  naked_triple: 三链数删减法
  swordfish: 三链列删减法
  hidden_triple: 隐性三链数删减法
  xy_wing: 双分支匹配法
  xyz_wing: 三分支匹配法
  unique_rectangle: 唯一矩形
  unique_loop: 唯一环
  naked_quad: 四链数删减法
  jellyfish: 四链列删减法
  hidden_quad: 隐性四链数删减法
  bug: 全双值格致死解法
  aligned_pair_exclusion: 对齐数对排除法
  x_chain: 同数链
  y_cycle: 双值格环
  forcing_chain: 强制链
  trial: 余数测试法
  cage_remainder: 虚线框末格
  cage_combination: 和值组合
  rule_of_45: "{total}法则"
  cage_pointing: 虚线框区块
  innies_outies: 内格与外格
  wide_innies_outies: 内格与外格（多格）
  skyscraper: 摩天楼
  two_string_kite: 双线风筝
  w_wing: 首尾数对匹配法
  xy_chain: 双值格链
  nishio: 西尾试探法
  mark_single: 线索定数
  mark_limits: 线索限定
  mark_candidates: 线索检验候选数
  mark_fillings: 线索组合
  wide_fillings: 线索多重组合
  mark_pointing: 线索区块
  sight_pointing: 马步区块
  line_scan: 摒除法
  line_total: 整行总值
  thermo_mark_limits: 温度计上下限
  arrow_mark_limits: 最小和与最大和
  sandwich_mark_limits: 三明治限定
  odd_even_mark_limits: 奇偶限定
  calcudoku_mark_single: 框内末数
  calcudoku_mark_limits: 框内可填的数字
  skyscrapers_mark_limits: 高度上限
  futoshiki_mark_single: 符号定数
  futoshiki_mark_limits: 太大或太小

step:
  remove: 删去{candidates}。
  digits_from: "{cells}的{digits}"
  run: 依次可得：{singles}。
  last_cell: "{cell}填{digit}（{house}的最后一格）"
  only_place: "{cell}填{digit}（它在{house}的唯一位置）"
  only_digit: "{cell}填{digit}（其他数字都不能填）"
  full_house: "{houses}只剩{cells}一个空格，填入所缺的{digits}。"
  hidden_single: 在{houses}中，只有一个空格能填{digits}。所以{cells}填{digits}。
  naked_single: "{cells}除{digits}以外都已被排除，所以填{digits}。"
  locked: 在{houses}中，能填{digits}的只有{cells}。这些格都在{covers}中，所以{covers}的{digits}必在其中。
  leaves: 因此{digit}不能填在{ruled_out}，它在{house}中只能填在{cell}。
  naked: 在{houses}中，{cells}只能填{digits}。这些数字被这几格占用，其余格都不能再填。
  hidden: 在{houses}中，{digits}只能填在{cells}。这几格被它们占满，不能再填其他数字。
  fish: 在{houses}中，{digits}只能填在与{covers}的交叉处。所以{covers}的{digits}都在这些交叉处，其余格不能再填。
  xy_wing: "{pivot}是{x}或{y}。若是{x}，则{first}是{z}；若是{y}，则{second}是{z}。无论哪种情况，同时看到{first}和{second}的格都不能填{z}。"
  xyz_wing: "{pivot}是{x}、{y}或{z}。若是{x}，则{first}是{z}；若是{y}，则{second}是{z}。所以三格中必有一格是{z}，同时看到这三格的格都不能填它。"
  digit_at: "{cells}的{digit}"
  swap: 若没有额外候选数（{extras}），{cells}就只能填{digits}。这两个数字便可互换，题目就会有第二个解。
  grave: 若没有额外候选数（{extras}），每个空格都恰有两个候选数，每个未填数字在各行、列、宫中也恰有两个位置。这样的盘面不可能有唯一解。
  extra: 所以{cells}必须填{digits}。
  type_2: 能看到{cells}的格都不能填这个数字。
  type_3: 无论是哪一格，它都与{partners}一起占用{house}的{digits}。
  type_3_hidden: 在{house}中，{digits}只能填在{cells}（合起来只容得下其中一个）以及{partners}。这些位置因此容不下其他数字。
  type_4: 在{house}中，能填{digits}的只有{cells}。所以其中一格填{digits}，另一格填额外候选数。
  would_empty: "{cell}不能填{digit}，否则{partner}将无数可填。"
  suppose: 假设{cell}是{digit}。
  suppose_not: 假设{cell}不是{digit}。
  suppose_instead: 改为假设{cell}是{digit}。
  suppose_also: 再假设{cell}是{digit}。
  then_place: 那么{cell}是{digit}（它在{house}仅剩的位置）。
  then_digit: 那么{cell}是{digit}（已无其他数字可填）。
  rules_out: 由此排除{candidates}。
  no_place: 此时{house}中已无处可填{digit}。
  no_digit: 此时{cell}已无数可填。
  refuted: 所以{cell}不能填{digit}。
  go_back: 于是退回到假设{cell}是{digit}之前，并排除这种可能。
  ends: 所以，或者{cell}是{digit}，或者{last_cell}是{last_digit}，与两者都冲突的候选数均可删去。
  returns: 这与假设矛盾，所以{cell}必须填{digit}。
  cycle: 两种情况必有一种成立，与两者都冲突的候选数均可删去。
  digit_cases: "{cells}只能填{digits}。"
  place_cases: 在{house}中，{digits}只能填在{cells}。
  every_case: 每种情况都排除了同一个候选数。
  cage_remainder: "{cage}只剩{cell}一个空格，填{digit}才能凑足和值。"
  cage_sets: 按现有的候选数，{cage}只能是{sets}。
  cage_fit: 不符合其中任何一种填法的候选数均可删去。
  cage_needs: 所以框内必有{digit}，位于{cells}，同时看到这些位置的格都不能填它。
  innies: "{houses}的数字总和为{whole}。完全位于其中的虚线框合计{caged}，剩下的{rest}属于{cells}。"
  outies: "{houses}的数字总和为{whole}。覆盖这一范围的虚线框合计{caged}，多出的{rest}属于范围外的{cells}。"
  less_filled: 减去{filled}已填的数字，{cells}还需凑出{total}。
  cannot_make: 无法在这些格中凑成{total}的候选数均可删去。
  sums_fail: 在{cell}试填{digits}。此后无论怎样填，都会出现数字重复或和值不符。
  only_allowed: "{cell}填{digit}（根据{house}）"
  mark_single: 结合已有的数字，{cells}只能填{digit}。
  mark_candidates: 有些候选数与其余格的任何候选数搭配，都无法满足这一点。
  mark_fillings: 用现有的候选数列出少数几种填法，不在任何填法中的候选数可以删去。
  wide_fillings: 用现有的候选数逐一列出所有填法，不在任何填法中的候选数可以删去。
  mark_pointing: 每种填法都使{digit}落在{cells}，所以{house}的其余格不能填它。
  sight_pointing: 在{house}中，{digit}只能填在{cells}。通过行列、宫或马步同时看到这些位置的格，都不能填它。
  line_sum: "{house}的数字之和为{whole}。除去其中各框（{cages}）和已知数字，剩下{cell}填{digit}。"
  line_product: "{house}的数字之积为{whole}。除去其中各框（{cages}）和已知数字，剩下{cell}填{digit}。"
  check: 验算：{equation}。
  cannot_go: 所以{cells}不能填{digit}。
  ways: 这里只能是{ways}。
  no_way: 若{cell}填{digit}，就无法满足这一点。
  too_big: 若{cell}填{digit}，{other}就得比{digit}大，这不可能。
  too_small: 若{cell}填{digit}，{other}就得比{digit}小，这不可能。
  too_tall: 若{cell}填{digit}，它会挡住后面所有较矮的楼，最多只能看到{count}栋。
  hides_all: 只有最高的楼才能挡住其余所有的楼。
  all_seen: 要全都看见，每栋楼都得比前一栋高。
  other_count: 若{cell}填别的高度，看到的楼就会太多或太少。
  own_cage_remainder: "{cell}是所在虚线框的最后一个空格，填{digit}才能凑足和值{total}。"
  own_full_house: "{cells}是所在区域的最后一个空格，所以填{digits}。"

lesson:
  title: 技巧讲解
  legend: “2行3列”指第2行第3列的格子。各宫从左到右、从上到下依次编号。
  legend_boxes: 各宫从左到右、从上到下依次编号。
  legend_crosses: 打叉的格子不能再填圈出的符号。
  legend_marks: 小数字是候选数，即格内还可能填的数。圆圈标出所用的结构，斜线标出删去的候选数。同行、同列或同宫的格子称为互相“看到”。
  legend_chain: 实线圈表示假定成立，虚线圈表示假定不成立。
  full_house: 某行、某列或某宫只剩一个空格时，填入所缺的那个符号即可。先找这样的格子。
  hidden_single_box: 选一个符号，再选一个还缺它的宫。划掉同行或同列已有该符号的格子。若只剩一格，就填在那里。
  hidden_single_line: 选一个符号，再选还缺它的一行或一列。划掉同宫、同行或同列已有该符号的格子。若只剩一格，就填在那里。
  direct_pointing: 即使定不下某数在宫内的位置，也可能知道它在哪一行或哪一列。这样就能像已填的数字一样，排除相邻宫中该行或该列的格子。
  direct_claiming: 若某数在一行或一列中的位置都在同一宫内，该宫其余格就不能填它。这可能使它在相邻的行或列中只剩一个位置。
  direct_hidden_pair: 若两个数字在某行、某列或某宫中只能填在相同的两格，这两格就被占用了。这可能使第三个数字只剩一个位置。
  naked_single: 选一个空格，查看它所在的行、列、宫已有哪些符号。若只有一个符号没出现过，就把它填入该格。
  direct_hidden_triple: 若三个数字在某行、某列或某宫中只能填在相同的三格，这三格就被占用了。这可能使第四个数字只剩一个位置。
  pointing: 若某数在一宫中的位置都在同一行或同一列，该行或该列的其余格就不能填它。
  claiming: 若某数在一行或一列中的位置都在同一宫内，该宫的其余格就不能填它。
  naked_pair: 若同行、同列或同宫的两格都只有相同的两个候选数，这两个数字就被它们占用了。
  x_wing: 选一个数字，找出两{rows}，使它在其中的位置都落在相同的两{columns}内。每{rows}都要填一次这个数字，正好占满这两{columns}的名额。因此可从这两{columns}的其余格中删去它。从两{columns}找起也一样。
  hidden_pair: 若两个数字在某行、某列或某宫中只能填在相同的两格，这两格的其他候选数均可删去。
  naked_triple: 若同行、同列或同宫的三格总共只有三个候选数，这三个数字就被它们占用了。每格不必三个数都有。
  swordfish: 选一个数字，找出三{rows}，使它在其中的位置都落在相同的三{columns}内。每{rows}都要填一次这个数字，正好占满这三{columns}的名额。因此可从这三{columns}的其余格中删去它。从三{columns}找起也一样。
  hidden_triple: 若三个数字在某行、某列或某宫中只能填在相同的三格，这三格的其他候选数均可删去。
  xy_wing: 找一个只有两个候选数的格，比如1和2。它须看到另外两格，称为两翼：一格只有1和3，另一格只有2和3。无论第一格填什么，总有一翼是3。所以同时看到两翼的格都要删去3。
  xyz_wing: 找一个只有三个候选数的格，比如1、2和3。它须看到只有1和3的一格，以及只有2和3的另一格。这三格中必有一格是3。所以同时看到这三格的格都要删去3。
  unique_rectangle: 分布在两行、两列、两宫的四个格，不能都只剩相同的两个候选数，因为题目只有一个解。
  unique_loop: 找出由六格或更多格组成的环，所经过的每行、每列、每宫各有两格。它们不能都只剩相同的两个候选数，否则两数可以互换，而题目只有一个解。
  naked_quad: 若同行、同列或同宫的四格总共只有四个候选数，这四个数字就被它们占用了。
  jellyfish: 选一个数字，找出四{rows}，使它在其中的位置都落在相同的四{columns}内。每{rows}都要填一次这个数字，正好占满这四{columns}的名额。因此可从这四{columns}的其余格中删去它。从四{columns}找起也一样。
  hidden_quad: 若四个数字在某行、某列或某宫中只能填在相同的四格，这四格的其他候选数均可删去。
  bug: 解到后期，可能几乎每个空格都只剩两个候选数。若全都如此，题目就不可能有唯一解。所以额外候选数中必有一个成立。
  aligned_pair_exclusion: 选两个格，将第一格的某个候选数与第二格的各候选数逐一搭配。若每种搭配都使某格无数可填，就可删去该候选数。
  x_chain: 追踪同一个数字，把它只有两个位置的行、列、宫连成链。它不在链的一端，就在另一端，所以同时看到两端的格不能填它。
  y_cycle: 只有两个候选数的格可以连成环，每格都决定下一格。整个环只有两种填法，与两者都冲突的候选数均可删去。
  forcing_chain: 假设某个候选数不成立，逐格推出必然的结果。由此可知，链的两端至少有一端成立。
  trial: 找不到任何结构时，假设某个候选数成立，用铅笔轻轻往下推。若违反规则，该候选数就不成立。
  cage_remainder: 虚线框只剩一个空格时，用和值减去框内其他数字，所得的差就填入该格。
  cage_combination: 用互不相同的数字凑出一个和值，只有少数几种组合。把它们列出来，删去不在任何组合中的候选数。
  rule_of_45: 每行、每列、每宫的数字都一样，总和也就相同。将它与该处虚线框的和值比较。若只差一格，差值就是该格的数字。
  cage_pointing: 若某数出现在虚线框的每种组合中，框内就必有此数。能看到它在框内所有位置的格，都不能填它。
  innies_outies: 每行、每列、每宫的和都是{total}。将它与该处虚线框的和值比较。若在范围内或范围外余下两格，便可算出它们的和，当作一个虚线框。
  wide_innies_outies: 每行、每列、每宫的和都是{total}。将它与该处虚线框的和值比较。若余下三格或四格，而它们的和很大或很小，就可据此删去候选数。
  mark_single: 找一条数字快填满的线索，在它的空格里逐个试数。若只有一个数字符合规则，就填上它。
  mark_limits: 为一个数字找位置时，跳过会违反这条规则的格。若只剩一格，就填在那里。
  mark_candidates: 标出线索各格的候选数。若某个候选数与其余格的候选数无法一起满足线索，就可以删去。
  mark_fillings: 一条线索只有少数几种填法时，把它们列出来，删去不在任何填法中的候选数。
  wide_fillings: 即使一条线索有很多填法，某个候选数也可能一种都用不上。逐个检查候选数，看能否为它找到一种填法。
  mark_pointing: 若线索的每种填法都在同一行、列或宫中用到某个数字，那里的其余格就不能填它。
  sight_pointing: 某数在一行、一列或一宫中只剩几个位置时，找一个能看到所有这些位置的格（马步也算），它不能填该数。
  line_scan: 选一个数字，再选还缺它的一行或一列。跳过被其他行列或线索排除的格。若只剩一格，就填在那里。
  line_total: 每行每列的数字都相同，所以和与积也都相同。若其中各框覆盖了除一格以外的所有格，就能算出这一格。
  legend_clue: 叉号表示该格不能填所找的数字，依据是圈出的数字或这条线索。
  legend_sight: 圈出的数字还会排除与它相隔一个马步的格。
  legend_limited: 线索已排除的数字视为已知。
  calcudoku_mark_single: 粗线围起的几格叫作一个框。框内只剩一个空格时，想一想填几才能得出框角的数。比如“3+”的框里已有1，另一格就是2。只有一格的框，直接填上它的数。
  calcudoku_mark_limits: 只有某些数字能得出框角的数。比如标着“3+”的两格只能是1和2，别的数字都不行。在一行或一列中为某个数字找位置时，跳过放不下它的框。若只剩一格，就填在那里。
  futoshiki_mark_single: 符号的尖端指向较小的数字。找一侧已有数字的符号，另一侧有时只能填一个数。比2小的只有1，比第二大的数字还大的只有{last}。
  futoshiki_mark_limits: 符号的尖端指向较小的数字，所以{last}不会在尖端一侧，1不会在开口一侧。符号旁已有数字时，还能排除更多。在一行或一列中为某个数字找位置时，跳过它会太大或太小的格。
  skyscrapers_mark_single: 外面的数表示从那里能看到几栋楼。若是1，最高的{last}就在最前面，挡住其余的楼。若是{last}，每栋都看得见，楼就从1起依次升高。若是别的数，就逐个试一试缺少的高度，数数能看到几栋。
  skyscrapers_mark_limits: 高楼会挡住后面较矮的楼。所以要看到很多栋楼时，高楼不能太靠前。比如要看到3栋，最高的{last}就不能排第一或第二。为高楼找位置时，跳过它会挡住太多楼的格。
  legend_struck: 划掉的小数字表示该格不能填它。圈出的数字是排除它的依据。
  legend_frame: 方框标出的是答案。
  legend_other_grid: 在盘面重叠处，圈出的符号可能位于共用打叉格的另一个盘面中。

also:
  diagonal: 每条带底色的对角线上数字也不重复。
  windoku: 每个带底色的窗口内数字也不重复。
  killer: 每个虚线框内的数字互不相同，其和等于框角的数。
  anti_knight: 相隔一个马步（直走两格再横走一格）的两格，数字不能相同。
  arrow: 箭头经过的数字之和等于其圆圈中的数字。在不违反其他规则时，箭头上的数字可以重复。
  consecutive: 有公共边的两格为相邻。相邻两格之间有短条，表示两数相差1；没有短条，则两数之差不是1。
  greater_than: 两格之间的符号，尖端指向较小的数字。
  kropki: 白点表示相邻两数相差1，黑点表示一数是另一数的两倍，1和2之间可以是任一种点。没有点，则两种关系都不成立。
  odd_even: 灰色圆形中填奇数，灰色方形中填偶数，其余格不限。
  sandwich: 盘面外的数，是该行或该列中夹在1和{last}之间的数字之和。
  thermo: 温度计上的数字从圆头到末端逐格增大，不必连续。
  xv: X表示两数之和为10，V表示和为5。两格的公共边上没有字母，则和既不是10也不是5。
  whispers: 灰线上相邻的两个数字至少相差5。

tips:
  anti_knight: 每填一个数字，就最多再排除八个格。在宫内找位置时，除了行和列，还要查看马步。
  arrow: 圆圈中最大是{last}，所以长箭头上的数字小，圆圈中的数字大。三个不同的数字之和至少是6。两格以上的箭头上不会有{last}。
  consecutive: 从1或{last}旁边入手：隔着短条，它们只有一种邻数。同一行或列中连成一串的短条上，数字依次递增或递减。没有短条同样是线索。
  greater_than: 1只能填在周围符号全都指向它的格里，{last}只能填在没有符号指向它的格里。沿符号数一数：从某格起能连降三步，该格至少是4。
  killer: 先看很小或很大的和值，它们的组合很少。每行、每列、每宫的总和都是{total}，与其中的虚线框比较，就能算出剩余部分。
  kropki: 黑点两侧只能是以下几对之一：{doubles}。白点两侧总是一奇一偶。没有点同样是线索。
  odd_even: 找偶数的位置时跳过圆形，找奇数的位置时跳过方形。一行、一列或一宫的偶数都有了着落，其余格就都是奇数。
  sandwich: 先找1和{last}，它们是两片面包。和为0表示两者相邻，和很大表示两者相距很远。它们本身不计入和。面包外侧的数字之和等于{rest}减去提示数。
  thermo: 在温度计上，1只能在圆头，{last}只能在末端。第三格至少是3，每一格都要给后面的格留出余地。
  xv: V两侧是1和4，或2和3。5不会挨着字母。知道字母一侧的数字，就立刻知道另一侧；没有字母也能排除数字。
  whispers: 灰线上不会有5。小数（1至4）和大数（6至9）沿线交替出现。4只能与9相邻，6只能与1相邻。
  calcudoku: 先找只有一种组合的框。框内的顺序不限：做减法或除法时，用大数减去或除以小数。
  futoshiki: 1不会在符号的开口一侧，{last}不会在尖端一侧。沿符号数一数：从某格起能连降两步，该格至少是3。
  skyscrapers: 外面是1，最高的{last}就在最前面。外面是{last}，楼就由矮到高依次排列。外面的数越大，高楼就离得越远。
  butterfly: 题目中浅底色的格子为两个盘面共用，深底色的为四个盘面共用，其中的数字在各盘面中都算数。
  twin: 题目中带底色的格子为两个盘面共用，其中的数字在两边都算数，所以一个盘面的进展能帮助另一个。
  windmill: 题目中带底色的格子为两个盘面共用，其中的数字在两边都算数，所以一个盘面的进展能帮助另一个。
  sohei: 题目中带底色的格子为两个盘面共用，其中的数字在两边都算数，所以一个盘面的进展能帮助另一个。
  samurai: 题目中带底色的格子为两个盘面共用，其中的数字在两边都算数，所以一个盘面的进展能帮助另一个。

why:
  consecutive: "{cell}与{other}之间有短条，两数相差1。"
  kropki_consecutive: "{cell}与{other}之间有白点，两数相差1。"
  double: "{cell}与{other}之间有黑点，一数是另一数的两倍。"
  pair_sum: "{cell}与{other}之间的字母表示两数之和为{total}。"
  greater: 符号表示{cell}大于{other}。
  odd: "{cell}有圆形，是奇数。"
  even: "{cell}有方形，是偶数。"
  thermo: 温度计上的数字从{cell}到{other}逐格增大。
  arrow: "{cell}的圆圈等于止于{other}的箭头上各数之和。"
  sandwich: 在{line}中，1和{last}之间的数字之和为{total}。
  no_bar: "{cell}与{other}之间没有短条，两数之差不是1。"
  no_dot: "{cell}与{other}之间没有点，两数既不相差1，也不成两倍。"
  no_letter: "{cell}与{other}之间没有字母，两数之和既不是5也不是10。"
  whisper: 从{cell}到{other}的灰线上，相邻两数至少相差5。
  calculation_given: "{cell}的框只有一格，标着{total}。"
  calculation_sum: "{cell}处框内的数字之和为{total}。"
  calculation_difference: "{cell}处框内的两数之差为{total}。"
  calculation_product: "{cell}处框内的数字之积为{total}。"
  calculation_quotient: "{cell}处框内，一数是另一数的{total}倍。"
  skyscraper: 从{cell}一侧沿{line}看去，能看到{total}栋楼。

no_boxes:
  promise_marks_easy: 逐行逐列观察，用线索排除数字的位置，或直接确定一格。
  promise_marks_medium: 需要细看单个格，或只能共用两个位置的两个数字。
  promise_marks_hard: 需要标记候选数。用线索检验候选数，并寻找数对。
  explain_legend: “2行3列”指第2行第3列的格子。
  lesson_legend: “2行3列”指第2行第3列的格子。
  lesson_legend_marks: 小数字是候选数，即格内还可能填的数。圆圈标出所用的结构，斜线标出删去的候选数。同行或同列的格子称为互相“看到”。
  lesson_full_house: 某行或某列只剩一个空格时，填入所缺的那个符号即可。先找这样的格子。
  lesson_direct_hidden_pair: 若两个数字在某行或某列中只能填在相同的两格，这两格就被占用了。这可能使第三个数字只剩一个位置。
  lesson_naked_single: 选一个空格，查看它所在的行和列已有哪些符号。若只有一个符号没出现过，就把它填入该格。
  lesson_direct_hidden_triple: 若三个数字在某行或某列中只能填在相同的三格，这三格就被占用了。这可能使第四个数字只剩一个位置。
  lesson_naked_pair: 若同行或同列的两格都只有相同的两个候选数，这两个数字就被它们占用了。
  lesson_hidden_pair: 若两个数字在某行或某列中只能填在相同的两格，这两格的其他候选数均可删去。
  lesson_naked_triple: 若同行或同列的三格总共只有三个候选数，这三个数字就被它们占用了。每格不必三个数都有。
  lesson_hidden_triple: 若三个数字在某行或某列中只能填在相同的三格，这三格的其他候选数均可删去。
  lesson_naked_quad: 若同行或同列的四格总共只有四个候选数，这四个数字就被它们占用了。
  lesson_hidden_quad: 若四个数字在某行或某列中只能填在相同的四格，这四格的其他候选数均可删去。
  lesson_x_chain: 追踪同一个数字，把它只有两个位置的行和列连成链。它不在链的一端，就在另一端，所以同时看到两端的格不能填它。
  lesson_mark_pointing: 若线索的每种填法都在同一行或列中用到某个数字，那里的其余格就不能填它。
  lesson_legend_boxes: 行从上往下数，列从左往右数。

regions:
  explain_legend: “2行3列”指第2行第3列的格子。
  lesson_legend: “2行3列”指第2行第3列的格子。
  lesson_legend_boxes: 行从上往下数，列从左往右数。
  promise_easy: 只需观察排除。找某个数字只剩一个位置的区域，或只剩一个空格的行、列。
  promise_medium: 除了看区域，还要看行、看列，可能还要细看单个格子，但不必标记候选数。
  promise_hard: 该标记候选数了。留意数对，以及区域内只能落在同一行或同一列的数字。
  promise_killer_easy: 逐区域排除，再用和值算出虚线框的最后一格。
  promise_killer_medium: 列出各和值的组合，并记住每行、每列、每区域的总和都相同。
  promise_marks_easy: 逐区域、逐行、逐列观察，用线索排除数字的位置，或直接确定一格。
  promise_marks_medium: 除了区域，还要看行和列，可能还要细看线索给单个格留下了哪些数字。
  how_to_play_advice: 每道题都有唯一解，只凭逻辑推理即可解出。先选一个出现较多的符号。它所在的行和列不能再填它，据此找出它只剩一个位置的区域。
  technique_hidden_single_box: 摒除法（区域）
  step_sight_pointing: 在{house}中，{digit}只能填在{cells}。通过行列、区域或马步同时看到这些位置的格，都不能填它。
  lesson_legend_marks: 小数字是候选数，即格内还可能填的数。圆圈标出所用的结构，斜线标出删去的候选数。同行、同列或同区域的格子称为互相“看到”。
  lesson_full_house: 某行、某列或某区域只剩一个空格时，填入所缺的那个符号即可。先找这样的格子。
  lesson_hidden_single_box: 选一个符号，再选一个还缺它的区域。划掉同行或同列已有该符号的格子。若只剩一格，就填在那里。
  lesson_hidden_single_line: 选一个符号，再选还缺它的一行或一列。划掉同区域、同行或同列已有该符号的格子。若只剩一格，就填在那里。
  lesson_direct_pointing: 即使定不下某数在区域内的位置，也可能知道它在哪一行或哪一列。这样就能像已填的数字一样，排除相邻区域中该行或该列的格子。
  lesson_direct_claiming: 若某数在一行或一列中的位置都在同一区域内，该区域其余格就不能填它。这可能使它在相邻的行或列中只剩一个位置。
  lesson_direct_hidden_pair: 若两个数字在某行、某列或某区域中只能填在相同的两格，这两格就被占用了。这可能使第三个数字只剩一个位置。
  lesson_naked_single: 选一个空格，查看它所在的行、列、区域已有哪些符号。若只有一个符号没出现过，就把它填入该格。
  lesson_direct_hidden_triple: 若三个数字在某行、某列或某区域中只能填在相同的三格，这三格就被占用了。这可能使第四个数字只剩一个位置。
  lesson_pointing: 若某数在一区域中的位置都在同一行或同一列，该行或该列的其余格就不能填它。
  lesson_claiming: 若某数在一行或一列中的位置都在同一区域内，该区域的其余格就不能填它。
  lesson_naked_pair: 若同行、同列或同区域的两格都只有相同的两个候选数，这两个数字就被它们占用了。
  lesson_hidden_pair: 若两个数字在某行、某列或某区域中只能填在相同的两格，这两格的其他候选数均可删去。
  lesson_naked_triple: 若同行、同列或同区域的三格总共只有三个候选数，这三个数字就被它们占用了。每格不必三个数都有。
  lesson_hidden_triple: 若三个数字在某行、某列或某区域中只能填在相同的三格，这三格的其他候选数均可删去。
  lesson_unique_rectangle: 分布在两行、两列、两区域的四个格，不能都只剩相同的两个候选数，因为题目只有一个解。
  lesson_unique_loop: 找出由六格或更多格组成的环，所经过的每行、每列、每区域各有两格。它们不能都只剩相同的两个候选数，否则两数可以互换，而题目只有一个解。
  lesson_naked_quad: 若同行、同列或同区域的四格总共只有四个候选数，这四个数字就被它们占用了。
  lesson_hidden_quad: 若四个数字在某行、某列或某区域中只能填在相同的四格，这四格的其他候选数均可删去。
  lesson_x_chain: 追踪同一个数字，把它只有两个位置的行、列、区域连成链。它不在链的一端，就在另一端，所以同时看到两端的格不能填它。
  lesson_rule_of_45: 每行、每列、每区域的数字都一样，总和也就相同。将它与该处虚线框的和值比较。若只差一格，差值就是该格的数字。
  lesson_innies_outies: 每行、每列、每区域的和都是{total}。将它与该处虚线框的和值比较。若在范围内或范围外余下两格，便可算出它们的和，当作一个虚线框。
  lesson_wide_innies_outies: 每行、每列、每区域的和都是{total}。将它与该处虚线框的和值比较。若余下三格或四格，而它们的和很大或很小，就可据此删去候选数。
  lesson_mark_pointing: 若线索的每种填法都在同一行、列或区域中用到某个数字，那里的其余格就不能填它。
  lesson_sight_pointing: 某数在一行、一列或一区域中只剩几个位置时，找一个能看到所有这些位置的格（马步也算），它不能填该数。
  tips_anti_knight: 每填一个数字，就最多再排除八个格。在区域内找位置时，除了行和列，还要查看马步。
  tips_killer: 先看很小或很大的和值，它们的组合很少。每行、每列、每区域的总和都是{total}，与其中的虚线框比较，就能算出剩余部分。
  tips_odd_even: 找偶数的位置时跳过圆形，找奇数的位置时跳过方形。一行、一列或一区域的偶数都有了着落，其余格就都是奇数。
  step_grave: 若没有额外候选数（{extras}），每个空格都恰有两个候选数，每个未填数字在各行、列、区域中也恰有两个位置。这样的盘面不可能有唯一解。

the_shape:
  circle: 圆形
  triangle: 三角形
  square: 正方形
  star: 星形
  heart: 心形
  diamond: 菱形
  cross: 十字形
  moon: 月亮
  flower: 花朵

extra:
  belongs_to: 这本书属于
  notes: 笔记
  progress: 我的进度
  certificate: 祝贺你！
  awarded_to: 特此表彰
  awarded_for: 完成了《{title}》的全部 {count} 道题。
  signed: 签名
  review: 喜欢这本书吗？
  review_text: 一条简短的评价能帮助更多人找到它。扫码即可留言。谢谢！

# Where the symbols are shapes or pictures, whose names bring their own articles.
drawn:
  step_full_house: '{houses}只剩{cells}一个空格，填入所缺的{digits}。'
  step_locked: 在{houses}中，能填{digits}的只有{cells}。这些格都在{covers}中，所以{covers}的{digits}必在其中。
  step_hidden: 在{houses}中，{digits}只能填在{cells}。这几格被它们占满，不能再填其他图案。
  step_naked: 在{houses}中，{cells}只能填{digits}。这些图案被这几格占用，其余格都不能再填。
  step_fish: 在{houses}中，{digits}只能填在与{covers}的交叉处。所以{covers}的{digits}都在这些交叉处，其余格不能再填。
  step_type_3_hidden: 在{house}中，{digits}只能填在{cells}（合起来只容得下其中一个）以及{partners}。这些位置因此容不下其他图案。
  step_type_4: 在{house}中，能填{digits}的只有{cells}。所以其中一格填{digits}，另一格填额外候选数。
  step_place_cases: 在{house}中，{digits}只能填在{cells}。

child:
  rules_classic: 把空格都填满。每一行都要有{symbols}，不能重复。每一列、每个粗线框也一样。
  how_to_play_grades: 有多难？
  how_to_play_qr: 请大人扫一扫二维码，就能在屏幕上玩。
  promise_beginner: 大多数格子已经填好了。从这里开始吧！
  promise_easy: 一次看一个粗线框。少了什么？能放在哪里？
  promise_medium: 现在还要看行和列。慢慢来。
  promise_hard: 这些题有点难！把每格可能的答案小小地记下来。
  book_answers_note: 做完了吗？来对一对答案。不许偷看哦！
  hints_note: 卡住了？每道题有三条提示。先看第一条，再试一试。
  cover_blurb: 格子大，规则简单，不用猜。孩子从做得出的题开始，学会一步一步地思考。
  how_to_play_advice: 不用猜。先找快要填满的行、列或粗线框。少了什么？能放在哪里？用铅笔写，错了可以擦掉。
  how_to_play_others: 后面的题稍有不同，规则就在它们前面。
  regions_promise_easy: 一次看一个粗线框。少了什么？能放在哪里？
  regions_promise_medium: 现在还要看行和列。慢慢来。
  regions_promise_hard: 这些题有点难！把每格可能的答案小小地记下来。
  regions_how_to_play_advice: 不用猜。先找快要填满的行、列或粗线框。少了什么？能放在哪里？用铅笔写，错了可以擦掉。
