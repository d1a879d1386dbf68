maze:
  name: Labyrinthe
  task: Quel est le bon chemin ?
  title: Labyrinthes
  form:
    hexagons: Labyrinthe à hexagones
    rings: Labyrinthe circulaire
    crossings: Labyrinthe à ponts
  between_arrows: Il faut trouver le chemin de la flèche d’entrée à la flèche de sortie.
  between_pictures: Il faut tracer un trait de l’image du haut à celle du bas.
  rules: On ne traverse jamais un mur. Il n’y a qu’un seul chemin.
  crossings: Un couloir peut continuer tout droit sous un autre.
  tips: Mieux vaut prendre un crayon, ou essayer d’abord avec le doigt. Dans une impasse, on revient au dernier carrefour et on prend un autre couloir. Le bon chemin s’éloigne souvent du but pendant un moment.
  promise:
    beginner: La plupart des fausses pistes s’arrêtent vite.
    easy: Quelques carrefours demandent réflexion.
    medium: Certaines fausses pistes mènent loin.
    hard: Les carrefours sont nombreux, et les impasses ne se voient pas d’emblée.
    expert: Les fausses pistes sont longues, dans un sens comme dans l’autre.
    master: La plus grande partie du labyrinthe est là pour égarer.
    extreme: De longues fausses pistes remplissent tout le labyrinthe.
  technique:
    choosing: Choisir aux carrefours
