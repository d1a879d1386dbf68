star_battle:
  name: 星战
  task: 找出星星的位置！
  name_more: "{count}星战"
  name_two: 双星战
  title: 星战
  rules: 在每行、每列和每个粗线区域里各放{stars}。星不能相邻，斜着相邻也不行。
  brief: 每行、每列、每个区域各放{stars}，星不能相邻，斜着也不行。
  tips: 先看最小的区域。在一定没有星的格子里点一个点。还没有星也没有点的格子叫空位。
  stars: '{count}颗星'
  areas: '{cells}所在的区域'
  rows: 第{first}至{last}行
  columns: 第{first}至{last}列
  suppose: 假设{cell}是星。
  answer: '{cell}是星。'
  so_stars: 所以{cells}是星。
  so_empty: 所以{cells}没有星。
  legend_ring: 点表示没有星，圆圈标出刚刚确定的格子。
  legend_trial: 较小的记号是由假设推出的。
  promise:
    easy: 总能从小区域或快排满的行列入手。
    medium: 需要分析较大的区域，并与一两行或一两列比较。
    hard: 需要把几行几列和几个区域合起来考虑。
    expert: 有一处需要先假设一颗星，再推出矛盾。
  technique:
    touching: 相邻格
    full: 星已放满
    last_places: 最后位置
    confined: 区域成线
    needed_cell: 必用格
    crowding: 挤占
    blocks: 田字格
    shut_out: 处处冲突
    counting: 计数
    wide_counting: 大范围计数
    two_lines: 双线
    shares: 份额
    leftovers: 余格
  gist:
    touching: 与星相邻的格子没有星
    full: 某行、列或区域的星已放满
    last_places: 剩下的格子刚好够用
    confined: 一个区域提供某行或列所有的星
    needed_cell: 不用这一格就放不下
    crowding: 这里放星会让某行、列或区域放不下
  lesson:
    touching: 星不能相邻，所以在星周围的每一格都点上点。
    full: 某行、列或区域的星放满后，其余格子都点上点。
    full_single: 某行、列或区域有了一颗星，其余格子就都点上点。
    last_places: 某行、列或区域剩下的格数等于还缺的星数时，每格都是星。
    last_places_single: 某行、列或区域还没有星，又只剩一个空位时，星就在这个空位。
    confined: 区域剩下的格子都在同一行或列，且两者缺的星数相同时，该行或列的其余格子没有星。
    confined_single: 区域的空位都在同一行或列时，区域的星也就是该行或列的星，该行或列的其余格子没有星。
    needed_cell: 遮住小区域或某行列的一格。如果星就放不下了，这一格就是星。
    crowding: 设想在小区域或快排满的行列里面或旁边放一颗星，与它相邻的格子都被排除。如果该区域或行列因此放不下所需的星，所试的这一格就没有星。
    crowding_single: 某区域或行列只剩几个空位时，其中必有一个是星。与这些空位全都相邻的格子没有星。
    blocks: 2×2的田字格最多放一颗星。如果盖住某行、列或区域所需的田字格数等于缺的星数，每块就各有一颗。与一块里所有空位都相邻的格子没有星；一块里唯一的空位就是星。
    shut_out: 查看某行、列或区域最后一颗星的每个位置。如果每个位置都与某格相邻，或会放满它的行、列或区域，该格就没有星。
    shut_out_single: 把某区域或行列的星依次试放在每个空位。每次它都排除相邻的格子，以及同行、同列、同区域的格子。每次都被排除的格子没有星。
    counting: 把一两行（列）与缺星数相同的几个区域比较。区域在行列之内，则行列的其余格子没有星；区域盖住行列，则区域的其余格子没有星。
    counting_single: 两个区域的空位都在两行之内时，这两行的星就由这两个区域提供，两行的其余格子没有星。反过来，两行的空位都在两个区域之内时，两个区域的其余格子没有星。列也一样，一行（列）与一个区域也一样。
    wide_counting: 对相邻的三行（列）或更多计数。缺星数相同的区域在其内或盖住它们时，多出的格子没有星。
    wide_counting_single: 计数也适用于相邻的三行（列）或更多。三个区域的空位都在三行之内时，这三行的其余格子没有星。三行的空位都在三个区域之内时，这三个区域的其余格子没有星。
    two_lines: 用田字格盖住相邻两行（列）的空位。块数等于缺的星数时，每块各有一颗。
    shares: 区域在一两行（列）之外放不下时，必须把星放进去。这些份额已经够数时，其他区域不能在那里放星。
    leftovers: 把行列与区域的星数相减。多出的格子里有一两颗星时，把它们当作一个小区域。
  step:
    touching: '{cells}的星周围不能有星。'
    full: '{unit}的星已放满。'
    full_single: "{unit}已经有星了。"
    last_places: '{unit}剩下的格子刚好够用。'
    last_places_single: "{unit}只剩一个空位可以放星。"
    one_cell: '{cells}自成一个区域。'
    confined: '{unit}的空位都在{line}，正好补足那里缺的星。'
    confined_single: "{unit}的空位都在{line}，它的星也就是{line}的星。"
    needed_cell: '{unit}不用某些格子就放不下。'
    crowding: '{unit}要在{cells}中放星，太近的星会让它放不下。'
    crowding_single: "{unit}的星在{places}。在{targets}放星会与这些格子全都相邻。"
    shut_out: "{unit}有一颗星在{places}。无论在哪里，{targets}的星都会与它相邻，或使某行、列或区域的星过多。"
    inside: "{regions}的空位都在{lines}之内，要放{stars}。{lines}的其余格子就分不到星了。"
    cover: "{lines}的空位都在{regions}之内，要放{stars}。{regions}的其余格子就分不到星了。"
    two_lines: '{lines}缺的星怎么放都会挨着某些格子。'
    two_lines_star: '{lines}缺的星不用某些格子就放不下。'
    shares: '{regions}在别处放不下，必须提供{lines}缺的所有星。'
    left: 比较{lines}与{regions}，{cells}中正好有{count}颗星。
    example: 这是一道做完的题。和每行、每列、每个区域一样，{unit}有{stars}。星都不相邻。
  fault:
    touch: '{cells}的星相邻'
    too_many: '{unit}的星太多'
    no_room: '{unit}放不下所需的星'
  child:
    rules: >-
      在每行、每列和每个粗线围成的图形里各画{stars}。星星不能挨在一起，角碰角也不行。
