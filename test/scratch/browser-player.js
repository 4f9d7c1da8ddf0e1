import { build } from 'esbuild';
import { root } from '../../scripts/run.js';
import { newPage, serveSite, STRICT_POLICY } from '../support/browser.js';

/**
 * A page with `blockwright/scratch`, bundled as an app would, under the strict policy. The function
 * that it gives runs `work(loadProject, sb3, given)` there.
 */
export async function openPlayer(t) {
  const { outputFiles } = await build({
    stdin: { contents: "export * from 'blockwright/scratch';", resolveDir: root },
    bundle: true,
    format: 'esm',
    write: false,
  });
  const files = { '/': '', '/player.js': outputFiles[0].text };
  const page = await newPage(t);
  await page.goto(await serveSite(t, files, { 'content-security-policy': STRICT_POLICY }));
  let count = 0;
  return (sb3, work, given) => {
    const name = `/job-${count++}`;
    files[`${name}.zip`] = Buffer.from(sb3);
    files[`${name}.js`] = `export default ${work}`;
    return page.evaluate(
      async ([name, given]) => {
        const [{ loadProject }, job] = await Promise.all([
          import('/player.js'),
          import(`${name}.js`),
        ]);
        return job.default(loadProject, await (await fetch(`${name}.zip`)).arrayBuffer(), given);
      },
      [name, given],
    );
  };
}
