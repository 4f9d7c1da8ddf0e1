format: blockwright-unit
version: 1
title: Your first MCP server
language: en
translations: [es, fr, pt-BR, ar]
lessons:
  - say-hello
  - roll-the-dice
  - rules-and-riddles
  - inside-or-outside
  - keep-the-score
  - an-ai-that-remembers
