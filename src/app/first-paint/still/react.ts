// What `react` means in the first-paint script. A component runs once, so state keeps its first value and no effect runs.

export type Props = Record<string, unknown>;

interface Context<Value> {
  (props: { value: Value; children: unknown }): unknown;
  value: Value;
}

const jsx = (type: unknown, props: Props) => ({ type, props });

export { jsx, jsx as jsxs };
export const createElement = (type: unknown, props: Props, children?: unknown) => jsx(type, { ...props, children });
export const Fragment = ({ children }: Props): unknown => children;

const same = <Value>(value: Value): Value => value;
const call = <Value>(make: () => Value): Value => make();
const nothing = (): void => undefined;
let lastId = 0;

export const useState = (first: unknown) => [typeof first === 'function' ? first() : first, nothing];
export const useRef = (current: unknown) => ({ current });
export const useId = (): string => `still${++lastId}`;
/** So that two drawings of one screen have the same HTML. */
export function restartIds(): void {
  lastId = 0;
}
export const useSyncExternalStore = (_subscribe: unknown, read: () => unknown): unknown => read();
export const useDeferredValue = (value: unknown, first = value): unknown => first;
export const use = <Value>(context: Context<Value>): Value => context.value;
export {
  call as useMemo,
  nothing as useEffect,
  nothing as useLayoutEffect,
  same as forwardRef,
  same as useCallback,
  use as useContext,
};

export function createContext<Value>(value: Value): Context<Value> {
  const context: Context<Value> = Object.assign(
    (props: { value: Value; children: unknown }) => {
      const outer = context.value;
      context.value = props.value;
      // Children are drawn in order, so an extra last child can put the outer value back.
      return [props.children, jsx(() => void Object.assign(context, { value: outer }), {})];
    },
    { value },
  );
  return context;
}

/** Zustand imports it this way. */
export default { useSyncExternalStore, useCallback: same, useDebugValue: nothing };
