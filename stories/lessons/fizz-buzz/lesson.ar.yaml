title: Fizz, Buzz
