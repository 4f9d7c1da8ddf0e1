title: قل مرحبًا
