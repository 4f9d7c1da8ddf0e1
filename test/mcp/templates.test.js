import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createServer } from 'blockwright/mcp';
import { clientOf } from './ways.js';

const serverOf = (...templates) =>
  createServer({
    name: 'test',
    resources: templates.map((template) => ({
      name: template,
      uri: template,
      read: (uri, variables) => ({
        contents: [{ uri, text: JSON.stringify([template, variables]) }],
      }),
    })),
  });
const read = (client, uri) =>
  client.readResource({ uri }).then(
    ({ contents }) => JSON.parse(contents[0].text),
    (error) => (assert.equal(error.code, -32602), []),
  );

for (const [template, uri, variables] of [
  ['x://{a}', 'x://one%20two', { a: 'one%20two' }],
  ['x://{a}', 'x://one/two', undefined],
  ['x://{a}', 'x://', undefined],
  ['x://{a,b}', 'x://1,2', { a: '1', b: '2' }],
  ['x://{a*}', 'x://1,2', { a: ['1', '2'] }],
  ['x://{a:3}', 'x://val', { a: 'val' }],
  ['x://{a}-{b}/c', 'x://1-2/c', { a: '1', b: '2' }],
  ['x://{+path}/here', 'x://foo/bar/here', { path: 'foo/bar' }],
  ['x://{a}{#part}', 'x://1#top/x', { a: '1', part: 'top/x' }],
  ['x://{name}{.type}', 'x://a.b.txt', { name: 'a.b', type: 'txt' }],
  ['x://{name}{.type}', 'x://a', { name: 'a' }],
  ['x://r{/a,b}', 'x://r/1/2', { a: '1', b: '2' }],
  ['x://r{/a}', 'x://r/1/2', undefined],
  ['x://r{/all*}', 'x://r/1/2/3', { all: ['1', '2', '3'] }],
  ['x://{a}{;x,y}', 'x://m;x=1;y=2', { a: 'm', x: '1', y: '2' }],
  ['x://{a}{?q,n}', 'x://s?n=2&other=3&q=a/b', { a: 's', q: 'a/b', n: '2' }],
  ['x://{a}{?q,n}', 'x://s', { a: 's' }],
  ['x://s{?tag*}', 'x://s?tag=a&tag=b', { tag: ['a', 'b'] }],
  ['x://s{?a}{&b}', 'x://s?a=1&b=2', { a: '1', b: '2' }],
  ['x://s?fixed=yes{&b}', 'x://s?fixed=yes&b=2', { b: '2' }],
  ['x://café/{a}', 'x://caf%C3%A9/1', { a: '1' }],
  ['x://{a}-{b}-{c}-{d}-{e}-{f}', `x://${'-'.repeat(500)}/`, undefined],
]) {
  test(`${template} ${variables ? 'reads' : 'does not fit'} ${uri.slice(0, 40)}`, async (t) => {
    assert.deepEqual((await read(await clientOf(t, serverOf(template)), uri))[1], variables);
  });
}

test('the most specific resource answers', async (t) => {
  const client = await clientOf(t, serverOf('x://{+all}', 'x://{id}/posts', 'x://me/posts'));
  assert.equal((await read(client, 'x://me/posts'))[0], 'x://me/posts');
  assert.equal((await read(client, 'x://7/posts'))[0], 'x://{id}/posts');
  assert.equal((await read(client, 'x://7/likes'))[0], 'x://{+all}');
});

test('a malformed template fails at once', () => {
  for (const template of ['x://{a', 'x://{}', 'x://{a b}', 'x://{{a}}', 'x://{=a}', 'x://{a}}']) {
    assert.throws(() => serverOf(template), /template .* is malformed/, template);
  }
});
