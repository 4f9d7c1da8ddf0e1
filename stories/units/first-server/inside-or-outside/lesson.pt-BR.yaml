title: Dentro ou fora?
