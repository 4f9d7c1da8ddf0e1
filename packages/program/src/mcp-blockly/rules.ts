/*
 * What each of MCP Blockly's blocks becomes. The meaning is that of the Python it generates.
 * Its positions count from 1 and its angles are degrees, so both are converted.
 */
import { block, toBlock, variable } from '../build.js';
import type { Block } from '../model.js';
import { DEFAULT_TIMEOUT } from '../blocks/web.js';
import * as helpers from './helpers.js';
import {
  calculate,
  compare,
  convert,
  EMPTY_LIST,
  item,
  length,
  literalOf,
  math,
  NONE,
  set,
  shifted,
} from './shorthand.js';
import type { Rule, Source } from './source.js';

const same = (...names: string[]) => Object.fromEntries(names.map((name) => [name, name]));
const not = (value: Block) => block('not', { value });

/** The position that a “from start”, “first” or similar menu and its socket mean. */
function position(source: Source, menu: string, input: string, list?: Block): Block {
  return source.pick(menu, {
    FROM_START: () => shifted(source.value(input, 1), -1),
    FROM_END: () => shifted(source.value(input, 1), 0, -1),
    FIRST: () => toBlock(0),
    LAST: () => toBlock(-1),
    ...(list && { RANDOM: () => source.call(helpers.RANDOM_POSITION, list) }),
  })();
}

/** Blockly's ranges include their last position. */
function part(source: Source, collection: Block): Block {
  const stop = source.pick<() => Block | undefined>('WHERE2', {
    FROM_START: () => shifted(source.value('AT2', 1), 0),
    FROM_END() {
      const end = shifted(source.value('AT2', 1), 1, -1);
      const known = literalOf(end);
      return known === undefined ? helpers.orNone(end) : known === 0 ? undefined : end;
    },
    LAST: () => undefined,
  })();
  const start = source.field('WHERE1') === 'FIRST' ? undefined : position(source, 'WHERE1', 'AT1');
  return block('slice', { collection, start, stop });
}

const CONTROL: Record<string, Rule> = {
  controls_if(source) {
    const branches = [0, ...source.indexes('elseIfCount').map((index) => index + 1)];
    return block('if', {
      items: branches.map((index) => source.value(`IF${index}`, false)),
      ...Object.fromEntries(branches.map((index) => [`then${index}`, source.body(`DO${index}`)])),
      else: source.state.get('hasElse').flag() && source.body('ELSE'),
    });
  },
  controls_repeat_ext: (source) =>
    block('repeat', { times: shifted(source.value('TIMES', 0), 0), body: source.body('DO') }),
  controls_whileUntil(source) {
    const test = source.value('BOOL', false);
    return block('while', {
      condition: source.pick('MODE', { WHILE: test, UNTIL: not(test) }),
      body: source.body('DO'),
    });
  },
  controls_for(source) {
    const bounds = [source.value('FROM', 0), source.value('TO', 0), source.value('BY', 1)];
    const loop = { variable: source.variable(), body: source.body('DO') };
    const known = bounds.map(literalOf);
    if (!known.every(Number.isSafeInteger)) {
      return block('for_each', {
        ...loop,
        collection: source.call(helpers.COUNT_BETWEEN, ...bounds),
      });
    }
    const [start, last, by] = known as [number, number, number];
    const direction = start <= last ? 1 : -1;
    return block('for_range', {
      ...loop,
      start,
      stop: last + direction,
      step: direction * Math.abs(by),
    });
  },
  controls_forEach: (source) =>
    block('for_each', {
      variable: source.variable(),
      collection: source.value('LIST', EMPTY_LIST),
      body: source.body('DO'),
    }),
  controls_flow_statements: (source) =>
    block(source.pick('FLOW', { BREAK: 'break', CONTINUE: 'continue' } as const)),
};

const LOGIC: Record<string, Rule> = {
  logic_compare: (source) =>
    compare(
      source.value('A', 0),
      source.pick('OP', { EQ: '==', NEQ: '!=', LT: '<', LTE: '<=', GT: '>', GTE: '>=' }),
      source.value('B', 0),
    ),
  logic_operation(source) {
    const op = source.pick('OP', { AND: 'and', OR: 'or' });
    const neutral = op === 'and' && (source.has('A') || source.has('B'));
    return block('logic', { a: source.value('A', neutral), op, b: source.value('B', neutral) });
  },
  logic_negate: (source) => not(source.value('BOOL', true)),
  logic_boolean: (source) => toBlock(source.pick('BOOL', { TRUE: true, FALSE: false })),
  logic_null: () => NONE,
  logic_ternary: (source) =>
    block('conditional', {
      condition: source.value('IF', false),
      then: source.value('THEN', NONE),
      otherwise: source.value('ELSE', NONE),
    }),
};

const PI = block('math_constant', { op: 'pi' });

const oneNumber: Rule = (source) => {
  const value = source.value('NUM', 0);
  const radians = calculate(calculate(value, '/', block('number', { value: '180.0' })), '*', PI);
  const degrees = (op: string) => calculate(calculate(math(op, value), '/', PI), '*', 180);
  return source.pick('OP', {
    ROOT: math('sqrt', value),
    ABS: convert('float', math('abs', value)),
    NEG: block('negate', { value }),
    LN: math('log', value),
    LOG10: math('log10', value),
    EXP: math('exp', value),
    POW10: calculate(block('number', { value: '10.0' }), '**', value),
    ROUND: block('round', { value }),
    ROUNDUP: math('ceil', value),
    ROUNDDOWN: math('floor', value),
    SIN: math('sin', radians),
    COS: math('cos', radians),
    TAN: math('tan', radians),
    ASIN: degrees('asin'),
    ACOS: degrees('acos'),
    ATAN: degrees('atan'),
  });
};

const MATH: Record<string, Rule> = {
  math_number: (source) => block('number', { value: source.field('NUM', '0') }),
  math_arithmetic: (source) =>
    calculate(
      source.value('A', 0),
      source.pick('OP', { ADD: '+', MINUS: '-', MULTIPLY: '*', DIVIDE: '/', POWER: '**' }),
      source.value('B', 0),
    ),
  math_single: oneNumber,
  math_trig: oneNumber,
  math_round: oneNumber,
  math_number_property(source) {
    const value = source.value('NUMBER_TO_CHECK', 0);
    const leaves = (divisor: Block | number, rest: number) =>
      compare(calculate(value, '%', divisor), '==', rest);
    return source.pick('PROPERTY', {
      EVEN: leaves(2, 0),
      ODD: leaves(2, 1),
      WHOLE: leaves(1, 0),
      DIVISIBLE_BY: leaves(source.value('DIVISOR', 0), 0),
      POSITIVE: compare(value, '>', 0),
      NEGATIVE: compare(value, '<', 0),
      PRIME: block('is_prime', { value }),
    });
  },
  math_modulo: (source) => calculate(source.value('DIVIDEND', 0), '%', source.value('DIVISOR', 0)),
  math_constrain: (source) =>
    block('min_max', {
      op: 'min',
      a: block('min_max', { op: 'max', a: source.value('VALUE', 0), b: source.value('LOW', 0) }),
      b: source.value('HIGH', block('math_constant', { op: 'inf' })),
    }),
  math_random_int: (source) =>
    block('random_integer', { low: source.value('FROM', 0), high: source.value('TO', 0) }),
  math_random_float: () => block('random_fraction'),
  math_change(source) {
    source.startsAs(source.variable(), 0);
    return block('change', { variable: source.variable(), value: source.value('DELTA', 0) });
  },
};

const isEmpty =
  (fallback: Block | string): Rule =>
  (source) =>
    not(length(source.value('VALUE', fallback)));

const TEXT: Record<string, Rule> = {
  text: (source) => toBlock(source.field('TEXT', '')),
  text_join: (source) =>
    block('join', {
      items: source.indexes('itemCount', 2).map((index) => source.value(`ADD${index}`, '')),
    }),
  text_append(source) {
    const name = source.variable();
    source.startsAs(name, '');
    return set(name, block('join', { items: [variable(name), source.value('TEXT', '')] }));
  },
  text_length: (source) => length(source.value('VALUE', '')),
  text_isEmpty: isEmpty(''),
  text_getSubstring: (source) => part(source, source.value('STRING', '')),
  text_changeCase: (source) =>
    block('text_case', {
      text: source.value('TEXT', ''),
      op: source.pick('CASE', { UPPERCASE: 'upper', LOWERCASE: 'lower', TITLECASE: 'title' }),
    }),
  text_trim: (source) =>
    block('text_trim', {
      text: source.value('TEXT', ''),
      op: source.pick('MODE', { BOTH: 'strip', LEFT: 'lstrip', RIGHT: 'rstrip' }),
    }),
  text_count: (source) =>
    block('count', { collection: source.value('TEXT', ''), item: source.value('SUB', '') }),
  // MCP Blockly's test form passed numbers on as typed, so saved projects put them in here.
  text_replace: (source) =>
    block('text_replace', {
      text: source.value('TEXT', ''),
      old: source.text('FROM'),
      new: source.text('TO'),
    }),
  text_reverse: (source) => block('reverse', { collection: source.value('TEXT', '') }),
};

const LISTS: Record<string, Rule> = {
  lists_create_with: (source) =>
    block('list', {
      items: source.indexes('itemCount', 3).map((index) => source.value(`ADD${index}`, NONE)),
    }),
  lists_create_empty: () => EMPTY_LIST,
  lists_length: (source) => length(source.value('VALUE', EMPTY_LIST)),
  lists_isEmpty: isEmpty(EMPTY_LIST),
  lists_indexOf: (source) =>
    source.call(
      source.pick('END', { FIRST: helpers.FIRST_POSITION, LAST: helpers.LAST_POSITION }),
      source.value('VALUE', EMPTY_LIST),
      source.value('FIND', ''),
    ),
  lists_getIndex(source) {
    const collection = source.value('VALUE', EMPTY_LIST);
    const byChance = source.field('WHERE') === 'RANDOM';
    const key = () => position(source, 'WHERE', 'AT');
    const take = () =>
      byChance
        ? source.call(helpers.TAKE_RANDOM, collection)
        : block('pop', { collection, key: key() });
    return source.pick('MODE', {
      GET: () => (byChance ? block('random_item', { collection }) : item(collection, key())),
      GET_REMOVE: take,
      REMOVE: () => block('do', { value: take() }),
    })();
  },
  lists_setIndex(source) {
    const list = source.value('LIST', EMPTY_LIST);
    const [index, value] = [position(source, 'WHERE', 'AT', list), source.value('TO', NONE)];
    return source.pick('MODE', {
      SET: block('set_item', { collection: list, key: index, value }),
      INSERT:
        source.field('WHERE') === 'LAST'
          ? block('append', { list, value })
          : block('insert', { list, index, value }),
    });
  },
  lists_getSublist: (source) => part(source, source.value('LIST', EMPTY_LIST)),
  lists_sort: (source) =>
    source.call(
      source.pick('TYPE', helpers.SORTS),
      source.value('LIST', EMPTY_LIST),
      source.pick('DIRECTION', { 1: 1, '-1': -1 }),
    ),
  lists_reverse: (source) =>
    block('reverse', { collection: convert('list', source.value('LIST', EMPTY_LIST)) }),
  lists_contains: (source) =>
    block('contains', {
      item: source.value('ITEM', ''),
      collection: source.value('LIST', EMPTY_LIST),
    }),
};

const OWN_BLOCKS: Record<string, Rule> = {
  variables_get(source) {
    source.startsAs(source.variable(), NONE);
    return variable(source.variable());
  },
  variables_set: (source) => set(source.variable(), source.value('VALUE', 0)),
  func_call(source) {
    const name = source.state.get('currentFunction').text('') || source.field('FUNC_NAME', 'NONE');
    const items = source.indexes('paramCount').map((index) => source.value(`ARG${index}`, NONE));
    return name === 'NONE' ? NONE : block('call', { function: name, items });
  },
  llm_call: (source) =>
    block('text_trim', {
      text: block('ask_model', {
        model: source.field('MODEL', ''),
        prompt: source.value('PROMPT', ''),
      }),
    }),
  call_api(source) {
    const reply = block('http_request', {
      method: source.pick('METHOD', same('GET', 'POST', 'PUT', 'PATCH', 'DELETE')),
      url: source.value('URL', ''),
      headers: source.has('HEADERS') ? source.value('HEADERS', NONE) : undefined,
      timeout: DEFAULT_TIMEOUT,
    });
    return block('json_parse', { text: item(reply, 'body') });
  },
  // Early saves have the key in a field.
  in_json: (source) =>
    item(source.value('JSON', NONE), source.value('NAME', source.field('NAME', ''))),
  make_json(source) {
    const keys = source.state.get('fieldKeys').list((key) => key.text());
    const pair = (index: number) => [
      source.field(`KEY${index}`, keys[index] ?? `key${index}`),
      source.value(`FIELD${index}`, ''),
    ];
    return block('dictionary', { items: source.indexes('fieldCount').flatMap(pair) });
  },
  cast_as: (source) =>
    convert(source.pick('TYPE', same('int', 'float', 'str', 'bool')), source.value('VALUE', '')),
};

export const RULES = { ...CONTROL, ...LOGIC, ...MATH, ...TEXT, ...LISTS, ...OWN_BLOCKS };
