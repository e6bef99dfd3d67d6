import type { Plugin } from 'rolldown';
import { Visitor } from 'rolldown/utils';
import * as manifests from '../../src/app/features';
import type { Feature } from '../../src/features/core/define-feature';
import { inProject } from '../support/paths';

/**
 * Cuts from the boot script what one drawing never runs: effects, handlers, `import()` and whatever is inside `<Later>`.
 * Whatever only those used is then left out too, which is most of the app.
 */
export const onlyWhatIsDrawn: Plugin = {
  name: 'only-what-is-drawn',
  transform: {
    filter: { id: { include: `${inProject('src')}/**`, exclude: '**/first-paint/**' } },
    handler(code, id) {
      const cuts: { start: number; end: number; text: string }[] = [];
      // An outer node is visited before those inside it.
      const cut = ({ start, end }: { start: number; end: number }, text: string): void => {
        if (start >= (cuts.at(-1)?.end ?? 0)) cuts.push({ start, end, text });
      };
      new Visitor({
        ImportExpression: (node) => cut(node, 'undefined'),
        CallExpression: (node) => 'name' in node.callee && node.callee.name === 'useEffect' && cut(node, 'undefined'),
        JSXAttribute: (node) => typeof node.name.name === 'string' && /^on[A-Z]/.test(node.name.name) && cut(node, ''),
        JSXElement(node) {
          const { name } = node.openingElement;
          if (name.type === 'JSXIdentifier' && name.name === 'Later') cut(node, '<></>');
        },
      }).visit(this.parse(code, { lang: id.endsWith('x') ? 'tsx' : 'ts' }));
      return cuts.reduceRight((rest, { start, end, text }) => rest.slice(0, start) + text + rest.slice(end), code);
    },
  },
};

/** The manifests, cut down to the entries of the header and the tab bar. Only a tab shows its icon. */
function frameMenus(): string {
  const features = Object.values<Feature>(manifests).flatMap(({ screens, menu = [] }) =>
    menu
      .filter(({ order }) => 'header' in order || 'tabs' in order)
      .map(({ icon, ...entry }) => {
        const iconCode = 'tabs' in entry.order ? `icons.${icon.displayName}` : 'null';
        const screen = JSON.stringify({ [entry.to]: screens[entry.to] });
        return `{ screens: ${screen}, menu: [{ ...${JSON.stringify(entry)}, icon: ${iconCode} }] }`;
      }),
  );
  return `import * as icons from 'lucide-react'; ${features.map((code, at) => `export const f${at} = ${code};`).join('')}`;
}

export const onlyFrameMenus: Plugin = {
  name: 'only-frame-menus',
  load: (id) => (id === inProject('src/app/features.ts') ? frameMenus() : null),
};
