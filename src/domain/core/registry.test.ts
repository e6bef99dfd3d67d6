import { expect, test } from 'vitest';
import * as FEATURES from '../features';

// `gather` would keep only the last of them.
test.each(['collections', 'writes', 'permissions', 'auditTopics', 'downloads'])(
  'no two features declare the same key in %s',
  (part) => {
    const keys = Object.values(FEATURES).flatMap((feature) => Object.keys(feature[part] ?? {}));
    expect(keys).not.toEqual([]);
    expect(keys.filter((key, index) => keys.indexOf(key) < index)).toEqual([]);
  },
);
