// scripts/languages/scratch.js writes these.
declare module '#sb3/tables/index.js' {
  /** By code: what a language calls itself, and what loads its table. */
  const tables: Record<string, { name: string; load(): Promise<{ default: unknown }> }>;
  export default tables;
}

declare module '#sb3/tables/codes.js' {
  const codes: readonly string[];
  export default codes;
}
