import { CloudCheck, CloudOff, CloudUpload, Download, HardDrive, LogOut } from 'lucide-react';
import type { Entry } from '@/data/outbox/entry';
import { useOutbox } from '@/data/outbox/use-outbox';
import { pullSoon, sendSoon } from '@/data/sync/start';
import { useSignOut } from '@/features/account/use-sign-out';
import type { MenuEntry, MoreGroup } from '@/features/core/define-feature';
import { useReplyNews } from '@/features/messages/new-replies';
import { Badge } from '@/ui/feedback/badge';
import { Page } from '@/ui/layout/page';
import { RowButton, RowLink, Rows } from '@/ui/layout/rows';
import { Section } from '@/ui/layout/section';
import { useInstall } from '../pwa/install';
import { useMenu } from '../shell/use-menu';
import { useStatus } from '../shell/use-status';
import { wordsFor } from '../shell/write-words';
import { Refusals } from './refusals';

/** Writes that are made by the hundred, as at a door, share one row for each sort and screen. */
function rowsFor(waiting: Entry[]): { key: string; name: string; address: string; count: number }[] {
  const rows = new Map<string, ReturnType<typeof rowsFor>[number]>();
  for (const entry of waiting) {
    const { name, address } = wordsFor(entry);
    const key = useOutbox.getState().declared[entry.type]?.quiet ? entry.type + address : entry.id;
    rows.set(key, { key, name, address, count: (rows.get(key)?.count ?? 0) + 1 });
  }
  return [...rows.values()];
}

function OnThisPhone() {
  const { online, unsent, updated } = useStatus();
  const waiting = unsent.filter(({ state }) => state === 'waiting');
  const install = useInstall();
  function checkNow(): void {
    sendSoon();
    pullSoon();
  }
  return (
    <Section title="On this phone">
      <Rows>
        <RowButton
          icon={online ? CloudCheck : CloudOff}
          label={online ? updated : `Offline · ${updated}`}
          detail={`${waiting.length === 0 ? 'Nothing is waiting to be sent. ' : ''}Tap to check now.`}
          onClick={checkNow}
        />
        {rowsFor(waiting).map(({ key, name, address, count }) => (
          <RowLink
            key={key}
            to={address}
            icon={CloudUpload}
            label={name}
            badge={count > 1 && <Badge>{count}</Badge>}
            detail="Saved on this phone, waiting to be sent"
          />
        ))}
        <RowLink to="/storage" icon={HardDrive} label="Space used" detail="Saved PDFs, the Quran and pictures" />
        {install.possible && (
          <RowButton
            icon={Download}
            label="Install the app"
            detail="Opens from your home screen"
            onClick={install.start}
          />
        )}
      </Rows>
    </Section>
  );
}

const FOR_OFFICERS = 'For officers';
const GROUPS: (MoreGroup | typeof FOR_OFFICERS)[] = [FOR_OFFICERS, 'Worship', 'Learning', 'Community', 'Your account'];

const groupOf = ({ to, group = 'Community' }: MenuEntry): string => (to.startsWith('/admin') ? FOR_OFFICERS : group);

export default function MorePage() {
  const more = useMenu('more');
  const signOut = useSignOut();
  const replied = Boolean(useReplyNews()?.length);
  const groups = GROUPS.map((title) => ({
    title,
    entries: more.filter((entry) => groupOf(entry) === title),
  }));
  return (
    <Page title="More">
      <div className="-mt-2 gap-x-6 *:mb-4 *:break-inside-avoid md:columns-2 lg:columns-3">
        <Refusals />
        {groups.map(
          ({ title, entries }) =>
            entries.length > 0 && (
              <Section key={title} title={title}>
                <Rows>
                  {entries.map(({ to, icon, label }) => (
                    <RowLink
                      key={to}
                      to={to}
                      icon={icon}
                      label={label}
                      badge={to === '/contact' && replied && <Badge tone="gold">New reply</Badge>}
                    />
                  ))}
                  {title === 'Your account' && <RowButton icon={LogOut} label="Logout" onClick={signOut} />}
                </Rows>
              </Section>
            ),
        )}
        <div id="on-this-phone">
          <OnThisPhone />
        </div>
      </div>
    </Page>
  );
}
