import { CircleAlert, CloudCheck, CloudOff, CloudUpload, Download, HardDrive, LogOut } from 'lucide-react';
import { use } from 'react';
import { pullSoon, sendSoon } from '@/data/sync/start';
import { useSignOut } from '@/features/account/use-sign-out';
import { Page } from '@/ui/layout/page';
import { RowButton, RowLink, Rows } from '@/ui/layout/rows';
import { Section } from '@/ui/layout/section';
import { useInstall } from '../pwa/install';
import { MenusContext } from '../shell/menus';
import { useStatus } from '../shell/use-status';
import { wordsFor } from '../shell/write-words';

function OnThisPhone() {
  const { online, unsent, updated } = useStatus();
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
          detail={`${unsent.length === 0 ? 'Nothing is waiting to be sent. ' : ''}Tap to check now.`}
          onClick={checkNow}
        />
        {unsent.map((entry) => (
          <RowLink
            key={entry.id}
            to={wordsFor(entry).address}
            icon={entry.refusal ? CircleAlert : CloudUpload}
            label={wordsFor(entry).name}
            detail={
              entry.refusal ? `Not accepted: ${entry.refusal.message}` : 'Saved on this phone, waiting to be sent'
            }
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
  return (
    <Page title="More" width="medium">
      <div className="grid grid-cols-1 gap-5">
        <Rows>
          {more.map(({ to, icon, label }) => (
            <RowLink key={to} to={to} icon={icon} label={label} />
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
