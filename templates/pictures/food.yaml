# The form of these files is in publisher/config/assets/drawings.py.
called: [Food]
grounds: ["#8c1330", "#ffb84d"]

banana:
  symbol: 🍌
  parts:
    - white yellow: M74 20 C70 52 44 68 7 65 L5 73 C32 104 112 84 86 20 Z
    - black brown: M74 21 L73 7 L84 6 L86 21 Z
    - line: M30 77 Q66 76 78 48
    - dot brown: O8 69 6
cherry:
  symbol: 🍒
  parts:
    - line: M27 58 Q34 28 56 8 Q58 38 72 60
    - white green: M56 8 Q80 0 92 22 Q68 30 56 8 Z
    - black red: O25 72 19 O75 76 19
    - gleam: M15 73 Q15 64 23 62 M65 77 Q65 68 73 66
ice_cream:
  symbol: 🍦
  parts:
    - black tan: M29 48 L71 48 L50 96 Z
    - gleam brown: M41 60 L53 73 M59 60 L47 73
    - white pink: M26 33 C21 -5 79 -5 74 33 C87 43 73 57 62 48 Q50 58 38 48 C27 57 13 43 26 33 Z
    - dot red: O42 23 3.3 O58 21 3.3 O52 35 3.3
pear:
  symbol: 🍐
  parts:
    - line: M49 22 Q49 10 43 4
    - black green: M53 14 Q62 0 79 7 Q70 21 53 14 Z
    - white lime: M50 22 C30 22 37 42 26 54 C8 76 26 96 50 96 C74 96 92 76 74 54 C63 42 70 22 50 22 Z
    - dot green: O64 70 3.3 O55 80 3.3 O66 81 3.3
strawberry:
  symbol: 🍓
  parts:
    - line: M50 18 L54 4
    - black red: M50 26 C20 16 8 34 15 54 C22 74 38 95 50 95 C62 95 78 74 85 54 C92 34 80 16 50 26 Z
    - white green: M50 19 L28 11 L33 23 L20 33 L39 33 L50 44 L61 33 L80 33 L67 23 L72 11 Z
    - hole yellow: O29 49 3 4.4 O71 49 3 4.4 O50 58 3 4.4 O36 68 3 4.4 O64 68 3 4.4 O50 81 3 4.4
cake:
  symbol: 🎂
  parts:
    - line: M30 44 L30 29 M50 44 L50 29 M70 44 L70 29 M4 93 L96 93
    - dot orange: M30 4 C41 18 35 23 30 23 C25 23 19 18 30 4 Z M50 4 C61 18 55 23 50 23 C45 23 39 18 50 4 Z M70 4 C81 18 75 23 70 23 C65 23 59 18 70 4 Z
    - black brown: M14 58 L86 58 L86 93 L14 93 Z
    - white pink: M12 62 L12 53 Q12 44 22 44 L78 44 Q88 44 88 53 L88 62 C88 74 69 74 69 63 C69 75 50 75 50 63 C50 75 31 75 31 63 C31 74 12 74 12 62 Z
pizza:
  symbol: 🍕
  parts:
    - white yellow: M14 24 Q50 6 86 24 L50 96 Z
    - black tan: M11 17 Q50 -4 89 17 L85 26 Q50 7 15 26 Z
    - dot red: O39 36 7.5 O61 41 7.5 O49 62 7.5
watermelon:
  symbol: 🍉
  parts:
    - black green: M4 28 L96 28 C96 94 4 94 4 28 Z
    - white rose: M13 28 L87 28 C85 80 15 80 13 28 Z
    - dot: O31 41 3.4 5 O50 39 3.4 5 O69 41 3.4 5 O41 54 3.4 5 O59 54 3.4 5
lollipop:
  symbol: 🍭
  parts:
    - line: M41 60 L20 96
    - black violet: O56 35 30
    - gleam: M56 36 C63 36 63 26 55 26 C42 26 42 46 56 46 C76 46 76 15 55 15 C28 15 28 57 58 56
