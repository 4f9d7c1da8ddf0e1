title: Diga olá
