# The form of these files is in publisher/config/assets/drawings.py.
called: [Halloween, Haloween, Holloween, Hallowen, Noche de Brujas, 万圣节]
grounds: ["#3b1466", "#ff9a2e"]
inside: ["#5b2a9c", "#ff8a1e", "#ffb866"]

pumpkin:
  symbol: 🎃
  parts:
    - black green: M44 26 L46 8 L59 6 L56 26 Z
    - black orange: M50 26 C20 14 4 36 4 58 C4 82 24 98 50 91 C76 98 96 82 96 58 C96 36 80 14 50 26 Z
    - hole ink: M24 53 L34 37 L43 53 Z M57 53 L66 37 L76 53 Z M20 62 L36 66 L40 73 L45 67 L55 67 L60 73 L64 66 L80 62 C72 90 28 90 20 62 Z
ghost:
  symbol: 👻
  parts:
    - white: M22 42 C20 -8 80 -8 78 42 L95 38 Q94 56 80 62 L83 95 L67 85 L50 95 L33 85 L17 95 L20 62 Q6 56 5 38 Z
    - dot: O39 31 5 7.5 O61 31 5 7.5 O50 53 6.5 9
bat:
  symbol: 🦇
  parts:
    - black purple: M40 42 Q26 38 18 20 Q3 38 4 66 Q14 55 22 70 Q32 59 42 72 Z M60 42 Q74 38 82 20 Q97 38 96 66 Q86 55 78 70 Q68 59 58 72 Z
    - black coal: M37 22 L46 32 L54 32 L63 22 L64 44 C68 62 58 76 50 80 C42 76 32 62 36 44 Z
    - hole yellow: O44 45 3.8 O56 45 3.8
    - hole: M43 55 L49 55 L46 63 Z M51 55 L57 55 L54 63 Z
witch_hat:
  symbol: 🧙
  parts:
    - black purple: O50 81 46 14
    - black purple: M26 76 L44 20 Q50 4 66 5 L82 18 L62 20 L74 76 Q50 86 26 76 Z
    - white orange: M31 61 Q50 69 71 61 L74 77 Q50 87 26 77 Z
    - white yellow: M43 65 L57 65 L57 82 L43 82 Z
spider:
  symbol: 🕷
  parts:
    - line: M50 4 L50 36 M34 48 Q18 26 7 40 M30 56 Q12 46 4 62 M31 64 Q14 64 10 82 M37 72 Q24 78 25 94 M66 48 Q82 26 93 40 M70 56 Q88 46 96 62 M69 64 Q86 64 90 82 M63 72 Q76 78 75 94
    - black coal: O50 58 21 22
    - white: O41 53 7.5 O59 53 7.5
    - dot: O42 54 2.6 O58 54 2.6
    - gleam: M43 68 Q50 73 57 68
black_cat:
  symbol: 🐈
  parts:
    - black coal: M66 92 C96 94 98 66 88 52 C82 46 77 52 81 58 C88 70 84 82 68 82 Z
    - black coal: M28 46 C18 64 16 84 22 94 L70 94 C76 76 64 54 52 46 Z
    - black coal: M17 26 L16 5 L32 15 L46 15 L62 5 L61 26 C66 58 12 58 17 26 Z
    - hole yellow: O30 30 5.5 O48 30 5.5
    - dot: O30 30 1.7 4.2 O48 30 1.7 4.2
    - hole pink: M35 38 L43 38 L39 43 Z
    - gleam slate: M34 72 L34 89 M47 72 L47 89
sweet:
  symbol: 🍬
  parts:
    - white yellow: M34 58 L4 66 L20 80 L34 96 L42 66 Z M66 42 L96 34 L80 20 L66 4 L58 34 Z
    - black rose: O50 50 23
    - gleam: M35 44 Q49 48 55 66 M46 34 Q61 39 66 55
cauldron:
  symbol: 🍲
  parts:
    - line: M28 84 L22 95 M72 84 L78 95
    - white lime: M20 40 C18 24 36 22 40 30 C46 18 64 20 66 30 C74 24 84 30 80 40 Z O35 12 6.5 O62 9 5
    - black coal: M20 46 C0 72 20 90 50 90 C80 90 100 72 80 46 Z
    - white slate: M14 38 L86 38 C93 38 93 49 86 49 L14 49 C7 49 7 38 14 38 Z
    - gleam: M26 61 Q23 72 33 78
skull:
  symbol: 💀
  parts:
    - white cream: M30 74 C0 62 4 5 50 5 C96 5 100 62 70 74 L70 88 Q70 95 62 95 L38 95 Q30 95 30 88 Z
    - dot: O34 46 11 12 O66 46 11 12 M50 58 L57 71 L43 71 Z
    - line: M43 83 L43 95 M57 83 L57 95
