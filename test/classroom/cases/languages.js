import assert from 'node:assert/strict';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { translate } from '#base';
import { builtInLanguage } from '#base/languages';
import { textsOf } from '../../support/texts.js';
import { claim, TEACHER } from '../platform.js';
import { textOf, until, WORK } from '../room.js';

export const speaking = (locale) => ({ claims: { [claim('launch_presentation')]: { locale } } });
const rootOf = (page) => /<html lang="(.*?)" dir="(.*?)">/.exec(page).slice(1).join(' ');
const holds = (text, part) => assert.ok(text.includes(part), `“${part}” is not in: ${text}`);

export async function languages(t, room) {
  const [es, fr, pt] = await Promise.all(['es', 'fr', 'pt-BR'].map(textsOf));

  await t.test('pages follow the launch, and before one the browser', async () => {
    for (const [launch, root] of [
      [speaking('pt_br'), 'pt-BR ltr'],
      [speaking('es_mx_kids'), 'es ltr'],
      [{ claims: { locale: 'ar-EG' } }, 'ar rtl'],
      [{ claims: { ...speaking('fr').claims, locale: 'ar' } }, 'fr ltr'],
      [speaking('de'), 'en ltr'],
      [speaking('"><b>'), 'en ltr'],
      [{ claims: { [claim('launch_presentation')]: null, locale: 7 } }, 'en ltr'],
    ]) {
      const { status, page } = await room.launch({ user: 'polyglot', ...launch });
      assert.deepEqual([status, rootOf(page)], [200, root]);
    }
    const refused = await room.launch({ lesson: 'gone', ...speaking('pt_br') });
    holds(refused.text, pt('classroom.lti.unknownLesson', { name: 'gone' }));
    const picker = await room.launch({ isPicking: true, roles: [TEACHER], ...speaking('es') });
    holds(picker.text, es('classroom.page.choose'));
    holds(picker.text, 'Tu primera herramienta');

    const headers = { 'accept-language': 'de, ar;q=0, es;q=0.5, fr-CA;q=0.8' };
    const get = (path) => fetch(room.url + path, { headers });
    assert.equal(rootOf(await (await get('/nowhere')).text()), 'fr ltr');
    assert.equal(rootOf(await (await get('/lesson?lang=ar')).text()), 'ar rtl');
    const { error } = await (await get('/api/opening')).json();
    assert.deepEqual([error.key, error.message], ['classroom.visit.ended', fr(error.key)]);
  });

  await t.test('a learner and her teacher each read a check in their own', async () => {
    const launch = { course: 'languages', link: 'languages' };
    const learner = await room.enter({ ...launch, user: 'fr', ...speaking('fr') });
    const { language, content } = await learner.opening();
    assert.deepEqual([language, content.lesson.language], ['fr', 'fr']);
    assert.equal(content.lesson.texts, undefined);
    const { error } = await (await learner.send('class')).json();
    assert.equal(error.message, fr('classroom.class.onlyTeachers'));

    const { grade } = await (await room.enter({ user: 'english' })).check(WORK.starter);
    for (let tries = 0; tries < 3; tries++)
      assert.deepEqual((await learner.check(WORK.starter)).grade, grade);
    const teacher = await room.enter({ ...launch, user: 't', roles: [TEACHER], ...speaking('es') });
    const board = textOf(await (await teacher.send('class')).text());
    const [{ values, expected }] = grade.checks;
    const spanish = translate(values.expected, await builtInLanguage('es'));
    assert.notEqual(spanish, expected);
    for (const part of [es('classroom.class.whoIsStuck'), 'Saluda a Ada', spanish])
      holds(board, part);
    const csv = await (await teacher.send('class/csv')).text();
    for (const part of [es('classroom.class.learner'), es('classroom.class.stuck'), 'Une textos'])
      holds(csv, part);
  });

  await t.test('the tutor and the gradebook speak the learner’s', async () => {
    const folder = join(room.lessons, 'unsure');
    cpSync(join(room.lessons, 'greeter'), folder, { recursive: true });
    const manifest = readFileSync(join(folder, 'lesson.yaml'), 'utf8');
    // The search is too much work, so a teacher has to look.
    const check = `{ name: Unsure, call: greet, with: { name: ${'x'.repeat(20_000)} }, answer: { not: { matches: '(x{1,50}){1,20}y' } } }`;
    writeFileSync(join(folder, 'lesson.yaml'), manifest.replace('assistant:', `  - ${check}\n$&`));
    const launch = { user: 'unsure', lesson: 'unsure', ...speaking('pt_br') };
    await until(async () => (await room.launch(launch)).status === 200);
    const learner = await room.enter(launch);
    await learner.check(WORK.solution);
    const { comment } = await until(() => room.platform.scores.find((it) => it.link === 'unsure'));
    assert.equal(comment, pt('classroom.delivery.needsLook'));

    room.model.replies.push('Uma dica');
    const { id } = (await learner.opening()).content.lesson;
    const messages = [{ role: 'user', content: 'return "Hello"' }];
    await (
      await learner.send(`model/${id}/assistant/chat/completions`, 'POST', { messages })
    ).text();
    assert.match(room.model.bodies.at(-1).messages[0].content, /Answer in Brazilian Portuguese/);
    rmSync(folder, { recursive: true });
  });
}
