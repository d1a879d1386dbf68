pyramid:
  name: Pyramide additive
  task: Quels nombres manquent ?
  title: Pyramides additives
  rules: Chaque brique est la somme des deux briques situées juste en dessous. Il faut compléter les briques vides.
  brief: Chaque brique est la somme des deux du dessous.
  gap: La brique située deux rangées au-dessus d’un trou contient ses deux voisines, et deux fois le nombre manquant.
  tips: >-
    Les briques vont par trois, une au-dessus de deux autres. Si les deux du bas sont connues, on
    additionne. Si celle du haut et une du bas sont connues, on soustrait. Sinon, on cherche un trou
    entre deux nombres d’une rangée. La brique placée deux rangées au-dessus du trou contient ces deux
    nombres, et deux fois celui qui manque.
  promise:
    easy: La rangée du bas est donnée. Il suffit d’additionner jusqu’au sommet.
    medium: Il faut additionner, mais aussi soustraire.
    hard: Additionner et soustraire ne suffisent pas. Il faut quelque part franchir un trou.
    expert: Il faut trouver plusieurs briques à la fois, comme en algèbre.
  technique:
    adding: Addition
    subtracting: Soustraction
    across_a_gap: Par-dessus un trou
    equations: Plusieurs briques à la fois
  legend: Dans une pyramide, les rangées se comptent depuis le haut, et les briques depuis la gauche.
  place: Rangée {row}, brique {brick}
  look: "{place}. {technique}."
  answer: "{place} vaut {number}."
