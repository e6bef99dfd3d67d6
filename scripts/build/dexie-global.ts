// What `import { Dexie } from 'dexie'` gives in a build: see dexie.ts. In the worker, sw.ts has loaded the script.
import 'dexie/dist/dexie.min.js';

export const Dexie: typeof import('dexie').Dexie = Reflect.get(globalThis, 'Dexie');
