title: Les tours de Hanoï

steps:
  - title: Déplace la tour
    text: |
      Déplace toute la tour de droite à gauche. Il n’y a que trois places, et un cube ne peut jamais
      reposer sur un cube plus étroit. Un cube posé au sol prend la place libre la plus à gauche.
    hints:
      - Pour que C puisse bouger, il faut d’abord ranger A et B au milieu.
  - title: Trouve la méthode
    text: |
      Pour déplacer une tour de trois cubes :

      1. Déplace la tour de deux cubes qui est sur le dessus.
      2. Déplace le cube le plus large.
      3. Déplace de nouveau la tour de deux cubes.

      Et comment déplacerais-tu une tour de deux cubes ? Utilise cette méthode pour finir avec le
      moins de coups possible.
    hints:
      - Le premier cube que tu déplaces va à gauche.

checks:
  The tower has moved:
    name: La tour a changé de place
  Close to the best:
    name: Presque le meilleur plan
  The fewest moves:
    name: Le moins de coups possible
