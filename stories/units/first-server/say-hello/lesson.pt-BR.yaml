title: Diga olá

steps:
  - title: Conheça uma ferramenta
    text: |
      Sozinha, uma IA só sabe conversar. Com uma **ferramenta**, ela consegue fazer coisas. Um
      **servidor** é um conjunto de ferramentas que você cria, e **MCP** é a linguagem que a IA usa
      para chamá-las.

      Em seis lições, você vai criar um ajudante para a noite de jogos. Esta é a primeira ferramenta
      dele: `greet`, que quer dizer “cumprimentar”.

      Em **Experimentar**, digite seu nome no campo `name` e clique em **Executar**. Você acabou de
      fazer o que uma IA faz: **chamou** a ferramenta.
  - title: Use o nome
    text: |
      A ferramenta recebeu o seu nome e nem ligou! Faça com que ela responda `Olá Ada` quando o nome
      for Ada.

      1. Abra **Texto** e arraste **junte** para dentro do bloco **retorne**.
      2. O texto antigo pula para fora. Clique nele com o botão direito e escolha **Deletar bloco**.
      3. No primeiro encaixe de **junte**, digite `Olá` e depois um espaço.
      4. Abra **Variáveis** e arraste `name` para o segundo encaixe.

      Clique em **Executar** com dois nomes diferentes. Depois, clique em **Verificar**.
    hints:
      - Sem o espaço, as palavras ficam grudadas, como em `OláAda`.
      - Quer um `!` no final? Clique no **+** do bloco **junte** para ganhar um terceiro encaixe.
  - title: Conte à IA para que ela serve
    text: |
      A IA nunca vê os seus blocos. Ela vê o nome da ferramenta, as entradas e a **descrição**, e é
      com isso que decide quando chamá-la.

      No alto da ferramenta, ao lado de **descrição**, clique em **descreva aqui**. Escreva uma frase
      dizendo o que a ferramenta faz.

      Clique em **Verificar** de novo. Você criou uma ferramenta MCP de verdade!
    hints:
      - Complete esta frase com quatro palavras ou mais. “Esta ferramenta…”
      - 'Um jeito de dizer: `Cumprimenta cada jogador pelo nome.`'

checks:
  Greets Ada:
    name: Cumprimenta a Ada
    hint: Junte um cumprimento e `name`, com um espaço depois do cumprimento.
  Greets other people too:
    name: Cumprimenta outras pessoas também
    hint: Em vez de digitar um nome, use o bloco `name`, de **Variáveis**.
  Says what it is for:
    name: Diz para que serve
    hint: Escreva quatro palavras ou mais ao lado de **descrição**.
  Greets someone new:
    name: Cumprimenta alguém novo
