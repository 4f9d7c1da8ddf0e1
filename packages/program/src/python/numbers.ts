import { raise, refuse } from './errors.js';
import { cpython, say } from './messages.js';
import { spend } from './meter.js';
import { pow, scaleByTwo } from './precise.js';
import { isWide, wordsIn } from './sizes.js';
import { asFloat, asInteger, isInteger, toNumber, typeName, type Value } from './values.js';

const MAX_INTEGER_BITS = 100_000;
const TOO_LARGE = 1n << BigInt(MAX_INTEGER_BITS);

export const absolute = (n: bigint) => (n < 0n ? -n : n);

export function bitLength(n: bigint): number {
  const hex = absolute(n).toString(16);
  spend(hex.length >> 1);
  return hex.length * 4 - (Math.clz32(parseInt(hex[0]!, 16)) - 28);
}

/** Passes a newly made integer on, unless it is past the limit. */
export const bounded = (n: bigint) => (isWide(n) ? boundedWide(n) : n);

function boundedWide(n: bigint): bigint {
  if (absolute(n) >= TOO_LARGE) refuse(say('hugeInteger'));
  spend(4 + wordsIn(n));
  return n;
}

export function shiftedLeft(n: bigint, count: bigint): bigint {
  return n !== 0n && count > MAX_INTEGER_BITS
    ? refuse(say('hugeInteger'))
    : bounded(n && n << count);
}

/** Counts the work of multiplying or dividing two integers. */
const spendOnPair = (a: bigint, b: bigint) => spend(wordsIn(a) * (2 + (wordsIn(b) >> 5)));

export function integerProduct(a: bigint, b: bigint): bigint {
  const product = a * b;
  if (!isWide(product)) return product;
  spendOnPair(a, b);
  return bounded(product);
}

const byZero = () => raise('ZeroDivisionError', cpython('divisionByZero'));

export const checkDivisor = (divisor: number) => (divisor === 0 ? byZero() : divisor);

export function integerRemainder(a: bigint, b: bigint): bigint {
  if (isWide(a)) spendOnPair(a, b);
  const rest = b === 0n ? byZero() : a % b;
  return rest !== 0n && rest < 0n !== b < 0n ? bounded(rest + b) : rest;
}

export function integerFloorDivide(a: bigint, b: bigint): bigint {
  return bounded((a - integerRemainder(a, b)) / b);
}

/** `a / b` rounded once, however large the operands. */
export function integerDivide(a: bigint, b: bigint): number {
  const x = toNumber(a);
  const y = checkDivisor(toNumber(b));
  return x === 0 || (Number.isSafeInteger(x) && Number.isSafeInteger(y)) ? x / y : wideDivide(a, b);
}

function wideDivide(a: bigint, b: bigint): number {
  const shift = 64 - (bitLength(a) - bitLength(b));
  const top = absolute(a) << BigInt(Math.max(shift, 0));
  const bottom = absolute(b) << BigInt(Math.max(-shift, 0));
  // A set lowest bit stands for the remainder, which decides a tie.
  const size = scaleByTwo(Number((top / bottom) | (top % bottom ? 1n : 0n)), -shift);
  if (size === Infinity) raise('OverflowError', cpython('quotientTooLarge'));
  return a < 0n !== b < 0n ? -size : size;
}

export function integerPower(base: bigint, exponent: bigint): bigint | number {
  if (exponent < 0n) return floatPower(asFloat(base), asFloat(exponent));
  if (absolute(base) <= 1n) return exponent === 0n ? 1n : exponent % 2n ? base : absolute(base);
  if ((bitLength(base) - 1) * Number(exponent) > MAX_INTEGER_BITS) refuse(say('hugeInteger'));
  const power = base ** exponent;
  spendOnPair(power, power);
  return bounded(power);
}

const zeroSignedAs = (x: number) => (x < 0 || Object.is(x, -0) ? -0 : 0);

export function floatRemainder(a: number, b: number): number {
  const rest = a % checkDivisor(b);
  if (rest === 0) return zeroSignedAs(b);
  return rest < 0 !== b < 0 ? rest + b : rest;
}

export function floatFloorDivide(a: number, b: number): number {
  const rest = a % checkDivisor(b);
  const quotient = (a - rest) / b - (rest !== 0 && rest < 0 !== b < 0 ? 1 : 0);
  if (quotient === 0) return zeroSignedAs(a / b);
  const floor = Math.floor(quotient);
  return quotient - floor > 0.5 ? floor + 1 : floor;
}

export function floatPower(base: number, exponent: number): number {
  if (base === 1 || (base === -1 && Math.abs(exponent) === Infinity)) return 1;
  const finite = Number.isFinite(base) && Number.isFinite(exponent);
  if (finite && base === 0 && exponent < 0)
    raise('ZeroDivisionError', cpython('zeroToNegativePower'));
  if (finite && base < 0 && !Number.isInteger(exponent)) {
    refuse(say('complexNumber'));
  }
  const result = pow(base, exponent);
  if (finite && !Number.isFinite(result)) raise('OverflowError', cpython('resultTooLarge'));
  return result;
}

/** A float that is already whole, as an integer. */
export function wholeFloat(x: number): bigint {
  if (Number.isNaN(x)) raise('ValueError', cpython('nanToInteger'));
  if (!Number.isFinite(x)) raise('OverflowError', cpython('infinityToInteger'));
  return BigInt(x);
}

/** The whole number nearest to `top / bottom`; a tie goes to the even one. */
export function roundRatio(top: bigint, bottom: bigint): bigint {
  const floor = integerFloorDivide(top, bottom);
  const twiceRest = 2n * (top - floor * bottom);
  return twiceRest > bottom || (twiceRest === bottom && floor % 2n !== 0n) ? floor + 1n : floor;
}

/** `x` times 10 to this power, rounded from the float's exact value. */
export function scaledFloat(x: number, power: number): bigint {
  let [top, twos] = [x, 0];
  for (; !Number.isInteger(top); twos++) top *= 2;
  spend(50 + twos + Math.abs(power) * 2);
  const tens = 10n ** BigInt(Math.abs(power));
  const [over, under] = power < 0 ? [1n, tens] : [tens, 1n];
  return roundRatio(BigInt(top) * over, under << BigInt(twos));
}

/** Rounds the float's exact value, which is why 2.675 gives 2.67. */
function roundFloat(x: number, places: number): number {
  if (!Number.isFinite(x) || places > 323) return x;
  if (places < -308) return zeroSignedAs(x);
  const digits = scaledFloat(x, places);
  const result = Number(`${digits}e${-places}`);
  if (!Number.isFinite(result)) raise('OverflowError', cpython('roundedTooLarge'));
  return result || zeroSignedAs(x);
}

/** Python's `round`. */
export function round(value: Value, places: Value = null): Value {
  if (typeof value === 'number') {
    if (places !== null) return roundFloat(value, Number(asInteger(places)));
    const nearest = Math.round(value);
    return wholeFloat(nearest - value === 0.5 && nearest % 2 !== 0 ? nearest - 1 : nearest);
  }
  if (!isInteger(value)) {
    raise('TypeError', cpython('notRoundable', { type: typeName(value) }));
  }
  if (places === null || asInteger(places) >= 0n) return BigInt(value);
  const unit = integerPower(10n, -asInteger(places)) as bigint;
  return roundRatio(BigInt(value), unit) * unit;
}

/** By trial division, as the exported helper does it. */
export function isPrime(value: Value): boolean {
  if (typeof value === 'number' ? !Number.isInteger(value) : !isInteger(value)) return false;
  const n = BigInt(value as bigint);
  const cost = 4 + wordsIn(n) * 3;
  for (let divisor = 2n; divisor * divisor <= n; divisor++) {
    if (n % divisor === 0n) return false;
    spend(cost);
  }
  return n > 1n;
}
