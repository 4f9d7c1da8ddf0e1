import { readdirSync, readFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';

const SOURCE = 'packages/elements/src';

/** The custom elements manifest: each tag with its public members, from the classes' comments. */
export function createManifest() {
  const modules = readdirSync(SOURCE, { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => [
      `${SOURCE}/${file.replaceAll('\\', '/')}`,
      readFileSync(`${SOURCE}/${file}`, 'utf8'),
    ])
    .filter(([, text]) => / extends (Lit|\w+)Element\b/.test(text))
    .map(([path, text]) => ts.createSourceFile(path, text, ts.ScriptTarget.ES2022, true));
  const analysed = create({ modules, plugins: litPlugin() });
  const isPublic = ({ name, privacy = 'public', static: isStatic }) =>
    privacy === 'public' && !isStatic && !/^#|Callback$/.test(name);

  const elements = analysed.modules.flatMap(({ declarations }) =>
    declarations.filter((each) => each.tagName),
  );
  return {
    schemaVersion: analysed.schemaVersion,
    modules: elements.map((element) => {
      const { name, tagName, members } = element;
      const path = `dist/elements/src/${tagName.slice('bw-'.length)}/index.js`;
      const declaration = { name, module: path };
      return {
        kind: 'javascript-module',
        path,
        declarations: [
          {
            ...element,
            superclass: { name: 'LitElement', package: 'lit' },
            members: members
              .filter(isPublic)
              .map((each) => ({ ...each, inheritedFrom: undefined })),
            attributes: element.attributes?.map((each) => ({ ...each, inheritedFrom: undefined })),
            events: element.events?.filter((event) => event.name?.startsWith('bw-')),
          },
        ],
        exports: [
          { kind: 'js', name, declaration },
          { kind: 'custom-element-definition', name: tagName, declaration },
        ],
      };
    }),
  };
}

/** The manifest as a page of the manual. */
export function describeManifest({ modules }) {
  const cell = (text = '') => text.replace(/\s+/g, ' ').replaceAll('|', '\\|');
  const code = (text) => (text ? `\`${cell(text)}\`` : '');
  const table = (headings, rows = []) =>
    rows.length === 0
      ? []
      : [
          [headings, headings.map(() => '---'), ...rows]
            .map((row) => `| ${row.join(' | ')} |`)
            .join('\n'),
        ];
  const named = (list) => list?.map(({ name, description }) => [code(name), cell(description)]);
  const memberRow = ({
    kind,
    name,
    parameters = [],
    attribute,
    type,
    return: result,
    description,
  }) => [
    code(kind === 'method' ? `${name}(${parameters.map((each) => each.name).join(', ')})` : name),
    code(attribute),
    code((result?.type ?? type)?.text),
    cell(description),
  ];
  const sections = modules.flatMap(({ declarations: [element] }) => [
    `## ${element.tagName}`,
    element.description,
    ...table(['Member', 'Attribute', 'Type', 'Meaning'], element.members.map(memberRow)),
    ...table(['Event', 'Fires when'], named(element.events)),
    ...table(['Part', 'What it is'], named(element.cssParts)),
  ]);
  return ['# Element reference', 'Made from `custom-elements.json`.', ...sections].join('\n\n');
}
