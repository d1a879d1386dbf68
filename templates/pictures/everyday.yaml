# The form of these files is in publisher/config/assets/drawings.py.
called: [Everyday things]
grounds: ["#0d2a5c", "#2fb9f0"]

sun:
  symbol: 🌞
  parts:
    - line orange: M50 4 L50 15 M50 85 L50 96 M4 50 L15 50 M85 50 L96 50 M17 17 L25 25 M83 17 L75 25 M17 83 L25 75 M83 83 L75 75
    - black yellow: O50 50 25
    - hole ink: O41 44 4 O59 44 4
    - gleam ink: M38 57 Q50 69 62 57
house:
  symbol: 🏠
  parts:
    - white brown: M67 30 L67 11 L79 11 L79 40 Z
    - white cream: M17 46 L83 46 L83 94 L17 94 Z
    - black red: M5 47 L50 8 L95 47 Z
    - black blue: M28 94 L28 64 L44 64 L44 94 Z
    - white ice: M57 60 L73 60 L73 76 L57 76 Z
fish:
  symbol: 🐟
  parts:
    - black red: M70 50 L96 27 Q89 50 96 73 Z
    - black red: M34 28 Q46 8 62 15 L59 34 Z M42 72 Q48 88 61 85 L58 67 Z
    - white orange: M4 50 C18 17 58 17 75 50 C58 83 18 83 4 50 Z
    - line: M36 37 Q44 50 36 63
    - dot: O23 46 4.8
apple:
  symbol: 🍎
  parts:
    - line: M49 32 Q49 18 41 8
    - white green: M53 20 Q59 2 79 6 Q73 24 53 20 Z
    - black red: M50 35 C32 22 11 32 11 55 C11 78 30 101 50 91 C70 101 89 78 89 55 C89 32 68 22 50 35 Z
    - gleam: M32 43 Q21 49 24 63
tree:
  symbol: 🌳
  parts:
    - black brown: M43 60 L57 60 Q56 84 64 95 L36 95 Q44 84 43 60 Z
    - white green: M31 18 C35 0 65 0 69 18 C85 15 94 31 86 41 C98 56 81 73 65 63 C58 71 42 71 35 63 C19 73 2 56 14 41 C6 31 15 15 31 18 Z
    - dot red: O33 43 5 O50 26 5 O66 45 5
car:
  symbol: 🚗
  parts:
    - white ice: M21 46 L30 25 Q32 20 38 20 L59 20 Q64 20 67 25 L78 46 Z
    - line: M49 20 L49 46
    - black blue: M4 68 L4 55 Q4 46 14 46 L80 46 Q96 48 96 59 L96 68 Z
    - gap: O27 70 17 O73 70 17
    - white silver: O27 71 11 O73 71 11
    - dot: O27 71 3.6 O73 71 3.6
boat:
  symbol: ⛵
  parts:
    - line: M46 5 L46 74
    - white yellow: M46 5 Q76 26 86 61 L46 61 Z
    - white: M46 21 L15 61 L46 61 Z
    - black red: M5 73 L95 73 Q88 88 77 94 L23 94 Q12 88 5 73 Z
balloon:
  symbol: 🎈
  parts:
    - line: M50 70 C38 81 62 84 49 96
    - black red: M50 62 L57 71 L43 71 Z
    - black red: M50 63 C36 61 24 46 24 30 C24 14 36 4 50 4 C64 4 76 14 76 30 C76 46 64 61 50 63 Z
    - gleam: M45 16 Q35 19 35 31
umbrella:
  symbol: ☔
  parts:
    - line: M50 4 L50 84 C50 99 29 99 29 84
    - black violet: M4 54 C6 28 26 12 50 12 C74 12 94 28 96 54 Q82 42 67 54 Q50 42 33 54 Q18 42 4 54 Z
    - white yellow: M50 12 Q68 26 67 54 Q50 42 33 54 Q32 26 50 12 Z
