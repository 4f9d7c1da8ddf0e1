title: Compte les points

steps:
  - title: Un outil tête en l’air
    text: |
      Essaie `add_points` avec 5 points : appuie sur **Lancer**, puis recommence. Le score devrait
      être de 10, mais il reste à 5. Chaque appel commence par le remettre à 0 !

      1. Ouvre **Mémoire**, et fais glisser **quand le serveur démarre** à un endroit vide de
         l’espace de travail.
      2. À l’intérieur, ouvre le menu qui affiche `count`. Choisis **Nouvelle variable…**, et tape
         `score`.
      3. Dans l’outil, fais un clic droit sur **mettre** `score` **à** `0`, et choisis
         **Supprimer 2 blocs**.

      Une variable créée au démarrage appartient à tout le serveur. Appuie encore deux fois sur
      **Lancer**.
    hints:
      - Il ne doit rester que deux blocs dans l’outil, **modifier** et **renvoyer**.
  - title: Un deuxième outil
    text: |
      Tous les outils peuvent utiliser les variables du serveur. Crées-en un qui ne fait que regarder
      le score.

      1. Ouvre **Serveur**, sors un bloc **outil**, et nomme-le `get_score`.
      2. Fais-lui renvoyer `score`, et change sa sortie : **entier** au lieu de **texte**.
      3. À côté de **description**, dis à l’IA ce qu’il fait.
    hints:
      - Tu trouveras `score` dans **Variables**.
  - title: Résiste à un redémarrage
    text: |
      Ajoute quelques points. Puis, sous les blocs, trouve **La mémoire du serveur** et appuie sur
      **Réinitialiser**. C’est comme éteindre et rallumer le serveur. Le score a disparu !

      Le **stockage** est comme un carnet : il est toujours là après un redémarrage.

      1. Prends **stocker** dans **Mémoire**, et place-le juste au-dessus de **renvoyer** dans
         `add_points`.
      2. Fais glisser la variable `score` dans sa première case. Dans la deuxième, tape l’étiquette
         `équipe`.
      3. Au démarrage, mets `score` à **valeur stockée sous** `équipe` **ou sinon** `0`.

      Ajoute des points, appuie sur **Réinitialiser**, et lance `get_score`. Ouvre ensuite **Python**
      pour voir comment cela s’écrit.
    hints:
      - Tape exactement la même étiquette dans les deux blocs, à la place de `note`.
      - La première fois, rien n’est encore stocké. C’est à cela que sert **ou sinon** `0`. Tu peux réutiliser le 0 qui est éjecté.

checks:
  Adds up the points:
    name: Additionne les points
    hint: Mets `score` à 0 seulement **quand le serveur démarre**, et pas dans l’outil.
  Offers get_score:
    name: Propose get_score
    hint: Nomme le nouvel outil `get_score`, et écris quelque chose à côté de **description**.
  Tells the score without changing it:
    name: Donne le score sans le changer
    hint: L’outil `get_score` ne fait que renvoyer `score`. Sa sortie est un **entier**.
  Keeps the score after a restart:
    name: Garde le score après un redémarrage
    hint: Stocke le score après l’avoir modifié, et relis-le sous la même étiquette au démarrage.
  A long evening:
    name: Une longue soirée
