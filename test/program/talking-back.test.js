import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readFragment } from '#codegen/read';
import { Interpreter } from '#program';
import { exportGradio, exportPython, generatePython } from 'blockwright/codegen';
import { applyPython, readPython } from 'blockwright/codegen/read';
import { createServer } from 'blockwright/mcp';
import { block, checkProject } from 'blockwright/program';
import { defineProgramServer } from 'blockwright/program/server';
import { opened } from '../support/alike.js';
import { converse, portTo, servedAsBlocks } from '../support/conversations.js';
import { messageChecker } from '../support/messages.js';
import { blocksOf, log, script } from '../support/programs.js';

const { check, unseen } = messageChecker();

const server = (code) => `mcp = FastMCP("test")\n${code}\n`;
const tool = (...lines) =>
  server(`@mcp.tool()\nasync def main(ctx: Context):\n    ${lines.join('\n    ')}`);
const textOf = ({ content }) => content[0].text;
const codesOf = ({ diagnostics }) => diagnostics.map(({ code }) => code);

const TICKETS = server(`
sold = 0

@mcp.tool()
async def buy(ctx: Context) -> int:
    global sold
    sold += 1
    await ctx.warning("Asking")
    more = await ask_user(ctx, "How many more?", int)
    await ctx.report_progress(1, 1, await ask_client_model(ctx, "Say something"))
    await ctx.session.send_tool_list_changed()
    sold += more
    return sold

@mcp.tool()
def count() -> int:
    global sold
    sold += 0
    return sold`);

for (const modern of [false, true]) {
  test(`a ${modern ? 2026 : 2025} client is asked, and nothing runs twice`, async (t) => {
    const served = createServer(defineProgramServer(opened(TICKETS)));
    const [buyer, other] = [
      await converse(t, portTo(served), { modern }),
      await converse(t, portTo(served)),
    ];
    let meanwhile;
    const answer = await buyer.tool('buy', {}, async () => {
      meanwhile = textOf(await other.tool('count'));
      return { action: 'accept', content: { value: 10 } };
    });
    assert.deepEqual([meanwhile, textOf(answer)], ['1', '11']);
    assert.deepEqual(answer.heard.map(([kind]) => kind).slice(0, 3), [
      'notifications/message',
      'question',
      'sampling',
    ]);
    assert.equal(answer.heard[0][1], 'warning');
    assert.deepEqual(answer.progress, [[1, 1, 'A reply']]);
  });
}

test('a client that cannot be asked gives an error that “try” catches', async (t) => {
  const project = opened(
    tool(
      'try:',
      '    await ask_client_model(ctx, "Hello")',
      'except Exception as error:',
      '    await ctx.info(error)',
      'return await ask_user(ctx, "Name?", str)',
    ),
  );
  for (const modern of [false, true]) {
    const talk = await converse(t, servedAsBlocks(project), { modern, abilities: {} });
    const answer = await talk.tool('main');
    assert.match(answer.heard[0][2], /does not lend its model/);
    assert.match(textOf(answer), /^RuntimeError: This client cannot ask/);
  }
});

test('secrets are masked in all that a call sends', async (t) => {
  const project = opened(
    tool(
      'key = os.environ["KEY"]',
      'await ctx.error(key)',
      'await ctx.report_progress(1, None, key)',
      'await ctx.session.send_resource_updated("a://" + key)',
      'await create_message(ctx, [AssistantMessage(key)], system_prompt=key)',
      'await ctx.elicit(key, [key])',
    ),
  );
  const talk = await converse(t, servedAsBlocks(project, { secret: () => 'hunter22' }));
  const { heard, progress } = await talk.tool('main', {}, () => ({ action: 'cancel' }));
  const sent = JSON.stringify([heard, progress]);
  assert.doesNotMatch(sent, /hunter22/);
  assert.equal(sent.match(/••••/g).length, 7);
});

test('each client has its own state, within a limit', async (t) => {
  const source = server(`
@mcp.tool()
async def swap(ctx: Context, size: int) -> int:
    before = await ctx.get_state("text") or ""
    await ctx.set_state("text", "x" * size)
    return len(before)`);
  const definition = defineProgramServer(opened(source));
  const served = createServer(definition);
  const [a, b] = [await converse(t, portTo(served)), await converse(t, portTo(served))];
  const swap = async (talk, size) => textOf(await talk.tool('swap', { size }));
  assert.deepEqual(
    [await swap(a, 90_000), await swap(b, 1), await swap(a, 90_000), await swap(b, 2)],
    ['0', '0', '90000', '1'],
  );
  assert.match(await swap(a, 100_000), /100,000 characters/);
  const stateless = await definition.tools[0].call({ size: 1 }, { signal: t.signal });
  assert.match(textOf(stateless), /has no session/);
});

const runAlone = (project, options) =>
  new Interpreter(project).run(project.stacks[0].blocks[0], {}, { answer() {}, ...options });

test('waiting is the host’s, has a limit, and can be cancelled', async () => {
  const slept = [];
  const host = { sleep: (ms) => void slept.push(ms) };
  const endless = (line) => opened(tool('while True:', '    await ctx.info("x")', `    ${line}`));
  const { diagnostics } = await runAlone(endless('await asyncio.sleep(100)'), { host });
  assert.deepEqual(slept, [100_000, 100_000, 100_000]);
  assert.match(diagnostics[0].message, /300 seconds at most/);
  const short = await runAlone(endless('time.sleep(0)'), { host: { limits: { waitMs: 20 } } });
  assert.equal(short.diagnostics[0].code, 'LimitError');
  for (const line of ['await asyncio.sleep(200)', 'time.sleep(200)']) {
    const stopper = new AbortController();
    setTimeout(() => stopper.abort(), 20);
    await assert.rejects(runAlone(endless(line), { signal: stopper.signal }), {
      name: 'AbortError',
    });
  }
});

test('a resource that reads itself ends', async (t) => {
  const source = server(`
@mcp.resource("a://b")
async def note() -> str:
    return (await mcp.get_context().read_resource("a://b"))[0].content`);
  const talk = await converse(t, servedAsBlocks(opened(source)));
  assert.match(textOf(await talk.resource('a://b')), /cannot be read from here/);
});

test('a Context is read in each spelling, and a class of that name is not one', () => {
  const bodies = [
    'async def main(c: Context, a: int):\n    await c.info(a)',
    'async def main(a: int, c: "Context | None" = None):\n    await c.info(a)',
    'async def main(a: int, *, c: Optional[Context] = None):\n    await c.info(message=a)',
    'async def main(a: int, c: fastmcp.Context):\n    await c.log("info", a)',
    'async def main(a: int):\n    c = mcp.get_context()\n    await c.log(a)',
    'async def main(a: int):\n    await get_context().log(level="info", message=a)',
  ];
  for (const body of bodies) {
    const { code } = generatePython(opened(server(`@mcp.tool()\n${body}`)));
    assert.match(code, /async def main\(ctx: Context, a: int\) -> None:\n +await ctx.info\(a\)\n/);
  }
  const own = 'class Context(BaseModel):\n    a: int\n@mcp.tool()\ndef main(c: Context): pass';
  assert.equal(
    blocksOf(opened(server(own))).find(({ type }) => type === 'tool').parameters.length,
    1,
  );

  const project = opened(`${tool('await say(ctx)')}async def say(c):\n    await c.info(1)\n`);
  const place = { definition: project.stacks[0].blocks[0], isValue: false, inHandler: false };
  const { blocks } = readFragment(project, 'await say(ctx)\nawait ctx.debug(2)', place);
  assert.deepEqual(
    blocks.map(({ type }) => type),
    ['do', 'client_log'],
  );
});

test('a record may have the name of one of the SDK’s classes, and a start may wait', () => {
  const source = server(`
class ToolResult(BaseModel):
    ok: bool

asyncio.sleep(0)

@mcp.tool()
def main() -> ToolResult:
    return ToolResult(ok=True)`);
  const project = opened(source);
  assert.equal(defineProgramServer(project).tools[0].outputSchema.title, 'ToolResult');
  assert.match(generatePython(project).code, /^run_now\(asyncio.sleep\(0\)\)$/m);
});

test('settings stay through an edit of the Python, and are errors elsewhere', () => {
  const hint = block('hint', { op: 'readOnlyHint', text: 'True' });
  const project = script(hint, block('setting', { op: 'title', text: 'Old' }), log('a'));
  const { code } = generatePython(project);
  const edited = applyPython(project, code.replace('Old', 'New')).project;
  const [{ title, annotations }] = defineProgramServer(edited).tools;
  assert.deepEqual([title, annotations], ['New', { readOnlyHint: true }]);
  for (const body of [
    [log('a'), hint],
    [hint, hint],
    [block('setting', { op: 'priority', text: '1' })],
  ])
    assert.deepEqual(codesOf({ diagnostics: checkProject(script(...body)) }), ['bad-setting']);
});

test('what guards a tool is refused, and what only describes it is left out', () => {
  const decorated = (setting) => readPython(server(`@mcp.tool(${setting})\ndef main(): pass`));
  for (const setting of ['enabled=False', 'auth=check', 'exclude_args=["a"]'])
    assert.deepEqual(codesOf(decorated(setting)), ['guard']);
  for (const setting of ['tags={"a"}', 'icons=[]', 'meta={}', 'task=True'])
    assert.deepEqual(codesOf(decorated(setting)), ['left-out']);
  assert.deepEqual(codesOf(decorated('enabled=True, tags=None')), []);
});

test('all that is said of talking back can be translated', () => {
  const say = 'async def say(ctx: Context):\n    await ctx.info(1)\n';
  const faulty = [
    tool('ctx.info(1)'),
    tool('await ctx.info(1, extra={})'),
    tool('await ctx.log("zz", 1)'),
    tool('await ctx.elicit("", list[str])'),
    tool('await say()') + say,
    tool('ctx = 1'),
    server('@mcp.completion()\ndef zz(): pass'),
    server('@mcp.tool(task=True)\ndef zz() -> TextContent: pass'),
    server('@mcp.tool(annotations=zz)\ndef zz(): pass'),
  ];
  const said = faulty.map((source) => readPython(source).diagnostics);
  const unexportable = [
    tool('return any(await say(ctx) for _ in [1])') + say,
    tool('return [say]') + say,
    `${tool('return X')}X = mcp.get_context().request_id\n`,
  ];
  for (const source of unexportable) {
    const exported = exportPython(opened(source));
    assert.deepEqual([exported.ok, codesOf(exported)], [false, ['no-client']]);
    said.push(exported.diagnostics);
  }
  const gradio = [tool('await ctx.info(1)'), TICKETS].map((each) => exportGradio(opened(each)));
  assert.deepEqual(
    gradio.map(({ ok }) => ok),
    [true, false],
  );
  for (const diagnostics of [...said, ...gradio.map((each) => each.diagnostics)]) {
    assert.ok(diagnostics.length > 0, faulty[said.indexOf(diagnostics)]);
    for (const each of diagnostics.filter(({ key }) => key.startsWith('codegen')))
      check(each, 'extra task info debug warning error readOnlyHint True');
  }
  assert.deepEqual([...unseen('codegen.client'), ...unseen('codegen.waiting')], []);
});
