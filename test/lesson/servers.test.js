/* Checks on what a block program offers, answers and sends. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { readPython } from 'blockwright/codegen/read';
import { auditLesson, grade } from 'blockwright/lesson';
import { createServer, PortTransport } from 'blockwright/mcp';
import { defineProgramServer } from 'blockwright/program/server';
import { messageChecker } from '../support/messages.js';
import { headOf, lessonWith, read } from './support.js';

const messages = messageChecker();

const python = (code) => `import json, os, random, sys, uuid
from datetime import datetime
from enum import Enum
from typing import Annotated, Any, Literal
from mcp.server.fastmcp import Context, FastMCP
from mcp.types import CallToolResult, TextContent, ToolAnnotations
from pydantic import BaseModel, Field
mcp = FastMCP("test", instructions="Be kind to players.")
${code}`;

/** Each case is a check, whether it passes, and perhaps what its result says. */
async function expectAll(work, cases) {
  const checks = cases.map(([check]) => check);
  const graded = await grade(await lessonWith('program', checks), work);
  assert.deepEqual(graded.diagnostics, []);
  for (const [index, [check, passes, says]] of cases.entries()) {
    const result = graded.checks[index];
    assert.equal(result.passed, passes, `${JSON.stringify(check)}\n${result.message}`);
    if (says) assert.match(result.message, says);
    const theirs = `${work} ${JSON.stringify(check)} ${result.message.match(/\w+Error|[“"].*?[”"]/g)}`;
    messages.check(result, `${theirs} None null text role user assistant application`);
  }
}

const ECHO = python('@mcp.tool()\ndef echo(x: Any) -> Any:\n    return x\n');
const fitting = ([x, answer, ...rest]) => [{ call: 'echo', with: { x }, answer }, ...rest];

test('an answer is held to ranges, patterns and counts, at any depth', () => {
  const rows = { rows: [{ age: 3 }, { age: 70 }], name: 'Zoë' };
  const cases = [
    [6, { min: 1, max: 6 }, true],
    [
      7,
      { min: 1, max: 6 },
      false,
      /is at least 1 and is at most 6\. Found: It gave 7\. It must be one that is at most 6\./,
    ],
    [1, { above: 1 }, false],
    [0.5, { above: 0, below: 1 }, true],
    ['4', { min: 1 }, true],
    ['', { max: 1 }, false],
    [true, { min: 0 }, false],
    ['7', 7, true],
    [7, '7', false],
    ['7', { type: 'integer' }, false],
    [2.5, { type: 'integer' }, false],
    [2.5, { type: 'number' }, true],
    [[], { anyOf: ['text', 'boolean', 'record'].map((type) => ({ type })) }, false],
    [[1], { type: 'list', is: [1] }, true],
    ['Zoë 12', { matches: '^\\w+ \\d{2}$' }, true],
    ['Zoë 123', { matches: '^\\w+ \\d{2}$' }, false],
    [`${'a'.repeat(5000)}!`, { matches: '^(a+)+$' }, false],
    ['Hello', { contains: 'hell' }, false],
    ['😀😀', { length: 2 }, true],
    ['one, two', { words: { min: 3 } }, false, /has at least 3 words, and the check found 2/],
    ['one, two', { words: { above: 1 }, length: { below: 9 } }, true],
    [[1, 1, 2], { different: 2, length: { min: 1, max: 3 } }, true],
    [[1, 1, 2], { different: { not: 2 }, length: { max: 3 } }, false],
    [rows, { fields: { name: 'Zoë', rows: { some: { fields: { age: 70 } } } } }, true],
    [
      rows,
      { fields: { rows: { each: { fields: { age: { min: 0, max: 18 } } } } } },
      false,
      /“age” that is at most 18, and the check found 70/,
    ],
    [rows, { fields: { nmae: { not: 1 } } }, false, /found none/],
    [{}, { fields: { constructor: { not: 1 } } }, false],
    [[1, 'b'], { items: [{ max: 1 }, 'b'] }, true],
    [[1, 'b', 3], { items: [{ max: 1 }, 'b'] }, false],
    ['text', { each: { min: 1 } }, false],
    [
      'a',
      { not: { min: 1 }, anyOf: [{ not: { contains: 'a' } }, { not: { matches: 'b' } }] },
      true,
    ],
  ];
  return expectAll(ECHO, cases.map(fitting));
});

test('“mentions” takes whole words and numbers, however they are written', () => {
  const cases = [
    ['HELLO,ada!', 'Hello Ada', true],
    ['Adam', 'Ada', false],
    ['Zoe\u0308', 'Zoë', true],
    ['17 degrees', 7, false],
    ['-7 degrees', 7, false],
    ['7.5', 7, false],
    ['It is 7.', 7, true],
    ['7.0°C', 7, true],
    ['100', 1, false],
    ['10.50', 10.5, true],
    ['0.0', 0, true],
    ['won 3-7', [3, 7], true],
    ['今日は東京です', '東京', true],
    [['one\ntwo', { three: 4 }], ['two', 'three', 4], true],
    ['Hi', ['hi', '!'], false],
  ];
  const checks = cases.map(([x, mentions, passes]) => fitting([x, { mentions }, passes]));
  return expectAll(ECHO, [...checks, fitting(['Ada', { not: { mentions: 'ada' } }, false])]);
});

const SHOP = python(`
class Size(str, Enum):
    S = "small"
    L = "large"

class Line(BaseModel):
    price: float = Field(gt=0, lt=10)

@mcp.tool(title="Order", annotations=ToolAnnotations(destructiveHint=False, openWorldHint=False))
def order(size: Size, count: Annotated[int, Field(gt=0, le=9, description="How many")] = 1, tags: list[Literal["a", "b"]] | None = None, note: Annotated[str, Field(max_length=5)] = "", extra: Any = None) -> Line:
    """Orders a drink for a player."""
    return Line(price=1)

@mcp.tool(annotations=ToolAnnotations(readOnlyHint=True))
def count() -> int:
    return 1

@mcp.tool()
async def peek(ctx: Context):
    return (await ctx.read_resource("menu://all"))[0].content

@mcp.tool()
def refuse():
    return CallToolResult(content=[TextContent(type="text", text="Sold out")], isError=True)

@mcp.resource("menu://all", mime_type="application/json")
def menu() -> dict:
    """The whole menu."""
    return {"tea": 2}

@mcp.resource("menu://item/{name}")
def item(name: str) -> str:
    return {"green tea": "Hot"}[name]

@mcp.prompt()
def review(drink: str, stars: int = 3) -> list:
    return [{"role": "user", "content": f"Review {drink}"}, {"role": "assistant", "content": f"{stars + 1} stars"}]
`);

const offering = ([offers, ...rest]) => [{ offers }, ...rest];
const input = (name, shape, ...rest) => [{ tool: 'order', inputs: { [name]: shape } }, ...rest];

test('what is offered is judged by its meaning', () =>
  expectAll(
    SHOP,
    [
      [{ instructions: { mentions: 'kind' } }, true],
      [
        { tool: 'order', title: 'Order', description: true, destructive: false, openWorld: false },
        true,
      ],
      [{ tool: 'order', readOnly: true, idempotent: true }, false, /may change things/],
      [
        { tool: 'count', readOnly: true, destructive: false, idempotent: true, openWorld: true },
        true,
      ],
      [{ tool: 'peek', destructive: false }, false],
      [{ tool: 'count', description: true }, false, /description of the tool “count” is empty/],
      [
        { tool: 'Order' },
        false,
        /no tool named “Order”\. The server has “count”, “order”, “peek” and “refuse”/,
      ],
      input('size', { type: 'text', choices: ['large', 'small'], required: true }, true),
      input('size', { choices: ['small'] }, false, /are “small” and “large”/),
      input('count', { min: 1, above: 0, max: 9, below: 10, default: 1, required: false }, true),
      input('count', { min: 0 }, false, /lowest value of the input “count” is 1/),
      input('count', { type: ['number', 'integer'], description: { words: 2 } }, true),
      input('count', { choices: [1], required: true }, false),
      input('tags', { type: 'list', items: { choices: ['b', 'a'] } }, true),
      input(
        'note',
        { maxLength: 5, minLength: 1 },
        false,
        /least length of the input “note” is not set/,
      ),
      input('note', { maxLength: 5 }, true),
      input('extra', { type: 'text' }, false),
      input('colour', {}, false, /not shown the input “colour”\. It is shown “size”/),
      [{ tool: 'order', eachInput: { description: true } }, false, /input “size” is empty/],
      [
        { tool: 'order', output: { fields: { price: { type: 'number', above: 0, below: 10 } } } },
        true,
      ],
      [{ tool: 'order', output: { fields: { price: { min: 0 } } } }, false],
      [{ tool: 'count', output: { type: 'integer' } }, true],
      [{ tool: 'peek', output: { type: 'text' } }, false],
      [{ resource: 'menu://all', description: true, mimeType: 'application/json' }, true],
      [{ resource: 'menu://item/{anything}' }, true],
      [{ resource: 'menu://item/tea' }, false],
      [
        { prompt: 'review', inputs: { drink: { required: true }, stars: { required: false } } },
        true,
      ],
      [{ prompt: 'order' }, false],
    ].map(offering),
  ));

test('a check sees what the official client is shown', async (t) => {
  const { port1, port2 } = new MessageChannel();
  const client = new Client({ name: 'test', version: '1' });
  t.after(() => client.close());
  await createServer(defineProgramServer(readPython(SHOP).project)).connect(
    new PortTransport(port1),
  );
  await client.connect(new PortTransport(port2));
  const { tools } = await client.listTools();
  const { title, description, inputSchema } = tools.find(({ name }) => name === 'order');
  const inputs = Object.entries(inputSchema.properties).map(([name, schema]) => [
    name,
    {
      description: schema.description ?? false,
      required: inputSchema.required.includes(name),
      choices: schema.enum,
      max: schema.maximum,
    },
  ]);
  assert.equal(inputs.length, 5);
  await expectAll(SHOP, [
    [{ offers: { tool: 'order', title, description, inputs: Object.fromEntries(inputs) } }, true],
  ]);
});

test('resources are read and prompts are got', () =>
  expectAll(SHOP, [
    [{ read: 'menu://all', returns: { tea: 2 } }, true],
    [{ read: 'menu://all', answer: { fields: { tea: { min: 3 } } } }, false],
    [{ read: 'menu://item/green%20tea', returns: 'Hot' }, true],
    [{ read: 'menu://item/soup', fails: true, answer: { mentions: 'soup' } }, true],
    [{ read: 'menu://none', fails: true }, false, /no resource at “menu:\/\/none”/],
    [{ prompt: 'review', with: { drink: 'tea', stars: 4 }, returns: 'Review tea\n5 stars' }, true],
    [
      {
        prompt: 'review',
        with: { drink: 'tea' },
        messages: { each: { fields: { role: 'user' } } },
      },
      false,
      /found “assistant”/,
    ],
    [{ call: 'peek', answer: { mentions: 'tea' } }, true],
    [{ call: 'refuse', answer: { mentions: 'sold' } }, false, /It failed, saying “Sold out”/],
    [{ call: 'refuse', fails: true, answer: { mentions: 'sold' } }, true],
  ]));

const MEMORY = python(`
calls = 0

@mcp.tool()
def bump(ctx: Context) -> list[int]:
    global calls
    calls += 1
    storage_set("n", storage_get("n", 0) + 1)
    set_state(ctx, "n", (get_state(ctx, "n") or 0) + 1)
    return [calls, storage_get("n"), get_state(ctx, "n")]

@mcp.resource("n://calls")
def seen() -> int:
    return calls

@mcp.tool()
def issue(name: str) -> dict:
    code = str(uuid.uuid4())
    storage_set(code, name)
    return {"id": code}

@mcp.tool()
def find(id: str) -> str:
    return storage_get(id)

@mcp.tool()
def roll() -> int:
    return random.randint(1, 6)

@mcp.tool()
def year() -> int:
    return datetime.now().year

@mcp.tool()
def flood() -> str:
    return "x" * 1900000
`);

test('a sequence shares a server, a restart keeps only its storage, and each check starts clean', () => {
  const bump = (...returns) => ({ call: 'bump', returns });
  const sequence = [
    bump(1, 1, 1),
    bump(2, 2, 2),
    { read: 'n://calls', returns: 2 },
    { restart: true },
    bump(1, 3, 1),
  ];
  const ticket = { call: 'issue', with: { name: 'Ada' }, keep: 'ticket' };
  return expectAll(MEMORY, [
    [{ sequence }, true],
    [{ sequence }, true],
    [
      { sequence: [bump(1, 1, 1), { restart: true }, bump(2, 2, 2), bump(3, 3, 3)] },
      false,
      /\n2\. The server is stopped and started again\.\n3\. bump\(\) gives \[2, 2, 2\]\. Found: Number 3 went wrong\. It gave \[1, 2, 1\]/,
    ],
    [{ sequence: [ticket, { call: 'find', withKept: { id: 'ticket.id' }, returns: 'Ada' }] }, true],
    [{ sequence: [ticket, { ...ticket, answer: { sameAs: 'ticket' } }] }, false],
    [{ sequence: [ticket, { ...ticket, answer: { not: { sameAs: 'ticket' } } }] }, true],
    [
      {
        now: '2030-01-01',
        sequence: [
          { call: 'year', returns: 2030 },
          { call: 'year', now: '2031-01-01', returns: 2031 },
          { call: 'year', returns: 2031 },
        ],
      },
      true,
    ],
    [{ call: 'roll', times: 60, answer: { min: 1, max: 6 }, answers: { different: 6 } }, true],
    [{ call: 'year', times: 2, answers: { different: 2 } }, false, /It gave 2025, 2025\./],
    [{ call: 'bump', times: 5, answer: { each: { max: 2 } } }, false, /Try 3 was different/],
    [{ call: 'flood', times: 500 }, false, /over 10,000,000 characters/],
  ]);
});

const TALKER = python(`
class Party(BaseModel):
    name: str
    seats: int

@mcp.tool()
def get(url: str) -> Any:
    return get_json(url)

@mcp.tool()
def careful(url: str) -> Any:
    for _ in range(2):
        try:
            return get_json(url)
        except Exception:
            print("Again", file=sys.stderr)
    return "Sorry"

@mcp.tool()
def post() -> int:
    return http_request("POST", "https://shop.example/a", headers={"X-Key": os.environ["KEY"]}, body={"n": 2})["status"]

@mcp.tool()
async def both(ctx: Context) -> list[str]:
    return [ask_model("Joke about cats"), await ask_client_model(ctx, "Joke about dogs"), ask_model("More")]

@mcp.tool()
async def ask(ctx: Context) -> list:
    return [await ask_user(ctx, "Age?", int), await ask_user(ctx, "Code?", str)]

@mcp.tool()
async def book(ctx: Context) -> Any:
    return await ask_user(ctx, "Who?", Party)
`);

test('the web gives canned replies, and what it was sent is checked', () => {
  const url = 'https://shop.example/a';
  const web = [
    { url: `${url}?city=New York`, json: { t: 1 } },
    { url: `${url}/*`, text: '2' },
    { url, status: 404, text: 'No' },
  ];
  const get = (address, more) => ({
    call: 'get',
    with: { url: address },
    replies: { web },
    ...more,
  });
  const careful = (replies, more) => ({
    call: 'careful',
    with: { url },
    replies: { web: replies },
    ...more,
  });
  const post = (sent) => ({
    call: 'post',
    secrets: { KEY: 'abc' },
    replies: { web: [{ url, method: 'POST', status: 204 }] },
    returns: 204,
    sent: { web: sent },
  });
  return expectAll(TALKER, [
    [
      get(`${url}/?days=3&city=New+York`, {
        returns: { t: 1 },
        sent: { web: { query: { days: 3 } } },
      }),
      true,
    ],
    [
      get(`${url}?city=New%20York`, { sent: { web: { query: { days: 3 } } } }),
      false,
      /had no query value “days”/,
    ],
    [
      get(`${url}/b/c`, {
        returns: 2,
        sent: { web: { url: { contains: '/b/' }, times: { max: 1 } } },
      }),
      true,
    ],
    [get(`${url}?city=Oslo`, { fails: true, contains: '404' }), true],
    [get('https://other.example/a', { fails: true }), false, /no reply for that address/],
    [
      get(url, { replies: { web: [{ url, offline: true }] }, fails: true }),
      true,
      /The site cannot be reached/,
    ],
    [careful([{ url: `${url}b`, status: 500 }], { returns: 'Sorry' }), false, /no reply/],
    [
      careful(
        [
          { url, offline: true },
          { url, json: 5 },
        ],
        { returns: 5, sent: { web: { times: 2 }, log: { text: 'Again', times: { above: 0 } } } },
      ),
      true,
    ],
    [
      careful([{ url, status: 500 }], { sent: { web: { times: 1 } } }),
      false,
      /2 times, starting with/,
    ],
    [careful([{ url, json: 5 }], { sent: { log: {} } }), false, /did not send the log a line/],
    [post({ method: 'POST', headers: { 'x-KEY': 'abc' }, body: { fields: { n: 2 } } }), true],
    [post({ body: { fields: { n: 3 } } }), false, /Its body was “\{"n": 2\}”/],
  ]);
});

test('both kinds of model, and the user, give canned replies', () => {
  const ask = (user, more) => ({ call: 'ask', replies: { user }, ...more });
  return expectAll(TALKER, [
    [
      {
        call: 'both',
        replies: { model: ['A', 'B'] },
        returns: ['A', 'B', 'B'],
        sent: { model: { text: { mentions: 'joke' }, times: 2 } },
      },
      true,
    ],
    [
      {
        call: 'both',
        replies: { model: ['A'] },
        sent: { model: { text: { mentions: 'dogs' }, times: 0 } },
      },
      false,
    ],
    [
      ask([{ answer: 12 }, { answer: 34 }], {
        returns: [12, '34'],
        sent: { user: { text: 'Age?' } },
      }),
      true,
    ],
    [ask([{ action: 'decline' }, { action: 'cancel' }], { returns: [null, null] }), true],
    [ask([{ answer: 12 }], { fails: true }), false, /went on to ask “Code\?”/],
    [
      {
        call: 'book',
        replies: { user: [{ answer: { name: 'Ada', seats: 2 } }] },
        answer: { fields: { seats: 2 } },
      },
      true,
    ],
  ]);
});

const lessonOf = (check, head = headOf('program')) =>
  `${head}steps: [{ text: Go }]\nchecks:\n  - name: A\n${check.replace(/^/gm, '    ')}\n`;

test('numbers keep their spelling and their size in a sequence and in conditions', async () => {
  const work = python(
    '@mcp.tool()\ndef code(x: str) -> str:\n    return x\n@mcp.tool()\ndef big() -> int:\n    return 2 ** 70',
  );
  const passes = async (check) => (await grade((await read(lessonOf(check))).lesson, work)).passed;
  assert.ok(await passes('sequence: [{ call: code, with: { x: 007 }, returns: 007 }]'));
  for (const [last, wanted] of [
    [4, true],
    [5, false],
  ]) {
    const number = `118059162071741130342${last}`;
    for (const answer of [number, `{ min: ${number} }`, `{ mentions: ${number} }`])
      assert.equal(await passes(`sequence: [{ call: big, answer: ${answer} }]`), wanted, answer);
  }
});

test('a search that is too much work needs a look, and never passes', async () => {
  const lesson = await lessonWith('program', [
    { call: 'flood', answer: { not: { matches: '(x{1,50}){1,20}y' } } },
  ]);
  const { checks } = await grade(lesson, MEMORY);
  assert.deepEqual([checks[0].passed, checks[0].needsLook], [false, true]);
  messages.check(checks[0]);
});

test('a fault in a check is named with its line', async () => {
  const web = 'call: f\nreplies:\n  web:\n    - ';
  for (const [check, says] of [
    ['call: f\nanswer:\n  fields:\n    a: { mni: 1 }', /no setting “mni”.*“min”/],
    ['call: f\nanswer: [1]', /“answer” must be text or a number/],
    ['call: f\nanswer:\n  anyOf:\n    - { min: low }', /“min” must be a number/],
    ['call: f\nanswer:\n  each: {}', /asks for nothing/],
    ['call: f\nanswer: { min: 6, max: 1 }', /No number/],
    ['call: f\nanswer:\n  not:\n    matches: "(a"', /pattern cannot be used: missing \)/],
    ['offers:\n  tool: f\n  inputs:\n    x: { description: { matches: "*" } }', /pattern cannot/],
    ['offers:\n  tool: f\n  inputs:\n    x: { type: string }', /“type” must be text or integer/],
    ['offers:\n  tool: f\n  mimeType: text/plain', /“mimeType” cannot go with “tool”/],
    ['offers: { title: true }', /needs one of: tool/],
    ['call: f\nanswers: { length: 1 }', /needs “times”/],
    ['read: a://{b}', /whole address/],
    ['call: f\nsent: {}', /needs one of: web/],
    ['call: f\nsent:\n  model: { times: 0 }', /until “replies” has a “model”/],
    [`${web}url: shop.example`, /must start with https/],
    [`${web}{ url: "https://a.example", json: 1, text: a }`, /cannot go with/],
    [`${web}{ url: "https://a.example", headers: { a b: c } }`, /not a header/],
    ['sequence:\n  - call: f\n  - { restart: true, call: f }', /cannot go with/],
    ['sequence: [{ restart: true }]', /needs a “call”/],
    ['sequence: [{ call: f, times: 500 }, { call: f }]', /at most 500 calls/],
    ['sequence:\n  - { call: f, keep: a.b }', /dot/],
    ['sequence:\n  - { call: f, keep: a, answer: { sameAs: a } }', /kept as “a”/],
    ['sequence:\n  - call: f\n  - { call: f, now: soon }', /Write a day/],
  ]) {
    const { diagnostics } = await read(lessonOf(check));
    const found = diagnostics.map(({ line }) => line);
    assert.deepEqual(found, [8 + check.split('\n').length], check);
    assert.match(diagnostics[0].message, says);
  }
});

test('a starter, a solution and a submission may be Python', async () => {
  const head = `${headOf('program').replace('starter: program', 'starter: a.py')}solution: b.PY\n`;
  const tool = (body) => `@mcp.tool()\ndef f() -> int:\n    ${body}\n`;
  const open = (a, b) =>
    read(lessonOf('call: f\nreturns: 1', head), { 'a.py': a, 'b.PY': b }, { withSolution: true });
  const good = await open(tool('pass'), tool('return 1'));
  assert.deepEqual(
    [good.diagnostics, await auditLesson(good)],
    [[], { starter: 0, solution: 1, diagnostics: [] }],
  );
  assert.equal((await open(tool('pass'), tool('return 2'))).lesson.starter, good.lesson.starter);

  const bad = await open(tool('return ('), `\n${tool('open("a")')}`);
  assert.deepEqual(
    bad.diagnostics.map(({ file, line }) => `${file}:${line}`),
    ['a.py:3', 'b.PY:4'],
  );

  const saved = new TextEncoder().encode(`\uFEFF${tool('return 1').replaceAll('\n', '\r\n')}`);
  assert.equal((await grade(good.lesson, saved)).score, 1);
  const [fault] = (await grade(good.lesson, tool('return ('))).diagnostics;
  assert.match(fault.message, /^Line 3: /);
  assert.equal((await grade(good.lesson, 'My homework')).diagnostics[0].code, 'foreign-file');
});

test('the examples in the manual are sound', async () => {
  const page = readFileSync(new URL('../../docs/server-checks.md', import.meta.url), 'utf8');
  const examples = Array.from(page.matchAll(/```yaml\n([^]*?)```/g), ([, yaml]) => yaml);
  assert.equal(examples.length, 5);
  for (const yaml of examples) {
    const whole = `${headOf('program')}steps: [{ text: Go }]\n${yaml.replace(/^-/, 'checks:\n-')}`;
    const text = yaml.startsWith('answer') ? lessonOf(`call: f\n${yaml}`) : whole;
    assert.deepEqual((await read(text)).diagnostics, [], yaml);
  }
});

test('every text of these checks has been met, and can be translated whole', () => {
  const scopes = ['calls', 'fit', 'type', 'offers', 'replies', 'sent'];
  assert.deepEqual(
    scopes.flatMap((scope) => messages.unseen(`lesson.${scope}`)),
    ['lesson.calls.tooSlow'],
  );
});
