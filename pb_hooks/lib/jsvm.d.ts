// `Bundles` maps each bundle's name to its exports, and is written by scripts/tasks/typecheck.ts.
declare function require<Name extends keyof Bundles>(path: `${string}/bundle/${Name}.js`): Bundles[Name];
declare function require(path: `${string}/bundle/hooks.js`): void;
declare const console: { log(...values: unknown[]): void };
declare const Buffer: {
  from(data: string | number[], encoding?: 'base64'): { toString(encoding: 'base64' | 'hex' | 'utf8'): string };
};
