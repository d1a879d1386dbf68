word_fit:
  name: 词语填格
  task: 把它们都放进格子里！
  title: 词语填格
  rules: 把列表中的词语横向或纵向填入方格，每格一个字或字母。每个词语只用一次，空格和标点不填。
  brief: 把每个词语横向或纵向填入方格，各用一次。
  tips: 先从已给出的词语入手，或找出只有一个词语的长度。已填的字能提示哪些词语可以与它交叉。如果两个词语都合适，就看看与它们交叉的位置。每用一个词语就打一个勾。
  promise:
    easy: 根据长度或交叉处的字，总能找到下一步。
    medium: 有一处需要找出某个词语唯一的位置，或多想一步。
    hard: 有一处需要连续推想几个词语。
    expert: 可能需要先试填一个词语，再一直推下去。
  technique:
    only_length: 唯一的长度
    crossing_letter: 交叉处的字
    only_place: 唯一的位置
    looking_ahead: 多想一步
    looking_further: 多想几步
    trial: 试填
  letters: "{length}格"
  across: 横向
  down: 纵向
  legend: 在词语填格中，提示指出词语的第一格。行从上往下数，列从左往右数，阴影部分也算在内。
  place: "第{row}行第{column}列，{way}"
  look: "{place}：{technique}。"
  answer: "{place}：{word}"
