import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { compile, optimize } from '@tailwindcss/node';
import { Scanner } from '@tailwindcss/oxide';
import { build, type OutputChunk, type RolldownPluginOption } from 'rolldown';
import type { Plugin } from 'vite';
import { renderWelcome } from '../../src/app/first-paint/welcome';
import { RECITATION_HOST } from '../../src/domain/quran/verses';
import { inProject } from '../support/paths';
import { onlyFrameMenus, onlyWhatIsDrawn } from './still';

const source = (name: string): string => inProject('src/app/first-paint', name);
const FROM_SRC = { '@': inProject('src') };

/** The app's own components, bundled a second time against stand-ins for React and the router. */
async function bundleFirstPaint(define: Record<string, string>, plugins: RolldownPluginOption): Promise<OutputChunk[]> {
  const { output } = await build({
    input: { boot: source('boot.tsx'), tabs: source('tabs.ts') },
    plugins: [onlyFrameMenus, onlyWhatIsDrawn, plugins],
    resolve: {
      alias: {
        'react/jsx-runtime': source('still/react.ts'),
        react: source('still/react.ts'),
        '@tanstack/react-router': source('still/router.ts'),
        '../createLucideIcon.mjs': source('still/icon.ts'),
        ...FROM_SRC,
      },
    },
    transform: { define },
    treeshake: { moduleSideEffects: false, propertyReadSideEffects: false },
    preserveEntrySignatures: 'allow-extension',
    checks: { moduleLevelDirective: false },
    write: false,
    output: {
      entryFileNames: 'assets/first-paint-[name]-[hash].js',
      // Chrome keeps a classic script that the worker stored in compiled form, but compiles a module at each launch.
      format: 'cjs',
      // `tabs` requires only `boot`, which ran before it and left its exports in the same global.
      banner: '((require, exports) => {',
      footer: '})((boot => () => boot)(self.firstPaint), (self.firstPaint = {}));',
      minify: true,
      comments: false,
    },
  });
  return output.filter((file) => file.type === 'chunk');
}

async function bundlePageScript(addresses: object): Promise<string> {
  const { output } = await build({
    input: source('page-script.ts'),
    resolve: { alias: FROM_SRC },
    transform: { define: { FIRST_PAINT: JSON.stringify(addresses) } },
    write: false,
    output: { format: 'iife', minify: true },
  });
  return output[0].code.trim();
}

/** The theme, with only the classes that this text names. */
async function stylesFor(content: string): Promise<string> {
  const pattern = `data:image/png;base64,${readFileSync(inProject('src/ui/pattern.png'), 'base64')}`;
  const theme = readFileSync(inProject('src/ui/theme.css'), 'utf8').replace('./pattern.png', pattern);
  // No polyfills: the whole style sheet, which has them, follows.
  const tailwind = await compile(theme, { base: inProject('src/ui'), onDependency: () => undefined, polyfills: 0 });
  const classes = new Scanner({}).scanFiles([{ content, extension: 'js' }]);
  return optimize(tailwind.build(classes), { minify: true }).code.trim();
}

/** Gives index.html the first paint's scripts and CSS, and defers the app's own tags. */
export function firstPaint(bootPlugins: RolldownPluginOption): Plugin {
  let define: Record<string, string> = {};
  let scripts: OutputChunk[] = [];
  return {
    name: 'first-paint',
    configResolved(config) {
      define = config.define ?? {};
    },
    async renderStart() {
      scripts = await bundleFirstPaint(define, bootPlugins);
      for (const { fileName, code } of scripts) this.emitFile({ type: 'asset', fileName, source: code });
    },
    transformIndexHtml: {
      order: 'post',
      async handler(html, { bundle = {} }) {
        const appTags = /<script type="module"[^>]*><\/script>|<link rel="(modulepreload|stylesheet)"[^>]*>/g;
        const app = `<template id="app-tags">${html.match(appTags)?.join('')}</template>`;
        const parts = Object.values(bundle).filter(({ name }) => name === 'parts');
        const addresses = Object.fromEntries(
          [...scripts, ...parts].map(({ name, fileName }) => [name, `/${fileName}`]),
        );
        const welcome = `<template id="welcome">${renderWelcome()}</template>`;
        const script = await bundlePageScript(addresses);
        const styles = await stylesFor([html, welcome, ...scripts.map(({ code }) => code)].join('\n'));
        return html
          .replace(appTags, '')
          .replace('<!--first-paint-style-->', () => `<style>${styles}</style>`)
          .replace('<!--first-paint-->', () => `${app}${welcome}<script>${script}</script>`);
      },
    },
  };
}

/** Allows our own origin and the recitation's audio, and of inline code only what the build put in the page. */
export function contentSecurityPolicy(html: string): string {
  const hashes = (tag: string): string[] =>
    Array.from(
      html.matchAll(new RegExp(`<${tag}>([\\s\\S]*?)</${tag}>`, 'g')),
      ([, code = '']) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`,
    );
  return [
    "default-src 'self'",
    `script-src 'self' ${hashes('script').join(' ')}`,
    `style-src 'self' ${hashes('style').join(' ')}`,
    "img-src 'self' blob: data:",
    `media-src ${RECITATION_HOST}`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}
