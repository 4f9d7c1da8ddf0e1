title: Controle com as setas

steps:
  - title: Vá para a esquerda
    text: |
      Clique na bandeira verde e aperte a seta para a direita. O robô anda 10 passos.

      Crie um script que o faça andar 10 passos para a **esquerda** quando você apertar a seta para a
      esquerda.
    hints:
      - Copie o script da seta para a direita e mude duas coisas nele.
      - 'Para ir para a esquerda, adicione um número negativo a x: `adicione (-10) a x`.'
  - title: Fale
    text: |
      Faça o robô dizer `Bip!` quando você apertar a barra de espaço.

checks:
  The right arrow still works:
    name: A seta para a direita continua funcionando
  The left arrow moves left:
    name: A seta para a esquerda leva para a esquerda
  Space makes it beep:
    name: A barra de espaço faz o robô dizer “bip”
    hint: Comece um script com `quando a tecla [espaço v] for pressionada`.
