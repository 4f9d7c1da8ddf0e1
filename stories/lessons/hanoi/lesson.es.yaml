title: Las torres de Hanói
