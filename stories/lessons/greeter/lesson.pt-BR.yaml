title: Sua primeira ferramenta

steps:
  - title: Experimente a ferramenta
    text: |
      Uma **ferramenta** é algo que um assistente de IA pode pedir ao seu programa. Esta se chama
      `greet`, que quer dizer “cumprimentar”.

      No painel de teste, digite seu nome e clique em **Executar**. A ferramenta diz a mesma coisa
      para todo mundo. Você pode fazer melhor!
  - title: Use o nome
    text: |
      Faça a ferramenta responder `Hello, Ada!` quando o nome for `Ada`, e do mesmo jeito para
      qualquer outro nome. `Hello` é “olá” em inglês: escreva exatamente assim.
    hints:
      - O bloco **junte**, em **Texto**, une pedaços de texto.
      - 'Você precisa de três pedaços: `Hello, ` com o espaço, a variável `name` e `!`.'
  - title: Grite
    text: |
      Quando `loud` (“bem alto”) for verdadeiro, dê o cumprimento todo em maiúsculas: `HELLO, ADA!`

      Quando terminar, clique em **Verificar**.
    hints:
      - Ponha um bloco **se** acima do seu **retorne**, com `loud` como condição.

checks:
  Greets Ada:
    name: Cumprimenta a Ada
  Greets anyone:
    name: Cumprimenta qualquer pessoa
    hint: Em vez de digitar um nome, use a variável `name`.
  Shouts when asked:
    name: Grita quando pedem
  Joins text:
    name: Junta textos
