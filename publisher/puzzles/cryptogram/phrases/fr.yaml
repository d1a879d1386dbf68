cryptogram:
  name: Cryptogramme
  task: Que dit le message secret ?
  title: Cryptogrammes
  rules: Chaque lettre d’un texte est remplacée par une autre, toujours la même. Aucune ne se remplace elle-même. Il faut écrire la bonne lettre sur chaque trait, sans accent.
  brief: Chaque lettre en remplace une autre, toujours la même.
  tips: "Une lettre trouvée vaut partout où son code apparaît. Les mots courts, les lettres doubles et les apostrophes sont un bon départ. En français, les lettres les plus fréquentes sont E, A, S et I. S’il y a un alphabet sous le texte, il sert d’aide-mémoire : ses lettres grisées ne sont pas dans le code."
  promise:
    beginner: Huit lettres sont données, partout où elles figurent.
    easy: Cinq lettres sont données, partout où elles figurent.
    medium: Trois lettres sont données pour démarrer.
    hard: Une seule lettre est donnée.
    expert: Aucune lettre n’est donnée.
  technique:
    substitution: Substitution de lettres
  legend: Dans un cryptogramme, Q = E signifie que le Q du code remplace E.
