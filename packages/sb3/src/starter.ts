import { writeYaml } from '#base/yaml';
import { MANIFEST_FILE, MANIFEST_FORMAT, MANIFEST_VERSION } from './manifest/model.js';

const SCRIPTS = `when green flag clicked
go to x: (0) y: (0)
repeat (12)
  turn right (30) degrees
end
`;

/** The files of a new project: one sprite with one script. It compiles without a warning. */
export const starterProject = (name: string) => starterWith(name, 'Cat', 'Hello!');

export function starterWith(
  name: string,
  sprite: string,
  greeting: string,
): Record<string, string> {
  const source = 'cat.sprite.scratch';
  const head = writeYaml({ format: MANIFEST_FORMAT, version: MANIFEST_VERSION, name });
  return {
    [MANIFEST_FILE]: `${head}sprites:
  - ${writeYaml({ name: sprite }).trim()}
    source: ${source}
    # costumes: [costumes/cat.svg]
    # sounds: [sounds/meow.wav]
# variables:
#   global: { score: 0 }
`,
    [source]: `${SCRIPTS}say [${greeting}]\n`,
  };
}
