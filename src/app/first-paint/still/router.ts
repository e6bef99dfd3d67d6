// What `@tanstack/react-router` means in the first-paint script: plain links, and the address as it is now.
import { jsx, type Props } from './react';

interface LinkProps extends Props {
  to: string;
  params?: Record<string, string>;
  search?: Record<string, string>;
}

let address: { pathname: string; search: string } = location;

/** Makes `draw` see this path, whatever the address is now. */
export function drawAs(pathname: string, draw: () => void): void {
  address = { pathname, search: '' };
  try {
    draw();
  } finally {
    address = location;
  }
}

const here = () => ({ pathname: address.pathname, search: Object.fromEntries(new URLSearchParams(address.search)) });

export const useLocation = ({ select }: { select?(address: object): unknown } = {}) =>
  select ? select(here()) : here();
export const useNavigate = (): void => undefined;
export const useRouter = (): void => undefined;

export const createLink =
  (type: unknown) =>
  ({ to, params = {}, search, ...props }: LinkProps) => {
    const path = to.replace(/\$(\w+)/g, (_, name) => encodeURIComponent(params[name] ?? ''));
    return jsx(type, { ...props, href: search ? `${path}?${new URLSearchParams(search)}` : path });
  };

export const Link = createLink('a');
