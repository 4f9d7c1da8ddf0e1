// Seeded random scripts over the whole palette, with names chosen to trip a parser.
import fc from 'fast-check';
import { EVERY_BLOCK } from './samples.js';

const PIECES = [
  ...'()[]<>{}\\"\':/#+-_%?.,@ \n\t\u00a0\u200b\0é猫😀“',
  ...[
    ' v',
    'v',
    '::',
    '//',
    '...',
    '1',
    '-2.5',
    '#fff',
    'a',
    'n',
    'end',
    'else',
    'define',
    'x position',
    'timer',
    'hide',
    'not',
    'round ',
    ' of ',
    '%s',
    '__proto__',
    '\\n',
    'counter',
    'loud',
  ],
];
export const awkward = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 4 })
  .map((pieces) => pieces.join(''));

const literal = (value) => ({ kind: 'literal', value });
const choice = (value) => ({ kind: 'choice', value });
const block = (opcode, args, more) => ({ kind: 'block', opcode, args, ...more });

/** Builds scripts from a stream of random numbers and a few names. */
function scriptsFrom(numbers, names, strict) {
  const below = (limit) => numbers.next().value % limit;
  const pick = (items) => items[below(items.length)];
  const some = (most, make) => Array.from({ length: below(most + 1) }, make);
  const ofShape = (...shapes) =>
    EVERY_BLOCK.filter(({ shape, text }) => text !== '' && shapes.includes(shape));
  const label = () =>
    pick(names)
      .split(' ')
      .filter((word) => !/^%[snb]$/.test(word))
      .join(' ');
  const codes = some(2, () =>
    [label(), ...some(3, () => pick(['%s', '%n', '%b', label()]))]
      .slice(below(5) === 0 ? 1 : 0)
      .join(' '),
  );
  const kindsOf = (code) => code.split(' ').filter((word) => /^%[snb]$/.test(word));

  function value(slot, depth) {
    const shapes = strict && slot.kind === 'boolean' ? ['boolean'] : ['reporter', 'boolean'];
    if (slot.kind !== 'field' && depth > 0 && below(2))
      return make(pick(ofShape(...shapes)), depth - 1);
    if (slot.kind === 'boolean') return literal('');
    if (slot.kind === 'literal') return literal(pick(names));
    if (/variable|list|message/.test(slot.names) || (!slot.names && slot.options.length === 0))
      return choice(pick(names));
    return slot.options.length > 0 && below(2)
      ? choice(pick(slot.options))
      : { ...choice(pick(names)), exact: true };
  }
  function make({ opcode, slots, sample }, depth) {
    const count = sample.split('\n').length - 1;
    return block(
      opcode,
      slots.map((slot) => value(slot, depth)),
      {
        ...(count > 0 && { branches: Array.from({ length: count }, () => stack(depth - 1)) }),
        ...(below(6) === 0 && { comment: pick(names) }),
      },
    );
  }
  function statement(depth) {
    if (codes.length === 0 || below(4)) return make(pick(ofShape('stack')), depth);
    const code = pick(codes);
    return block(
      'procedures_call',
      kindsOf(code).map((kind) => value({ kind: kind === '%b' ? 'boolean' : 'literal' }, depth)),
      { procedure: { code } },
    );
  }
  const stack = (depth) =>
    depth < 0
      ? []
      : [
          ...some(3, () => statement(depth)),
          ...(below(5) ? [] : [make(pick(ofShape('cap')), depth)]),
        ];
  const definition = (code) =>
    block('procedures_definition', [], {
      procedure: {
        code,
        inputs: kindsOf(code).map(() => pick(names)),
        ...(below(2) && { warp: true }),
      },
    });
  const tops = [...codes.map(definition), make(pick(ofShape('hat')), 2), statement(2)];
  return [
    ...tops.map((top) => ({ blocks: [top, ...stack(2)] })),
    { blocks: [make(pick(ofShape('reporter', 'boolean')), 3)] },
  ];
}

/**
 * `{ scripts, names }`: every variable and list that the scripts use has one of the names. If
 * `strict`, only conditions go in the slots for them, as in the Scratch editor.
 */
export const randomScripts = ({ strict = false } = {}) =>
  fc
    .tuple(
      fc.noShrink(fc.infiniteStream(fc.noBias(fc.nat()))),
      fc.uniqueArray(awkward, { minLength: 1, maxLength: 4 }),
    )
    .map(([numbers, names]) => ({ scripts: scriptsFrom(numbers, names, strict), names }));
