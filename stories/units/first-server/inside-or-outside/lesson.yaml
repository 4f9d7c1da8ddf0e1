# yaml-language-server: $schema=../../../../docs/lesson.schema.json
format: blockwright-lesson
version: 1
kind: program
title: Inside or outside?
language: en
# Translators: keep the names in the starter. For `outside`, `inside` and `weather`, ask for your
# language’s first word under `synonyms`.
translations: [es, fr, pt-BR, ar]
starter: starter.py
solution: solution.py
toolbox:
  - return
  - if
  - try
  - raise
  - error_message
  - compare
  - conditional
  - number
  - text
  - join
  - set
  - variable

steps:
  - title: Ask the web
    text: |
      An AI learned all that it knows long ago, so it cannot know today's weather. A tool can look it
      up.

      Below the tool, the **function** `temperature` asks a weather service on the web. A function is for your own
      blocks to use. The AI does not see it.

      A **latitude** and a **longitude** say how far north and east a place is. **Run** the tool for Nairobi, at
      `-1.3` and `36.8`, and press **Allow** when you are asked.

      Oops: that is London's weather! In the tool, drag `latitude` and `longitude` from **Variables**
      over London's two numbers.
    hints:
      - Latitude goes first, and longitude second.
      - If your school blocks the site, carry on. **Check** uses made-up weather, and needs no web.
  - title: Decide
    text: |
      When it is **15 degrees or more**, the answer should say `outside`. When it is colder, it should
      say `inside` instead. Keep the temperature in the answer too.

      You need **if** from **Control**, and the block with **=** from **Logic**. Its menu has **≥**,
      which means “at least”.
    hints:
      - Put the **if** between **set** and **return**, with `degrees` **≥** `15` as its condition.
      - Inside the **if**, return the answer for a warm day. The **return** below it is for a cold one.
      - Right-click a block and choose **Duplicate** to copy it.
  - title: When the web is down
    text: |
      Sometimes a web site does not answer. A good tool then says so in plain words, and never makes
      something up.

      1. Drag **try** from **Control** to the top of the tool.
      2. Drag **set** into its first part. The blocks below come along.
      3. Under **if that fails**, add **return** from **Server**. Give it a text with the word
         `weather` in it, such as `I could not get the weather.`
    hints:
      - The **set** block has to be inside the **try**, since that is the one that asks the web.

synonyms:
  outside:
    es: [fuera, afuera]
    fr: [dehors, extérieur]
    pt-BR: [fora]
    ar: [الخارج, خارج, خارجًا]
  inside:
    es: [dentro, adentro]
    fr: [dedans, intérieur]
    pt-BR: [dentro]
    ar: [الداخل, داخل, داخلًا]
  degrees:
    es: [grados]
    fr: [degrés]
    pt-BR: [graus]
    ar: [درجة مئوية, درجات]
  weather:
    es: [tiempo, clima]
    fr: [météo]
    pt-BR: [tempo, clima]
    ar: [الطقس, طقس, الجو]

checks:
  - name: Looks up the right place
    step: 1
    call: where_to_play
    with: { latitude: -1.3, longitude: 36.8 }
    replies:
      web:
        - url: &service https://api.open-meteo.com/v1/forecast
          json: { current: { temperature_2m: 23 } }
    answer: { mentions: 23 }
    sent:
      web: { query: { latitude: -1.3, longitude: 36.8 } }
    hint: Give `temperature` the tool's own inputs, `latitude` first and `longitude` second.
  - name: Outside when it is warm
    step: 2
    call: where_to_play
    with: &place { latitude: 40.4, longitude: -3.7 }
    replies: { web: [{ url: *service, json: { current: { temperature_2m: 28 } } }] }
    answer: { mentions: [28, outside], not: { mentions: inside } }
  - name: Inside when it is cold
    step: 2
    call: where_to_play
    with: *place
    replies: { web: [{ url: *service, json: { current: { temperature_2m: 4 } } }] }
    answer: { mentions: [4, inside], not: { mentions: outside } }
  - name: Outside at exactly 15 degrees
    step: 2
    needs: [Outside when it is warm]
    call: where_to_play
    with: *place
    replies: { web: [{ url: *service, json: { current: { temperature_2m: 15 } } }] }
    answer: { mentions: outside }
    hint: '**>** leaves 15 out. **≥** lets it in.'
  - name: Says when there is no weather
    step: 3
    call: where_to_play
    with: *place
    replies: { web: [{ url: *service, offline: true }] }
    answer: { mentions: weather, not: { mentions: degrees } }
    hint: Under **if that fails**, return a message with the word `weather` in it.
  - name: Inside just under 15 degrees, somewhere else
    step: 2
    hidden: true
    call: where_to_play
    with: { latitude: -33.9, longitude: 18.4 }
    replies: { web: [{ url: *service, json: { current: { temperature_2m: 14.5 } } }] }
    answer: { mentions: [14.5, inside] }
    sent:
      web: { query: { latitude: -33.9, longitude: 18.4 } }
