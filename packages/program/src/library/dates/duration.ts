import { raise } from '../../python/errors.js';
import { spend } from '../../python/meter.js';
import {
  checkDivisor,
  integerDivide,
  integerFloorDivide,
  integerRemainder,
  round,
  roundRatio,
  wholeFloat,
} from '../../python/numbers.js';
import { isInteger, isNumeric, PyObject, typeName, type Value } from '../../python/values.js';
import { asPart, clockParts, DAY, HOUR, MINUTE, padded, SECOND } from './gregorian.js';
import { cpython } from './messages.js';

export const BIG_DAY = BigInt(DAY);
const MAX_DAYS = 999_999_999;

/** A number as an exact fraction. */
function ratioOf(value: boolean | bigint | number): [top: bigint, bottom: bigint] {
  if (typeof value !== 'number') return [BigInt(value), 1n];
  let [top, twos] = [value, 0];
  for (; Number.isFinite(top) && !Number.isInteger(top); twos++) top *= 2;
  spend(twos);
  return [wholeFloat(top), 1n << BigInt(twos)];
}

/** The types of the `datetime` module, none of which can change. */
export abstract class Temporal extends PyObject {
  /** Its name in that module. */
  abstract get kind(): string;

  get type(): string {
    return `datetime.${this.kind}`;
  }

  override isA(type: string): boolean {
    return type === this.kind || type === this.type;
  }

  /** As Pydantic writes it. */
  abstract toJsonText(): string;

  override toData(lenient: boolean): string | undefined {
    return lenient ? this.toJsonText() : undefined;
  }
}

/** Python's `timedelta`. */
export class Duration extends Temporal {
  readonly days: number;
  /** The microseconds beyond its days, which are never negative. */
  readonly rest: number;

  constructor(readonly micros: bigint) {
    super();
    spend(30);
    this.days = asPart(integerFloorDivide(micros, BIG_DAY));
    if (Math.abs(this.days) > MAX_DAYS)
      raise('OverflowError', cpython('tooManyDays', { days: `${this.days}` }));
    this.rest = Number(integerRemainder(micros, BIG_DAY));
  }

  get kind(): string {
    return 'timedelta';
  }

  repr(): string {
    const parts = Object.entries({
      days: this.$days,
      seconds: this.$seconds,
      microseconds: this.$microseconds,
    }).flatMap(([name, value]) => (value ? `${name}=${value}` : []));
    return `${this.type}(${parts.join(', ') || 0})`;
  }

  override str(): string {
    const [hour, minute, second, micro] = clockParts(this.rest);
    const days = this.days ? `${this.days} day${Math.abs(this.days) === 1 ? '' : 's'}, ` : '';
    const fraction = micro ? `.${padded(micro, 6)}` : '';
    return `${days}${hour}:${padded(minute)}:${padded(second)}${fraction}`;
  }

  toJsonText(): string {
    if (this.micros < 0n) return `-${this.unary('-').toJsonText()}`;
    const [hour, minute, second, micro] = clockParts(this.rest);
    const unit = (count: number, letter: string) => (count ? count + letter : '');
    const seconds = `${second}.${padded(micro, 6)}`.replace(/\.?0*$/, '');
    const days = unit(Math.floor(this.days / 365), 'Y') + unit(this.days % 365, 'D');
    const clock = unit(hour, 'H') + unit(minute, 'M') + (second || micro ? `${seconds}S` : '');
    return `P${days}${clock ? `T${clock}` : days ? '' : 'T0S'}`;
  }

  override isTruthy(): boolean {
    return this.micros !== 0n;
  }

  override equals(other: Value): boolean {
    return this.order(other) === 0;
  }

  override order(other: Value): number | undefined {
    return other instanceof Duration ? this.days - other.days || this.rest - other.rest : undefined;
  }

  override key(): string {
    spend(20);
    return `\0timedelta ${this.micros}`;
  }

  override unary(symbol: '-' | 'abs'): Duration {
    return symbol === '-' || this.micros < 0n ? new Duration(-this.micros) : this;
  }

  override operate(symbol: string, other: Value, isRight: boolean): Value | undefined {
    const mine = this.micros;
    if (other instanceof Duration) {
      if (symbol === '+') return new Duration(mine + other.micros);
      if (symbol === '-') return new Duration(mine - other.micros);
      if (symbol === '%') return new Duration(integerRemainder(mine, other.micros));
      if (symbol === '/') return integerDivide(mine, other.micros);
      return symbol === '//' ? integerFloorDivide(mine, other.micros) : undefined;
    }
    if (!isNumeric(other) || (isRight && symbol !== '*')) return undefined;
    if (symbol === '//' && isInteger(other))
      return new Duration(integerFloorDivide(mine, BigInt(other)));
    if (symbol !== '*' && symbol !== '/') return undefined;
    const [top, bottom] = ratioOf(other);
    if (symbol === '*') return new Duration(roundRatio(mine * top, bottom));
    const sign = checkDivisor(Number(top)) < 0 ? -1n : 1n;
    return new Duration(roundRatio(mine * bottom * sign, top * sign));
  }

  get $days(): bigint {
    return BigInt(this.days);
  }

  get $seconds(): bigint {
    return BigInt(Math.floor(this.rest / SECOND));
  }

  get $microseconds(): bigint {
    return BigInt(this.rest % SECOND);
  }

  $total_seconds(): number {
    return integerDivide(this.micros, BigInt(SECOND));
  }
}

export const durationOf = (micros: number | undefined) =>
  micros === undefined ? null : new Duration(BigInt(micros));

const UNITS = Object.entries({
  weeks: 7 * DAY,
  days: DAY,
  hours: HOUR,
  minutes: MINUTE,
  seconds: SECOND,
  milliseconds: 1000,
  microseconds: 1,
});

/** From weeks down to microseconds. What is less than a microsecond is added up, and rounded last. */
export function makeDuration(...counts: Value[]): Duration {
  let [total, crumbs] = [0n, 0];
  for (let index = counts.length - 1; index >= 0; index--) {
    const [count, [part, unit]] = [counts[index]!, UNITS[index]!];
    if (!isNumeric(count))
      raise('TypeError', cpython('badComponent', { part, type: typeName(count) }));
    if (typeof count !== 'number') total += BigInt(count) * BigInt(unit);
    else {
      const fraction = (count % 1) * unit;
      total += wholeFloat(Math.trunc(count)) * BigInt(unit) + BigInt(Math.trunc(fraction));
      crumbs += fraction % 1;
    }
  }
  const odd = Math.abs(crumbs % 1) === 0.5 ? total & 1n : 0n;
  return new Duration(total - odd + (round(crumbs + Number(odd)) as bigint));
}
