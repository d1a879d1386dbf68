bridges:
  name: 数桥
  task: 把小岛都连起来！
  title: 数桥
  rules: 用横向或纵向的直桥把岛连起来。岛上的数字表示与它相连的桥数。两岛之间最多两座桥，桥不能穿过岛，也不能与别的桥交叉。最后所有的岛要连成一体。
  brief: 用横向或纵向的单桥、双桥把所有的岛连成一体，桥不能交叉。数字表示该岛的桥数。
  tips: 一个岛的邻岛，是同行同列中离它最近、去路又没有被别的桥横着挡住的岛。先看数字大的岛和邻岛少的岛。桥数已满的岛可以打上记号。每座新桥都可能挡住别的路，所以要再看看它的两侧。
  promise:
    easy: 只需数一数每个岛的桥。
    medium: 需要在还不知道是单桥还是双桥时，先画出一座。
    hard: 需要防止一群岛与其他岛隔绝。
    expert: 有的地方需要假设一座桥，一直推到违反规则为止。
  span: "{start}至{end}"
  has:
    none: "{spans}没有桥"
    not_double: "{spans}最多有一座桥"
    some: "{spans}各至少有一座桥"
    some_one: "{spans}至少有一座桥"
    one: "{spans}各有一座桥"
    one_one: "{spans}有一座桥"
    two: "{spans}各有两座桥"
    two_one: "{spans}有两座桥"
  suppose: 假设{clause}。
  answer: "{span}有{number}座桥。"
  legend_shaded: 阴影标出了理由。
  legend_shades: 要数的是深色的岛。浅色的岛只能再接很少的桥或已经满了，因而限制了桥数。
  legend_ring: 点线圈出的是刚刚确定的地方。
  legend_cross: 叉表示没有桥。
  legend_not_double: 小于等于号后面的小1表示最多一座桥。
  legend_some: 新桥上的记号表示至少一座，以后可能还有第二座。
  legend_trial: 虚线的桥和细的记号是由假设推出的。
  technique:
    one_partner: 唯一邻岛
    just_enough: 刚好够用
    one_each_way: 每边一座
    leftover: 余下的桥
    lonely_pair: 孤立的一对
    closed_group: 封闭的岛群
    only_exit: 唯一出口
    reaching_out: 向外连接
  gist:
    one_partner: 一个岛的桥只剩一个去处
    just_enough: 一个岛能架的桥全都要架
  lesson:
    one_partner: 从一个岛沿横向和纵向看去，除去被桥挡住的路和不能再接桥的邻岛。如果只剩一个邻岛，所缺的桥就都通向它。
    just_enough: 数一数一个岛还能架几座桥：每边最多两座，但不能超过那边邻岛还缺的数。如果它正好缺这么多，就全部画上。角上的4、边上的6和任何8都是这样。
    one_each_way: 有两个邻岛的3、有三个邻岛的5和有四个邻岛的7，能架的桥只有一座不用。哪个邻岛都不能落下，所以每边先画一座，并在旁边给第二座留出位置。
    leftover: 遮住一个岛的某个邻岛，数一数其余邻岛还能接几座桥。如果不够，就至少有一座桥通向被遮住的邻岛。
    lonely_pair: 所有的岛必须连成一体。所以两个1之间不能有桥，两个2之间不能有两座桥，否则它们就没有桥通向别的岛了。
    closed_group: 顺着已画的桥，看哪些岛已连成一群。如果在两岛之间再架桥会使这一群的每个岛都满了，就再没有桥能通到外面。除非这一群就是全部的岛，否则那里的桥必须少一些。
    only_exit: 谜题的每一部分都要有桥通向其余部分。找一片被桥和已满的岛围住的岛，不论它们是否已经相连。如果只剩一条路通到外面，那里就至少有一座桥。
    reaching_out: 遮住一个岛的某个邻岛，把所缺的桥全分给其余邻岛。如果刚好分完，却形成一个已满而又与外界隔绝的岛群，就至少有一座桥通向被遮住的邻岛。
    trial: 别的方法都不行时，假设两岛之间有桥或没有桥，用铅笔轻轻往下推。如果某个岛的桥不够，或一群岛被隔绝，那么相反的情况成立。如果没有很快出现矛盾，就什么也没证明，换一处再试。
  step:
    one_partner: "{island}需要{count}座桥，而只有一个邻岛能接桥。"
    one_partner_more: "{island}还缺{count}座桥，而只有一个邻岛能再接桥。"
    just_enough: "{island}需要{count}座桥，能架的正好这么多。"
    just_enough_more: "{island}还缺{count}座桥，能架的正好这么多。"
    one_each_way: "{island}需要{count}座桥，每边两座共能架{room}座，哪一边都不能空着。"
    one_each_way_more: "{island}还缺{count}座桥，可走的路每条两座共能架{room}座，哪一条都不能空着。"
    leftover: "{island}需要{count}座桥，共能架{room}座，能架两座的路不能空着。"
    leftover_more: "{island}还缺{count}座桥，共能架{room}座，能架两座的路不能空着。"
    lonely_pair: "{islands}都是2，它们之间架两座桥就会与其他岛隔绝。"
    lonely_pair_one: "{islands}都是1，它们之间架桥就会与其他岛隔绝。"
    closed_group: 在{islands}之间再架两座桥，它们所在的岛群就全满了，会与其他岛隔绝。
    closed_group_one: 在{islands}之间再架一座桥，它们所在的岛群就全满了，会与其他岛隔绝。
    only_exit: "{islands}所在的这片岛只剩一条路通向其他岛。"
    reaching_out: 如果没有桥通向{partner}，{islands}就得把{spans}上能架的桥都架上，形成一个已满而又隔绝的岛群。
    example: 这是一道完成的题。所有的岛都连在一起，{island}的数字是{number}，它连着{number}座桥。
  fault:
    short: "{island}凑不够{number}座桥"
    cut_off: "{islands}与其他岛隔绝"
    group_cut_off: "{islands}所在的岛群与其他岛隔绝"
