/**
 * A language loads in parts, so that a widget fetches no other's texts. An element's own texts are
 * in the same part as its core's, which are therefore at hand by the time that anything goes wrong.
 */
const PARTS = {
  node: /^(cli|classroom|file|site|mcp\.(auth|sdk|tasks)|\w+\.node)\./,
  program:
    /^(blocks|block-canvas|code-view|codegen|deploy|(more-)?examples|extensions|memory|program|stored-data|studio)\./,
  tools: /^(tools|blocksworld\.serving|scratch\.server)\./,
  stage: /^(scratch-stage|scratch|sb3\.(archive|reading|saved|scratch2))\./,
  blockly: /^blockly\./,
  library: /^scratch-names\./,
  scratch: /^(scratch-[\w-]+|sb3)\./,
  world: /^blocksworld\./,
  lesson: /^(lesson|prose|unit)\./,
};

/** The part that holds a key's text. */
export const partOf = (key: string): string =>
  Object.entries(PARTS).find(([, keys]) => keys.test(key))?.[0] ?? 'common';
