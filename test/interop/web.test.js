// Python that uses the web is run as it is written, as blocks and as their export, against one server.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generatePython } from 'blockwright/codegen';
import { createNodeHost } from 'blockwright/program/node';
import { lines, opened } from '../support/alike.js';
import { execute } from '../support/cli.js';
import { loopback } from '../support/loopback.js';
import { pythonWithHttp } from '../support/peers.js';
import { run } from '../support/programs.js';

const python = pythonWithHttp();

const RUNNER = `
import asyncio, inspect, sys, types
server = types.SimpleNamespace(tool=lambda **_: lambda function: function)
sys.modules["mcp.server.fastmcp"] = types.SimpleNamespace(FastMCP=lambda name: server)
names = {"__name__": "server"}
exec(sys.stdin.read(), names)
result = names["main"]()
print(asyncio.run(result) if inspect.iscoroutine(result) else result, end="")`;

function answer({ method, url, headers, body }, response) {
  const [, route, detail] = url.split(/[/?]/);
  const send = (status, head, text = '') => void response.writeHead(status, head).end(text);
  if (route === 'status') return send(Number(detail), { 'X-Rate-Limit': '7' }, `was ${detail}`);
  if (route === 'moved') return send(302, { location: '/status/200' });
  if (route === 'circle') return send(302, { location: '/circle' });
  if (route === 'latin') return send(200, { 'content-type': 'text/plain' }, 'größe');
  if (route === 'login') return send(200, { 'set-cookie': 'id=7; Path=/' });
  if (route === 'slow') return undefined;
  if (route === 'cut') return void response.destroy();
  const { 'content-type': type, authorization, cookie, 'x-a': a, 'x-b': b } = headers;
  const content = type === 'application/json' ? JSON.parse(body) : body;
  return { method, url, type, authorization, cookie, a, b, content };
}

async function assertAlike(t, source, expressions) {
  const { url, port } = await loopback(t, answer);
  const probes = lines(expressions).map(
    (each) => `
    try:
        outcomes.append(repr(${each}))
    except Exception as problem:
        outcomes.append(type(problem).__name__)`,
  );
  const whole = `from mcp.server.fastmcp import FastMCP
mcp = FastMCP("web")
URL = "${url}"
${source}

@mcp.tool()
async def main() -> str:
    outcomes = []${probes.join('')}
    return "\\x1e".join(outcomes)
`;
  const project = opened(whole);
  const { code, requirements } = generatePython(project);
  assert.doesNotMatch(requirements.join(), /requests|aiohttp/);
  const labelled = (text) =>
    text.split('\x1e').map((each, at) => `${lines(expressions)[at]} → ${each}`);
  const inPython = async (input) => {
    const env = { PYTHONUTF8: '1', NO_PROXY: '*' };
    const { stdout, stderr } = await execute(python, ['-c', RUNNER], { input, env });
    assert.ok(stdout, stderr);
    return labelled(stdout);
  };
  const host = createNodeHost({ allowHosts: [`127.0.0.1:${port}`] });
  const [original, exported, { text, error }] = await Promise.all([
    inPython(whole),
    inPython(code),
    run(project, {}, { host }),
  ]);
  assert.equal(error?.message, undefined);
  assert.deepEqual(labelled(text), original);
  assert.deepEqual(exported, original);
  assert.ok(original.filter((each) => /→ \w+Error$/.test(each)).length < original.length / 4);
}

/** What both libraries spell alike. */
const common = (library) => `
  ${library}.get(URL + "/echo", params={"q": "a b&c/ü~*", "n": 1.5, "none": None, "yes": True, "many": [1, None, "x"]}).json()
  ${library}.get(URL + "/echo?old=1", params={"new": 2}).json()
  ${library}.get(URL + "/echo?old=1", params={}).json()
  ${library}.get(URL + "/echo?old=1#part", params=None).json()
  ${library}.get(URL + "/echo", params=[("a", 1), ("a", 2)]).json()
  ${library}.get(URL + "/echo", params="a=1&b=2").json()
  ${library}.get(URL + "/echo/New York/ü?q=a b").json()
  ${library}.get(URL + "/echo", headers={"X-A": "1"}, auth=("ada", "secret"), timeout=(3, 9)).json()
  ${library}.get(URL + "/echo", headers={"X-A": None}).json()
  ${library}.post(URL + "/echo", json={"a": [1, 2.5, None, "ü NaN"]}, timeout=None).json()
  ${library}.post(URL + "/echo", json="text").json()
  ${library}.post(URL + "/echo", json={}).json()
  ${library}.put(URL + "/echo", data={"a": "b c", "none": None, "no": False}).json()
  ${library}.patch(URL + "/echo", data="plain", headers={"Content-Type": "text/csv"}).json()
  ${library}.post(URL + "/echo", data={"a": 1}, json={"b": 2}).json()
  ${library}.delete(url=URL + "/echo").json()
  [${library}.request(verb, URL + "/echo").json()["method"] for verb in ["get", "POST", "options"]]
  ${library}.request("POST", URL + "/echo", **{"json": [1], "timeout": 3}).json()
  [${library}.head(URL + "/moved").status_code, ${library}.head(URL + "/echo").text]
  [${library}.get(URL + "/moved").status_code, str(${library}.get(URL + "/moved").url)]
  [bool(${library}.get(f"{URL}/status/{n}")) for n in [200, 304, 404, 500]]
  [repr(${library}.get(URL + "/status/404")), f"{${library}.get(URL + '/status/200').url}"]
  [${library}.get(URL + "/latin").text, ${library}.get(URL + "/latin").content]
  [${library}.get(URL + "/status/200").headers[name] for name in ["x-rate-limit", "X-RATE-LIMIT"]]
  ["X-Rate-limit" in ${library}.get(URL + "/status/200").headers, ${library}.get(URL).headers.get("nope", 0)]
  ${library}.get(URL + "/status/200").json()
  [fetch(URL + path) for path in ["/status/200", "/status/404", "/status/503", "/moved", "/slow", "/cut"]]
  fetch("example")
  ${library}.get(URL).status_code == ${library}.codes.OK`;

test('httpx', (t) =>
  assertAlike(
    t,
    `import asyncio, httpx
from http import HTTPStatus
kept = httpx.Client(base_url=URL + "/echo/v1", params={"key": "k", "a": 0}, headers={"X-A": "1"})

def fetch(url):
    try:
        return httpx.get(url, timeout=httpx.Timeout(0.3 if "slow" in url else 30)).raise_for_status().text
    except httpx.HTTPStatusError as e:
        return [str(e), e.response.status_code, e.response.text, f"{e.request.url!r}"]
    except httpx.TimeoutException:
        return "too slow"
    except httpx.RequestError as e:
        return ["failed", str(e.request.url)[-3:]]

async def through(web: httpx.AsyncClient, path: str) -> httpx.Response:
    return await web.get(path)

async def session():
    async with httpx.AsyncClient(base_url=URL, follow_redirects=True, timeout=3.0) as client:
        await client.get("/login")
        moved = await through(client, "moved")
        return [moved.url == URL + "/status/200", (await client.post("/echo", content="ü")).json()]

class Api:
    def __init__(self):
        self.web = httpx.AsyncClient(base_url=URL)

    async def statuses(self, paths):
        tasks = [self.web.get(path) for path in paths]
        return [r.status_code == HTTPStatus.OK or r.is_client_error for r in await asyncio.gather(*tasks)]

def circle():
    try:
        try:
            httpx.get(URL + "/circle", follow_redirects=True)
        except httpx.HTTPError:
            raise
    except httpx.TooManyRedirects as e:
        return e.response`,
    `${common('httpx')}
    kept.get("/users", params={"a": 1}, headers={"x-a": "2", "X-B": "3"}).json()
    kept.get(URL + "/echo").json()
    await session()
    circle()
    await Api().statuses(["/", "/status/404", "/status/500"])
    httpx.put(URL + "/echo", content="ü".encode()).json()
    httpx.post(URL + "/echo", json=[float("nan")])
    [[r.is_success, r.is_error, r.is_redirect, r.reason_phrase] for r in [httpx.get(URL + p) for p in ["/", "/moved", "/status/418"]]]
    httpx.get(URL).ok`,
  ));

test('requests', (t) =>
  assertAlike(
    t,
    `import requests
from requests.auth import HTTPBasicAuth
from requests.exceptions import HTTPError, RequestException

def fetch(url):
    try:
        response = requests.get(url, timeout=0.3 if "slow" in url else 30)
        response.raise_for_status()
        return response.json()
    except HTTPError as e:
        return [str(e), e.response.status_code, bool(e.response)]
    except requests.Timeout:
        return "too slow"
    except RequestException as e:
        return ["failed", hasattr(e, "response"), e.response]

def recoded():
    response = requests.get(URL + "/latin")
    response.encoding = "utf-8"
    return response.text

def connect():
    made = requests.Session()
    made.auth = ("ada", "secret")
    made.headers = {"X-B": "0"}
    made.headers.update({"X-A": "1"})
    made.headers["X-B"] = "2"
    return made

def ask(web, path):
    return web.get(URL + path)

def session():
    with connect() as web:
        ask(web, "/login")
        answers = [ask(web, "/echo").json(), web.head(URL + "/moved").status_code]
    web.close()
    return answers`,
    `${common('requests')}
    session()
    recoded()
    requests.get(URL + "/echo", {"a": 1}, auth=HTTPBasicAuth("a", "b")).json()
    requests.post(URL + "/echo", {"a": 1}).json()
    requests.get(URL + "/moved", allow_redirects=False).headers["Location"]
    requests.request("HEAD", URL + "/moved").status_code
    [[r.ok, r.reason, r.url] for r in [requests.get(URL + p) for p in ["/moved", "/status/304", "/status/418"]]]`,
  ));

test('aiohttp', (t) =>
  assertAlike(
    t,
    `import aiohttp
async def fetch(path):
    try:
        async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=5)) as session:
            async with session.get(URL + path, params={"q": "a b"}) as response:
                response.raise_for_status()
                return [response.status, await response.json() if path == "/echo" else await response.text()]
    except aiohttp.ClientError:
        return "failed"`,
    `await fetch("/echo")
    await fetch("/moved")
    await fetch("/status/404")`,
  ));
