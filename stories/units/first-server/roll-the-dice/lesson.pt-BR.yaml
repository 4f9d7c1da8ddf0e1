title: Jogue o dado

steps:
  - title: Deixe por conta da sorte
    text: |
      Uma IA é ruim para sortear números: ela tem os seus preferidos! Já uma ferramenta faz um
      sorteio justo.

      A ferramenta `roll` joga um dado. Clique em **Executar** algumas vezes. Este dado sempre cai
      no 4.

      Abra **Matemática** e arraste **inteiro aleatório** para dentro do bloco **retorne**. Um
      **inteiro** é um número sem casas decimais. Apague o 4 que pula para fora e clique em
      **Executar** de novo.
    hints:
      - Os dois extremos também podem sair, então os números são 1 e 6.
  - title: Adicione uma entrada
    text: |
      Alguns jogos precisam de um dado de 20 lados. Deixe a IA escolher.

      1. Na ferramenta, clique no **+** ao lado de **entrada** e troque o nome `value` por `sides`
         (“lados”, em inglês).
      2. Mude o tipo de **texto** para **inteiro**.
      3. Mude **obrigatório** para **padrão** e digite `6` ao lado. Esse é o valor usado quando a IA
         não diz nenhum.
      4. Arraste `sides`, de **Variáveis**, para cima do 6 de **inteiro aleatório**.
    hints:
      - Escreva `sides` com letras minúsculas. A IA precisa usar exatamente o mesmo nome.
  - title: Ponha um limite
    text: |
      E se a IA pedir um dado de 0 lados? Um **limite** diz a ela o que é permitido e barra todo o
      resto antes de os seus blocos rodarem.

      Abra o menu **inteiro** de `sides` e escolha **Adicionar um limite**, lá no fim. Deixe o limite
      como **no mínimo** `2`.

      Depois, clique em **descreva aqui**, no fim dessa linha, e diga o que `sides` quer dizer. Se
      não estiver aparecendo, arraste o fundo para a esquerda.
    hints:
      - 'Bastam poucas palavras: `Quantos lados o dado tem`.'
  - title: Espie o Python
    text: |
      Abra **Python**. Este é o seu servidor, na linguagem em que muitos servidores de verdade são
      escritos. Ele muda junto com os seus blocos.

      Você consegue achar a sua descrição, o seu valor padrão e o seu limite? `ge` é a abreviação, em
      inglês, de “maior ou igual a”.

      Clique em **Verificar** para terminar.

checks:
  Rolls every number from 1 to 6:
    name: Tira todos os números de 1 a 6
    hint: Retorne um **inteiro aleatório** entre 1 e 6.
  Has an input for the sides:
    name: Tem uma entrada para os lados
    hint: A entrada se chama `sides`, o tipo dela é **inteiro** e o valor padrão é 6.
  Rolls a die with 20 sides:
    name: Joga um dado de 20 lados
    hint: Ponha `sides` no segundo encaixe de **inteiro aleatório**.
  Allows no fewer than 2 sides:
    name: Não aceita menos de 2 lados
    hint: '**Adicionar um limite** fica no fim do menu em que está escrito **inteiro**.'
  Says what the input means:
    name: Diz o que a entrada significa
    hint: Clique em **descreva aqui** na linha de `sides`.
  Rolls a die with 3 sides:
    name: Joga um dado de 3 lados
