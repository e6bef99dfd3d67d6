import { expect, test } from 'vitest';
import { featuresByFile } from './offline-screens';

const chunk = (module: string, imports: string[] = [], dynamicImports: string[] = []) => ({
  moduleIds: [`/app/src/features/${module}.tsx`],
  imports: imports.map((name) => `assets/${name}`),
  dynamicImports: dynamicImports.map((name) => `assets/${name}`),
});

test('a feature’s offline screens come with every officers’ file that they lead to, and with no other', () => {
  const found = featuresByFile({
    'assets/admin/desk': chunk('register/admin/offline/desk', ['admin/shared', 'parts']),
    'assets/admin/book': chunk('money/admin/offline/book', ['admin/shared'], ['admin/reader']),
    'assets/admin/reader': chunk('money/admin/reader', ['admin/icon', 'admin/book']),
    'assets/admin/icon': chunk('core/admin/icon'),
    'assets/admin/shared': chunk('core/admin/offline/shared'),
    'assets/admin/reports': chunk('money/admin/reports', ['admin/book']),
    'assets/parts': chunk('core/clock', [], ['admin/reports']),
  });
  expect(Object.fromEntries(found)).toEqual({
    'assets/admin/desk': ['register'],
    'assets/admin/shared': ['register', 'money'],
    'assets/admin/book': ['money'],
    'assets/admin/reader': ['money'],
    'assets/admin/icon': ['money'],
  });
});
