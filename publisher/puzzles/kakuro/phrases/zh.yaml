kakuro:
  name: 数和
  task: 让每个和都算对！
  title: 数和
  rules: 在每个白格里填入1到9中的一个数字。斜线上方的数是它右边一段连续白格的和，斜线下方的数是它下面一段连续白格的和。同一段里的数字不得重复。
  brief: 在每段连续的白格里填入1到9中不重复的数字，使它们的和等于左边或上方的数。
  tips: 先从格数少、和很小或很大的段入手。两格的和是3，只能是1和2；和是17，只能是8和9。这样的两段相交时，往往只有一个共同的数字。
  sums_note: 先数这一段有几格，再找粗体的和值。每组是一种数字组合，顺序不限。
  legend: “2行3列”指第2行第3列的格子。在数和中，最上面一行和最左边一列的灰格也要算在内。
  legend_shaded: 圆角色块标出要看的格子。
  legend_shades: 圆角色块标出要看的格子，其中较深的是推理的依据。
  pencil_marks: 从这里起要用候选数。在空格里用小字记下横竖两段都允许的数字：它能用来凑出两段的和，而且两段里都还没有它。排除一个就划掉一个。
  promise:
    easy: 只需做减法，并在交叉处比较两个和。
    medium: 需要记下格子里可能的数字，再排除其中一些。
    hard: 需要找出哪些数字组合能填入一整段。
    expert: 有的地方需要把一整片区域相加，或假设一个数字并推到出现矛盾。
  run:
    across: 从{cell}起和为{total}的横段
    down: 从{cell}起和为{total}的竖段
  bare_run:
    across: 从{cell}起的横段
    down: 从{cell}起的竖段
  technique:
    last_cell: 最后一格
    crossing: 交叉
    remainder: 剩余的和
    last_candidate: 唯一候选
    partners: 配对
    only_place: 唯一位置
    limits: 最小与最大
    subset: 数字占位
    combinations: 可行组合
    arrangement: 可行顺序
    area: 区域求和
  gist:
    last_cell: 用和减去同段的其余数字
    crossing: 横竖两段只有一个共同的数字
    remainder: 两段还差的和只允许一个数字
  lesson:
    last_cell: 一段只剩一个空格时，用它的和减去其余数字，差就填在这一格。
    crossing: 很小或很大的和只能由少数几个数字组成。在两段相交处，分别列出它们能用的数字。如果只有一个是共同的，就把它填在交叉格里。
    remainder: 用一段的和减去已填的数字。空格必须凑出剩余的和，而且不能再用这些数字。把可用的数字与交叉段允许的数字相比较。
    last_candidate: 一格的候选数划得只剩一个时，就把它填上。
    partners: 一段剩两个空格时，一格里的每个数字都需要另一格里有数字与它凑成和。配不上的数字就划掉。
    only_place: 有时一个和的每种组合都含有某个数字。如果这一段只有一格能填它，就填在那里。
    limits: 选一个空格，把同段其他空格里最小的候选数相加，划掉会使和过大的数字。再把最大的候选数相加，划掉会使和过小的数字。
    subset: 如果一段里有两格只能填同样的两个数字，这两个数字就被它们占用，可以从同段其他格里划掉。三格三个数字、四格四个数字也是如此。
    combinations: 列出能补全一段的所有组合，去掉按候选数无法分配到各空格的组合。再划掉剩下的组合里都没有的数字。
    arrangement: 对每个仍然可行的组合，看哪一格能填哪个数字。某个数字只能填在一格时，这一格就不能再填别的。划掉在任何排法里都用不上的候选数。
    area: 找一片只通过一格与其他空格相连的空格。把它的各横段还差的数相加，再把各竖段还差的数相加。只有一个总数包含连接格，所以两者的差就是这一格的数字。
  step:
    last_cell: "{run}只剩一个空格，而{working}。"
    crossing: "{across}只能用{first}。与它相交的{down}只能用{second}。"
    remainder: "{across}还能填{first}。与它相交的{down}还能填{second}。"
    last_candidate: "{cell}的其他数字都已排除。"
    partners: "{cells}的和必须是{rest}，每个数字都要在另一格里有配对。"
    only_place: "{run}必须含有{digit}，而只有一格能填它。"
    least: "{run}还差{rest}，其中{cells}至少占{limit}。"
    most: "{run}还差{rest}，其中{cells}至多占{limit}。"
    subset: "在{run}里，{cells}占用了{digits}。"
    combinations: "{run}的空格只能填{sets}。"
    arrangement: "{run}的空格是{sets}，而且只有部分顺序可行。"
    area_across: "按竖段算，{cells}的和是{less}。按横段算，它们加上{cell}的和是{more}。"
    area_down: "按横段算，{cells}的和是{less}。按竖段算，它们加上{cell}的和是{more}。"
  fault:
    run: "{run}无法用不重复的数字填成"
