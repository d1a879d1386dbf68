pyramid:
  name: 数字金字塔
  task: 找出缺少的数！
  title: 数字金字塔
  rules: 每块砖上的数等于它正下方两块砖上的数之和。请填满空白的砖。
  brief: 每块砖等于下方两块砖之和。
  gap: 空位上方第二行的砖，等于空位左右两个数加上空位的两倍。
  tips: 先找相邻的三块砖，一块在上，两块在下。已知下面两块，就做加法。已知上面一块和下面一块，就做减法。都行不通时，找同一行两个数之间的空位。空位上方第二行的那块砖，等于这两个数加上空位的两倍。
  promise:
    easy: 最底下一行已经给出，一路加到塔顶即可。
    medium: 既要做加法，也要做减法。
    hard: 只靠加减还不够，有一处需要隔着空位推算。
    expert: 需要像代数那样同时求出几块砖。
  technique:
    adding: 加法
    subtracting: 减法
    across_a_gap: 隔空推算
    equations: 同时求几块砖
  legend: 在金字塔中，行从上往下数，砖从左往右数。
  place: 第{row}行第{brick}块
  look: "{place}：{technique}。"
  answer: "{place}是{number}。"
