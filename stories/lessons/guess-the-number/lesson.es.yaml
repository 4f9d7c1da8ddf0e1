title: Adivina el número

steps:
  - title: Da una pista
    text: |
      El robot elige un número secreto del 1 al 100, lo guarda en `secret` y te pide que lo
      adivines. Haz que diga `Muy bajo`, `Muy alto` o `Acertaste`.
    hints:
      - |
        Empieza con una sola pista:

        ```scratchblocks
        if <(answer) < (secret)> then
          say [Muy bajo] for (1) seconds
        end
        ```
  - title: Sigue preguntando
    text: |
      Deja que quien juega siga probando hasta acertar, y cuenta sus intentos en `tries`.

      También puedes trabajar en el editor de Scratch. Guarda el proyecto en tu equipo y abre aquí
      ese archivo con el botón de la carpeta.
    hints:
      - |
        Pon la pregunta y las pistas dentro de este bucle:

        ```scratchblocks
        repeat until <(answer) = (secret)>
        end
        ```

checks:
  A low guess gets a clue:
    name: Da una pista si el número es bajo
  A high guess gets a clue:
    name: Da una pista si el número es alto
  A whole game:
    name: Una partida entera
  Uses chance and a loop:
    name: Usa el azar y un bucle
