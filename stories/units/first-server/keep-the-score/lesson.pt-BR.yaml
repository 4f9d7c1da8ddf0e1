title: Marque os pontos
