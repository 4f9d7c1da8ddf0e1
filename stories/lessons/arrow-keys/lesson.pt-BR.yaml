title: Controle com as setas
