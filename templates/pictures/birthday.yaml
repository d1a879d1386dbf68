# The form of these files is in publisher/config/assets/drawings.py.
called: [Birthday, Birthdays, Bday, Geburtstag, Cumpleaños, Anniversaire, 生日]
grounds: ["#123a8c", "#1fcfe8"]

cake: food
balloon: everyday
party_hat:
  symbol: 🥳
  parts:
    - line orange: M14 30 L22 38 M86 30 L78 38 M7 56 L17 57 M93 56 L83 57
    - black violet: M50 18 L80 86 Q50 102 20 86 Z
    - hole yellow: O50 46 4.5 O42 63 5 O59 66 5 O33 80 4.5 O50 83 5 O68 81 4.5
    - white rose: O50 13 9
present: christmas
crown:
  symbol: 👑
  parts:
    - white gold: crown 4 4 92
    - dot red: O50 66 7
    - dot blue: O30 68 4.6 O70 68 4.6
ice_cream: food
music:
  symbol: 🎵
  parts:
    - black teal: music 5 5 90
candle:
  symbol: 🕯
  parts:
    - line: M50 32 L50 42
    - black orange: M50 4 C68 24 60 33 50 33 C40 33 32 24 50 4 Z
    - white sky: M37 43 L63 43 L63 96 L37 96 Z
    - line: M37 62 L63 52 M37 77 L63 67 M37 92 L63 82
sweet: halloween
