title: Pilote avec les flèches

steps:
  - title: Va à gauche
    text: |
      Clique sur le drapeau vert, puis appuie sur la flèche droite. Le robot avance de 10 pas.

      Ajoute un script qui le déplace de 10 pas vers la **gauche** quand on appuie sur la flèche
      gauche.
    hints:
      - Copie le script de la flèche droite, et changes-y deux choses.
      - 'Pour aller à gauche, ajoute un nombre négatif à x : `ajouter (-10) à x`.'
  - title: Parle
    text: |
      Fais dire `Bip !` au robot quand on appuie sur la barre d’espace.

checks:
  The right arrow still works:
    name: La flèche droite marche toujours
  The left arrow moves left:
    name: La flèche gauche fait aller à gauche
  Space makes it beep:
    name: Espace lui fait dire « bip »
    hint: Commence un script par `quand la touche [espace v] est pressée`.
