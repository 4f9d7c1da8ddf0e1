import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { packTar } from 'modern-tar';
import { PACKAGE_ROOT } from './files.js';

/** Every file at or under a path of this package, but for hidden ones. */
function filesAt(path: string): string[] {
  const at = join(PACKAGE_ROOT, path);
  const stats = statSync(at, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  const names = readdirSync(at).filter((name) => !name.startsWith('.'));
  return names.sort().flatMap((name) => filesAt(`${path}/${name}`));
}

/**
 * This copy of Blockwright as a tarball that npm installs, with the same bytes each time. `npm pack`
 * would do, but before npm 11 it runs the build even when told not to.
 */
export async function packSelf(): Promise<{ filename: string; bytes: Uint8Array }> {
  const read = (path: string) => readFileSync(join(PACKAGE_ROOT, path));
  const manifest = JSON.parse(read('package.json').toString());
  const published = (manifest.files as string[]).filter((path) => !path.startsWith('!'));
  // There is nothing to build, and npm warns of a package that has a `prepare` script.
  const built = JSON.stringify(
    { ...manifest, scripts: undefined, devDependencies: undefined },
    null,
    2,
  );
  const paths = ['package.json', 'LICENSE', 'README.md', ...published].flatMap(filesAt);
  const entries = paths.map((path) => {
    const body = path === 'package.json' ? Buffer.from(built) : read(path);
    return { header: { name: `package/${path}`, size: body.length, mtime: new Date(0) }, body };
  });
  return {
    filename: `${manifest.name}-${manifest.version}.tgz`,
    bytes: gzipSync(await packTar(entries)),
  };
}
