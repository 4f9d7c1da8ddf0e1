title: Règles et devinettes
