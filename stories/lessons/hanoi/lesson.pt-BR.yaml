title: As torres de Hanói

steps:
  - title: Mude a torre de lugar
    text: |
      Leve a torre inteira da direita para a esquerda. Só há três lugares, e um bloco nunca pode ficar
      sobre outro mais estreito. Um bloco posto no chão vai para o lugar livre mais à esquerda.
    hints:
      - Para C poder sair do lugar, A e B precisam estar fora do caminho, no meio.
  - title: Descubra o padrão
    text: |
      Para mover uma torre de três blocos:

      1. Mova a torre de dois que está em cima.
      2. Mova o bloco mais largo.
      3. Mova a torre de dois outra vez.

      E como você moveria uma torre de dois? Use o padrão para terminar com o menor número de jogadas.
    hints:
      - O primeiro bloco a sair vai para a esquerda.

checks:
  The tower has moved:
    name: A torre mudou de lugar
  Close to the best:
    name: Perto do melhor resultado
  The fewest moves:
    name: O menor número de jogadas
