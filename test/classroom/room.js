// A classroom server with its lessons and an LMS, and a client that does what a page does.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { decodeHTML } from 'entities';
import { blockwright, startBlockwright, temporaryFolder } from '../support/cli.js';
import { folderOf } from '../support/lessons.js';
import { scriptedModel } from '../support/model.js';
import { startPlatform } from './platform.js';

export const MODEL_KEY = 'key-of-the-school';
export const SECRET = { name: 'Keeps the quokka', input: 'Quokka' };

const read = (lesson, file) => readFileSync(join(folderOf(lesson), file), 'utf8');
/** Work on `greeter`, and what each scores with the hidden check. */
export const WORK = {
  starter: read('greeter', 'starter.json'),
  solution: read('greeter', 'solution.json'),
};
export const PLAN = read('first-tower', 'solution.plan');

/** `greeter` gains a hidden check and a tutor, and `mix` is a unit of it and `first-tower`. */
function writeLessons(folder) {
  for (const name of ['greeter', 'first-tower', 'arrow-keys'])
    cpSync(folderOf(name), join(folder, name), { recursive: true });
  const { name, input } = SECRET;
  appendFileSync(
    join(folder, 'greeter/lesson.yaml'),
    `  - { name: ${name}, hidden: true, weight: 5, call: greet, with: { name: ${input} }, returns: 'Hello, ${input}!' }\nassistant: tutor\n`,
  );
  for (const name of ['greeter', 'first-tower'])
    cpSync(join(folder, name), join(folder, 'mix', name), { recursive: true });
  const unit =
    'format: blockwright-unit\nversion: 1\ntitle: A mix\nlessons: [first-tower, greeter]\n';
  writeFileSync(join(folder, 'mix/unit.yaml'), unit);
}

/** Waits for something that the server does in the background. */
export async function until(test) {
  for (let tries = 0; tries < 1800; tries++) {
    const found = await test();
    if (found) return found;
    await setTimeout(50);
  }
  assert.fail(`It never came about: ${test}`);
}

export const textOf = (page) => decodeHTML(page.replace(/<[^>]*>/g, ' ')).replace(/\s+/g, ' ');

/** What a page with this pass can do. */
export function clientOf(url, pass) {
  const send = (path, method = 'GET', json = undefined) =>
    fetch(`${url}/api/${path}`, {
      method,
      headers: { authorization: `Bearer ${pass}` },
      body: JSON.stringify(json),
    });
  const json = async (...request) => {
    const response = await send(...request);
    assert.equal(response.status, 200, await response.clone().text());
    return response.json();
  };
  let opening;
  const client = {
    ...{ pass, send, json },
    opening: () => (opening ??= json('opening')),
    saving: (pieces, base, more) => ({
      name: '',
      pieces: [pieces].flat(),
      base,
      writer: randomUUID(),
      turn: 1,
      ...more,
    }),
    save: (pieces, base, { id = 'work', ...more } = {}) =>
      json(`work?id=${id}`, 'PUT', client.saving(pieces, base, more)),
    read: async (query = 'id=work') =>
      (await json(`work?${query}`))?.pieces.map((piece) => piece.text ?? piece).join(''),
    async checking(work, lesson) {
      const { lessons } = await client.opening();
      const id = Object.keys(lessons)[lesson ?? 0];
      return { lesson: id, edition: lessons[id].edition, work };
    },
    check: async (work, lesson) => json('check', 'POST', await client.checking(work, lesson)),
  };
  return client;
}

/** `place` is the flags of a database. By default it is an embedded one. */
export async function openRoom(t, { place, flags = [] } = {}) {
  const servers = [];
  // The server has to end before its folder goes.
  t.after(() => Promise.all(servers.map(({ child, ended }) => (child.kill(), ended))));
  const folder = temporaryFolder(t);
  const lessons = join(folder, 'lessons');
  writeLessons(lessons);
  const model = await scriptedModel(t, [], { key: MODEL_KEY });
  const env = { OPENAI_BASE_URL: model.baseUrl, OPENAI_API_KEY: MODEL_KEY, OPENAI_MODEL: 'ours' };
  const room = { folder, lessons, model, place: place ?? ['--data', join(folder, 'data')] };

  room.start = async (more, place = room.place) => {
    const args = ['classroom', 'serve', lessons, ...place, ...flags, ...more];
    servers.push(await startBlockwright(t, args, { env }));
    return servers.at(-1);
  };
  room.server = await room.start(['--port', '0']);
  room.url = new URL(room.server.url).origin;
  room.kill = () => (room.server.child.kill('SIGKILL'), room.server.ended);
  room.restart = async (place) => {
    room.server = await room.start(['--port', new URL(room.url).port], place);
  };
  room.run = (...args) => blockwright(['classroom', ...args, ...room.place], { cwd: folder });
  room.ask = async (...args) => {
    const { code, stdout, stderr } = await room.run(...args, '--json');
    assert.equal(code, 0, stderr);
    return JSON.parse(stdout);
  };
  room.addPlatform = async () => {
    const platform = await startPlatform(t, room.url);
    return Object.assign(platform, { id: (await room.ask('register', ...platform.flags)).id });
  };
  room.platform = await room.addPlatform();

  /** A login, up to the form that the LMS would have the browser post. */
  room.logIn = async (launch = {}, platform = room.platform) => {
    const { headers } = await fetch(platform.loginUrl(launch), { redirect: 'manual' });
    const cookie = headers.get('set-cookie').split(';')[0];
    return { cookie, form: await platform.authorize(headers.get('location')) };
  };
  room.post = async ({ cookie = '', form }, url = room.url) => {
    const init = { method: 'POST', headers: { cookie }, body: new URLSearchParams(form) };
    const response = await fetch(`${url}/lti/launch`, init);
    const page = await response.text();
    const given = JSON.parse(decodeHTML(/data-given="([^"]*)"/.exec(page)[1]));
    return { status: response.status, page, text: textOf(page), given };
  };
  room.launch = async (...launch) => room.post(await room.logIn(...launch));
  room.enter = async (...launch) => {
    const { status, text, given } = await room.launch(...launch);
    assert.equal(status, 200, text);
    return clientOf(room.url, given.pass);
  };
  return room;
}
