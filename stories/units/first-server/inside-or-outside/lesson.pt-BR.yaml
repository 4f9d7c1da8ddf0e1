title: Dentro ou fora?

steps:
  - title: Pergunte à web
    text: |
      Uma IA aprendeu tudo o que sabe há muito tempo, então não tem como saber se hoje faz frio ou
      calor. Uma ferramenta pode pesquisar.

      Embaixo da ferramenta, a **função** `temperature` consulta um serviço de previsão do tempo na
      web. Uma função é para os seus próprios blocos usarem. A IA não a vê.

      A **latitude** e a **longitude** dizem o quanto um lugar fica ao norte e a leste. Teste a
      ferramenta com Nairóbi, que fica em `-1.3` e `36.8`: clique em **Executar** e, quando a pergunta
      aparecer, em **Permitir**.

      Opa, esse é o tempo de Londres! Na ferramenta, arraste `latitude` e `longitude`, de
      **Variáveis**, para cima dos dois números de Londres.
    hints:
      - Primeiro vem a latitude, depois a longitude.
      - Se a sua escola bloquear o site, siga em frente. **Verificar** usa temperaturas inventadas e não precisa de internet.
  - title: Decida
    text: |
      Quando fizer **15 graus ou mais**, a resposta deve dizer `fora`. Quando fizer mais frio, deve
      dizer `dentro`. Use só uma das duas palavras em cada resposta e mantenha a temperatura nela.

      Você vai precisar do **se**, de **Controle**, e do bloco com **=**, de **Lógica**. No menu dele
      está o **≥**, que quer dizer “pelo menos”.
    hints:
      - Ponha o **se** entre **mude** e **retorne**, com a condição `degrees` **≥** `15`. `degrees` são os graus.
      - Dentro do **se**, retorne a resposta para um dia quente. O **retorne** de baixo fica para um dia frio.
      - Para copiar um bloco, clique nele com o botão direito e escolha **Duplicar**.
  - title: Quando o site sai do ar
    text: |
      Às vezes um site não responde. Nessa hora, uma boa ferramenta avisa com clareza e nunca inventa
      nada.

      1. Arraste **tente**, de **Controle**, para o começo da ferramenta.
      2. Arraste **mude** para a primeira parte dele. Os blocos de baixo vão junto.
      3. Dentro de **se der erro**, ponha um **retorne**, de **Servidor**. Dê a ele um texto com a
         palavra `tempo`, como `Não consegui saber como está o tempo.`
    hints:
      - O bloco **mude** precisa ficar dentro do **tente**, porque é ele que consulta a web.

checks:
  Looks up the right place:
    name: Consulta o lugar certo
    hint: Passe para `temperature` as entradas da própria ferramenta, primeiro `latitude` e depois `longitude`.
  Outside when it is warm:
    name: Fora quando faz calor
  Inside when it is cold:
    name: Dentro quando faz frio
  Outside at exactly 15 degrees:
    name: Fora com exatamente 15 graus
    hint: '**>** não inclui o 15. **≥** inclui.'
  Says when there is no weather:
    name: Avisa quando não consegue saber o tempo
    hint: Dentro de **se der erro**, retorne uma mensagem com a palavra `tempo`.
  Inside just under 15 degrees, somewhere else:
    name: Dentro com pouco menos de 15 graus, em outro lugar
