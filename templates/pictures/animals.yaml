# The form of these files is in publisher/config/assets/drawings.py.
called: [Animals]
grounds: ["#14573a", "#8fd94f"]

cat:
  symbol: 🐱
  parts:
    - line: M18 62 L4 58 M19 72 L5 78 M82 62 L96 58 M81 72 L95 78
    - black orange: M17 44 L16 11 L39 28 Q50 25 61 28 L84 11 L83 44 C92 72 74 88 50 88 C26 88 8 72 17 44 Z
    - white: O34 49 11 O66 49 11
    - dot: O35 49 4 5.5 O65 49 4 5.5
    - hole pink: M43 61 L57 61 L50 70 Z
    - gleam ink: M38 73 Q46 79 50 69 Q54 79 62 73
rabbit:
  symbol: 🐰
  parts:
    - black pink: M36 48 C22 32 20 4 31 4 C43 4 48 28 46 46 Z M64 48 C78 32 80 4 69 4 C57 4 52 28 54 46 Z
    - white: O50 69 31 27
    - dot: O38 63 4.4 O62 63 4.4 O50 73 5.4 4
    - line: M41 82 Q48 85 50 77 Q52 85 59 82
pig:
  symbol: 🐷
  parts:
    - white pink: O50 55 41 38
    - black rose: M12 38 Q3 24 7 11 Q23 9 35 19 Q27 33 12 38 Z M88 38 Q97 24 93 11 Q77 9 65 19 Q73 33 88 38 Z
    - white rose: O50 66 19 13.5
    - dot: O35 44 4.6 O65 44 4.6 O43 66 3.6 5 O57 66 3.6 5
duck:
  symbol: 🦆
  parts:
    - black orange: M20 25 Q12 29 4 27 Q7 39 22 37 Z
    - white yellow: M27 46 C10 35 18 9 37 9 C56 9 62 33 49 46 C62 54 82 52 95 40 C98 72 82 91 50 91 C16 91 8 62 27 46 Z
    - black gold: M39 65 Q56 67 75 62 C69 80 46 82 39 65 Z
    - dot: O35 25 4.5
turtle:
  symbol: 🐢
  parts:
    - white lime: M19 62 L19 76 C19 84 32 84 32 76 L32 62 Z M50 62 L50 76 C50 84 63 84 63 76 L63 62 Z
    - line: M12 61 L4 66
    - white lime: M68 52 C70 48 70 44 71 40 C75 26 96 29 96 43 C96 55 84 54 72 64 Z
    - black green: M10 64 C10 8 72 8 72 64 Z
    - gleam lime: M33 38 L49 38 L54 51 L28 51 Z M33 38 L28 31 M49 38 L54 31 M28 51 L20 56 M54 51 L62 56
    - dot: O85 41 3.7
snail:
  symbol: 🐌
  parts:
    - line: M79 42 L74 22 M88 42 L92 22
    - dot: O73.5 20 5.4 O92.5 20 5.4
    - black lime: M4 87 Q14 76 30 74 L70 70 L73 48 C75 35 94 35 94 49 C94 72 90 87 68 87 Z
    - white orange: O38 47 29
    - line: M40 76 C20 70 17 48 27 38 C38 27 55 35 54 49 C53 61 37 61 37 49
    - hole ink: O85 49 3.6
whale:
  symbol: 🐳
  parts:
    - line blue: M35 29 Q35 8 20 14 M35 29 Q35 8 50 14
    - black blue: M4 65 C4 30 54 30 64 58 C68 68 78 64 78 51 Q67 46 66 33 Q77 34 82 41 Q86 33 96 31 Q97 46 89 51 C90 78 70 89 40 89 C16 89 4 81 4 65 Z
    - hole: O34 58 4.6
    - gleam: M11 70 Q23 80 38 73
owl:
  symbol: 🦉
  parts:
    - line orange: M39 88 L37 96 M61 88 L63 96
    - black brown: M17 6 L35 15 Q50 11 65 15 L83 6 Q80 20 84 34 C92 70 76 89 50 89 C24 89 8 70 16 34 Q20 20 17 6 Z
    - white: O34 38 16 O66 38 16
    - dot: O35 38 6 O65 38 6
    - hole gold: M42 55 L58 55 L50 69 Z
    - gleam tan: M25 63 Q29 72 36 76 M75 63 Q71 72 64 76
elephant:
  symbol: 🐘
  parts:
    - line: M91 54 L96 70
    - white silver: M56 34 C76 28 91 38 91 58 L90 88 L76 88 L75 74 L61 74 L60 88 L46 88 L44 62 C14 68 2 48 5 17 L17 17 C15 32 18 44 27 44 C26 22 48 20 56 34 Z
    - black slate: M53 31 C66 20 78 32 73 47 C70 62 54 60 53 47 Z
    - dot: O40 41 4.2
