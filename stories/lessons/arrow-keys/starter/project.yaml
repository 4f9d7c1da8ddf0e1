format: blockwright-scratch
version: 1
name: Arrow keys
sprites:
  - name: Robot
    source: robot.sprite.scratch
