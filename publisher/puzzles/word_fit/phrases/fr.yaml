word_fit:
  name: Mots à caser
  task: À chacun sa place !
  title: Mots à caser
  rules: Tous les mots de la liste se placent dans la grille, horizontalement ou verticalement, à raison d’une lettre par case. Chaque mot sert une fois, sans espace, ponctuation ni accent.
  brief: Chaque mot se place une fois, horizontalement ou verticalement.
  tips: On commence par un mot déjà placé, ou par une longueur qui n’a qu’un mot. Ses lettres indiquent les mots qui peuvent le croiser. Si deux mots conviennent, on regarde ceux qui devraient les croiser. Chaque mot placé est à cocher.
  promise:
    easy: La longueur ou une lettre de croisement indique toujours la suite.
    medium: Il faudra trouver la seule place d’un mot, ou prévoir le mot qui le croise.
    hard: Il faudra prévoir plusieurs mots à l’avance.
    expert: Il faudra peut-être essayer un mot et le suivre longtemps.
  technique:
    only_length: Seul de sa longueur
    crossing_letter: Une lettre de croisement
    only_place: Seule place d’un mot
    looking_ahead: Prévoir un croisement
    looking_further: Prévoir plusieurs croisements
    trial: Essai
  letters: "{length} lettres"
  across: horizontal
  down: vertical
  legend: Dans les mots à caser, un indice désigne la première case d’un mot. Les lignes se comptent depuis le haut et les colonnes depuis la gauche, zones grisées comprises.
  place: "Ligne {row}, colonne {column}, {way}"
  look: "{place}. {technique}."
  answer: "{place} : {word}"
