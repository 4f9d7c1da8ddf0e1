title: Regras e charadas

steps:
  - title: Algo para ler
    text: |
      Uma ferramenta faz alguma coisa. Um **recurso** é algo para ler, como a página de um livro. Ele
      tem um endereço, igual a uma página da web.

      Este aqui tem um **dicionário**, que liga cada jogo à sua regra. Os jogos são `snap` (tapão) e
      `tag` (pega-pega). Clique em **Executar** para ler o recurso. Sempre vem a regra de `snap`.

      Clique no **+** do bloco **dicionário** e adicione um terceiro jogo, `charades` (mímica).
      Escreva a regra dele com as suas palavras.
    hints:
      - O nome `charades` vai no primeiro encaixe, em letras minúsculas, e a regra vai no segundo.
  - title: Uma página para cada jogo
    text: |
      Um nome entre chaves abre uma lacuna no endereço, e a IA a preenche.

      1. Ao lado de **em**, mude o endereço para `games://rules/{game}`.
      2. Agora **Variáveis** tem um bloco `game` (“jogo”). Arraste-o para cima de `snap`, no bloco
         **retorne**.

      Experimente com `tag` e com `charades` e clique em **Verificar**.
    hints:
      - O bloco **retorne** deve ficar com **item** `game` **de** `book`.
  - title: Uma mensagem pronta
    text: |
      Um **prompt** é uma mensagem que você escreve uma vez só. Depois, as pessoas a escolhem em um
      menu do aplicativo de IA.

      1. Abra **Servidor**, arraste um **prompt** para fora e dê a ele o nome `riddle` (“charada”).
      2. Clique no **+** ao lado de **entrada** e chame a entrada de `topic` (“assunto”).
      3. Faça o prompt retornar um **junte** com `Me faça uma charada sobre ` e `topic`.
      4. Ao lado de **descrição**, diga para que ele serve.

      Ferramentas, recursos e prompts: agora você conhece as três coisas que um servidor pode
      oferecer.
    hints:
      - Solte o prompt em uma parte vazia da área de trabalho. Ele não fica dentro do recurso.
      - O prompt não inventa a charada. Ele só pede uma à IA.

checks:
  Has a gap in its address:
    name: Tem uma lacuna no endereço
    hint: Digite o endereço exatamente assim, com as chaves. `games://rules/{game}`
  Gives each game its own rule:
    name: Dá a regra certa de cada jogo
    hint: Procure `game` no dicionário, em vez de `snap`.
  Knows charades:
    name: Conhece a mímica (charades)
    hint: Adicione `charades` ao dicionário, em letras minúsculas, com uma regra de duas palavras ou mais.
  Offers a prompt with a topic:
    name: Oferece um prompt com um assunto
    hint: O prompt se chama `riddle`. Ele tem uma entrada `topic` e algo escrito ao lado de **descrição**.
  Asks for a riddle about the topic:
    name: Pede uma charada sobre o assunto
    hint: Junte o seu pedido e `topic`, com um espaço entre eles.
  Asks about another topic:
    name: Pede uma charada sobre outro assunto

terms:
  rule for snap: regra de snap
