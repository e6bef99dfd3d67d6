import { setFlagsFromString } from 'node:v8';

/** For a process that lives for seconds, in which V8's optimising compilers cost more than they save. */
export function skipOptimising() {
  // Loads `fetch` first: once a flag has changed, Node can no longer use its precompiled copy.
  void Response;
  setFlagsFromString('--max-opt=1 --wasm-tiering-budget=2000000000');
}
