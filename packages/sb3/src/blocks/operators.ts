import {
  apart,
  boolean,
  choices,
  condition,
  field,
  number,
  reporter,
  text,
  whole,
} from './spec.js';

export const MATH = choices(
  'abs',
  'floor',
  'ceiling',
  'sqrt',
  'sin',
  'cos',
  'tan',
  'asin',
  'acos',
  'atan',
  'ln',
  'log',
  'e ^',
  '10 ^',
);

const NUMBERS = { NUM1: number(), NUM2: number() };
const COMPARED = { OPERAND1: text(), OPERAND2: text(50) };
const CONDITIONS = { OPERAND1: condition, OPERAND2: condition };

export const operators = [
  reporter('operator_add', '_ + _', NUMBERS),
  reporter('operator_subtract', '_ - _', NUMBERS),
  reporter('operator_multiply', '_ * _', NUMBERS, { aliases: ['_ × _'] }),
  reporter('operator_divide', '_ / _', NUMBERS, { aliases: ['_ ÷ _'] }),
  apart(reporter('operator_random', 'pick random _ to _', { FROM: number(1), TO: number(10) })),
  apart(boolean('operator_gt', '_ > _', COMPARED)),
  boolean('operator_lt', '_ < _', COMPARED),
  boolean('operator_equals', '_ = _', COMPARED),
  apart(boolean('operator_and', '_ and _', CONDITIONS)),
  boolean('operator_or', '_ or _', CONDITIONS),
  boolean('operator_not', 'not _', { OPERAND: condition }),
  apart(
    reporter('operator_join', 'join _ _', { STRING1: text('apple '), STRING2: text('banana') }),
  ),
  reporter(
    'operator_letter_of',
    'letter _ of _',
    { LETTER: whole(1), STRING: text('apple') },
    { locale: 'OPERATORS_LETTEROF' },
  ),
  reporter('operator_length', 'length of _', { STRING: text('apple') }),
  boolean('operator_contains', '_ contains _?', { STRING1: text('apple'), STRING2: text('a') }),
  apart(reporter('operator_mod', '_ mod _', NUMBERS)),
  reporter('operator_round', 'round _', { NUM: number() }),
  apart(reporter('operator_mathop', '_ of _', { OPERATOR: field(MATH), NUM: number() })),
];
