import { createHash } from 'node:crypto';
import { build, type RolldownPluginOption } from 'rolldown';
import type { Plugin } from 'vite';
import { prerenderShell } from '../../src/app/first-paint/prerender';
import { RECITATION_HOST } from '../../src/domain/quran/verses';
import { inProject } from '../support/paths';

async function bundleBootScript(plugins: RolldownPluginOption): Promise<string> {
  const { output } = await build({
    input: inProject('src/app/first-paint/boot.ts'),
    plugins,
    resolve: { alias: { '@': inProject('src') } },
    write: false,
    output: { format: 'iife', minify: true },
  });
  return output[0].code.trim();
}

/**
 * Lets index.html paint with no other request: CSS, shell and boot script are inlined, and the app's scripts deferred.
 */
export function firstPaint(bootPlugins: RolldownPluginOption): Plugin {
  return {
    name: 'first-paint',
    transformIndexHtml: {
      order: 'post',
      async handler(html, { bundle = {} }) {
        const sheet = Object.values(bundle).find(({ fileName }) => fileName.endsWith('.css'));
        if (sheet?.type !== 'asset') throw new Error('The build has no style sheet.');
        delete bundle[sheet.fileName];
        const appTags = /<script type="module"[^>]*><\/script>|<link rel="modulepreload"[^>]*>/g;
        const app = `<template id="app-scripts">${html.match(appTags)?.join('')}</template>`;
        const boot = await bundleBootScript(bootPlugins);
        return html
          .replace(appTags, '')
          .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${String(sheet.source).trim()}</style>`)
          .replace('<div id="root"></div>', prerenderShell)
          .replace('<!--boot-->', () => `${app}<script>${boot}</script>`);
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
    `style-src ${hashes('style').join(' ')}`,
    "img-src 'self' blob: data:",
    `media-src ${RECITATION_HOST}`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}
