title: Muévete con las flechas
