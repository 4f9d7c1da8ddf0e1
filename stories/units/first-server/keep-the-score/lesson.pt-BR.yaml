title: Marque os pontos

steps:
  - title: Uma ferramenta esquecida
    text: |
      A ferramenta `add_points` soma pontos ao placar, que fica em `score`. Clique em **Executar** com
      5 pontos, e depois mais uma vez. O placar deveria ser 10, mas continua 5. Toda chamada começa
      zerando o placar!

      1. Abra **Memória** e arraste **quando o servidor iniciar** para uma parte vazia da área de
         trabalho.
      2. Dentro dele, abra o menu em que está escrito `count`. Escolha **Nova variável…** e digite
         `score`.
      3. Na ferramenta, clique com o botão direito em **mude** `score` **para** `0` e escolha
         **Deletar 2 blocos**.

      Uma variável que ganha valor no início vale para o servidor todo. Clique em **Executar** mais
      duas vezes.
    hints:
      - A ferramenta deve ficar só com dois blocos, **altere** e **retorne**.
  - title: Uma segunda ferramenta
    text: |
      Todas as ferramentas podem usar as variáveis do servidor. Crie uma que só olha o placar.

      1. Abra **Servidor**, arraste uma **ferramenta** para fora e dê a ela o nome `get_score`.
      2. Faça com que ela retorne `score` e mude a saída de **texto** para **inteiro**.
      3. Ao lado de **descrição**, conte à IA o que ela faz.
    hints:
      - '`score` está em **Variáveis**.'
  - title: Reinicie sem perder nada
    text: |
      Some alguns pontos. Depois, ache **O que o servidor lembra**, embaixo dos blocos, e clique em
      **Reiniciar**. É como desligar o servidor e ligar de novo. O placar sumiu!

      O **armazenamento** é como um caderno: o que você guarda nele continua lá depois de reiniciar.

      1. Pegue **guarde**, em **Memória**, e ponha logo acima de **retorne**, em `add_points`.
      2. Arraste a variável `score` para o primeiro encaixe. No segundo, digite a chave `equipe`. Ela
         funciona como uma etiqueta.
      3. No início do servidor, mude `score` para **guardado na chave** `equipe` **ou então** `0`.

      Some pontos, clique em **Reiniciar** e execute `get_score`. Depois, abra **Python** para ver
      como isso é escrito.
    hints:
      - Digite exatamente a mesma chave nos dois blocos, no lugar de `note`.
      - Na primeira vez, ainda não há nada guardado. É para isso que serve o **ou então** `0`. Você pode usar o 0 que pula para fora.

checks:
  Adds up the points:
    name: Soma os pontos
    hint: Mude `score` para 0 só em **quando o servidor iniciar**, e não na ferramenta.
  Offers get_score:
    name: Oferece get_score
    hint: Chame a nova ferramenta de `get_score` e escreva algo ao lado de **descrição**.
  Tells the score without changing it:
    name: Diz o placar sem mudá-lo
    hint: '`get_score` só retorna `score`. A saída dela é um **inteiro**.'
  Keeps the score after a restart:
    name: Mantém o placar depois de reiniciar
    hint: Guarde o placar depois de mudá-lo e, no início do servidor, leia-o da mesma chave.
  A long evening:
    name: Uma longa noite de jogos
