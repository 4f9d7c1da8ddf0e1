title: Un pas en arrière

steps:
  - title: Construis la tour
    text: |
      Le bras ne tient qu’un cube à la fois. Clique sur une pile pour soulever son cube du haut, puis
      clique là où tu veux le poser.

      Construis la tour de l’objectif : **A** sur **B** sur **C**.
    hints:
      - Une tour se construit en partant du bas. Quel cube doit être au sol ?
  - title: Pas un coup de trop
    text: |
      Soulever un cube compte pour un coup, et le poser pour un autre. Peux-tu y arriver en **6**
      coups ?

      Mettre tout de suite B sur C a l’air d’une bonne idée… mais est-ce vrai ?
    hints:
      - C bloque A. Pose d’abord C au sol.

checks:
  The tower stands:
    name: La tour est construite
  No move is wasted:
    name: Aucun coup n’est perdu
    hint: '**Annuler** reprend un coup, et les coups annulés ne comptent pas.'
