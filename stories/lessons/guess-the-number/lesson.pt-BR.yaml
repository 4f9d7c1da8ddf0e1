title: Adivinhe o número

steps:
  - title: Dê uma pista
    text: |
      O robô sorteia um número secreto de 1 a 100, guarda em `secret` e pede um palpite. Faça com que
      ele diga `Muito baixo`, `Muito alto` ou `Acertou`.
    hints:
      - |
        Comece com uma pista só:

        ```scratchblocks
        if <(answer) < (secret)> then
          say [Muito baixo] for (1) seconds
        end
        ```
  - title: Continue perguntando
    text: |
      Deixe quem joga tentar até acertar e conte os palpites em `tries` (“tentativas”).

      Você também pode trabalhar no editor do Scratch. Salve o projeto no seu computador e abra o
      arquivo aqui, no botão da pasta.
    hints:
      - |
        Ponha a pergunta e as pistas dentro deste laço:

        ```scratchblocks
        repeat until <(answer) = (secret)>
        end
        ```

checks:
  A low guess gets a clue:
    name: Um palpite baixo ganha uma pista
  A high guess gets a clue:
    name: Um palpite alto ganha uma pista
  A whole game:
    name: Uma partida inteira
  Uses chance and a loop:
    name: Usa um sorteio e um laço
