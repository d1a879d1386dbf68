# The form of these files is in publisher/config/assets/drawings.py.
called: [Easter, Ostern, Pascua, Pâques, 复活节]
grounds: ["#4b2a8c", "#8fdc3a"]
inside: ["#7a45c4", "#a5d93f", "#ffe45c"]

easter_egg:
  symbol: 🥚
  parts:
    - white sky: M50 4 C72 4 86 40 86 60 C86 82 70 96 50 96 C30 96 14 82 14 60 C14 40 28 4 50 4 Z
    - black rose: M18 42 L29 35 L39 44 L50 35 L61 44 L71 35 L82 42 L86 60 L72 54 L61 63 L50 54 L39 63 L28 54 L14 60 Z
    - dot yellow: O32 75 5.5 O50 80 5.5 O68 75 5.5 O50 20 5.5
rabbit: animals
chick:
  symbol: 🐤
  parts:
    - line: M50 14 L44 4 M50 14 L57 5
    - white yellow: M26 48 L6 40 Q8 60 24 62 Z M74 48 L94 40 Q92 60 76 62 Z
    - white yellow: O50 44 28 30
    - dot: O39 36 4 O61 36 4
    - dot orange: M41 44 L59 44 L50 56 Z
    - black cream: M16 60 L28 70 L39 61 L50 71 L61 61 L72 70 L84 60 C86 108 14 108 16 60 Z
tulip:
  symbol: 🌷
  parts:
    - line green: M50 50 L50 96
    - white green: M50 94 C28 94 14 78 12 60 C34 62 48 76 50 94 Z M50 94 C72 94 86 78 88 60 C66 62 52 76 50 94 Z
    - black red: M26 8 L39 21 L50 4 L61 21 L74 8 C84 68 16 68 26 8 Z
basket:
  symbol: 🧺
  parts:
    - line brown: M16 54 C12 -12 88 -12 84 54
    - white pink: O37 47 11 16
    - white sky: O63 47 11 16
    - black tan: M8 54 L92 54 L80 94 L20 94 Z
    - gleam brown: M19 68 L81 68 M23 81 L77 81 M35 61 L38 88 M65 61 L62 88 M50 61 L50 88
lamb:
  symbol: 🐑
  parts:
    - line: M41 72 L41 90 M74 70 L74 90
    - white: M32 32 C34 18 50 18 54 26 C62 16 78 20 78 30 C92 28 100 44 90 52 C98 64 86 76 76 71 C70 82 56 80 54 73 C46 82 32 78 32 68 C18 68 16 40 32 32 Z
    - black slate: O10 37 6 3.5 O41 37 7 4
    - black slate: O25 45 14 18
    - white: O25 27 11 7
    - hole: O19 44 3 O31 44 3
    - hole pink: O25 54 4 2.6
carrot: garden
butterfly: garden
bee: garden
