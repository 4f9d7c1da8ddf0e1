title: Uma IA que se lembra

steps:
  - title: Anote no caderno
    text: |
      Quando uma conversa termina, a IA esquece tudo. O seu servidor pode ser o caderno dela!

      `remember` (“lembrar”) põe um fato em uma lista, mas nunca guarda essa lista. Conserte isso com
      os blocos de **Memória**.

      1. Arraste **guardado na chave** para cima da **lista** vazia e troque `note` por `facts`.
      2. A **lista** pula para fora. Ponha-a depois de **ou então**, para quando ainda não houver
         nada guardado.
      3. Ponha **guarde** embaixo de **adicione**. Faça-o guardar a variável `facts` na chave `facts`.
      4. Desça até `recall` (“recordar”) e repita ali os passos 1 e 2.

      No menu ao lado de **Executar**, escolha `remember` e conte dois fatos. Depois, execute
      `recall`.
    hints:
      - Leia a lista, mude-a e guarde-a de novo, nessa ordem.
      - Digite a chave `facts` nos três blocos. `forget_all` também usa essa chave.
      - A variável `facts` está em **Variáveis**. Arraste-a para cima de `Hello`, em **guarde**.
  - title: Diga à IA quando usar
    text: |
      A IA escolhe uma ferramenta pela descrição. Em `remember` e em `recall`, ao lado de
      **descrição**, diga o que a ferramenta faz e **quando usá-la**.

      Depois, abra **Conversa** e ponha **esta ferramenta só lê: sim** no começo de `recall`. Isso
      avisa ao aplicativo de IA que a ferramenta não muda nada.
    hints:
      - 'Para `remember`: `Guarda um fato sobre o usuário. Use quando ele contar do que gosta.`'
      - 'Para `recall`: `Lista os fatos sobre o usuário. Use antes de sugerir um jogo.`'
  - title: Pergunte antes
    text: |
      Uma IA pode errar, então uma ferramenta que apaga coisas deve perguntar antes a uma pessoa.

      1. Ponha um **se**, de **Controle**, no começo de `forget_all` (“esquecer tudo”) e arraste os
         blocos antigos para dentro dele.
      2. Ao lado do **se**, ponha **pergunte ao usuário**, de **Conversa**. Digite uma pergunta e
         troque **um texto** por **só um OK**.
      3. Embaixo do **se**, ponha um **retorne**, de **Servidor**. Dê a ele um texto dizendo que nada
         foi esquecido.

      Execute `forget_all`. **Responder** quer dizer sim, e **Recusar** quer dizer não.
    hints:
      - Deixe vazio o encaixe depois de **ou usando**.
      - O bloco para escrever um texto é o primeiro de **Texto**.
  - title: Deixe uma IA usar
    text: |
      Abra o **Chat**. A IA de lá pode chamar as suas ferramentas. Se aparecer **Escolher um modelo**,
      pergunte ao seu professor ou à sua professora qual usar.

      1. Diga a ela: `Lembre que eu adoro jogos de cartas.` Veja qual ferramenta ela chama.
      2. Clique no **+**, lá em cima, para começar uma nova conversa. A IA esquece tudo o que foi
         dito.
      3. Pergunte: `De qual jogo eu iria gostar?`

      Se ela não chamar a sua ferramenta, deixe a descrição mais clara e tente de novo. Use fatos
      inventados, porque o que você digita é enviado para o computador da IA.

      Clique em **Verificar**. Você criou um servidor que dá memória a uma IA!

checks:
  Recalls a fact:
    name: Recorda um fato
    hint: '`remember` precisa guardar a lista, e `recall` precisa lê-la da mesma chave.'
  Keeps every fact, even after a restart:
    name: Guarda todos os fatos, mesmo depois de reiniciar
    hint: Comece `remember` pela lista guardada. Uma lista nova e vazia perde os fatos anteriores.
  Starts with an empty notebook:
    name: Começa com o caderno em branco
    hint: Ponha uma **lista** vazia depois de **ou então**, para quando ainda não houver nada guardado.
  Says when to remember:
    name: Diz quando usar remember
    hint: Diga o que a ferramenta faz e quando usá-la, com seis palavras ou mais.
  Says when to recall, and that it only reads:
    name: Diz quando usar recall e avisa que só lê
    hint: Escreva seis palavras ou mais e ponha **esta ferramenta só lê** no começo da ferramenta.
  Keeps the facts when the user says no:
    name: Mantém os fatos quando o usuário diz não
    hint: Peça **só um OK**. O **esqueça** fica dentro do **se**, e um **retorne** fica embaixo dele.
  Forgets when the user says yes:
    name: Esquece quando o usuário diz sim
    hint: 'O **esqueça** precisa da mesma chave em que `remember` guarda a lista.'
  Keeps new facts when the question is closed:
    name: Mantém os fatos novos quando a pergunta é fechada
