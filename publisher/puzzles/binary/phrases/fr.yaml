binary:
  name: Grille binaire
  task: Toutes les cases à remplir !
  title: Grilles binaires
  rules: >-
    Écrire 0 ou 1 dans chaque case vide. Chaque ligne et chaque colonne compte autant de 0 que de 1,
    et jamais trois chiffres identiques à la suite.
  brief: >-
    Écrire 0 ou 1 dans chaque case, autant de 0 que de 1 par ligne et par colonne, jamais trois
    identiques à la suite.
  distinct: Deux lignes ne sont jamais identiques, ni deux colonnes.
  tips: >-
    Chercher d’abord deux chiffres identiques côte à côte, ou séparés par une case. Puis compter. Une
    rangée qui a tous ses 0 ne reçoit plus que des 1, et inversement. Après chaque nouveau chiffre,
    regarder sa ligne et sa colonne.
  promise:
    easy: Les paires, les trous et le comptage suffisent.
    medium: Il faudra chercher où peut aller le dernier 0 ou 1 d’une rangée.
    hard: Il faudra comparer des rangées, ou répartir à la fois plusieurs chiffres d’une rangée.
    expert: Il faudra supposer un chiffre, et le suivre jusqu’à enfreindre une règle.
  technique:
    pair: Paire
    gap: Trou
    last_cell: Dernière case
    full_count: Compte atteint
    one_left: Il en manque un
    equal_lines: Rangées identiques
    several_left: Il en manque plusieurs
  gist:
    pair: à côté de deux chiffres identiques va l’autre
    gap: entre deux identiques va l’autre
    last_cell: compter une rangée qui n’a qu’une case vide
    full_count: un chiffre est au complet dans la rangée, le reste reçoit l’autre
  lesson:
    pair: >-
      Trois chiffres identiques ne se suivent jamais. Quand deux sont côte à côte, dans une ligne ou
      une colonne, la case à chaque bout reçoit l’autre chiffre.
    gap: >-
      Quand une case vide sépare deux chiffres identiques, le même chiffre en ferait trois à la
      suite. Elle reçoit donc l’autre.
    last_cell: >-
      Quand il reste une case vide dans une ligne ou une colonne, compter ses 0 et ses 1. La case
      reçoit le chiffre le moins fréquent.
    full_count: >-
      Chaque ligne et chaque colonne est faite pour moitié de 0 et pour moitié de 1. Dès qu’un
      chiffre y est au complet, toutes les cases vides reçoivent l’autre.
    one_left: >-
      Trouver une rangée où un chiffre ne manque plus qu’une fois, puis trois cases à la suite,
      vides ou non, qui ne l’ont pas. Il doit aller dans l’une d’elles, sinon elles seraient
      identiques. S’il y a quatre cases, il va dans l’une des deux du milieu. Les autres cases vides
      de la rangée reçoivent l’autre chiffre.
    equal_lines: >-
      Deux lignes ne sont jamais identiques, ni deux colonnes. Trouver une rangée où un chiffre ne
      manque plus qu’une fois, et une rangée finie qui a ce chiffre aux mêmes places et à une de
      plus. À cette place, la rangée inachevée reçoit l’autre chiffre.
    several_left: >-
      Trois cases à la suite contiennent chaque chiffre au moins une fois. Compter combien de fois un
      chiffre manque dans une rangée, puis combien de trios de cases distincts ne l’ont pas. Si les
      deux nombres sont égaux, chaque trio en reçoit un, et il n’en reste pour aucune autre case.
      Former les trios à partir des deux bouts.
  step:
    pair: "{cells} valent {digit}, et il ne peut y en avoir trois à la suite."
    gap: "{cells} valent {digit}, et un autre entre eux en ferait trois à la suite."
    last_cell: "{line} a une case vide, et il lui manque un {other}."
    full_count: "{line} contient déjà {half} fois le {digit}."
    one_left: "Il manque un {digit} à {line}. Il doit aller en {places}, sinon trois {other} se suivraient."
    equal_lines: "Il manque un {digit} à {line}. En {cell}, il la rendrait identique à {twin}."
    several_left: "Il manque {left} fois le {digit} à {line}. Pour que trois {other} ne se suivent pas, il en faut un à chacun de ces endroits : {places}."
  fault:
    three: "{cells} font trois {digit} à la suite"
    too_many: "{line} contient trop de {digit}"
    equal: "{line} est identique à {other}"
