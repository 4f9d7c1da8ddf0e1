// Plain Python of the kind that a beginner or a model writes. Each function is followed by calls.
export const BEGINNERS = String.raw`
def greet(name: str) -> str:
    """Say hello."""
    return f"Hello, {name}!"
>>> greet("Ada") | greet("")

def grade(score: int) -> str:
    if score >= 90:
        return "A"
    elif 80 <= score < 90:  # a chained comparison
        return "B"
    elif score >= 70:
        return "C"
    else:
        return "F"
>>> grade(95) | grade(80) | grade(79) | grade(3)

def fizzbuzz(n):
    out = []
    for i in range(1, n + 1):
        if i % 15 == 0: out.append("FizzBuzz")
        elif i % 3 == 0: out.append("Fizz")
        elif i % 5 == 0: out.append("Buzz")
        else: out.append(str(i))
    return ", ".join(out)
>>> fizzbuzz(16) | fizzbuzz(0)

def factorial(n):
    return 1 if n <= 1 else n * factorial(n - 1)
>>> factorial(0) | factorial(15)

def fibonacci(n: int) -> list:
    a, b = 0, 1
    numbers = []
    for _ in range(n):
        numbers.append(a)
        a, b = b, a + b
    return numbers
>>> fibonacci(10) | fibonacci(0)

def is_prime(n):
    if n < 2:
        return False
    for d in range(2, int(n ** 0.5) + 1):
        if n % d == 0:
            return False
    return True
def primes(limit):
    return [n for n in range(limit) if is_prime(n)]
>>> primes(40) | is_prime(49)

def is_palindrome(text: str) -> bool:
    cleaned = "".join(c.lower() for c in text if c.isalnum())
    return cleaned == cleaned[::-1]
>>> is_palindrome("A man, a plan, a canal: Panama") | is_palindrome("blocks")

def count_vowels(text):
    count = 0
    for letter in text.lower():
        if letter in ("a", "e", "i", "o", "u"):
            count += 1
    return count
>>> count_vowels("Education") | count_vowels("")

def word_counts(text: str) -> dict:
    counts = {}
    for word in text.lower().split():
        word = word.strip(".,!?")
        if word in counts:
            counts[word] += 1
        else:
            counts[word] = 1
    return counts
>>> word_counts("The cat, the hat. THE end!")

def top_words(text, n=2):
    counts = {}
    for word in text.split():
        counts[word] = counts.get(word, 0) + 1
    lines = []
    for word, count in sorted(counts.items(), key=lambda pair: (-pair[1], pair[0]))[:n]:
        lines.append(f"{word:<6}{count:>3}")
    return "\n".join(lines)
>>> top_words("b a c a b a") | top_words("x y", 5)

def to_fahrenheit(celsius: float) -> str:
    return f"{celsius * 9 / 5 + 32:.1f} °F"
>>> to_fahrenheit(36.6) | to_fahrenheit(-40.0)

def bmi(weight: float, height: float):
    value = round(weight / height ** 2, 1)
    return {"bmi": value, "healthy": 18.5 <= value < 25}
>>> bmi(70.0, 1.75) | bmi(70.0, 0.0)

def average(numbers):
    if not numbers:
        raise ValueError("No numbers")
    return sum(numbers) / len(numbers)
>>> average([1, 2, 4]) | average([])

def median(numbers):
    ordered = sorted(numbers)
    middle = len(ordered) // 2
    if len(ordered) % 2:
        return ordered[middle]
    return (ordered[middle - 1] + ordered[middle]) / 2
>>> median([5, 1, 3]) | median([4, 1, 3, 2]) | median([])

def bubble_sort(items):
    items = items.copy()
    for i in range(len(items)):
        for j in range(len(items) - 1 - i):
            if items[j] > items[j + 1]:
                items[j], items[j + 1] = items[j + 1], items[j]
    return items
>>> bubble_sort([5, 2, 9, 1, 5]) | bubble_sort([1, "a"])

def binary_search(items, target):
    low, high = 0, len(items) - 1
    while low <= high:
        mid = (low + high) // 2
        if items[mid] == target:
            return mid
        if items[mid] < target:
            low = mid + 1
        else:
            high = mid - 1
    return -1
>>> binary_search([1, 3, 5, 7], 7) | binary_search([1, 3], 2)

def caesar(text, shift):
    result = ""
    for ch in text:
        if ch.isalpha():
            base = ord("A") if ch.isupper() else ord("a")
            result += chr((ord(ch) - base + shift) % 26 + base)
        else:
            result += ch
    return result
>>> caesar("Hello, World", 3) | caesar("abc", -1)

def digit_sum(n):
    total = 0
    while n > 0:
        total += n % 10
        n //= 10
    return total
>>> digit_sum(98765) | digit_sum(0)

def gcd(a, b):
    while b:
        a, b = b, a % b
    return abs(a)
>>> gcd(48, -18) | gcd(0, 0)

def leap_year(year):
    return year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
>>> leap_year(1900) | leap_year(2000) | leap_year(2024)

def initials(name):
    return ".".join([part[0].upper() for part in name.split()]) + "."
>>> initials("ada king lovelace")

def safe_divide(a, b):
    try:
        return a / b
    except ZeroDivisionError:
        return "undefined"
>>> safe_divide(1, 4) | safe_divide(1, 0) | safe_divide("1", 2)

def parse_age(text):
    try:
        age = int(text)
        if age < 0:
            raise ValueError("Too young")
    except (TypeError, KeyError):
        return -2
    except ValueError as e:
        return f"Bad: {e}"
    return age
>>> parse_age(" 12 ") | parse_age("-1") | parse_age("x") | parse_age([])

def numbered_list(items):
    lines = []
    for i, item in enumerate(items, start=1):
        lines.append("{}. {}".format(i, item.title()))
    return "\n".join(lines)
>>> numbered_list(["milk", "brown bread"])

def dot(xs, /, ys):
    return sum(x * y for x, y in zip(xs, ys))
>>> dot([1, 2, 3], [4, 5]) | dot([], [])

def invert(table):
    return {value: key for key, value in table.items()}
>>> invert({"a": "x", "b": "y"})

def unique(items):
    seen = []
    for item in items:
        if item not in seen:
            seen.append(item)
    return [seen, len(set(items)), sorted(set(items))]
>>> unique([3, 1, 3, 2, 1])

def longest(words):
    return max(words, key=len)
>>> longest(["a", "ccc", "ddd"]) | longest([])

def strong_password(password):
    return len(password) >= 8 and any(c.isdigit() for c in password) and not all(c.islower() or c.isdigit() for c in password)
>>> strong_password("Abcdefg1") | strong_password("abcdefg1") | strong_password("A1")

def clock(seconds):
    minutes, seconds = divmod(seconds, 60)
    hours = minutes // 60
    minutes %= 60
    return f"{hours}:{minutes:02d}:{str(seconds).zfill(2)}"
>>> clock(3725) | clock(0)

def receipt(price: float, count: int, tax: float = 0.2) -> str:
    total = price * count * (1 + tax)
    return f"{count} x {price:.2f} = {total:,.2f} ({tax:.0%} tax)"
>>> receipt(1234.5, 3) | receipt(0.125, 1, 0.075)

def every_other(text):
    return [text[::2], text[1::2], text[-3:], text[:-1], text[-1], text[5:1:-2]]
>>> every_other("abcdefg") | every_other("")

def transpose(grid):
    return [[row[i] for row in grid] for i in range(len(grid[0]))]
>>> transpose([[1, 2, 3], [4, 5, 6]])

ROMAN = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100}
def from_roman(text):
    total = previous = 0
    for letter in reversed(text):
        value = ROMAN[letter]
        total += value if value >= previous else -value
        previous = value
    return total
>>> from_roman("XCIV") | from_roman("Q")

import math
def circle(radius):
    return {"area": round(math.pi * math.pow(radius, 2), 3), "side": math.floor(math.sqrt(2) * radius)}
>>> circle(2.5) | circle(10)

from math import sqrt
def roots(a, b, c):
    d = b**2 - 4*a*c
    if d < 0:
        return None
    return [(-b + sqrt(d)) / (2*a), (-b - sqrt(d)) / (2.*a) * 1.e0]
>>> roots(1, -3, 1) | roots(1, 0, 1)

def balanced(text):
    pairs = {")": "(", "]": "["}
    stack = []
    for ch in text:
        if ch in pairs.values():
            stack.append(ch)
        elif ch in pairs:
            if not stack or stack.pop() != pairs[ch]:
                return False
    return len(stack) == 0
>>> balanced("([]())") | balanced("(]") | balanced(")")

def group_by_letter(words):
    groups = {}
    for word in words:
        groups.setdefault(word[0], []).append(word)
    for key in groups.keys():
        groups[key].sort(reverse=True)
    return groups
>>> group_by_letter(["ant", "bee", "ape"])

def shopping(items):
    items.extend(["eggs", "tea"])
    items.remove("tea")
    items.insert(0, "jam")
    del items[-1]
    items.reverse()
    items.sort(key=str.lower)
    return f"{items} {items.index('jam')} {items.count('x')} {items[0]!r}"
>>> shopping(["Milk", "apples"])

def day_of(date):
    year, month, day = date.split("-")
    return f"{int(day)}/{int(month)}/{year[2:]}"
>>> day_of("2024-03-09") | day_of("2024-03")

def collatz(n):
    steps = 0
    while True:
        if n == 1:
            break
        steps += 1
        if n % 2 == 0:
            n //= 2
            continue
        n = 3 * n + 1
    return steps
>>> collatz(27) | collatz(1)

def describe(value):
    if value is None:
        return "nothing"
    if isinstance(value, (int, float)):
        return "number"
    if isinstance(value, str) and value.startswith(("http://", "https://")):
        return "link"
    return "other"
>>> describe(None) | describe(2.5) | describe("https://a") | describe([1])

def banner(text, width=12):
    print("drawing", text, width)
    return "\n".join(["*" * width, text.center(width, "-"), text.rjust(width), f"{text:^{width}}|"])
>>> banner("hi") | banner("odd", 8)

def merge_stock(stock, delivery):
    stock.update(delivery)
    gone = stock.pop("old", 0)
    for name, amount in list(stock.items()):
        if amount == 0:
            del stock[name]
    best, most = max(stock.items(), key=lambda entry: entry[1])
    return [stock, gone, best, most]
>>> merge_stock({"old": 2, "pens": 0, "ink": 1}, {"pads": 4})

def sum_line(line):
    numbers = list(map(int, line.replace(",", " ").split()))
    return [min(numbers), max(0, 1, numbers[0]), sum(filter(lambda n: n > 0, numbers))]
>>> sum_line("4, -2, 7") | sum_line("4, x")

import json
def pick(text, key):
    try:
        data = json.loads(text)
    except json.JSONDecodeError:
        return "not JSON"
    return dict(zip(["key", "value"], [key, data.get(key)]))
>>> pick('{"a": [1]}', "a") | pick("{", "a")

def binary(n):
    return f"{n:08b} {n:x} {n=} {n:+} {n / 7:.3e} {n / 7:g} {n / 7:.3}"
>>> binary(200) | binary(-5)
`
  .split(/(?<=^>>> .*)\n/m)
  .filter((part) => part.trim())
  .map((part) => {
    const [code, calls] = part.split('>>> ');
    return { code, calls: calls.split(' | ') };
  });
