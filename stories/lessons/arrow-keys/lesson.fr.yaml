title: Pilote avec les flèches
