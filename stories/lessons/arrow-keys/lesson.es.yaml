title: Muévete con las flechas

steps:
  - title: A la izquierda
    text: |
      Haz clic en la bandera verde y presiona la flecha derecha. El robot se mueve 10 pasos.

      Añade un programa que lo mueva 10 pasos a la **izquierda** al presionar la flecha izquierda.
    hints:
      - Copia el programa de la flecha derecha y cámbiale dos cosas.
      - 'Para ir a la izquierda, suma a x un número negativo: `sumar a x (-10)`.'
  - title: Habla
    text: |
      Haz que el robot diga `¡Bip!` al presionar la barra espaciadora.

checks:
  The right arrow still works:
    name: La flecha derecha sigue funcionando
  The left arrow moves left:
    name: La flecha izquierda lo mueve a la izquierda
  Space makes it beep:
    name: Con el espacio dice «bip»
    hint: Empieza un programa con `al presionar tecla [espacio v]`.
