import { type AnyRoute, createRootRoute, createRoute, lazyRouteComponent } from '@tanstack/react-router';
import type { Access, Feature, Screen, Tile } from '@/features/core/define-feature';
import * as manifests from './features';
import { guard, MemberArea, OfficerArea } from './guards';
import { HomePage } from './pages/home-page';
import { Shell } from './shell/shell';

export const FEATURES: Feature[] = Object.values(manifests);
const SCREENS = new Map(FEATURES.flatMap(({ screens }) => Object.entries(screens)));
/** A manifest is exported under the name of its folder. */
const featureWith = (path: string) => Object.entries(manifests).find(([, { screens }]) => path in screens)?.[0];

const root = createRootRoute({
  component: () => <Shell features={FEATURES} />,
  validateSearch: (search): Partial<Record<string, string>> => search as never,
});
// An area's id starts the ids of its routes: `useParams({ from: '/members/events/$id' })`.
const members = createRoute({ getParentRoute: () => root, id: 'members', component: MemberArea });
const officers = createRoute({ getParentRoute: () => root, id: 'officers', component: OfficerArea });

type AreaOf<A> = A extends 'everyone' ? typeof root : A extends 'members' ? typeof members : typeof officers;
const areaOf = (access: Access): AnyRoute => (access === 'everyone' ? root : access === 'members' ? members : officers);

function screenRoute<Area extends AnyRoute, Path extends string>(area: Area, path: Path, screen: Screen) {
  const { access, load, worksOffline } = screen;
  return createRoute({
    getParentRoute: () => area,
    path,
    beforeLoad: guard(access),
    staticData: { offlineFeature: worksOffline ? featureWith(path) : undefined },
    component: lazyRouteComponent(load),
  });
}

/** The union of one route type for each of these screens that is in the area. */
type RoutesIn<Area extends AnyRoute, Screens> =
  Screens extends Record<string, Screen>
    ? {
        [Path in keyof Screens & string]: AreaOf<Screens[Path]['access']>['id'] extends Area['id']
          ? ReturnType<typeof screenRoute<Area, Path>>
          : never;
      }[keyof Screens & string]
    : never;

function routesIn<Area extends AnyRoute>(area: Area) {
  return [...SCREENS]
    .filter(([, { access }]) => areaOf(access) === area)
    .map(([path, screen]): unknown => screenRoute(area, path, screen)) as RoutesIn<
    Area,
    (typeof manifests)[keyof typeof manifests]['screens']
  >[];
}

async function loadTiles(): Promise<(Tile & { access: Access })[]> {
  const files = await Promise.all(FEATURES.map(({ tiles }) => tiles?.()));
  return files
    .flatMap((file) => file?.default ?? [])
    .map((tile) => ({ ...tile, access: SCREENS.get(tile.to)?.access ?? 'officers' }));
}

const home = createRoute({ getParentRoute: () => root, path: '/', component: HomePage });
const dashboard = createRoute({
  getParentRoute: () => officers,
  path: '/admin',
  beforeLoad: guard('officers'),
  loader: loadTiles,
  component: lazyRouteComponent(() => import('./pages/admin/dashboard-page')),
});

export const routeTree = root.addChildren([
  home,
  ...routesIn(root),
  members.addChildren(routesIn(members)),
  officers.addChildren([dashboard, ...routesIn(officers)]),
]);
