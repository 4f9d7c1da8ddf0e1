declare module '#base/texts' {
  /** For each language of locales/, what loads each part. scripts/languages/build.js writes it. */
  const texts: Record<string, Record<string, () => Promise<{ default: Record<string, string> }>>>;
  export default texts;
}
declare module '#base/texts/tags' {
  const tags: string[];
  export default tags;
}
