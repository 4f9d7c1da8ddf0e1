title: ارمِ النرد
