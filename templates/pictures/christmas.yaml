# The form of these files is in publisher/config/assets/drawings.py.
called: [Christmas, Xmas, Weihnachten, Navidad, Noël, 圣诞节, 圣诞]
grounds: ["#a3121f", "#24aaff"]
inside: ["#c4161c", "#2a9d48", "#ffd76a"]

christmas_tree:
  symbol: 🎄
  parts:
    - white brown: M42 80 L58 80 L58 96 L42 96 Z
    - black green: M50 18 L72 44 L62 44 L82 63 L70 63 L91 84 L9 84 L30 63 L18 63 L38 44 L28 44 Z
    - hole red: O45 44 4.2 O63 74 4.6
    - hole yellow: O56 57 4.4 O36 73 4.6
    - white yellow: star 37 3 26
santa:
  symbol: 🎅
  parts:
    - white: M20 44 C8 70 30 92 50 96 C70 92 92 70 80 44 Z
    - white peach: M27 42 L73 42 C75 74 25 74 27 42 Z
    - white: M50 63 C40 57 34 67 27 68 C34 76 46 74 50 68 C54 74 66 76 73 68 C66 67 60 57 50 63 Z
    - black red: M22 34 C26 10 44 3 60 5 C74 7 84 16 88 30 L76 24 L78 34 Z
    - white: M22 30 L78 30 C86 30 86 42 78 42 L22 42 C14 42 14 30 22 30 Z
    - white: O89 31 7.5
    - dot: O39 51 3.3 O61 51 3.3
    - dot red: O50 59 5
snowman:
  symbol: ⛄
  parts:
    - line brown: M28 62 L7 48 M72 62 L93 48 M15 53 L15 43 M85 53 L85 43
    - white: O50 73 25 23
    - white: O50 38 19 18
    - black red: M33 50 Q50 58 67 50 L68 57 L64 59 L67 73 L58 74 L56 61 Q43 62 32 57 Z
    - black coal: M37 22 L38 4 L62 4 L63 22 Z
    - line: M28 23 L72 23
    - dot: O43 34 2.8 O57 34 2.8 O46 71 3.2 O46 83 3.2
    - dot orange: M47 38 L63 43 L47 47 Z
present:
  symbol: 🎁
  parts:
    - white yellow: M50 28 C36 -12 4 20 34 28 Z M50 28 C64 -12 96 20 66 28 Z
    - black blue: M15 46 L85 46 L85 95 L15 95 Z
    - black blue: M9 29 L91 29 L91 46 L9 46 Z
    - white yellow: M42 29 L58 29 L58 95 L42 95 Z
stocking:
  symbol: 🧦
  parts:
    - black red: M42 22 L80 22 L80 62 C80 76 72 80 62 85 L42 94 C20 102 6 76 26 66 L42 57 Z
    - white green: M26 66 C6 76 20 102 42 94 Q42 74 26 66 Z M80 58 C80 76 72 80 64 84 Q58 62 80 58 Z
    - white: M37 5 L85 5 L85 25 L37 25 Z
    - hole: star 50 33 22
reindeer:
  symbol: 🦌
  parts:
    - line brown: M38 36 Q24 26 24 5 M28 25 L10 18 M26 19 L38 8 M62 36 Q76 26 76 5 M72 25 L90 18 M74 19 L62 8
    - white tan: M30 44 Q16 32 6 40 Q14 56 30 52 Z M70 44 Q84 32 94 40 Q86 56 70 52 Z
    - black brown: M50 32 C72 32 74 50 70 66 C78 100 22 100 30 66 C26 50 28 32 50 32 Z
    - white tan: O50 78 22 17
    - hole ink: O41 50 4 O59 50 4
    - dot red: O50 76 9.5
candy_cane:
  symbol: 🦯
  parts:
    - white: M58 90 L58 34 C58 18 38 18 38 34 C38 45 20 45 20 34 C20 -6 76 -6 76 34 L76 90 C76 98 58 98 58 90 Z
    - dot red: M58 81 L76 71 L76 82 L58 92 Z M58 60 L76 50 L76 61 L58 71 Z M58 39 L75 28 L76 39 L58 50 Z M51 22 L56 5 L68 12 L56 27 Z M39 28 L23 19 L33 8 L44 23 Z
    - line: M58 90 L58 34 C58 18 38 18 38 34 C38 45 20 45 20 34 C20 -6 76 -6 76 34 L76 90 C76 98 58 98 58 90 Z
bell:
  symbol: 🔔
  parts:
    - black brown: O50 85 10
    - white gold: M50 16 C28 16 26 36 24 54 Q22 68 10 76 L10 82 L90 82 L90 76 Q78 68 76 54 C74 36 72 16 50 16 Z
    - line: M21 67 L79 67
    - black red: M50 16 L30 5 L30 27 Z M50 16 L70 5 L70 27 Z
star:
  symbol: ⭐
  parts:
    - black yellow: star 4 4 92
    - hole ink: O41 49 3.6 O59 49 3.6
    - gleam ink: M42 61 Q50 68 58 61
