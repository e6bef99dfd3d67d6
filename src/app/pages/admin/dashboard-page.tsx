import { useLoaderData } from '@tanstack/react-router';
import { Database, ListChecks } from 'lucide-react';
import { useRef } from 'react';
import { callServer } from '@/data/remote/call-server';
import { useRemote } from '@/data/remote/use-remote';
import { memberToken } from '@/data/session/credentials';
import { useMember } from '@/data/session/session';
import { can } from '@/domain/core/permissions';
import { TILE_GROUPS } from '@/domain/core/tile-groups';
import type { Overview } from '@/domain/overview/overview';
import type { Tile } from '@/features/core/define-feature';
import { adminPageName } from '@/features/core/role-labels';
import { Attention } from '@/features/overview/admin/attention';
import { Charts } from '@/features/overview/admin/charts';
import { Checklist } from '@/features/overview/admin/checklist';
import { useOwnPosts } from '@/features/posts/admin/use-own-posts';
import { LowStock } from '@/features/stock/admin/low-stock';
import { TileLink, Tiles } from '@/ui/admin/tiles';
import { Button } from '@/ui/controls/button';
import { Page } from '@/ui/layout/page';
import { RowAnchor, Rows } from '@/ui/layout/rows';
import { Section } from '@/ui/layout/section';
import { mayOpen } from '../../may-open';

function TileGroup({ title, tiles }: { title: string; tiles: Tile[] }) {
  if (tiles.length === 0) return null;
  return (
    <Section title={title}>
      <Tiles>
        {tiles.map(({ to, label, detail, icon }) => (
          <TileLink key={to} to={to} icon={icon} label={label} detail={detail} />
        ))}
      </Tiles>
    </Section>
  );
}

export default function DashboardPage() {
  const member = useMember();
  const ownPosts = useOwnPosts();
  const runsServer = can(member, 'server.manage');
  const tiles = useLoaderData({ from: '/officers/admin' })
    .filter(({ access }) => mayOpen(member, access))
    .sort((a, b) => a.order - b.order);
  const overview = useRemote(`overview ${member?.role} ${member?.permissions}`, () =>
    callServer<Overview>('/api/jamaa/overview', { token: memberToken }),
  );
  const setUp = useRef<HTMLDivElement>(null);
  function goToSetUp(): void {
    setUp.current?.scrollIntoView();
    setUp.current?.focus({ preventScroll: true });
  }
  const jump = runsServer && (
    <Button look="secondary" icon={ListChecks} onClick={goToSetUp}>
      Set-up checklist
    </Button>
  );
  return (
    <Page
      title={member ? adminPageName(member) : ''}
      lead={ownPosts || 'What you change here reaches members’ phones.'}
      action={jump}
    >
      <div className="grid grid-cols-1 gap-4">
        <Attention overview={overview} />
        {can(member, 'products.manage') && <LowStock />}
        {TILE_GROUPS.map((title) => (
          <TileGroup key={title} title={title} tiles={tiles.filter(({ group }) => group === title)} />
        ))}
        {overview.value && <Charts overview={overview.value} />}
        {runsServer && (
          <>
            <div ref={setUp} tabIndex={-1} className="outline-none">
              <Section title="Set-up">
                <Checklist />
              </Section>
            </div>
            <Rows>
              <RowAnchor
                href="/_/"
                target="_blank"
                icon={Database}
                label="PocketBase dashboard"
                detail="Backups, mail and logs. It has its own sign-in."
              />
            </Rows>
          </>
        )}
      </div>
    </Page>
  );
}
