// What PocketBase's engine offers beyond its own types.d.ts.
// `Topics` lists the bundles, and is written by scripts/tasks/typecheck.ts.
declare function require<Topic extends keyof Topics>(path: `${string}/bundle/${Topic}.js`): Topics[Topic];
declare function require(path: `${string}/bundle/hooks.js`): void;
declare const console: { log(...values: unknown[]): void };
declare const Buffer: {
  from(data: string | number[], encoding?: 'base64'): { toString(encoding: 'base64' | 'hex' | 'utf8'): string };
};
