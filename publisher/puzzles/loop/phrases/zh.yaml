loop:
  name: 数回
  task: 画出一个大圈！
  title: 数回谜题
  rules: 横向或纵向连接相邻的点，画出一个不交叉、不相碰的封闭回路。数字表示它所在格子的四条边中有几条在回路上。没有数字的格子不受限制，回路也不必经过每个点。
  brief: 把点连成一个不相碰的回路。数字表示它周围有几条线。
  tips: 确定两点之间没有线时，就画一个小叉，叉和线一样有用。先看0和挨在一起的3，再顺着每个线头往下走，因为每个点要么连两条线，要么不连线。
  promise:
    easy: 数一数、顺着线走、找成对的3就够了。
    medium: 需要观察数字的角，或避免回路过早闭合。
    hard: 需要沿对角线推理，或判断哪些格子在回路里面。
    expert: 有的地方需要先假设一条线或一个叉，一直推到违反规则。
  legend: “2行3列（上）”指第2行第3列格子的上边，“2行3列（左上）”指它的角。
  legend_cross: 叉表示没有线。
  legend_shaded: 阴影标出了理由。
  legend_inside: 有阴影的格子已知在回路里面。
  legend_walk: 箭头表示从盘面外往里走的路线。
  legend_ring: 点线圈出刚确定的线或叉。
  legend_trial: 虚线和浅色的叉是由假设推出的。
  place: "{cell}（{parts}）"
  part: {top: 上, right: 右, bottom: 下, left: 左, top_left: 左上, top_right: 右上, bottom_right: 右下, bottom_left: 左下}
  mark: {line: 线, cross: 叉}
  answer: "{edge}：{mark}。"
  suppose:
    line: 假设{edge}有线。
    cross: 假设{edge}没有线。
  so:
    line: 回路经过{edges}
    cross: "{edges}没有线"
  finished: 所以没有别的线了。
  link:
    dot: 由这个点可知，{corner}{counts}
    number: 由数字{number}可知，{corner}{counts}
    rim: "{dot}的点要么连两条线，要么不连线"
  lines:
    none: 没有线
    single: 正好有一条线
    both: 有两条线
    not_both: 最多有一条线
    even: 有两条线或没有线
    some: 至少有一条线
    any: 最多有两条线
  technique:
    zero: 零
    count: 计数
    dot: 一点两线
    threes: 两个3
    closing: 过早闭合
    arrival: "线遇数字"
    corner: 角
    cornered_two: 角上的2
    diagonal: 对角线
    sides: 里面和外面
    next_door: 相邻格
  gist:
    zero: 0的周围没有线
    count: 数字的线已经够了，或剩下的边都要画线
    dot: 每个点要么连两条线，要么不连线
    threes: 挨在一起的两个3，远离对方的边有线，公共边也有线
  lesson:
    zero: 回路不经过0的任何一条边。在它的四条边上各画一个小叉。有了这些叉，附近的数字和点就少了选择。
    count: 一个数字的线已经够了，就给其余的边画叉。剩下的边正好够用，就全部画线。所以3有一个叉时，另外三条边都是线。
    dot: 每个点要么连两条线，要么不连线。所以线头只剩一条路时，就必须走那条路。一个点已有两条线，其余方向就画叉。一个点没有线且只剩一条路，那是死路，也要画叉。
    threes: 两个3并排时，它们中间和两侧最远的边都有线，像梯子的横档。中间的线不能直着延伸，所以在它两头的延长处各画一个叉。（只有整个回路恰好只围住这两格时，中间才没有线。）两个3斜着相邻时，各自远离对方的两条边都有线。
    closing: 顺着一条线找到它的另一头。如果两头相邻，连起来就会闭合。如果闭合后还有别的线留在回路之外，或仍有数字没完成，闭合就太早了，应在两头之间画叉。
    arrival: 找一条到达3的一个角、但本身不是这个3的边的线。它只能沿着这个角的一条边继续走，而3只能空出一条边，所以远处的两条边都是线，线头也必须沿着3走。如果是2，而且远处的一条边已经有叉，那么远处的另一条边就是线。
    corner: 格子的一个角，就是在一个点相交的两条边。相对的两个角包含全部四条边，所以它们的线加起来等于格子里的数字。如果这个点的其他方向都走不通，这个角要么两条线都有，要么都没有：数字是3时都有，是1时都没有。
    cornered_two: 找一个2，它的某个点除了这个2的两条边以外没有别的路，比如在盘面的角上。这个2要么用这两条边，要么用另外两条。无论哪种情况，这两条边另一端的两个点都正好连着它的一条线，回路必须从那里离开这一格。
    diagonal: 一个角的情况会沿对角线传递。隔着一个格子，两个角加起来等于格中的数字；隔着一个点，加起来是0或2。所以2的一个角正好有一条线，它的对角就正好有一条，下一格最近的角也有一条。一直推下去，直到确定某条边。
    sides: 每个格子不在回路里面，就在外面。从盘面外往里走：跨过线就换一侧，跨过叉则不变。把里面的格子轻轻涂上颜色。同侧的相邻两格之间没有线，不同侧的两格之间有线。
    next_door: 先判断一个数字的哪些邻格在回路里面。朝着同侧的两个邻格，它有两条线或两个叉；朝着一里一外的两个邻格，它有一条线和一个叉。再和这个数字还缺的线比一比。盘面以外都算外面。
    trial: 别的办法都不行时，在线头附近假设一条线或一个叉，用铅笔轻轻地按较简单的步骤往下推。如果违反了规则，假设就是错的：擦掉这些步骤，标上相反的结果。如果没有很快违反规则，就什么也没证明，换一处再试。
  step:
    example: 这是一道完成的题。{place}的数字是{number}，回路经过它的{number}条边。
    zero: "{cell}是0。"
    closed: 回路已经闭合，每个数字的线都正好。
    enough: "{place}的{number}已经有足够的线。"
    needs_all: "{place}的{number}需要剩下的每一条边。"
    one_way: "{place}的线头只剩一条路。"
    no_branch: "{place}的点已经有两条线。"
    dead_end: "{place}的点是死路。"
    threes: "{cells}是并排的两个3。"
    slanting_threes: "{cells}是斜着相邻的两个3。"
    closing: 在{edge}画线会使回路过早闭合。
    arrival: "{dot}的线头只能走{number}在这里的一条边，而{number}不能再空出别的边。"
    corner: 数一数角上的线：{links}。
    cornered_two: "{cell}的2的两条线必须组成一个角。无论哪种情况，回路都从{dots}离开这一格。"
    both_inside: "{inside}都在回路里面。"
    both_outside: "{outside}都在回路外面。"
    in_and_out: "{inside}在回路里面，{outside}在外面。"
    inside_at_rim: "{inside}在回路里面，又在盘面边上。"
    outside_at_rim: "{outside}在回路外面，又在盘面边上。"
    alike_drawn: "{edges}对面的格子在回路的同一侧，而{cell}不能再有两个叉。"
    alike_crossed: "{edges}对面的格子在回路的同一侧，而{cell}不能再有两条线。"
    unlike_drawn: "{edges}对面的格子一里一外，{cell}的最后一个叉就在其中。"
    unlike_crossed: "{edges}对面的格子一里一外，{cell}的最后一条线就在其中。"
  fault:
    stops: 线在{place}断了
    branches: 回路在{place}分叉了
    too_few: "{place}的{number}凑不够线"
    too_many: "{place}的{number}周围线太多"
    closes: 经过{place}的回路过早闭合
    no_loop: 没有地方画回路
