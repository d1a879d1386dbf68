crossword:
  name: Mots croisés
  task: Tous les mots à deviner !
  title: Mots croisés
  rules: Chaque réponse part de la case qui porte son numéro, horizontalement ou verticalement, à raison d’une lettre par case, sans espace, ponctuation ni accent.
  brief: Chaque réponse part de son numéro, horizontalement ou verticalement.
  jumbled: Chaque définition est un mot aux lettres mélangées. Remis en ordre, il part de son numéro, horizontalement ou verticalement.
  tips: On commence par les réponses dont on est sûr. Chacune donne des lettres aux mots qui la croisent, et les définitions difficiles peuvent attendre.
  promise:
    beginner: Une liste donne les réponses, et leurs initiales sont placées.
    easy: Une liste donne les réponses.
    medium: L’initiale de chaque réponse est placée.
    hard: Il n’y a que les définitions.
  technique:
    bank_and_letters: Liste de mots et initiales
    word_bank: Liste de mots
    first_letters: Initiales
    clues_alone: Définitions seules
  across: Horizontalement
  down: Verticalement
  bank: Mots à placer
