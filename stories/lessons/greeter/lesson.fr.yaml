title: Ton premier outil
