title: Les tours de Hanoï
