# The form of these files is in publisher/config/assets/drawings.py.
called: [Garden]
grounds: ["#14573a", "#24aaff"]

flower:
  symbol: 🌼
  parts:
    - white pink: M38 33 C18 -5 82 -5 62 33 C93 3 112 63 70 57 C108 76 56 113 50 71 C44 113 -8 76 30 57 C-12 63 7 3 38 33 Z
    - black yellow: O50 50 15
butterfly:
  symbol: 🦋
  parts:
    - line: M49 30 Q46 15 38 9 M51 30 Q54 15 62 9
    - white yellow: M47 55 C14 48 6 74 17 85 C30 96 45 82 47 62 Z M53 55 C86 48 94 74 83 85 C70 96 55 82 53 62 Z
    - black violet: M46 46 C36 24 14 13 6 22 C-1 32 10 62 46 56 Z M54 46 C64 24 86 13 94 22 C101 32 90 62 54 56 Z
    - hole: O22 37 6.5 O78 37 6.5
    - white brown: O50 54 6.5 26
    - dot orange: O28 72 4.6 O72 72 4.6
ladybird:
  symbol: 🐞
  parts:
    - line: M43 16 L35 5 M57 16 L65 5 M20 45 L8 38 M16 62 L4 62 M22 79 L11 89 M80 45 L92 38 M84 62 L96 62 M78 79 L89 89
    - black: O50 29 18 15
    - white red: O50 62 34 33
    - line: M50 29 L50 95
    - dot: O34 51 7.5 O66 51 7.5 O34 73 7.5 O66 73 7.5
mushroom:
  symbol: 🍄
  parts:
    - white cream: M38 54 L62 54 L67 84 Q68 94 50 94 Q32 94 33 84 Z
    - black red: M5 50 C5 -7 95 -7 95 50 Q95 57 50 57 Q5 57 5 50 Z
    - hole: O24 40 7.5 O48 23 8 O74 37 8 O49 46 5
leaf:
  symbol: 🍃
  parts:
    - black green: M21 79 C0 40 36 8 92 8 C92 64 60 100 21 79 Z
    - line: M6 94 L21 79
    - gleam lime: M27 73 L73 27 M39 61 L36 41 M39 61 L59 64 M55 45 L53 28 M55 45 L72 47
bee:
  symbol: 🐝
  parts:
    - white ice: M47 42 C20 22 32 3 45 8 C55 12 53 30 49 42 Z M52 42 C52 14 74 6 79 19 C83 31 68 40 54 43 Z
    - line: M20 45 Q18 32 9 29 M86 65 L97 65
    - white yellow: O46 65 41 26
    - black: M38 40 L46 39 Q53 65 46 91 L38 90 Q45 65 38 40 Z M63 42 L70 45 Q77 65 70 85 L63 88 Q70 65 63 42 Z
    - dot: O22 59 4.5
    - line: M18 72 Q24 77 30 72
carrot:
  symbol: 🥕
  parts:
    - black green: M65 34 C54 20 58 6 64 4 C71 9 71 22 65 34 Z M66 35 C80 46 94 42 96 36 C91 29 78 29 66 35 Z M66 34 C70 18 82 10 91 9 C90 18 82 30 66 34 Z
    - white orange: M6 94 C12 72 28 44 40 33 C56 20 80 44 67 60 C56 72 28 88 6 94 Z
    - line: M33 43 L44 53 M51 72 L43 64 M20 66 L27 72
bird:
  symbol: 🐦
  parts:
    - line: M44 76 L42 94 L34 94 M58 76 L58 94 L50 94
    - white gold: M19 22 L4 30 L19 37 Z
    - black blue: M18 30 C18 5 52 4 56 28 Q60 44 76 40 L96 30 L90 50 C82 70 68 78 50 78 C26 78 16 58 18 30 Z
    - hole: O34 27 4.7
    - gleam: M38 50 C44 68 64 66 72 53
cloud:
  symbol: 💧
  parts:
    - white ice: M23 62 C-1 62 -2 32 22 31 C24 4 62 0 68 27 C100 18 108 62 77 62 Z
    - black blue: M26 74 C14 90 18 94 23 94 C28 94 30 88 26 74 Z M52 74 C40 90 44 94 49 94 C54 94 56 88 52 74 Z M78 74 C66 90 70 94 75 94 C80 94 82 88 78 74 Z
