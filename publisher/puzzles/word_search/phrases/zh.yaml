word_search:
  name: 找词
  task: 找出藏起来的词！
  title: 找词游戏
  rules: 在方格中找出每个词，把它圈起来，再在词表里打勾。每个词只出现一次，并且排成一条直线。
  brief: 找出词表里的每个词。
  promise:
    beginner: 词语横排或竖排。
    easy: 词语横排、竖排或斜排，不会倒着排。
    medium: 词语横排、竖排或斜排，有些是倒着排的。
    hard: 词语可能朝八个方向中的任何一个排列。
    expert: 词语可能朝八个方向中的任何一个排列。小心干扰项。
  arrows: 箭头表示词语可能的排列方向。
  inside: 一个词可能藏在另一个词里。
  message_label: 隐藏的话
  message: 逐行读剩下的字，开头的几个会连成一句话。
  tips: 先选一个词，逐行找它的第一个字，再看看周围有没有第二个字。少见的字更容易发现。词语可以交叉，共用一个字。方格里没有空格和标点。
  technique:
    across_and_down: 横排和竖排
    diagonals: 斜排
    backwards: 倒排
    all_directions: 八个方向
    near_misses: 干扰项
  way:
    right: 向右
    left: 向左
    down: 向下
    up: 向上
    down_right: 向右下
    down_left: 向左下
    up_right: 向右上
    up_left: 向左上
  legend: 在找词游戏中，行从上往下数，列从左往右数。
  runs: "“{word}”{way}排列。"
  in_row: "“{word}”从第{row}行开始。"
  start: "“{word}”从第{row}行第{column}列开始。"
