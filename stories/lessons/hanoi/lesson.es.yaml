title: Las torres de Hanói

steps:
  - title: Mueve la torre
    text: |
      Lleva toda la torre de la derecha a la izquierda. Solo hay tres posiciones, y un bloque nunca
      puede apoyarse en otro más estrecho. Si dejas un bloque en el suelo, va a la primera posición
      libre empezando por la izquierda.
    hints:
      - Para poder mover C, primero hay que apartar A y B al centro.
  - title: Descubre el patrón
    text: |
      Para mover una torre de tres:

      1. Mueve la torre de dos que tiene arriba.
      2. Mueve el bloque más ancho.
      3. Vuelve a mover la torre de dos.

      ¿Cómo moverías una torre de dos? Usa el patrón para terminar con el mínimo de movimientos.
    hints:
      - El primer bloque que se mueve va a la izquierda.

checks:
  The tower has moved:
    name: La torre está en su nuevo sitio
  Close to the best:
    name: Cerca del mínimo
  The fewest moves:
    name: El mínimo de movimientos
