import { CloudCheck, CloudOff, CloudUpload, Download, HardDrive, LogOut } from 'lucide-react';
import { use } from 'react';
import { pullSoon, sendSoon } from '@/data/sync/start';
import { useSignOut } from '@/features/account/use-sign-out';
import { DoorDuties } from '@/features/door/duties';
import { useHasNewReply } from '@/features/messages/new-replies';
import { Badge } from '@/ui/feedback/badge';
import { Page } from '@/ui/layout/page';
import { RowButton, RowLink, Rows } from '@/ui/layout/rows';
import { Section } from '@/ui/layout/section';
import { useInstall } from '../pwa/install';
import { MenusContext } from '../shell/menus';
import { useStatus } from '../shell/use-status';
import { wordsFor } from '../shell/write-words';
import { Refusals } from './refusals';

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
        {waiting.map((entry) => (
          <RowLink
            key={entry.id}
            to={wordsFor(entry).address}
            icon={CloudUpload}
            label={wordsFor(entry).name}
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

export default function MorePage() {
  const { more } = use(MenusContext);
  const signOut = useSignOut();
  const replied = useHasNewReply();
  return (
    <Page title="More" width="medium">
      <div className="grid grid-cols-1 gap-5">
        <Refusals />
        <DoorDuties />
        <Rows>
          {more.map(({ to, icon, label }) => (
            <RowLink
              key={to}
              to={to}
              icon={icon}
              label={label}
              badge={to === '/contact' && replied && <Badge tone="gold">New reply</Badge>}
            />
          ))}
        </Rows>
        <OnThisPhone />
        <Rows>
          <RowButton icon={LogOut} label="Logout" onClick={signOut} />
        </Rows>
      </div>
    </Page>
  );
}
