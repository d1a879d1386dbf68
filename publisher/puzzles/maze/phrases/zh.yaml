maze:
  name: 迷宫
  task: 找到出去的路！
  title: 迷宫
  form:
    hexagons: 蜂窝迷宫
    rings: 环形迷宫
    crossings: 立交迷宫
  between_arrows: 找出从入口箭头到出口箭头的路。
  between_pictures: 画一条线，从上面的图画走到下面的图画。
  rules: 不能穿墙。只有一条路走得通。
  crossings: 通道可以从另一条通道下面直穿过去。
  tips: 最好用铅笔，或者先用手指试一试。走进死胡同，就退回上一个岔路口，换一条路。正确的路常常会先绕离终点。
  promise:
    beginner: 大多数岔路很快就到头。
    easy: 有几个岔路口需要想一想。
    medium: 有些岔路会走得很远。
    hard: 岔路口很多，死胡同一眼看不到头。
    expert: 无论从哪一头走，岔路都很深。
    master: 迷宫的大部分都是迷惑人的岔路。
    extreme: 长长的岔路布满整个迷宫。
  technique:
    choosing: 在岔路口选择
