# yaml-language-server: $schema=../../../../docs/lesson.schema.json
format: blockwright-lesson
version: 1
kind: program
title: An AI that remembers
language: en
# Translators: keep the tools’ names and the label `facts`. Each example of a description needs
# six words or more. What is said to the AI may be in any language.
translations: [es, fr, pt-BR, ar]
starter: starter.py
solution: solution.py
chat: true
toolbox:
  - tool
  - return
  - if
  - compare
  - not
  - boolean
  - contains
  - text
  - join
  - list
  - length
  - append
  - set
  - variable
  - storage_set
  - storage_get
  - storage_delete
  - storage_keys
  - ask_user
  - hint

steps:
  - title: Write it down
    text: |
      When a chat ends, an AI forgets it. Your server can be its notebook!

      `remember` puts a fact in a list, but never keeps the list. Mend it with blocks from
      **Remember**.

      1. Drag **stored under** over the empty **list**, and change `note` to `facts`.
      2. The **list** pops out. Put it after **or else**, for when nothing is stored yet.
      3. Put **store** below **add**. Make it store the variable `facts` under the label `facts`.
      4. Scroll down to `recall`, and do 1 and 2 there too.

      In the menu next to **Run**, choose `remember`, and give it two facts. Then run `recall`.
    hints:
      - Read the list, change it, and store it again, in that order.
      - Type the label `facts` in all three blocks. `forget_all` uses it too.
      - The variable `facts` is in **Variables**. Drag it over `Hello` in **store**.
  - title: Tell the AI when
    text: |
      The AI chooses a tool by its description. Next to **about** in `remember` and in `recall`, say
      what the tool does and **when to use it**.

      Then open **Talk back**, and put **this tool only reads: yes** at the top of `recall`. It tells
      an AI app that the tool changes nothing.
    hints:
      - 'For `remember`: `Keeps a fact about the user. Use it when they tell you what they like.`'
      - 'For `recall`: `Lists the facts about the user. Use it before you suggest a game.`'
  - title: Ask first
    text: |
      An AI can make mistakes, so a tool that erases things should ask a person first.

      1. Put **if** from **Control** at the top of `forget_all`, and drag the old blocks inside it.
      2. Next to **if**, put **ask the user** from **Talk back**. Type a question, and change
         **text** to **just an OK**.
      3. Below the **if**, add **return** from **Server**. Give it a text that says nothing was
         forgotten.

      Run `forget_all`. **Answer** means yes, and **Decline** means no.
    hints:
      - Leave the space after **or from** empty.
      - The block for a text is the first one in **Text**.
  - title: Let an AI use it
    text: |
      Open **Chat**. The AI there can call your tools. If you see **Choose a model**, ask your
      teacher which one to use.

      1. Tell it: `Remember that I love card games.` Watch which tool it calls.
      2. Press **+** at the top for a new conversation. The AI forgets all that was said.
      3. Ask it: `Which game would I like?`

      If it does not call your tool, make the description clearer, and try again. Use made-up facts,
      since what you type is sent to the AI's computer.

      Press **Check**. You have built a server that gives an AI a memory!

checks:
  - name: Recalls a fact
    step: 1
    sequence:
      - { call: remember, with: { fact: I love chess } }
      - { call: recall, answer: { mentions: I love chess } }
    hint: '`remember` must store the list, and `recall` must read it from the same label.'
  - name: Keeps every fact, even after a restart
    step: 1
    needs: [Recalls a fact]
    sequence:
      - { call: remember, with: { fact: I love chess } }
      - restart: true
      - { call: remember, with: { fact: My dog is Biscuit } }
      - { call: recall, answer: { mentions: [I love chess, My dog is Biscuit] } }
    hint: Start `remember` from the stored list. A new, empty one loses the earlier facts.
  - name: Starts with an empty notebook
    step: 1
    call: recall
    answer: { not: { mentions: chess } }
    hint: Put an empty **list** after **or else**, for when nothing is stored yet.
  - name: Says when to remember
    step: 2
    offers: { tool: remember, description: { words: { min: 6 } } }
    hint: Say what it does and when to use it, in six words or more.
  - name: Says when to recall, and that it only reads
    step: 2
    offers: { tool: recall, description: { words: { min: 6 } }, readOnly: true }
    hint: Write six words or more, and put **this tool only reads** first in the tool.
  - name: Keeps the facts when the user says no
    step: 3
    needs: [Recalls a fact]
    replies: { user: [{ answer: no }] }
    sequence:
      - { call: remember, with: { fact: I love chess } }
      - { call: forget_all, sent: { user: { times: 1 } } }
      - { call: recall, answer: { mentions: chess } }
    hint: Ask for **just an OK**. **forget** goes inside the **if**, and a **return** below it.
  - name: Forgets when the user says yes
    step: 3
    needs: [Recalls a fact, Keeps the facts when the user says no]
    replies: { user: [{ answer: yes }] }
    sequence:
      - { call: remember, with: { fact: I love chess } }
      - { call: forget_all, sent: { user: { times: 1 } } }
      - { call: recall, answer: { not: { mentions: chess } } }
    hint: '**forget** needs the same label that `remember` stores under.'
  - name: Keeps new facts when the question is closed
    step: 3
    hidden: true
    replies: { user: [{ action: cancel }] }
    sequence:
      - { call: remember, with: { fact: Purple is best } }
      - { call: remember, with: { fact: I am 12 } }
      - call: forget_all
      - restart: true
      - { call: recall, answer: { mentions: [Purple is best, I am 12] } }
