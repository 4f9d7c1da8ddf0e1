import { readFileSync } from 'node:fs';
import { Application, Converter } from 'typedoc';

/** Writes TypeDoc's reference of every headless subpath in package.json. */
export async function writeApi(out) {
  const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
  const entries = Object.entries(exports)
    .filter(([subpath, file]) => !subpath.startsWith('./elements') && file.endsWith('.js'))
    .map(([subpath, file]) => ({
      name: `blockwright${subpath.slice(1)}`,
      source: file.replace(/^\.\/dist\/(.*)\.js$/, 'packages/$1.ts'),
    }));
  const app = await Application.bootstrap({
    name: 'Blockwright API',
    entryPoints: entries.map(({ source }) => source),
    readme: 'none',
    excludePrivate: true,
    excludeInternal: true,
    excludeExternals: true,
    disableSources: true,
    // The compiler has just checked it all.
    skipErrorChecking: true,
    router: 'structure',
    favicon: 'docs/playground/icon.svg',
    navigationLinks: {
      Elements: '../manual/element-reference.html',
      Manual: '../manual/index.html',
    },
    hideGenerator: true,
    logLevel: 'Error',
  });
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    for (const module of project.children) {
      const isIt = ({ source }) =>
        [`${module.name}.ts`, `${module.name}/index.ts`].includes(source.slice('packages/'.length));
      module.name = entries.find(isIt).name;
    }
  });
  await app.generateDocs(await app.convert(), out);
}
