nonogram:
  name: 数织
  title: 数织
  rules: 涂黑格子，找出隐藏的图画。每行左边、每列上方的数字，按顺序表示这一行或这一列中各段连续黑格的长度。两段之间至少隔一个空格。已经涂黑或打叉的格子是给出的提示。
  brief: 涂黑格子，找出图画。数字按顺序表示每行每列各段黑格的长度，段与段之间要留空。
  tips: 从最大的数字入手：长的一段无论放在哪里，都会盖住中间的格子。确定留空的格子要打上小叉，它们同样有用。每做一个新标记，就看看与它交叉的行或列。不要凭图画去猜。
  promise:
    easy: 只需用到重叠、边缘和已完成的行列。
    medium: 需要判断一段能延伸多远，以及哪些空隙太小。
    hard: 有的地方需要考虑一行或一列中各段的所有放法。
    expert: 有的地方需要先假设一格，再推到出现矛盾为止。
  span: "{first}至{last}"
  are_shaded: "{cells}涂黑"
  are_blank: "{cells}留空"
  answer_shaded: "{cell}涂黑。"
  answer_blank: "{cell}留空。"
  suppose_shaded: 假设{cell}涂黑。
  suppose_blank: 假设{cell}留空。
  legend_shaded: 浅色的一条是要看的行或列。叉表示留空的格子。
  legend_shades: 浅色的一条是要看的行或列。叉表示留空的格子。
  legend_ring: 圆圈标出刚刚确定的格子。
  legend_trial: 较小的方块和叉是由假设推出的。
  technique:
    exact_fit: 恰好填满
    finished_line: 已完成
    edge: 边缘
    overlap: 重叠
    one_run_left: 最后一段
    small_gap: 空隙太小
    near_edge: 靠近边缘
    longest_run: 最长一段
    whole_line: 整行推理
  gist:
    exact_fit: 各段加上间隔正好占满，或者一段也没有
    finished_line: 各段都已涂好，其余留空
    edge: 从一端开始的一段可以直接数出来
    overlap: 一段无论放在哪里都会盖住某些格子
  lesson:
    exact_fit: 把一行或一列的数字相加，每个间隔再加一。如果正好等于它的长度，各段就只有一种放法。标着0的行或列全部留空。
    finished_line: 一行或一列的各段都涂好以后，其余格子都留空。给它们打上叉，这对交叉的行列有帮助。
    edge: 一端的格子是黑格时，最近的一段就从这里开始。数出这一段，再给后面的一格打叉。端头的叉和已完成的段只是把这一端向里移。
    overlap: 设想把各段尽量推到一端，再尽量推到另一端。两次都被同一段盖住的格子一定涂黑。两端的叉和已完成的段不算在内。
    one_run_left: 只剩一段时，所有零散的黑格都属于它，把它们连起来。再给它够不到的格子打叉，也就是太远的或被叉隔开的格子。
    small_gap: 两个叉之间的空隙如果比剩下的每一段都短，就全部留空。一端的空隙如果比从这一端数起的第一段短，也全部留空。
    near_edge: 如果某个黑格前面放不下第一段和一个空格，这个黑格就属于第一段。这一段至少会延伸到从端头数起所到的位置，所以一直涂到那里。端头它够不到的格子要打叉。
    longest_run: 一串黑格如果已经和剩下最长的一段一样长，就不能再延长。即使还不知道它是哪一段，也可以在两边各打一个叉。
    whole_line: 想一想每个黑格可能属于哪一段，每一段可能放进哪些空隙。逐一查看剩下的放法：每种放法都盖住的格子涂黑，都盖不到的格子留空。
    trial: 哪一行哪一列都推不出时，假设一个格子涂黑，最好选未解部分的角上。用铅笔轻轻推出它所在的行和列，再推与它们交叉的行列。如果某处放不下了，这一格就留空。如果都放得下，就什么也没有证明。
  step:
    exact_fit: "{line}（{runs}）正好占满，没有多余的格子。"
    empty_line: "{line}一段也没有。"
    finished_line: "{line}（{runs}）的黑格已经涂齐。"
    edge: "{line}（{runs}）未完成部分的一端是黑格，长为{run}的一段就从那里开始。"
    overlap: "{line}（{runs}）未完成的部分有{run}格。无论把各段推向哪一端，有些格子总被盖住。"
    one_run_left: "{line}（{runs}）只剩长为{run}的一段，它必须盖住所有零散的黑格。"
    small_gap: "{line}（{runs}）有一个空隙，连剩下最短的、长为{run}的一段也放不下。"
    small_first_gap: "{line}（{runs}）一端的空隙放不下从那里数起的第一段，它长为{run}。"
    near_edge: "{line}（{runs}）有一个黑格离未完成部分的一端很近，只能属于长为{run}的一段。"
    longest_run: "{line}（{runs}）中连续{run}个黑格已经和剩下最长的一段一样长，不能再延长。"
    whole_line: "{line}（{runs}）各段所有可能的放法，在某些格子上是一致的。"
    follows: 再看{line}（{runs}）。
  fault:
    no_fit: "{line}（{runs}）的数字无法满足"
    totals: 各行数字之和是{rows}，各列数字之和却是{columns}
