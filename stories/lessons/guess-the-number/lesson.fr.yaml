title: Devine le nombre

steps:
  - title: Donne un indice
    text: |
      Le robot choisit un nombre `secret` entre 1 et 100, et te demande de le deviner. Fais-lui dire
      `Trop petit`, `Trop grand` ou `Gagné`.
    hints:
      - |
        Commence par un seul indice :

        ```scratchblocks
        if <(answer) < (secret)> then
          say [Trop petit] for (1) seconds
        end
        ```
  - title: Redemande
    text: |
      Laisse la personne qui joue essayer jusqu’à ce qu’elle trouve, et compte ses essais dans
      `tries`.

      Tu peux aussi travailler dans l’éditeur de Scratch. Enregistre ton projet sur ton ordinateur,
      puis ouvre ce fichier ici avec le bouton en forme de dossier.
    hints:
      - |
        Mets la question et les indices dans cette boucle :

        ```scratchblocks
        repeat until <(answer) = (secret)>
        end
        ```

checks:
  A low guess gets a clue:
    name: Un nombre trop petit donne un indice
  A high guess gets a clue:
    name: Un nombre trop grand donne un indice
  A whole game:
    name: Une partie entière
  Uses chance and a loop:
    name: Utilise le hasard et une boucle
