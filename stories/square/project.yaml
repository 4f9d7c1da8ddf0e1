name: Square
sprites:
  - name: Walker
    source: walker.sprite.scratch
    size: 50
