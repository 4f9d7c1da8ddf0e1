title: Um passo para trás

steps:
  - title: Monte a torre
    text: |
      O braço segura um bloco de cada vez. Clique em uma pilha para levantar o bloco de cima e clique
      de novo onde você quer colocá-lo.

      Monte a torre do objetivo: **A** sobre **B** sobre **C**.
    hints:
      - Uma torre se monta de baixo para cima. Qual bloco precisa ficar no chão?
  - title: Não desperdice jogadas
    text: |
      Levantar um bloco é uma jogada, e colocá-lo no lugar é outra. Você consegue em **6**?

      Pôr B sobre C logo de cara parece um bom começo. Será que é?
    hints:
      - C está atrapalhando A. Leve C para o chão primeiro.

checks:
  The tower stands:
    name: A torre está de pé
  No move is wasted:
    name: Nenhuma jogada desperdiçada
    hint: Desfazer volta uma jogada, e as jogadas desfeitas não contam.
