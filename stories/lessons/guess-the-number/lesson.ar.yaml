title: خمّن العدد

steps:
  - title: ساعد اللاعب
    text: |
      يختار الروبوت عددًا سريًا من 1 إلى 100، ويحفظه في `secret`، ثم يطلب منك أن تخمّنه. اجعله يقول
      `صغير جدًا` أو `كبير جدًا` أو `أحسنت`.
    hints:
      - |
        ابدأ بحالة واحدة:

        ```scratchblocks
        if <(answer) < (secret)> then
          say [صغير جدًا] for (1) seconds
        end
        ```
  - title: واصل السؤال
    text: |
      دع اللاعب يخمّن حتى يصيب، وعُدّ محاولاته في `tries`.

      يمكنك أيضًا أن تعمل في محرر سكراتش. احفظ مشروعك في حاسوبك، ثم افتح ذلك الملف هنا بزر المجلد.
    hints:
      - |
        ضع السؤال وردود الروبوت داخل هذه الحلقة:

        ```scratchblocks
        repeat until <(answer) = (secret)>
        end
        ```

checks:
  A low guess gets a clue:
    name: يخبر اللاعب أن تخمينه صغير
  A high guess gets a clue:
    name: يخبر اللاعب أن تخمينه كبير
  A whole game:
    name: لعبة كاملة
  Uses chance and a loop:
    name: يستخدم عددًا عشوائيًا وحلقة
