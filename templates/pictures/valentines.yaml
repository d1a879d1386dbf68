# The form of these files is in publisher/config/assets/drawings.py.
called: [Valentine's Day, Valentine, Valentine Day, St Valentine's Day, St Valentine, Valentinstag, San Valentín, Saint-Valentin, 情人节]
grounds: ["#8c0f3c", "#ff6fa5"]
inside: ["#c2185b", "#ff8fb8", "#ff9ec4"]

heart:
  symbol: 💖
  parts:
    - black red: heart 4 4 92
    - gleam: M17 38 Q17 23 31 22
teddy:
  symbol: 🧸
  parts:
    - black brown: O30 13 9 O70 13 9 O20 59 13 8 O80 59 13 8
    - black brown: O50 68 23 24
    - white tan: O26 84 12 11 O74 84 12 11
    - black brown: O50 30 24 21
    - white tan: O50 38 10.5 8.5
    - dot: O50 36 3.8 3
    - hole ink: O39 24 3.2 O61 24 3.2
    - hole pink: heart 39 57 22
rose:
  symbol: 🌹
  parts:
    - line green: M50 52 L50 96
    - white green: M50 86 C52 70 68 62 84 64 C82 80 66 88 50 86 Z M50 78 C46 66 32 60 18 64 C22 76 36 82 50 78 Z
    - black red: M50 5 C60 2 68 8 69 14 C82 20 78 38 70 42 C66 58 34 58 30 42 C22 38 18 20 31 14 C32 8 40 2 50 5 Z
    - gleam pink: M50 30 C56 29 56 21 49 21 C37 22 38 41 51 41 C68 40 68 17 55 13
love_letter:
  symbol: 💌
  parts:
    - white cream: M4 19 L96 19 L96 81 L4 81 Z
    - line: M4 19 L50 56 L96 19
    - black rose: heart 34 38 32
ring:
  symbol: 💍
  parts:
    - black gold: O50 66 29
    - white: O50 66 19
    - white sky: M36 5 L64 5 L75 18 L50 40 L25 18 Z
    - line: M25 18 L75 18 M42 18 L50 39 L58 18
dove:
  symbol: 🕊
  parts:
    - white ice: dove 4 4 92
bow:
  symbol: 🏹
  parts:
    - line: M10 16 L84 90 M18 82 L78 22
    - black brown: M10 16 C62 6 94 38 84 90 C76 46 54 24 10 16 Z
    - black red: M95 5 L89 31 L69 11 Z
    - white pink: M30 70 L13 67 L4 78 L18 82 L22 96 L33 87 Z
key:
  symbol: 🔑
  parts:
    - black gold: key 5 5 90
strawberry: food
