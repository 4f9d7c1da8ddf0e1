import { block, createProject, variable as get, type Operand } from './build.js';
import type { Block, Project } from './model.js';

export interface Example {
  title: string;
  description: string;
  /** What it needs beyond the page, if anything. */
  needs?: 'web' | 'model';
  project: Project;
}

const set = (variable: string, value: Operand) => block('set', { variable, value });
const give = (...items: Operand[]) => block('return', { items });
const join = (...items: Operand[]) => block('join', { items });
const item = (collection: Operand, key: Operand) => block('item', { collection, key });
const calculate = (a: Operand, op: string, b: Operand) => block('arithmetic', { a, op, b });
const compare = (a: Operand, op: string, b: Operand) => block('compare', { a, op, b });
const when = (condition: Operand, ...then0: Block[]) => block('if', { items: [condition], then0 });
const dictionary = (...items: Operand[]) => block('dictionary', { items });

/** Adds saved tests of a tool, each as its name, its arguments and its structured result. */
function tested(
  project: Project,
  target: string,
  ...tests: [string, Record<string, unknown>, unknown][]
): Project {
  const saved = tests.map(([name, args, structured]) => ({
    name,
    kind: 'tool' as const,
    target,
    arguments: args,
    expect: { structured },
  }));
  return { ...project, tests: saved };
}

const greeter = createProject('greeter', [
  block('tool', {
    name: 'greet',
    description: 'Greet a person by name.',
    parameters: [
      { name: 'name', type: 'text', description: 'Who to greet' },
      { name: 'excited', type: 'boolean', default: 'False' },
    ],
    outputs: [{ name: 'result', type: 'text' }],
    body: [
      set('greeting', join('Hello, ', get('name'))),
      when(get('excited'), block('change', { variable: 'greeting', value: '!' })),
      give(get('greeting')),
    ],
  }),
]);

const temperature = createProject('temperature', [
  block('tool', {
    name: 'convert_temperature',
    description: 'Convert a temperature from Celsius.',
    parameters: [
      { name: 'celsius', type: 'number' },
      { name: 'to', type: 'choice', choices: ['fahrenheit', 'kelvin'] },
    ],
    outputs: [{ name: 'result', type: 'number' }],
    body: [
      when(
        compare(get('celsius'), '<', -273.15),
        block('raise', { message: 'Nothing is that cold.' }),
      ),
      block('if', {
        items: [compare(get('to'), '==', 'kelvin')],
        then0: [set('degrees', calculate(get('celsius'), '+', 273.15))],
        else: [set('degrees', calculate(calculate(get('celsius'), '*', 1.8), '+', 32))],
      }),
      give(block('round_to', { value: get('degrees'), places: 2 })),
    ],
  }),
]);

const words = createProject('word-counter', [
  block('tool', {
    name: 'count_words',
    description: 'Count how often each word appears in a text.',
    parameters: [{ name: 'text', type: 'text' }],
    outputs: [
      { name: 'total', type: 'integer' },
      { name: 'counts', type: 'dictionary' },
    ],
    body: [
      set(
        'words',
        block('text_split', { text: block('text_case', { text: get('text'), op: 'lower' }) }),
      ),
      set('counts', dictionary()),
      block('for_each', {
        variable: 'word',
        collection: get('words'),
        body: [
          set(
            'seen',
            block('dictionary_get', { dictionary: get('counts'), key: get('word'), fallback: 0 }),
          ),
          block('set_item', {
            collection: get('counts'),
            key: get('word'),
            value: calculate(get('seen'), '+', 1),
          }),
        ],
      }),
      give(block('length', { collection: get('words') }), get('counts')),
    ],
  }),
]);

const dice = createProject('dice', [
  block('tool', {
    name: 'roll_dice',
    description: 'Roll dice and add them up.',
    parameters: [
      { name: 'dice', type: 'integer', default: '2' },
      { name: 'sides', type: 'integer', default: '6' },
    ],
    outputs: [
      { name: 'rolls', type: 'list' },
      { name: 'total', type: 'integer' },
    ],
    body: [
      set('rolls', block('list')),
      block('repeat', {
        times: get('dice'),
        body: [
          block('append', {
            list: get('rolls'),
            value: block('random_integer', { low: 1, high: get('sides') }),
          }),
        ],
      }),
      block('log', { message: join('Rolled ', get('rolls')) }),
      give(get('rolls'), block('total', { collection: get('rolls') })),
    ],
  }),
]);

const meaningOf = (word: Operand) => block('call', { function: 'meaning_of', items: [word] });

const glossary = createProject('glossary', [
  block('function', {
    name: 'meaning_of',
    description: 'Look a word up.',
    parameters: [{ name: 'word', type: 'text' }],
    outputs: [{ name: 'result', type: 'text' }],
    body: [
      set(
        'meanings',
        dictionary(
          'tool',
          'Something an AI can do.',
          'resource',
          'Something an AI can read.',
          'prompt',
          'A message a person can pick.',
        ),
      ),
      block('try', {
        body: [give(item(get('meanings'), get('word')))],
        handler: [give(join('Not in the glossary: ', block('error_message')))],
      }),
    ],
  }),
  block('resource', {
    name: 'entry',
    description: 'What a word means. Try tool, resource or prompt.',
    uri: 'glossary://words/{word}',
    body: [give(meaningOf(get('word')))],
  }),
  block('prompt', {
    name: 'quiz_me',
    description: 'Ask for a quiz about a word.',
    parameters: [{ name: 'word', type: 'text' }],
    body: [give(join('Quiz me on this idea: ', meaningOf(get('word'))))],
  }),
]);

const weather = createProject('weather', [
  block('tool', {
    name: 'current_temperature',
    description: 'The temperature at a place now, in Celsius, from Open-Meteo.',
    parameters: [
      { name: 'latitude', type: 'number', default: '51.5' },
      { name: 'longitude', type: 'number', default: '-0.1' },
    ],
    outputs: [{ name: 'result', type: 'number' }],
    body: [
      set('place', join('latitude=', get('latitude'), '&longitude=', get('longitude'))),
      set(
        'url',
        join('https://api.open-meteo.com/v1/forecast?current=temperature_2m&', get('place')),
      ),
      set('report', block('http_json', { url: get('url') })),
      give(item(item(get('report'), 'current'), 'temperature_2m')),
    ],
  }),
]);

const explainer = createProject('explainer', [
  block('tool', {
    name: 'explain',
    description: 'Explain a topic for a reader of a given age.',
    parameters: [
      { name: 'topic', type: 'text' },
      { name: 'age', type: 'integer', default: '12' },
    ],
    outputs: [{ name: 'result', type: 'text' }],
    body: [
      set('question', join('Explain briefly, for a reader aged ', get('age'), ': ', get('topic'))),
      give(block('ask_model', { prompt: get('question') })),
    ],
  }),
]);

/** The projects in the studio's Examples menu. It opens on the first. */
export const EXAMPLES: Readonly<Record<string, Example>> = {
  greeter: {
    title: 'Greeter',
    description: 'A first tool, with an optional input',
    project: tested(greeter, 'greet', [
      'Greets with excitement',
      { name: 'Ada', excited: true },
      { result: 'Hello, Ada!' },
    ]),
  },
  temperature: {
    title: 'Temperature converter',
    description: 'A choice, some sums and an error',
    project: tested(
      temperature,
      'convert_temperature',
      ['Water boils', { celsius: 100, to: 'fahrenheit' }, { result: 212 }],
      ['Water freezes', { celsius: 0, to: 'kelvin' }, { result: 273.15 }],
    ),
  },
  words: {
    title: 'Word counter',
    description: 'A loop, a dictionary and two outputs',
    project: tested(words, 'count_words', [
      'Ignores capitals',
      { text: 'To be or not to be' },
      { total: 6, counts: { to: 2, be: 2, or: 1, not: 1 } },
    ]),
  },
  dice: {
    title: 'Dice',
    description: 'Lists, chance and a log',
    project: tested(dice, 'roll_dice', [
      'One-sided dice',
      { dice: 3, sides: 1 },
      { rolls: [1, 1, 1], total: 3 },
    ]),
  },
  glossary: {
    title: 'Glossary',
    description: 'A resource, a prompt and a function',
    project: {
      ...glossary,
      tests: [
        {
          name: 'Knows a word',
          kind: 'resource',
          target: 'glossary://words/{word}',
          arguments: { word: 'tool' },
          expect: { text: 'Something an AI can do.' },
        },
        {
          name: 'Says what it does not know',
          kind: 'prompt',
          target: 'quiz_me',
          arguments: { word: 'robot' },
          expect: { text: "Quiz me on this idea: Not in the glossary: 'robot'" },
        },
      ],
    },
  },
  weather: {
    title: 'Weather',
    description: 'Reads JSON from a web service',
    needs: 'web',
    project: weather,
  },
  explainer: {
    title: 'Explainer',
    description: 'Asks a language model',
    needs: 'model',
    project: explainer,
  },
};
