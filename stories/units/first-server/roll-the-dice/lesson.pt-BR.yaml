title: Jogue o dado
