import type { ComponentType, ReactNode } from 'react';
import { useMember } from '@/data/session/session';
import { Loading } from '@/ui/feedback/states';
import * as manifests from '../features';
import { HomePage } from '../pages/home-page';
import { Frame } from '../shell/frame';
import { isWall } from '../wall-address';

/** Members' screens, by address. */
export type Screens = Partial<Record<string, ComponentType>>;

export const StillFrame = ({ children }: { children?: ReactNode }) => (
  <Frame features={Object.values(manifests)}>{children}</Frame>
);

/** The app's own components, so the first paint says what React will say, in the same place. */
export function StillApp({ screens }: { screens: Screens }) {
  const member = useMember();
  const { pathname } = location;
  const Screen = pathname === '/' ? HomePage : (member && screens[pathname]) || Loading;
  if (isWall()) return <Loading />;
  return (
    <StillFrame>
      <Screen />
    </StillFrame>
  );
}
