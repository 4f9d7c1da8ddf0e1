import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { translate } from '#base';
import { builtInLanguage } from '#base/languages';
import { withoutHidden } from '#lesson';
import { grade, gradeIn, lessonIn, unitIn } from 'blockwright/lesson';
import { loadUnit, packLesson } from 'blockwright/lesson/node';
import { mentions, wordsIn } from '../../dist/lesson/src/kinds/words.js';
import { translationSchemas } from '../../dist/lesson/src/source/schema/translation.js';
import { story } from '../support/lessons.js';
import { messageChecker } from '../support/messages.js';
import { give, headOf, program, read, scratch } from './support.js';

const LESSON = `${headOf('program')}language: en
translations: [es, ar]
steps:
  - { title: One, text: Go., hints: [First, Second] }
  - { text: Stop. }
synonyms:
  outside: { es: [fuera, afuera], ar: [الخارج] }
  treasure: { es: [tesoro] }
checks:
  - { name: Plays, call: f, answer: { mentions: outside }, hint: Say where. }
  - { name: Again, needs: [Plays], sequence: [{ call: f, keep: first, returns: 1 }] }
  - name: Secret
    hidden: true
    hint: Dig.
    sequence: [{ call: f, keep: buried, answer: { mentions: treasure } }]
`;
const SPANISH = `title: Prueba
steps:
  - { title: Uno, text: Ve., hints: ['', Segunda] }
  -
checks:
  Plays: { name: Juega, hint: }
  Secret: { name: Oculta, hint: Cava. }
terms: { first: primera, buried: enterrada }
`;
const FILES = { 'lesson.es.yaml': SPANISH, 'lesson.ar.yaml': '' };
const open = (files, options) =>
  read(LESSON, { ...FILES, ...files }, { withSolution: true, ...options });
const { lesson, diagnostics } = await open();
const spanish = await builtInLanguage('es');

test('a translation replaces text alone, and what it lacks stays as it was', () => {
  assert.deepEqual(diagnostics, []);
  const { id, language, title, steps, checks, untranslated, texts } = lessonIn(lesson, 'es-MX');
  assert.deepEqual([id, language, title, texts], ['test', 'es', 'Prueba', undefined]);
  assert.deepEqual(
    steps.map((step) => [step.title, step.text, ...step.hints]),
    [
      ['Uno', 'Ve.', 'First', 'Segunda'],
      [undefined, 'Stop.'],
    ],
  );
  assert.deepEqual(checks[0], { ...lesson.checks[0], label: 'Juega' });
  assert.deepEqual(untranslated, {
    language: 'en',
    texts: ['First', 'Stop.', 'Say where.', 'Again'],
  });
  assert.equal(lessonIn(lesson, 'de').language, 'en');
});

test('a grade is the same in every language, and is shown with the words of each', async () => {
  const work = program([give('Stay')]);
  const graded = await grade(lesson, work);
  assert.deepEqual(await grade(lessonIn(lesson, 'es'), work), graded);
  const [plays, again] = gradeIn(graded, lessonIn(lesson, 'es')).checks;
  assert.deepEqual([plays.name, plays.label, again.blockedBy], ['Plays', 'Juega', 'Plays']);
  assert.equal(plays.expected, 'f() gives an answer that mentions “fuera”.');
  assert.match(translate(again, spanish), /primera.*Juega/s);
  messageChecker().check(again, 'f primera Juega Stay');
  assert.match(gradeIn(graded, lessonIn(lesson, 'en')).checks[0].expected, /“outside”/);
  for (const answer of ['Play outside', '¡Juega AFUERA!', 'العب بالخَارِج'])
    assert.ok((await grade(lesson, program([give(answer)]))).checks[0].passed, answer);
});

test('words are found whatever their accents, vowel marks, digits and joined prefixes', () => {
  for (const [text, phrase, is] of [
    ['Pas de meteo', 'météo', true],
    ['à l’exte\u0301rieur', 'extérieur', true],
    ['الحرارة ٢٨ درجة', '28', true],
    ['مرحبًا بـAda', 'Ada', true],
    ['واحسـنت\u200f', 'أحسنتَ', true],
    ['للخارج', 'خارج', true],
    ['مخارج', 'خارج', false],
    ['afuera', 'fuera', false],
    ['мои', 'мой', false],
  ])
    assert.equal(mentions(text, phrase), is, text);
  assert.equal(wordsIn('يُرحِّب باللاعبِ').length, 2);
});

test('a Scratch project may speak any of the lesson’s languages, and roles are named in one', async () => {
  const { lesson: guess, solution } = await story('guess-the-number');
  const source = JSON.parse(guess.starter);
  const scripts = readFileSync('stories/lessons/guess-the-number/solution/robot.sprite.scratch');
  const scoreOf = async (...said) => {
    const text = String(scripts).replace(/Too low|Too high|You got it/g, () => said.shift());
    const files = { ...source.files, 'robot.sprite.scratch': text };
    return (await grade(guess, JSON.stringify({ ...source, files }))).score;
  };
  assert.equal((await grade(guess, solution)).score, 1);
  assert.equal(await scoreOf('muy bajo', 'كبير جدا', 'Gagne !'), 1);
  assert.equal(await scoreOf('Muy alto', 'Muy bajo', '¡Acertaste!'), 0.1667);

  const yaml = `${headOf('scratch')}language: es\ntranslations: [en]\nsteps: [{ text: Ve. }]
roles: { gato: { sprite: [{ involved: true }], names: [Cat] } }
checks:
  - { name: A, scenes: { Quieto: [{ expect: [{ sprite: gato, x: 9 }], means: Se mueve. }] } }
  - { name: B, uses: [looks_hide] }
  - { name: C, input: [{ press: left arrow }], expect: [{ said: Hola }] }`;
  const english = 'terms: { gato: cat, Quieto: Still, Se mueve.: It moves. }';
  const { lesson: game } = await read(yaml, { 'lesson.en.yaml': english });
  const graded = await grade(game, scratch('when green flag clicked\nshow'));
  const { checks, roles } = gradeIn(graded, lessonIn(game, 'en'));
  assert.match(checks[0].expected, /^Still\. .*\nIt moves\.$/);
  assert.match(`${checks[0].actual} ${roles[0].message}`, /\bcat\b.* the cat\b/);
  assert.match(translate(checks[1], spanish), /esconder/);
  assert.match(translate(checks[2], spanish), /flecha izquierda/);
});

test('nothing of a hidden check reaches a learner, in any language', async () => {
  const { 'lesson.js': script } = await packLesson(lesson, 'html');
  const page = (await open({}, { withSolution: false })).lesson;
  const given = ['es', 'ar'].map((tag) => withoutHidden(lessonIn(lesson, tag)));
  const packed = JSON.parse(JSON.parse(/JSON\.parse\((.*)\);\n/.exec(script)[1])).lesson;
  const all = JSON.stringify([packed, page, given]);
  assert.match(all, /Juega.*primera/);
  assert.doesNotMatch(all, /Secret|Oculta|Dig|Cava|buried|enterrada|treasure|tesoro/);
});

test('a fault in a translation has its file and line, and costs a page only that language', async () => {
  const { check } = messageChecker();
  const told = async (spanish, options, yaml = LESSON) => {
    const { ok, diagnostics } = await read(yaml, { ...FILES, 'lesson.es.yaml': spanish }, options);
    for (const each of diagnostics)
      check(each, `${LESSON} titel Play lesson yaml es Hola tag pt BR`);
    return [ok, ...diagnostics.map((it) => `${it.file}:${it.line} ${it.severity} ${it.code}`)];
  };
  const stray = (line) => `lesson.es.yaml:${line} warning stray-translation`;
  assert.deepEqual(
    await told('steps:\n- hints: [a, b, c]\n- {}\n- {}\nchecks:\n  Play: {}\nterms:\n  f: g'),
    [true, ...[2, 4, 6, 8].map(stray)],
  );
  assert.deepEqual(await told('\ntitel: x'), [false, 'lesson.es.yaml:2 error unknown-setting']);
  assert.deepEqual(await told('- x'), [false, 'lesson.es.yaml:1 error bad-setting']);
  assert.deepEqual(await told(undefined), [false, 'lesson.yaml:7 error missing-file']);
  assert.deepEqual(await told('titel: x', { languages: ['ar'] }), [true]);
  assert.equal((await told('titel: x', { languages: ['es'] }))[0], true);
  for (const [from, to, fault] of [
    ['language: en', '', '7 error bad-setting'],
    ['[es, ar]', '[es, en]', '7 error bad-setting'],
    ['es: [tesoro]', 'ES: [tesoro]', '13 error bad-setting'],
    ['  treasure:', '  first:', '13 warning unused-synonyms'],
  ])
    assert.deepEqual((await told('', {}, LESSON.replace(from, to))).slice(1), [
      `lesson.yaml:${fault}`,
    ]);
});

test('a pack has the texts of its own languages and kind, and its player has none', async () => {
  const dataOf = async (packed, options) => {
    const { 'lesson.js': script } = await packLesson(packed, 'html', options);
    const [data] = script.split('\n', 1);
    assert.ok(!script.slice(data.length).includes(spanish.textOf('lesson.check')));
    return JSON.parse(JSON.parse(/\((.*)\);/.exec(data)[1]));
  };
  const all = await dataOf(lesson);
  assert.deepEqual(Object.keys(all.texts), ['es', 'ar']);
  assert.deepEqual(Object.keys(all.texts.es), ['common', 'lesson', 'program']);
  const one = await dataOf(lesson, { lang: 'es' });
  for (const table of [one.texts, one.blockly, one.lesson.texts])
    assert.deepEqual(Object.keys(table), ['es']);
  assert.deepEqual((await dataOf(lessonIn(lesson, 'en'))).texts, {});
});

test('the shipped unit has no stray text, and its answers may be in each language', async () => {
  const { unit, parts, diagnostics } = await loadUnit('stories/units/first-server');
  assert.deepEqual(diagnostics, []);
  const solution = Buffer.from(parts[3].solution).toString();
  for (const tag of unit.translations) {
    const shown = unitIn(unit, tag).lessons[3];
    const synonyms = Object.assign({}, ...shown.checks.map((each) => each.synonyms));
    const work = solution.replace(
      /(?<=Play )\w+|(?<=get the )weather/g,
      (it) => synonyms[it][tag][0],
    );
    assert.equal((await grade(shown, work)).score, 1, tag);
  }
});

test('the published schemas of translations are those that are enforced', () => {
  for (const [name, schema] of Object.entries(translationSchemas()))
    assert.deepEqual(JSON.parse(readFileSync(`docs/${name}-translation.schema.json`)), schema);
});
