import commonjs from '@rollup/plugin-commonjs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { transform } from 'esbuild';

const minify = {
  name: 'minify',
  renderChunk: async (code) => (await transform(code, { minify: true, target: 'es2022' })).code,
};

export default {
  input: { blockwright: 'dist/elements/src/loader.js' },
  output: { dir: 'dist/cdn', format: 'es', chunkFileNames: 'chunks/[name]-[hash].js' },
  plugins: [nodeResolve({ browser: true, exportConditions: ['browser'] }), commonjs(), minify],
};
