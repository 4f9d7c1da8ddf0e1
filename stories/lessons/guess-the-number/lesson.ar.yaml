title: خمّن العدد
