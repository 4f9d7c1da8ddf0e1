// The parts that a lesson may ask for, in its pack: Python, a chat, and checks for each step.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { newPage, serveSite } from '../support/browser.js';
import { story } from '../support/lessons.js';
import { latestResults, scriptedModel } from '../support/model.js';
import { assertAccessible } from './chat-page.js';
import { reload } from './keeping.js';
import { button, check, move, openFile, packed, shows, TOWER } from './lesson-page.js';

const NOTES = `from mcp.server.fastmcp import Context, FastMCP
mcp = FastMCP("Notes")
notes = []

@mcp.tool()
def add(text: str) -> int:
    """Keeps a note."""
    notes.append(text)
    return len(notes)

@mcp.tool()
async def muse(ctx: Context) -> str:
    try:
        mine = ask_model("One?")
    except Exception as error:
        return f"Caught: {error}"
    return mine + await ask_client_model(ctx, "Two?")

@mcp.resource("notes://{at}")
def note(at: int) -> str:
    return notes[at]

@mcp.prompt()
def recap(tone: str) -> str:
    return f"Recap, {tone}: {notes}"
`;

async function open(t, name, changes) {
  const page = await newPage(t);
  await page.goto(`${await serveSite(t, await packed(name, 'html', changes))}/index.html`);
  return page;
}

const tab = (page, name) => page.getByRole('tab', { name, exact: true }).click();

test('a learner opens Python, edits it, and sees the model that they chose use their server', async (t) => {
  const checks = [{ name: 'Muses', weight: 1, call: 'muse' }];
  const changes = { python: 'edit', chat: true, assistant: 'tutor', toolbox: undefined, checks };
  const page = await open(t, 'greeter', changes);
  const model = await scriptedModel(t, [], { key: 'typed-once' });
  const [panel, chat] = [page.locator('bw-test-panel'), page.locator('#chat')];
  const run = async (tool, text) => {
    await tab(page, 'Test panel');
    await panel.getByRole('combobox').selectOption({ label: tool });
    if (text) await panel.getByLabel('text').fill(text);
    await button(panel, 'Run').click();
  };
  const say = async (message, reply, within = chat) => {
    await within.getByRole('textbox', { name: 'Message' }).fill(message);
    await page.keyboard.press('Enter');
    await shows(within, reply);
  };
  await openFile(page, page, 'notes.py', NOTES);
  await run('muse');
  await shows(panel, 'Caught: There is no model to ask yet. Choose one under Chat.');
  await run('add', 'milk');

  await tab(page, 'Chat');
  await button(chat, 'Choose a model').click();
  await chat.getByLabel('Address').fill(model.baseUrl);
  await chat.getByLabel('API key').fill('typed-once');
  await button(chat, 'Save').click();
  const calls = [
    ['add', { text: 'eggs' }],
    ['resource_note', { at: '0' }],
    ['prompt_recap', { tone: 'brief' }],
    ['muse'],
  ];
  model.replies.push({ calls }, 'Uno.', 'Dos.', 'All used.');
  await say('Try everything.', 'All used.');
  const namesIn = ({ tools }) => tools.map((each) => each.function.name);
  assert.deepEqual(namesIn(model.bodies[0]), ['add', 'muse', 'resource_note', 'prompt_recap']);
  assert.doesNotMatch(model.bodies[0].messages[0].content, /notes\.append|Your first tool/);
  const results = latestResults(model.bodies.at(-1));
  assert.deepEqual(results, ['2', 'milk', "Recap, brief: ['milk', 'eggs']", 'Uno.Dos.']);
  assert.equal(await button(chat, 'Tutor').count(), 0);

  await tab(page, 'Python');
  await page.locator('.cm-line', { hasText: 'Keeps a note.' }).click({ clickCount: 3 });
  await page.keyboard.insertText('    """Writes it down."""\n');
  await shows(page.locator('bw-block-canvas'), 'Writes it down.');
  await tab(page, 'Chat');
  model.replies.push({ calls: [['add', { text: 'tea' }]] }, 'Written.');
  await say('One more.', 'Written.');
  assert.equal(model.bodies.at(-1).tools[0].function.description, 'Writes it down.');
  assert.deepEqual(latestResults(model.bodies.at(-1)), ['3']);

  model.replies.push('Eins.', 'Zwei.', 'A hint.');
  await run('muse');
  await shows(panel, 'Eins.Zwei.');
  await tab(page, 'Assistant');
  await say('Help.', 'A hint.', page.locator('#assistant'));
  assert.ok(!namesIn(model.bodies.at(-1)).includes('add'));

  const asked = model.requests.length;
  await button(page, 'Check').click();
  await page.locator('[part=results]').waitFor();
  assert.equal(model.requests.length, asked);
});

test('blocks use the lesson’s model or the element’s, and Python may be only to read', async (t) => {
  const { readPython } = await import('blockwright/codegen/read');
  const { writeProject } = await import('blockwright/program');
  const model = await scriptedModel(t, ['Uno.', 'Dos.']);
  const page = await open(t, 'greeter', {
    starter: writeProject(readPython(NOTES).project),
    python: 'view',
    model: { endpoint: model.baseUrl, name: 'small' },
  });
  const panel = page.locator('bw-test-panel');
  await panel.getByRole('combobox').selectOption({ label: 'muse' });
  await button(panel, 'Run').click();
  await shows(panel, 'Uno.Dos.');
  assert.deepEqual(
    model.bodies.map(({ model, messages }) => [model, messages[0].content]),
    [
      ['small', 'One?'],
      ['small', 'Two?'],
    ],
  );
  await page.locator('bw-lesson').evaluate((lesson) => {
    lesson.model = {
      async *stream({ messages }) {
        yield { type: 'text', text: messages[0].content };
      },
    };
  });
  await button(panel, 'Run').click();
  await shows(panel, 'One?Two?');
  await tab(page, 'Python');
  await page.locator('.cm-line', { hasText: 'notes = []' }).click();
  await page.keyboard.type('x');
  assert.doesNotMatch(await page.locator('bw-code-view').evaluate(({ code }) => code), /\[\]x/);
});

test('a pack holds Python and the chat only if its lesson shows them', async () => {
  const holds = async (changes) => {
    const { '/lesson.js': script } = await packed('greeter', 'html', changes);
    return ['"bw-code-view"', '"bw-chat-panel"'].map((tag) => script.includes(`(${tag},`));
  };
  assert.deepEqual(await holds({}), [false, false]);
  assert.deepEqual(await holds({ python: 'view' }), [true, false]);
  assert.deepEqual(await holds({ chat: true }), [false, true]);
});

test('steps show their own checks, faults come first, and progress outlives a reload', async (t) => {
  const { lesson } = await story('first-tower');
  const steps = ['One', 'Two', 'Three'].map((text) => ({ text, hints: [] }));
  const checks = [
    { name: 'Loose', maxMoves: 1 },
    { name: 'Stands', goal: true, step: 1 },
    { name: 'Quick', maxMoves: 8, step: 2, needs: ['Stands'] },
    { name: 'Quickest', maxMoves: 6, step: 2 },
  ].map((each) => ({ weight: 1, ...each }));
  const page = await open(t, 'first-tower', { steps, checks });
  const read = (selector) =>
    page
      .locator(selector)
      .evaluateAll((all) =>
        all.map((each) => `${each.classList[1]} ${each.querySelector('p').innerText}`),
      );
  const dots = () =>
    page.locator('.dots button').evaluateAll((all) => all.map((each) => each.className));

  assert.deepEqual(await check(page, 0).then(() => read('.goals li')), ['fail Stands']);
  await button(page, 'Next').click();
  assert.deepEqual(await read('[part=check]'), [
    'fail Stands Step 1',
    'blocked Quick',
    'fail Quickest',
    'fail Loose',
  ]);
  await assertAccessible(page, 'bw-lesson');

  await move(page, `ca${TOWER}`);
  await check(page, 50);
  assert.deepEqual(await dots(), ['done', 'begun', '']);
  await page.locator('[part=standing] p:not(.covered)', { hasText: 'in this browser' }).waitFor();
  await reload(page);
  await button(page, 'Step 2 of 3: 1 of 2 checks met').waitFor();
  assert.deepEqual(await read('.goals li'), ['pass Quick', 'open Quickest']);

  const hidden = { name: 'Secret', weight: 1, goal: true, step: 2, hidden: true };
  await page
    .locator('bw-lesson')
    .evaluate((view, more) => (view.lesson = { ...view.lesson, ...more }), {
      checks: [...checks, hidden],
      optimum: lesson.optimum,
    });
  await check(page, 60);
  assert.equal((await read('.goals li')).at(-1), 'pass Secret Hidden');
  assert.ok((await read('[part=check]')).includes('pass Secret Hidden'));
});
