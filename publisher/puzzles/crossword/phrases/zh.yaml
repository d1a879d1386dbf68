crossword:
  name: 填字游戏
  task: 猜出每个词！
  title: 填字游戏
  rules: 根据提示，从标有相应数字的格子开始，横向或纵向填入答案，每格一个字或字母。空格和标点不填。
  brief: 从相应的数字开始，横向或纵向填入答案。
  jumbled: 每条提示都是打乱顺序的词语。排好顺序后，从相应的数字开始横向或纵向填入。
  tips: 先填有把握的答案。每个答案都能为与它交叉的词语提供线索，难题可以留到后面。
  promise:
    beginner: 词库列出了所有答案，每个答案的第一格也已给出。
    easy: 词库列出了所有答案。
    medium: 每个答案的第一格已经给出。
    hard: 只能依靠提示。
  technique:
    bank_and_letters: 词库和首字
    word_bank: 词库
    first_letters: 首字
    clues_alone: 只有提示
  across: 横向
  down: 纵向
  bank: 词库
