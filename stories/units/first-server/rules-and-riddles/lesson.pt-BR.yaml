title: Regras e charadas
