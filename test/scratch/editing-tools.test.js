// The tools that change a project, through the official client.
import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { createServer, PortTransport } from 'blockwright/mcp';
import { check, starterProject } from 'blockwright/sb3';
import { loadProject } from 'blockwright/scratch/node';
import { defineScratchServer } from 'blockwright/scratch/server';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import JSZip from 'jszip';
import { BALL, buildingCalls, FLAG, RENAMES } from './building.js';
import { startTools } from './mcp-client.js';
import { tone } from './projects.js';

const CAT = 'cat.sprite.scratch';
const base64 = (content) => Buffer.from(content).toString('base64');

const contentsOf = (dir) =>
  Object.fromEntries(
    fs
      .readdirSync(dir, { recursive: true })
      .filter((file) => fs.lstatSync(join(dir, file)).isFile())
      .map((file) => [file.replaceAll('\\', '/'), fs.readFileSync(join(dir, file), 'latin1')]),
  );

test('the tools that change a project', async (t) => {
  const { root, tools, call } = await startTools(t);
  let [dir, count] = ['', 0];
  const read = (file) => fs.readFileSync(join(dir, file), 'utf8');
  const put = (file, content) => {
    fs.mkdirSync(dirname(join(dir, file)), { recursive: true });
    fs.writeFileSync(join(dir, file), content);
  };
  async function succeed(name, args) {
    const answer = await call(name, args);
    assert.equal(answer.isError, false, `${name} ${JSON.stringify(args)}: ${answer.text}`);
    return answer;
  }
  /** A refusal leaves every file as it was, in the project and around it. */
  async function refuse(name, args, reason) {
    const before = contentsOf(root);
    const { isError, text } = await call(name, args);
    assert.equal(isError, true, `${name} ${JSON.stringify(args)}: ${text}`);
    assert.match(text, reason);
    assert.deepEqual(contentsOf(root), before);
  }
  async function start(files = {}) {
    dir = (await call('new_project', { name: `Game ${++count}` })).path;
    for (const [file, content] of Object.entries(files)) put(file, content);
    await call('reload');
  }

  await t.test('build a game in any order, with no error result', async () => {
    for (const seed of [1, 2, 3, 4]) {
      await start();
      const answers = [];
      for (const each of buildingCalls(seed)) answers.push(await succeed(...each));
      assert.deepEqual([answers[0].ok, answers.at(-1).ok], [false, true], answers.at(-1).text);
      assert.match(
        answers[0].text,
        /^Saved project.yaml. .* will load once[^]*ball.sprite.scratch/,
      );
      for (const each of RENAMES) assert.equal((await succeed(...each)).ok, true);
      assert.match(read('dog.sprite.scratch'), /^# script at x: 300 y: 40\n[^]*\(munch v\)/);

      const player = await loadProject(fs.readFileSync((await succeed('save_sb3')).path));
      player.greenFlag();
      player.step(60);
      const { variables, lists, sprites } = player.readState();
      assert.deepEqual([variables, lists], [{ points: 3 }, { spots: [100, 50, 0] }]);
      assert.deepEqual(
        sprites.map(({ name, x, costumeName }) => `${name} ${x} ${costumeName}`),
        ['Dog 33 Dog', 'Toy -50 ball', 'Bone 33 Star'],
      );
    }
  });

  await t.test('a half-written project does not compile, and a mistake is an error', async () => {
    await start();
    const write = (line) => call('write_source', { file: CAT, text: `${FLAG}\n${line}` });
    for (const line of [
      'jump (20)',
      'set up level',
      'end game',
      'shot',
      'say (lives)',
      'go to (Bat v)',
    ]) {
      const { isError, ok, diagnostics } = await write(line);
      assert.deepEqual([isError, ok, diagnostics[0].line], [false, false, 2], line);
    }
    for (const name of ['compile', 'reload', 'save_sb3']) await refuse(name, {}, /1 error/);
    assert.match((await call('run')).text, /^The source has errors, so this is the last version/);
    for (const line of [
      'mvoe (10) steps',
      'say "hi" now',
      'end',
      'jump\nwait until <(1) >= (2)>',
    ]) {
      assert.equal((await write(line)).isError, true, line);
      assert.equal(read(CAT), `${FLAG}\n${line}`);
    }
    await write('show');
    assert.match((await call('run')).text, /^The project finished/);
  });

  await t.test('several writes are all made, or none', async () => {
    await start({ [CAT]: `${FLAG}\nshow\nhide\n`, 'folder.svg/keep.txt': '' });
    const [first, second] = [
      { file: CAT, replace: 'show', text: 'stamp' },
      { file: CAT, replace: 'stamp\nhide', text: 'pen up' },
    ];
    const fails = (last, reason) =>
      refuse('write_source', { files: [first, { file: 'new.svg', text: BALL }, last] }, reason);
    await fails({ ...second, replace: 'absent' }, /“absent” to replace occurs 0 times/);
    await fails({ file: 'no.scratch', replace: 'a', text: '' }, /no file “no.scratch”/);
    await fails({ file: '../up.scratch', text: '' }, /inside the project/);
    await fails({ file: 'folder.svg', text: BALL }, /is a folder/);
    await fails({ file: 'new.svg/in.svg', text: BALL }, /is a folder/);
    put('theirs.scratch', 'show');
    await fails({ file: 'theirs.scratch', text: '' }, /changed from outside/);
    await refuse('write_source', { file: CAT }, /Give file and text, or files/);
    assert.deepEqual((await succeed('write_source', { files: [first, second] })).saved, [CAT]);
    assert.equal(read(CAT), `${FLAG}\npen up\n`);
  });

  const PETS = {
    'project.yaml': `# Mine
sprites:
  - { name: Cat, source: ${CAT}, costumes: [art/a.svg, b.svg], costume: b, sounds: [purr.wav] }
  - { name: Dog, source: dog.scratch, costumes: [b.svg], variables: { legs: 4 } }
`,
    [CAT]: `${FLAG}\nswitch costume to (a v)\npoint towards (Dog v)\n`,
    'dog.scratch': `${FLAG}\nchange [legs v] by (1)\nshow\n`,
    'art/a.svg': BALL,
    'b.svg': BALL,
    'purr.wav': tone(0.1),
  };
  const file = (name, to) => ({ kind: 'file', name, to });

  await t.test('files are renamed and deleted, and the manifest follows', async () => {
    await start(PETS);
    const moves = { 'art/a.svg': 'z.svg', [CAT]: 'code/c.scratch', 'purr.wav': 'sounds/purr.wav' };
    for (const [from, to] of Object.entries(moves)) {
      const { saved, deleted, diagnostics } = await succeed('rename', file(from, to));
      assert.deepEqual(
        [saved.sort(), deleted, diagnostics],
        [[to, 'project.yaml'].sort(), [from], []],
      );
    }
    assert.equal(read('code/c.scratch'), PETS[CAT]);
    await refuse('rename', file('z.svg', 'B.svg'), /is taken/);
    await refuse('rename', file('z.svg', 'z.scratch'), /ends in .svg/);
    await refuse('delete', file('project.yaml'), /not a .scratch file/);
    for (const name of ['b.svg', 'dog.scratch'])
      assert.equal((await succeed('delete', file(name))).ok, true);
    assert.equal(
      Object.keys(contentsOf(dir)).sort().join(' '),
      'code/c.scratch project.yaml sounds/purr.wav z.svg',
    );
    assert.match(read('project.yaml'), /^# Mine\n/);
  });

  await t.test('parts are found by name, and what they share stays', async () => {
    await start(PETS);
    await refuse('rename', { kind: 'costume', name: 'b', to: 'c' }, /which sprite: Cat, Dog/);
    await refuse('rename', { kind: 'sprite', name: 'Cow', to: 'c' }, /There are: Cat, Dog/);
    await refuse('rename', { kind: 'sprite', name: 'Cat', to: 'Dog' }, /is taken/);
    await succeed('rename', { kind: 'costume', name: 'a', to: 'sit' });
    assert.match(read(CAT), /\(sit v\)/);
    assert.match(
      (await succeed('delete', { kind: 'variable', name: 'legs' })).text,
      /and 1 block\./,
    );
    assert.equal(read('dog.scratch'), `${FLAG}\nshow\n`);
    const { ok, deleted } = await succeed('delete', { kind: 'sprite', name: 'Dog' });
    assert.deepEqual([ok, deleted], [true, ['dog.scratch']]);
  });

  await t.test('a rename follows into a script that is half written', async () => {
    const script = (name) => `${FLAG}\njump (${name}) high\nset [${name} v] to (lives)\n`;
    await start({ ...PETS, 'dog.scratch': script('legs') });
    await succeed('rename', { kind: 'variable', name: 'legs', to: 'paws' });
    assert.equal(read('dog.scratch'), script('paws'));
  });

  await t.test('a rename keeps to the project’s language', async () => {
    await start({
      'project.yaml': `language: de\nsprites: [{ name: Cat, source: ${CAT} }]\nvariables: { global: { n: 0 } }`,
      [CAT]: 'ändere [n v] um (1)\r\n',
    });
    await succeed('rename', { kind: 'variable', name: 'n', to: 'Zahl' });
    assert.equal(read(CAT), 'ändere [Zahl v] um (1)\r\n');
    await refuse('set_language', { language: 'klingon' }, /no language “klingon”/);
    await succeed('set_language', { language: 'es' });
    assert.equal(read(CAT), 'sumar a [Zahl v] (1)\r\n');
  });

  await t.test('what was changed from outside is carried along, and never lost', async () => {
    await start(PETS);
    put('dog.scratch', `${PETS['dog.scratch']}say [mine]\n`);
    put('purr.wav', tone(0.2));
    await refuse('delete', { kind: 'sprite', name: 'Dog' }, /dog.scratch has been changed/);
    await refuse('delete', { kind: 'sound', name: 'purr' }, /changed from outside.*reload/);
    await succeed('rename', { kind: 'variable', name: 'legs', to: 'paws' });
    await succeed('rename', file('dog.scratch', 'pup.scratch'));
    assert.match(read('pup.scratch'), /paws[^]*mine/);
    await refuse('write_source', { file: 'pup.scratch', text: '' }, /changed from outside/);
    await refuse('delete', file('pup.scratch'), /changed from outside/);
    await call('reload');
    await succeed('delete', { kind: 'sprite', name: 'Dog' });
    await succeed('delete', { kind: 'sound', name: 'purr' });
  });

  await t.test('nothing outside the project is reached, nor other files in it', async () => {
    await start({
      'project.yaml': `sprites: [{ name: Cat, source: ${CAT}, costumes: [notes.txt] }, { name: Dog, source: dog.txt }]\nvariables: { global: { n: 0 } }`,
      'notes.txt': 'Mine',
      'dog.txt': 'say (n)',
      '../beside/a.svg': BALL,
      '../beside/a.wav': tone(0.1),
    });
    fs.symlinkSync(join(root, 'beside'), join(dir, 'link'));
    for (const folder of ['../beside', join(root, 'beside'), 'link']) {
      const reason = /inside the project|is a link|There is no file/;
      await refuse('delete', file(`${folder}/a.svg`), reason);
      await refuse('rename', file(`${folder}/a.svg`, 'a.svg'), reason);
      await refuse('rename', file(CAT, `${folder}/b.scratch`), reason);
      await refuse('add_asset', { kind: 'sound', sprite: 'Cat', file: `${folder}/a.wav` }, reason);
    }
    await refuse('rename', { kind: 'variable', name: 'n', to: 'm' }, /“dog.txt” is not named as/);
    await succeed('delete', { kind: 'costume', name: 'notes' });
    assert.equal(read('notes.txt'), 'Mine');
    for (const folder of ['../beside', join(root, 'beside'), 'link'])
      await refuse(
        'save_sb3',
        { file: `${folder}/a.sb3`, overwrite: true },
        /not inside|is a link/,
      );
  });

  await t.test('assets come from the library, from base64 and from files', async () => {
    await start({ 'media/ding.wav': tone(0.1) });
    const { found } = await succeed('search_library', { query: 'dogs', kind: 'costume' });
    assert.equal(found[0].names[0], 'Dog');
    assert.ok((await succeed('search_library')).text.length < 2000);
    const add = async (args) => (await succeed('add_asset', args)).text;
    const url = `data:audio/wav;base64,${base64(tone(0.2)).replace(/.{76}/g, '$&\r\n')}`;
    assert.match(await add({ kind: 'sound', name: 'a/b.c', base64: url }), /Its sounds: a\/b.c\./);
    await add({ kind: 'sound', sprite: 'Stage', file: join(dir, 'media/ding.wav') });
    assert.match(read('project.yaml'), /- media\/ding.wav/);
    assert.match(await add({ kind: 'sprite', name: 'Ball', base64: base64(BALL) }), /20 by 20/);
    assert.match(await add({ kind: 'sprite', library: 'Dog' }), /sprite “Dog”/);
    assert.match(await add({ kind: 'sprite', library: 'Dog' }), /sprite “Dog2”/);
    assert.match(await add({ kind: 'sound', sprite: 'dog', library: 'pop' }), /^Gave Dog the/);
    assert.match(await add({ kind: 'costume', sprite: 'Bat', file: 'bat.svg' }), /will load once/);
    assert.equal((await succeed('write_source', { file: 'bat.svg', text: BALL })).ok, true);
    assert.equal((await call('read_state', { only: ['Bat'] })).sprites[0].costumeName, 'bat');

    const sound = { kind: 'sound', sprite: 'Cat' };
    await refuse('add_asset', { ...sound, base64: base64(BALL) }, /not a WAV or MP3/);
    await refuse('add_asset', { ...sound, base64: BALL }, /not base64/);
    await refuse('add_asset', { ...sound, library: 'qqq' }, /has no sound like/);
    await refuse('add_asset', sound, /Give one of/);
    await refuse('add_asset', { kind: 'sound', library: 'pop' }, /Say which sprite/);
  });

  await t.test('save_sb3 replaces only what it saved, unless it is told to', async () => {
    await start({ 'theirs.sb3': 'From Scratch' });
    const { path } = await succeed('save_sb3');
    assert.equal(path, join(dir, `game-${count}.sb3`));
    const first = fs.readFileSync(path);
    await succeed('write_source', { file: CAT, text: `${FLAG}\nhide` });
    await succeed('save_sb3');
    assert.notDeepEqual(fs.readFileSync(path), first);
    fs.writeFileSync(path, 'Saved over it');
    for (const file of [path, 'theirs.sb3']) await refuse('save_sb3', { file }, /set overwrite/);
    await refuse('save_sb3', { file: 'project.yaml', overwrite: true }, /ends in .sb3/);
    await succeed('save_sb3', { file: 'theirs.sb3', overwrite: true });
    assert.equal((await succeed('import_sb3', { file: join(dir, 'theirs.sb3') })).ok, true);
  });

  await t.test('a Scratch 2 project is imported, to run or to edit', async () => {
    const scripts = [[0, 0, [['whenGreenFlag'], ['changeVar:by:', 'n', 2]]]];
    const project = {
      objName: 'Stage',
      variables: [{ name: 'n', value: 1 }],
      scripts,
      children: [],
    };
    const zip = new JSZip().file('project.json', JSON.stringify(project));
    fs.writeFileSync(join(root, 'old.sb2'), await zip.generateAsync({ type: 'nodebuffer' }));
    for (const out of [undefined, 'old']) {
      await succeed('import_sb3', { file: 'old.sb2', out });
      await call('run');
      assert.deepEqual((await call('read_state')).variables, { n: 3 });
    }
    assert.equal((await succeed('rename', { kind: 'variable', name: 'n', to: 'm' })).ok, true);
  });

  await t.test('annotations say which tools only look, and which can destroy', () => {
    const namesWith = (hint) =>
      tools.flatMap(({ name, annotations }) => (annotations[hint] ? name : [])).join(' ');
    assert.equal(
      namesWith('readOnlyHint'),
      'compile list_projects read_source read_state search_library snapshot',
    );
    assert.equal(namesWith('destructiveHint'), 'delete save_sb3 write_source');
  });
});

test('a host that writes one file at a time is offered just that', async (t) => {
  const files = starterProject('Mine');
  const source = {
    list: async () => Object.keys(files),
    read: async (file) => files[file],
    write: async (file, text) => void (files[file] = text),
    compile: () => check(files),
    reload: () => check(files),
  };
  const { port1, port2 } = new MessageChannel();
  createServer(defineScratchServer({ source })).connect(new PortTransport(port1));
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(new PortTransport(port2));
  t.after(() => (client.close(), port1.close()));
  const { tools } = await client.listTools();
  assert.equal(tools.map(({ name }) => name).join(' '), 'compile read_source reload write_source');
  assert.deepEqual(Object.keys(tools.at(-1).inputSchema.properties), ['file', 'text', 'replace']);
  const args = { file: CAT, replace: 'Hello', text: 'Bye' };
  await client.callTool({ name: 'write_source', arguments: args });
  assert.match(files[CAT], /^when[^]*say \[Bye!\]/);
});
