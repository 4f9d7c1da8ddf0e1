title: As torres de Hanói
