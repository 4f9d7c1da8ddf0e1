title: Dedans ou dehors ?
