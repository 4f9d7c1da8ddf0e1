import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readFragment } from '#codegen/read';
import { CATALOGUE } from '#program';
import { exportGradio, exportPython } from 'blockwright/codegen';
import { applyPython, readPython } from 'blockwright/codegen/read';
import { block } from 'blockwright/program';
import { messageChecker } from '../support/messages.js';
import { script } from '../support/programs.js';

const { check, unseen } = messageChecker();

/** Names in Python and in our formats, which no language translates. */
const NAMES = `datetime date time timedelta
  ${Object.keys(CATALOGUE.error_is.fields.kind.options).join(' ')} Exception
  GET POST PUT PATCH DELETE HEAD str int float bool list
  dict len value number ndigits n f Hello name text plain markdown application json html csv xml image svg png list_prompts get_prompt ac b e prompt model key default sep tuple bytes set`;

const lines = (text) => text.trim().split(/\s*(?:\n|¦)\s*/);

/** Statements for the inside of a function, with ⏎ for a new line. */
const STATEMENTS = lines(String.raw`
  x = "zz ¦ x = (1 ¦ if x ¦ if x: ¦ if x = 1: pass ¦ x = 1 2 ¦ x == not x ¦ x⏎)
  x = “zz” ¦ x − 1 ¦ x € 1 ¦ x${'\u2003'}x ¦ x${'\u200b'} ¦ zz${'\u043e'}
  x = 01 ¦ x = 1j ¦ x = 1e999 ¦ x <> 1 ¦ x is 1 ¦ x.zz
  1 < x + 1 < 3 < 4 ¦ y = max ¦ y = x.append(1)
  del x ¦ y = (a for a in x)
  yield x ¦ class Z(x): pass ¦ with x: pass ¦ global y
  print x ¦ input() ¦ open(x) ¦ type(x) ¦ y = print(x)
  next(x) ¦ exit() ¦ sys.setrecursionlimit(1) ¦ y = TypeError(x)
  import platform⏎platform.zz() ¦ import traceback⏎traceback.zz()
  random.zz() ¦ os.zz() ¦ lne(x) ¦ zz(x)
  OpenAI() ¦ from math import * ¦ re.subn(x, lambda y: y, x)
  x.zz() ¦ y = range(1) ¦ y = zip(x, x) ¦ len(1, 2) ¦ len()
  len(zz=1) ¦ round(1, number=1) ¦ len(a=1, a=1) ¦ len(*x) ¦ len(a=1, 1)
  http_request(x, x) ¦ ask_model(x, x) ¦ isinstance(x, ()) ¦ isinstance(x, zz)
  isinstance(x + 1, (int, str))
  x.sort(1) ¦ sorted(x, key=lambda: 1)
  [*a for a in x]
  y = "\N{zz}" ¦ y = "\U99999999" ¦ y = b"é" ¦ y = b"" b"" ¦ f"{x!a}" ¦ f"}" ¦ f"{x, x}" ¦ x.format(1, *x)
  "{} {}".format(1) ¦ "{1}{0}".format(x + 1, x + 1) ¦ raise Zz ¦ print(x, end=x) ¦ print(x, end="")
  try: pass⏎except Zz: pass
  try: pass⏎except: pass⏎except: pass ¦ try: pass⏎except (): pass
  try: pass⏎except Exception as x: pass ¦ try: pass⏎except Exception as e: y = e
  try: pass⏎except Exception as e: [1 for e in x] ¦ sorted(x, key=lambda *: 1) ¦ type Z = int
  [1 for x[0] in x]
  import requests⏎requests.zz()
  import re⏎re.zz()
  import urllib.parse⏎urllib.parse.zz()
  random.seed(1) ¦ itertools.count() ¦ defaultdict(x) ¦ itertools.groupby(x)
  import decimal⏎decimal.zz() ¦ import fractions⏎fractions.zz()
  import datetime⏎datetime.zz() ¦ calendar.zz() ¦ pytz.zz() ¦ import tzlocal⏎tzlocal.zz()
  import shelve⏎shelve.zz()
  import time⏎time.zz()
  import aiohttp⏎aiohttp.ClientSession() ¦ httpx.get(x, timeout=httpx.Timeout(1, connect=2))
  import asyncio⏎y = [g(x, x)]⏎try: asyncio.gather(*y)⏎except: pass
  import asyncio⏎async with asyncio.Lock(): await asyncio.sleep(1)
  *a, *b = x ¦ x @ x ¦ x @= x ¦ g(b=x.pop(), a=x.pop()) ¦ next(a for a in x for b in a) ¦ eval(x) ¦ x.zz = 1
  match x:⏎  case [a]: pass ¦ return lambda: x ¦ def h(): return x⏎[h() for x in x] ¦ nonlocal x ¦ x(a=1)
  def h(): pass⏎def h(): pass ¦ def g(): pass ¦ logging.basicConfig() ¦ os.getenv(x)
`);

const FILES = lines(String.raw`
  # zz ¦ def f(): pass⏎f() ¦ def f(): pass⏎def f(): pass
  def f():⏎    x = 1⏎   y = 1
  @zz⏎def f(): pass ¦ def f(*a): pass ¦ def f(a, a): pass ¦ def f(a: Zz): pass ¦ def f(a=b): pass
  def f(a: int = "a"): pass
  def f(a: list[float] = [1]): pass ¦ def f() -> list[Zz]: return [] ¦ def f() -> None: return 1
  mcp = FastMCP("zz", zz=1) ¦ mcp = FastMCP("zz", port=1) ¦ mcp = FastMCP(auth=1)
  mcp = FastMCP()⏎zz(mcp) ¦ a = FastMCP()⏎b = FastMCP()
  @mcp.tool(name=zz)⏎def f(): pass ¦ class Z(TypedDict): zz
  Z = TypedDict("Z", 1) ¦ Z = TypedDict("Z", {"a": int, "b": int})⏎def f() -> Z: return 1
  def f(a: "int["): pass ¦ ${'```'}⏎def f(): pass
  @mcp.prompt()⏎def f() -> str: return [] ¦ def f(ctx: Context): ctx.zz()
  mcp = FastMCP()⏎mcp.add_transform(PromptsAsTools(mcp))
  @mcp.prompt()⏎def f(): return ""⏎def g(): f()
  @mcp.resource("zz://z")⏎def f(): return ""⏎def g(): f() ¦ @mcp.resource("zz://{a}")⏎def f(): pass
  @mcp.resource("zz://{a}")⏎def f(a): return a ¦ @mcp.resource("zz://z", mime_type="zz")⏎def f(): pass
  import zz⏎def f(): pass ¦ Z = zz()⏎def f(): pass ¦ Z = 1⏎def f(): Z = 2 ¦ Z = 1⏎def f(): Z += 1
  Z = 1⏎def f(): return Z⏎if __name__ == "__main__": Z = 2 ¦ mcp = FastMCP()⏎mcp.run(port=1)
  from dotenv import load_dotenv⏎load_dotenv()⏎def f(): pass ¦ import gradio⏎def f(): pass⏎gradio.Interface(f)
  import gradio⏎def f(): gradio.zz()
  @mcp.tool()⏎@mcp.prompt()⏎def f(): pass ¦ @cache⏎def f(): pass ¦ @mcp.call_tool()⏎def f(): pass
  def f():⏎  z = FastMCP()⏎  @z.tool()⏎  def g(): pass ¦ class Z:⏎  zz = 1⏎def f(): pass
  mcp = FastMCP()⏎if __name__ == "__main__":⏎  print(1)⏎  mcp.run()
`);

const inFunction = (code) => `def g(a, b): pass⏎def f(x):⏎${code.replace(/^|(?<=⏎)/g, '    ')}`;

function checkAll(diagnostics, source) {
  assert.ok(diagnostics.length > 0, `Nothing is wrong with ${source.slice(0, 99)}`);
  for (const each of diagnostics) check(each, `${source} ${NAMES}`);
}

test('all that the reader says can be translated', () => {
  const large = [
    '#'.repeat(1_000_001),
    inFunction(`y = ${'1 + '.repeat(200)}1`),
    inFunction(`y = [${'1,'.repeat(50_001)}]`),
  ];
  for (const source of [...STATEMENTS.map(inFunction), ...FILES, ...large]) {
    checkAll(readPython(`${source.replaceAll('⏎', '\n')}\n`).diagnostics, source);
  }
  checkAll(readPython(new Uint8Array([200, 1])).diagnostics, '');

  const project = script();
  const code = '@mcp.tool()\ndef main() -> None:\n    print(1)\n';
  checkAll(applyPython(project, code, { toolbox: ['tool'] }).diagnostics, 'log tool');
  const place = { definition: project.stacks[0].blocks[0], isValue: true, inHandler: false };
  for (const each of ['', 'x = 1', 'lambda: 1'])
    checkAll(readFragment(project, each, place).diagnostics, each);

  assert.deepEqual(unseen('codegen.read'), []);
});

test('why a program cannot be exported can be translated', () => {
  for (const write of [exportPython, exportGradio]) {
    checkAll(write(script(block('break'))).diagnostics, '');
  }
});
